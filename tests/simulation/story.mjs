/** Makes up what happens at the table, from a seed and from how things stand on the reference client. */
import { Dice } from "../host/dice/source.mjs";

export const PLAYERS = ["Ann", "Bob", "Cy", "Di", "Ed"];
export const CREATURES = [...PLAYERS, "Guard", "Scout"];

/** Runs on the GM's client. Everyone is in a huddle, so that most can share. */
export async function setScene({ api }, creatures) {
  await Scene.create({ name: "Lagoon", active: true, grid: { size: 100, distance: 5, units: "ft" } });
  const tokens = [];
  for (const [index, name] of creatures.entries()) {
    const owner = game.users.getName(name);
    const actor = await Actor.create({
      name,
      type: owner ? "character" : "npc",
      ownership: owner ? { [owner.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {},
      system: { abilities: { con: { value: 10 + index } }, attributes: { hp: { value: 500, max: 500 } } }
    });
    await rig.addItem(actor, "spells24/fire-bolt");
    const [x, y] = [100 * (index % 3), 100 * Math.floor(index / 3)];
    tokens.push(await rig.placeToken(actor, { name, x, y, actorLink: Boolean(owner) }));
  }
  await api.submerge(tokens);
  await (await rig.createCombat(tokens)).startCombat();
}

/** Runs on every client. A die depends only on who rolls it and for what, so any client would roll the same. */
export function fixDice({ loadDice }) {
  Hooks.on("dnd5e.postD20TestRollConfiguration", (_rolls, { subject, target = 0 }) => {
    const hash = Math.imul(
      subject.system.attributes.hp.value * 997 + target * 31 + subject.name.charCodeAt(0),
      2654435761
    );
    loadDice(1 + ((hash >>> 16) % 20));
  });
}

/** Runs on a client. Plays events in a row without waiting for the writer, and gives each one's refusal, if any. */
export async function perform(kit, events) {
  const { api, combat, use } = kit;
  const refusals = [];
  for (const { kind, name, other, amount, dc } of events) {
    const token = name && kit[name];
    const moves = {
      hit: () => token.actor.applyDamage(amount),
      heal: () => token.actor.applyDamage(-500),
      cast: () => use(token, "Fire Bolt"),
      share: () => api.share(token, kit[other], amount),
      crush: () => api.crush(token, kit[other]),
      adjust: () => api.adjust(token, amount),
      hazard: () => api.hazard(token, { amount, dc }),
      undo: () => api.undo(token),
      rise: () => api.submerge(token, { nearSurface: true }),
      sink: () => api.submerge(token)
    };
    const move = moves[kind] ?? (() => combat[kind]());
    refusals.push(
      await move().then(
        result => (result === false ? "refused" : null),
        ({ message }) => message
      )
    );
  }
  return refusals;
}

/** Steps whose grouping depends on when the writer heard of them: one that catches up plays many turns as one step. */
const TURN_CAUSES = ["turn", "rewind", "breathe"];

export class Story {
  #dice = new Dice();

  constructor(seed, reference) {
    this.#dice.seed(seed);
    this.reference = reference;
  }

  chance = share => this.#dice.uniform() < share;

  upTo = most => 1 + Math.floor(this.#dice.uniform() * most);

  pick = list => list[this.upTo(list.length) - 1];

  /**
   * What happens next: a list of `{user, events}`. Different users act at once, on different creatures, so that the
   * result does not depend on whom the server hears first.
   * @param {string[]} users  Those who are on.
   */
  nextActs(users) {
    if (this.chance(0.45)) return [this.#clicks(users)];
    const free = CREATURES.filter(name => users.includes("GM") || users.includes(name));
    const acts = [];
    for (let count = this.upTo(5); count && free.length; count--) acts.push(this.#deed(this.#take(free), free, users));
    return acts;
  }

  /** A share between two players, which has to wait if no GM is on. */
  share(users) {
    const free = users.filter(name => name !== "GM");
    const [name, other] = [this.#take(free), this.#take(free)];
    return other ? [{ user: name, events: [{ kind: "share", name, other, amount: 1 }] }] : [];
  }

  #take = names => names.splice(this.upTo(names.length) - 1, 1)[0];

  #clicks(users) {
    const user = this.pick(users);
    // With no GM on, some creatures have no writer. They follow where the tracker got to, not each step on its way.
    const back = users.includes("GM") && this.reference.world.combats[0].round > 4 && this.chance(0.2);
    const [turn, round] = back ? ["previousTurn", "previousRound"] : ["nextTurn", "nextRound"];
    const events = Array.from({ length: this.upTo(3) }, () => ({ kind: this.chance(0.1) ? round : turn }));
    if (!back && user !== "GM" && this.chance(0.3) && this.reference.bodyOf(user).hp > 100) {
      events.unshift({ kind: this.pick(["cast", "hit"]), name: user, amount: this.upTo(40) });
    }
    return { user, events };
  }

  #deed(name, free, users) {
    const [gm, owner] = [users.includes("GM"), users.includes(name) ? name : "GM"];
    const by = (user, kind, details) => ({ user, events: [{ kind, name, ...details }] });
    const anyone = gm && this.chance(0.5) ? "GM" : owner;
    const { standing, history } = this.reference.stateOf(name);
    if (standing.hand === "near" && this.chance(0.7)) return by(owner, "sink");

    // Undoing a share changes its other side too, to whom nothing else may then happen at once.
    const { cause, partner } = history.at(-1);
    const side = partner && free.findIndex(other => this.reference.stateOf(other).id === partner[0]);
    const canUndo = history.length > 1 && !TURN_CAUSES.includes(cause) && side !== -1;
    const undo = () => {
      if (partner) free.splice(side, 1);
      return by("GM", "undo");
    };
    const hitOrHeal = () =>
      by(anyone, this.reference.bodyOf(name).hp > 100 ? "hit" : "heal", { amount: this.upTo(40) });
    const deeds = [
      // Twice, because it is the commonest thing at a table.
      hitOrHeal,
      hitOrHeal,
      () => by(owner, "cast"),
      () => by(owner, this.chance(0.5) ? "rise" : "sink"),
      gm && (() => by("GM", "adjust", { amount: this.pick([-1, 2, 3, 5]) })),
      gm && (() => by("GM", "hazard", { amount: this.upTo(2), dc: this.pick([null, 8, 14]) })),
      gm && canUndo && undo,
      gm && free.length && (() => by(owner, "share", { other: this.#take(free), amount: this.upTo(2) })),
      gm && free.length && this.chance(0.4) && (() => by("GM", "crush", { other: this.#take(free) }))
    ];
    return this.pick(deeds.filter(Boolean))();
  }
}
