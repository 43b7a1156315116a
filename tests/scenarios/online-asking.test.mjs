/** Saves that are left to their players, and saves that are changed after the roll. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { begin, dive, hit, lagging, loadDice, next, PASS, saves, table } from "./support/table.mjs";

const answer = ({ answer, Ann }) => answer(Ann);
const asks = () => table.cards("ask").map(({ save }) => save.dc);
const ask = (names, options) => dive(names, { saves: "ask", ...options });

describe('with saves set to "ask"', () => {
  test("a player's save waits for them, and an NPC's does not", async () => {
    const [gm, ann] = await ask(["GM", "Ann", "Bob"]);
    await hit(gm, "Ann", 24);
    await hit(gm, "Guard");
    assert.deepEqual([asks(), saves(), table.breathOf("Ann")], [[12], ["Guard failed"], 5]);
    await ann.act(answer);
    assert.deepEqual([asks(), saves(), table.breathOf("Ann")], [[], ["Guard failed", "Ann failed"], 4]);
    assert.equal(table.cards("save")[1].author, "Ann");
  });

  test("saves are asked for one at a time, and the turns go on meanwhile", async () => {
    const [gm, ann] = await ask(["GM", "Ann", "Bob"]);
    await hit(gm, "Ann", 24);
    await hit(gm, "Ann", 26);
    await next(ann);
    assert.deepEqual([asks(), table.breathOf("Ann")], [[12], 4]);
    await ann.act(answer);
    assert.deepEqual(asks(), [13]);
    await loadDice(PASS);
    await ann.act(answer);
    assert.deepEqual([asks(), saves(), table.breathOf("Ann")], [[], ["Ann failed", "Ann passed"], 3]);
  });

  test("a failed answer at 0 Breath drowns the creature, and the GM can undo that", async () => {
    const [gm, ann] = await ask(["GM", "Ann", "Bob"], { breath: { Ann: 1 } });
    await next(ann, 3);
    assert.deepEqual([asks(), table.bodyOf("Ann").hp], [[12], 40]);
    await ann.act(answer);
    assert.equal(table.bodyOf("Ann").hp, 0);
    await gm.act(({ api, Ann }) => api.undo(Ann));
    assert.deepEqual([asks(), table.bodyOf("Ann").hp], [[], 40]);
  });

  test("a save that is no longer needed is withdrawn, and a late answer does nothing", async () => {
    const [, ann, bob] = await ask(["GM", "Ann", "Bob"], { breath: { Ann: 1 } });
    await next(ann, 3);
    const [{ save }] = table.cards("ask");
    await bob.act(({ api, Ann, Bob }) => api.share(Bob, Ann, 1));
    assert.deepEqual(asks(), []);
    await ann.act(({ answer, Ann }, save) => answer(Ann, save), save);
    assert.deepEqual([table.breathOf("Ann"), table.bodyOf("Ann").hp], [1, 40]);
  });

  test("of two answers at once, the first counts", async () => {
    const [gm, ann, bob] = await ask(["GM", "Ann", "Bob"], { coOwned: true });
    await hit(gm, "Ann");
    await bob.start(({ loadDice }) => loadDice(20));
    await lagging([ann, bob], async () => {
      for (const tab of [ann, bob]) await begin(tab, answer);
    });
    assert.deepEqual([saves(), table.breathOf("Ann")], [["Ann failed"], 4]);
  });

  test("an answer that is deleted and given again does not count again", async () => {
    const [gm, ann] = await ask(["GM", "Ann", "Bob"]);
    await hit(gm, "Ann");
    const [{ save }] = table.cards("ask");
    await ann.act(answer);
    await ann.act(async ({ answer, Ann }, save) => {
      await game.messages.get(save.id).delete();
      await answer(Ann, save);
    }, save);
    assert.equal(table.breathOf("Ann"), 4);
  });

  test("a message from someone else is no answer, and does not block the real one", async () => {
    const [gm, ann, bob] = await ask(["GM", "Ann", "Bob"]);
    await hit(gm, "Ann");
    await bob.act(answer);
    const [{ save }] = table.cards("ask");
    await bob.act((_, _id) => ChatMessage.create({ _id, content: "Hello" }, { keepId: true }).then(() => {}), save.id);
    assert.deepEqual([saves(), table.breathOf("Ann")], [[], 5]);
    await ann.act(answer);
    assert.deepEqual([saves(), table.breathOf("Ann")], [["Ann failed"], 4]);
  });

  test("when too many pile up, the oldest is rolled, unless its answer gets there first", async () => {
    const [gm, ann] = await ask(["GM", "Ann", "Bob"], { breath: { Ann: 9 } });
    for (let hits = 0; hits < 5; hits++) await hit(gm, "Ann");
    assert.deepEqual(saves(), ["Ann failed"]);
    await ann.start(({ loadDice }) => loadDice(20));
    await lagging([gm], async () => {
      await hit(ann, "Ann");
      await ann.act(answer);
    });
    assert.deepEqual([saves(), table.stateOf("Ann").pending.length], [["Ann failed", "Ann passed"], 4]);
  });

  test("it is rolled at once for a player who is away, and soon for one who leaves", async () => {
    const [gm, ann] = await ask(["GM", "Ann"]);
    await hit(gm, "Bob");
    await hit(gm, "Ann");
    await ann.leave();
    await table.wait(5);
    assert.deepEqual(saves(), ["Bob failed"]);
    await table.wait(10);
    assert.deepEqual([asks(), saves()], [[], ["Bob failed", "Ann failed"]]);
  });

  test("it survives the player's reload and the GM's", async () => {
    const [gm, ann] = await ask(["GM", "Ann"]);
    await hit(gm, "Ann");
    await ann.leave();
    await table.settle();
    const reloaded = await table.join("Ann");
    await table.wait(60);
    await gm.leave();
    await table.join("GM");
    assert.deepEqual([asks(), saves()], [[10], []]);
    await loadDice(PASS);
    await reloaded.act(answer);
    assert.deepEqual([asks(), saves()], [[], ["Ann passed"]]);
  });

  test("with no GM on, the player's own client asks and applies the answer", async () => {
    const [ann] = await ask(["Ann"]);
    await hit(ann, "Ann");
    assert.deepEqual(asks(), [10]);
    await ann.act(answer);
    assert.deepEqual([asks(), saves(), table.breathOf("Ann")], [[], ["Ann failed"], 4]);
  });

  test("an answer that the GM never heard is used, even when its player has gone", async () => {
    const [gm, ann] = await ask(["GM", "Ann"], { breath: { Ann: 1 } });
    await next(ann, 3);
    await gm.run(() => rig.pause());
    await ann.act(answer);
    await ann.leave();
    await gm.leave();
    await table.join("GM");
    assert.deepEqual([asks(), saves(), table.bodyOf("Ann").hp], [[], ["Ann failed"], 0]);
    assert.equal(table.cards("save")[0].author, "Ann");
  });

  test("a player's reroll on their own card takes the drowning back", async () => {
    const [, ann] = await ask(["GM", "Ann"], { breath: { Ann: 1 } });
    await next(ann, 3);
    await ann.act(answer);
    await loadDice(PASS);
    await ann.act(async ({ cards, Ann }) => {
      const config = { ability: "con", target: 12 };
      const rolls = await Ann.actor.rollSavingThrow(config, { configure: false }, { create: false });
      await cards("save")[0].update({ rolls: rolls.map(roll => JSON.stringify(roll)) });
    });
    assert.deepEqual([saves(), table.bodyOf("Ann")], [["Ann passed"], { hp: 40, exhaustion: 0, statuses: [] }]);
    assert.equal(await ann.act(({ api, Ann }) => api.status(Ann).dc), 14);
  });
});

test("a player sees the result only once the GM's 3D dice have landed, or have taken too long", async () => {
  const [gm, ann] = await dive(["GM", "Ann"]);
  await gm.run(() => {
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(resolve => (rig.land = resolve)) };
  });
  const seen = () => ann.act(({ api, Ann }) => api.status(Ann).breath);
  await hit(ann, "Ann");
  assert.equal(await seen(), 5);
  await gm.act(() => rig.land());
  assert.equal(await seen(), 4);
  await hit(ann, "Ann");
  await table.wait(5);
  assert.equal(await seen(), 3);
  await gm.run(() => delete game.dice3d);
});
