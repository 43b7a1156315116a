/**
 * Plays one story twice: at a table of a GM and five players on bad connections, and on one client, an event at a time.
 * After every burst of events, each creature must have the same Breath, sheet and saves in both.
 */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Seats } from "../scenarios/support/seats.mjs";
import { CREATURES, fixDice, perform, PLAYERS, setScene, Story } from "./story.mjs";

const FAULTS = { delay: 3, duplicate: 0.2 };
/** How many messages the chat logs may hold before the GM clears them. */
const LONGEST_LOG = 200;
/** Long enough for a tab to find that its leader has closed, in seconds. */
const ELECTION = 5;
/** A call that takes this many real milliseconds is waiting for a timer that the table will never reach. */
const STUCK = 60_000;

/** All that must match. A save that was lost or doubled shows here even if it was passed. */
function pictureOf(table, names) {
  const saves = table.cards("save");
  const entries = names.map(name => {
    const { breath, standing: stored, pending, dead } = table.stateOf(name);
    // The one client is the GM's, whose word is stored as "near" where a player's is "claimed".
    const standing = { ...stored, hand: stored.hand === "claimed" ? "near" : stored.hand };
    const rolled = saves.filter(({ rows }) => rows[0].name === name).map(({ save, total }) => `${total} v ${save.dc}`);
    return [name, { breath, standing, pending: pending.length, dead, ...table.bodyOf(name), rolled }];
  });
  return Object.fromEntries(entries);
}

class Simulation {
  table;

  reference = new Seats();

  /** How many of each kind of event and of fault there have been. */
  tally = { events: {}, faults: {} };

  played = 0;

  /** The latest acts, to show if the two come apart. */
  #trail = [];

  /** Whether the GM's leading tab may have closed, and left another to find that out. */
  #leaderless = false;

  constructor(seed) {
    this.table = new Seats({ seed });
    this.story = new Story(seed, this.reference);
  }

  get users() {
    return ["GM", ...PLAYERS].filter(name => this.table.tabsOf(name).length);
  }

  #count(group, kind) {
    this.tally[group][kind] = (this.tally[group][kind] ?? 0) + 1;
    if (group === "faults") this.#trail.push(kind);
  }

  async #join(name) {
    if (name === "GM") this.#leaderless = false;
    // Its dice must be fixed before it catches up.
    await this.table.join(name, { faults: FAULTS, prepare: fixDice });
  }

  async open() {
    for (const table of [this.table, this.reference])
      for (const name of PLAYERS) table.server.ensureUser(name, "PLAYER");
    this.alone = await this.reference.join("GM", { prepare: fixDice });
    for (const name of ["GM", ...PLAYERS]) await this.#join(name);
    for (const gm of [this.alone, ...this.table.tabsOf("GM")]) await gm.act(setScene, CREATURES);
  }

  async step() {
    await this.#comeAndGo();
    const acts = this.story.nextActs(this.users);
    await this.#play(acts, this.story.chance(0.05) && this.#doom(acts));
    await this.#compare();
  }

  async #comeAndGo() {
    const { story, table, users } = this;
    const gms = table.tabsOf("GM");
    const away = PLAYERS.filter(name => !users.includes(name));
    if (!gms.length && story.chance(0.08)) {
      await this.#play(story.share(users));
      await this.#join("GM");
    } else if (away.length && story.chance(0.05)) await this.#join(story.pick(away));
    else if (gms.length === 1 && story.chance(0.01)) {
      this.#count("faults", "the GM opens a second tab");
      await this.#join("GM");
    } else if (users.length > 3 && story.chance(0.02)) {
      const tab = story.pick([...table.seats, ...gms, ...gms]);
      this.#count("faults", tab.name === "GM" ? "a GM's tab closes" : "a player leaves");
      this.#leaderless ||= tab.name === "GM";
      await tab.leave();
      await table.wait(ELECTION);
    }
  }

  /** Picks a writer to die in mid-event. If it had several things to send, nobody could say which had happened. */
  #doom(acts) {
    const name = this.users.includes("GM") ? "GM" : this.story.pick(this.users);
    const own = acts.filter(({ user }) => user === name).flatMap(({ events }) => events);
    if (own.length && (own.length > 1 || acts.length > 1)) return undefined;
    const tab = this.table.tabsOf(name).at(-1);
    tab.leaveAfterWrites(this.story.upTo(3));
    return tab;
  }

  async #play(acts, doomed) {
    const { table, story } = this;
    this.#trail = [...this.#trail.slice(-12), JSON.stringify(acts)];
    const started = acts.map(({ user, events }) => {
      const tab = story.pick(table.tabsOf(user));
      return tab.start(perform, events).catch(error => (tab.connected ? error : undefined));
    });
    const [expected] = await Promise.all([
      this.#playAlone(acts),
      table.wait(doomed || this.#leaderless ? ELECTION : 0)
    ]);
    const answers = await Promise.race([Promise.all(started), sleep(STUCK, undefined, { ref: false })]);
    if (!answers) assert.fail(this.#explain("a call with no answer", expected));
    for (const [index, refusals] of answers.entries()) {
      if (refusals) assert.deepEqual(refusals, expected[index], this.#explain(refusals, expected[index]));
    }
    if (doomed) {
      this.#leaderless = true;
      await table.wait(ELECTION);
      doomed.leaveAfterWrites(Infinity);
      if (!doomed.connected) this.#count("faults", "the writer dies in mid-event");
      if (!table.tabsOf(doomed.name).length) await this.#join(doomed.name);
    }
    await table.settle();
  }

  async #playAlone(acts) {
    const refusals = [];
    for (const { events } of acts) {
      refusals.push([]);
      for (const event of events) {
        refusals.at(-1).push(...(await this.alone.act(perform, [event])));
        this.#count("events", event.kind);
        this.played++;
      }
    }
    return refusals;
  }

  #explain(actual, expected) {
    const lines = [`After ${this.played} events, ending with:`, ...this.#trail];
    return [...lines, `the table has ${JSON.stringify(actual)}`, `one client has ${JSON.stringify(expected)}`].join(
      "\n"
    );
  }

  async #compare() {
    const { table, reference, users } = this;
    // A creature with no writer catches up when it has one again.
    const names = CREATURES.filter(name => users.includes("GM") || users.includes(name));
    const [actual, expected] = [table, reference].map(it => pictureOf(it, names));
    for (const name of names) {
      if (isDeepStrictEqual(actual[name], expected[name])) continue;
      const states = [table, reference].map(it => JSON.stringify(it.stateOf(name)));
      assert.fail([this.#explain({ [name]: actual[name] }, expected[name]), "Their states:", ...states].join("\n"));
    }
    if (users.includes("GM") && table.world.messages?.length > LONGEST_LOG) await this.#tidy();
  }

  async #tidy() {
    const clearLog = () => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {});
    for (const table of [this.table, this.reference]) {
      await table.tabsOf("GM")[0].act(clearLog);
      await table.everywhere(({ changes }) => void changes.splice(0));
      assert.deepEqual([await table.takeErrors(), table.waiting], [[], []]);
    }
  }

  async finish() {
    if (!this.users.includes("GM")) await this.#join("GM");
    await this.#compare();
    await this.#tidy();
  }
}

/**
 * Throws at the first difference.
 * @returns {Promise<{played: number, tally: object}>}
 */
export async function simulate({ events, seed, onProgress }) {
  const simulation = new Simulation(seed);
  try {
    await simulation.open();
    while (simulation.played < events) {
      await simulation.step();
      onProgress?.(simulation.played);
    }
    await simulation.finish();
    return { played: simulation.played, tally: simulation.tally };
  } finally {
    await Promise.all([simulation.table.close(), simulation.reference.close()]);
  }
}
