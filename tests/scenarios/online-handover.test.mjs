/** The writer dies after each write of an event in turn. Whoever takes over ends it as if nothing had happened. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { begin, breaths, dive, FAIL, hit, loadDice, next, outcome, PASS, saves, table } from "./support/table.mjs";

const WELL = { hp: 40, exhaustion: 0, statuses: [] };
const DOWN = { hp: 0, exhaustion: 0, statuses: ["unconscious", "prone"] };

const share = ({ api, Ann, Bob }) => api.share(Ann, Bob, 2);
const undo = ({ api, Ann }) => api.undo(Ann);
const kinds = () => table.cards().map(({ kind }) => kind);

/**
 * `tabs` are on, and the last but one is the writer. The very last is another user's, and stays.
 * `takeOver` gives a tab that may use the GM's controls, once the event is over.
 */
const SUCCESSORS = {
  "an assistant": { tabs: ["Assistant", "GM", "Bob"], takeOver: ([assistant]) => assistant },
  "the GM's other tab": { tabs: ["GM", "GM", "Bob"], takeOver: ([other]) => table.wait(4).then(() => other) },
  "the GM after a reload": { tabs: ["GM", "Bob"], takeOver: () => table.join("GM") },
  "an owner (until the GM is back)": { tabs: ["GM", "Bob"], takeOver: () => table.join("GM"), isOwner: true }
};

/**
 * `cause` is given the writer, and another tab. `writes` is how many of its writes the writer can die after.
 * `check` is given a GM, unless an owner has finished the event alone.
 */
const EVENTS = {
  "a damage save": {
    writes: 3,
    byOwner: true,
    cause: writer => begin(writer, ({ Ann }) => Ann.actor.applyDamage(5)),
    check: (_, writes) => assert.deepEqual([breaths()[0], saves()], writes > 1 ? [4, ["Ann failed"]] : oneSave())
  },
  "a drowning": {
    writes: 4,
    byOwner: true,
    setting: { breath: { Ann: 0 } },
    before: writer => next(writer, 2),
    cause: (_, other) => next(other),
    async check(gm) {
      assert.deepEqual([table.stateOf("Ann").standing.air, table.bodyOf("Ann")], ["drowning", DOWN]);
      assert.deepEqual(saves(), ["Ann failed"]);
      if (!gm) return;
      await gm.act(undo);
      assert.deepEqual(table.bodyOf("Ann"), WELL);
    }
  },
  "the drowning of an NPC, which is not its death": {
    writes: 4,
    only: "an assistant",
    setting: { breath: { Guard: 0 } },
    before: writer => next(writer),
    cause: (_, other) => next(other),
    async check(gm) {
      const { dead, standing } = table.stateOf("Guard");
      assert.deepEqual([dead, standing.air, table.bodyOf("Guard")], [false, "drowning", DOWN]);
      await gm.act(({ api, Guard }) => api.undo(Guard));
      assert.deepEqual(table.bodyOf("Guard"), WELL);
    }
  },
  "the writer's own share": {
    writes: 4,
    cause: writer => begin(writer, share),
    check: () => assert.deepEqual([breaths(), kinds()], [[3, 7, 5], ["share"]])
  },
  "a player's share": {
    writes: 2,
    cause: (_, bob) => begin(bob, ({ api, Bob, Guard }) => api.share(Bob, Guard, 2)),
    check: () => assert.deepEqual([breaths(), kinds()], [[5, 3, 7], ["share"]])
  },
  "a crush": {
    writes: 4,
    only: "an assistant",
    before: writer => writer.act(({ Bob }) => Bob.actor.update({ "system.abilities.str.value": 18 }).then(() => {})),
    cause: writer => begin(writer, ({ api, Ann, Bob }) => api.crush(Bob, Ann)),
    check(_, writes) {
      // If the writer had not posted its contest, nobody saw it.
      const totals = table.cards().map(card => card.totals);
      assert.deepEqual([breaths()[0], totals], [4, [writes > 1 ? [5, 1] : [24, 20]]]);
    }
  },
  "the undo of a drowning": {
    writes: 6,
    setting: { breath: { Ann: 0 } },
    before: writer => next(writer, 3),
    cause: writer => begin(writer, undo),
    check() {
      assert.deepEqual([breaths()[0], table.stateOf("Ann").standing.air, table.bodyOf("Ann")], [0, "out", WELL]);
      assert.deepEqual([kinds(), table.cards()[0].undone], [["save"], true]);
    }
  },
  "three rounds passing without air, under the 2014 rules": {
    writes: 7,
    setting: { fight: false, rules: "legacy", breath: { Bob: 10, Guard: 10 } },
    async before(writer) {
      await writer.act(({ api }) => api.passTime(180));
      this.time = table.world.time;
    },
    cause: writer => begin(writer, ({ api }) => api.passTime(18)),
    async check(gm) {
      assert.deepEqual([table.world.time - this.time, table.bodyOf("Ann")], [18, DOWN]);
      assert.deepEqual(kinds(), ["choking", "suffocated"]);
      await gm.act(undo);
      assert.deepEqual(table.bodyOf("Ann"), WELL);
    }
  },
  "two rounds passing without air, under the 2024 rules": {
    writes: 6,
    // With two tabs open, dnd5e itself adds its Exhaustion effect twice.
    only: "an assistant",
    setting: { fight: false, breath: { Bob: 10, Guard: 10 } },
    async before(writer) {
      await writer.act(({ api }) => api.passTime(180));
      this.time = table.world.time;
    },
    cause: writer => begin(writer, ({ api }) => api.passTime(12)),
    check() {
      assert.deepEqual([table.world.time - this.time, table.bodyOf("Ann").exhaustion], [12, 2]);
      assert.deepEqual(kinds(), ["choking", "exhausted"]);
    }
  }
};

/** A writer that died before rolling leaves one save to be rolled, either way. */
const oneSave = () => (table.cards("save")[0]?.passed ? [5, ["Ann passed"]] : [4, ["Ann failed"]]);

for (const [successor, { tabs: names, takeOver, isOwner }] of Object.entries(SUCCESSORS)) {
  describe(`${successor} takes over`, () => {
    for (const [name, event] of Object.entries(EVENTS)) {
      if ((event.only ?? successor) !== successor) continue;
      test(name, async () => {
        for (let writes = 1; writes <= event.writes; writes++) {
          const tabs = await dive(names, { coOwned: isOwner, ...event.setting });
          const [writer, other] = tabs.slice(-2);
          await event.before?.(writer);
          // A second roll would pass.
          await loadDice(PASS);
          await writer.start(({ loadDice }, face) => loadDice(face), FAIL);
          writer.leaveAfterWrites(writes);
          await event.cause(writer, other);
          assert.ok(!writer.connected, `The writer made fewer than ${writes} writes`);
          if (isOwner && event.byOwner) await event.check(undefined, writes);
          await event.check(await takeOver(tabs), writes);
          assert.deepEqual([table.waiting, await table.takeErrors()], [[], []]);
        }
      });
    }
  });
}

test("an assistant's minute passes once, whenever the GM leaves", async () => {
  for (let writes = 1; writes <= 5; writes++) {
    const [assistant, gm] = await dive(["Assistant", "GM"], { fight: false, breath: { Bob: 10, Guard: 10 } });
    await gm.act(({ api }) => api.passTime(132));
    const { time } = table.world;
    gm.leaveAfterWrites(writes);
    await assistant.act(({ api }) => api.passTime(60));
    assert.deepEqual([table.world.time - time, table.bodyOf("Ann").exhaustion], [60, 2]);
  }
});

test("a rewind that no writer heard takes a drowning back", async () => {
  const [gm, bob] = await dive(["GM", "Bob"], { breath: { Ann: 1 } });
  await next(bob, 3);
  assert.deepEqual(table.bodyOf("Ann"), DOWN);
  await gm.leave();
  await bob.act(({ combat }) => combat.update({ round: 1, turn: 0 }).then(() => {}));
  await table.join("GM");
  assert.deepEqual([breaths(), table.bodyOf("Ann")], [[1, 5, 5], WELL]);
});

test("a casting is charged from its card, if its caster and the writer both leave", async () => {
  const [gm, ann] = await dive(["GM", "Ann"]);
  await gm.run(() => rig.pause());
  await ann.act(({ use, Ann }) => use(Ann, "Fire Bolt"));
  await ann.leave();
  await gm.leave();
  await table.join("GM");
  await table.join("Ann");
  assert.equal(table.breathOf("Ann"), 3);
});

test("an order that was interrupted too long ago to tell is not done twice, and the GM is told", async () => {
  const [gm, ann] = await dive(["GM", "Ann"], { breath: { Ann: 30 } });
  gm.leaveAfterWrites(3);
  await begin(gm, share);
  for (let hits = 0; hits < 17; hits++) await hit(ann, "Ann", 1);
  await table.join("GM");
  assert.deepEqual(breaths(), [11, 7, 5]);
  assert.match(table.world.messages.at(-1).content, /too much has happened since/);
});

test("an interrupted undo does not take back something that happened after it", async () => {
  const [gm, ann] = await dive(["GM", "Ann"]);
  await hit(ann, "Ann");
  gm.leaveAfterWrites(1);
  await begin(gm, undo);
  await next(ann);
  await table.join("GM");
  assert.equal(table.breathOf("Ann"), 3);
  assert.match(table.world.messages.at(-1).content, /Something has happened to Ann since/);
});

test("an order from a GM's other tab is not left waiting when the leading tab dies on its write", async () => {
  const [other, leader] = await dive(["GM", "GM"]);
  leader.leaveAfterWrites(1);
  await begin(other, ({ api, Ann }) => api.adjust(Ann, -2));
  await table.wait(4);
  assert.deepEqual([leader.connected, await outcome(other), table.breathOf("Ann")], [false, "done", 3]);
});
