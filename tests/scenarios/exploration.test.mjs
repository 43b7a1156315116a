/** Air outside combat, on the world's clock, and the passage into and out of a fight. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  api,
  breathOf,
  cardOf,
  cards,
  changes,
  dive,
  goTo,
  heal,
  hero,
  hpOf,
  next,
  place,
  rig,
  round,
  set,
  startFight,
  stateOf,
  statusesOf,
  use,
  writesOf
} from "./support/game.mjs";

const pass = async (...times) => {
  for (const seconds of times) await act(api.passTime(seconds));
};
const exhaustionOf = ({ actor }) => actor.system.attributes.exhaustion;

async function explorer(options) {
  const token = await hero(options);
  await act(api.submerge(token));
  return token;
}

test("a creature has 1 + its Constitution modifier minutes, and at least 30 seconds", async () => {
  const tokens = [await explorer(), await explorer({ con: 6 })];
  assert.deepEqual(
    tokens.map(token => api.status(token).secondsLeft),
    [180, 30]
  );
});

test("the clock takes air with no write to a token, and every change is announced", async () => {
  const token = await explorer();
  const writes = await writesOf(() => api.passTime(60));
  assert.deepEqual(
    writes.filter(write => !write.endsWith("Setting")),
    []
  );
  assert.deepEqual([api.status(token).secondsLeft, breathOf(token)], [120, 4]);
  const { before, after, cause } = changes.at(-1);
  assert.deepEqual([before.secondsLeft, after.secondsLeft, cause], [180, 120, "time"]);
});

test("at the surface the clock takes nothing", async () => {
  const token = await hero();
  await act(api.submerge(token, { nearSurface: true }));
  await pass(600);
  await act(api.submerge(token));
  await pass(6);
  assert.equal(api.status(token).secondsLeft, 174);
});

test("2014: it lasts its modifier in rounds, drops, and cannot be healed until it breathes", async () => {
  await set("dnd5e.rulesVersion", "legacy");
  const token = await explorer();
  await pass(180, 6, 6);
  assert.deepEqual([hpOf(token), cards("choking").length], [40, 1]);
  await pass(6);
  await heal(token, 5);
  assert.deepEqual([hpOf(token), api.status(token).drowning], [0, true]);
  rig.dice.queue(20);
  await act(token.actor.rollDeathSave({}, { configure: false }));
  assert.deepEqual([hpOf(token), token.actor.system.attributes.death.success], [0, 1]);
  await act(api.surface(token));
  await heal(token, 5);
  assert.deepEqual([hpOf(token), statusesOf(token)], [5, ["prone"]]);
});

test("2024: each round is a level of Exhaustion, and only those go when it breathes", async () => {
  const token = await explorer();
  await act(token.actor.update({ "system.attributes.exhaustion": 1 }));
  await pass(186, 6);
  assert.equal(exhaustionOf(token), 3);
  await act(api.undo(token));
  assert.equal(exhaustionOf(token), 2);
  await act(api.submerge(token, { nearSurface: true }));
  assert.equal(exhaustionOf(token), 1);
});

test("undoing a minute that killed gives back the air and the life", async () => {
  const token = await explorer();
  await pass(170, 60);
  assert.equal(exhaustionOf(token), 6);
  await act(api.undo(token));
  assert.deepEqual([exhaustionOf(token), api.status(token).secondsLeft], [0, 10]);
});

test("a fight takes the same fraction of the air, rounded up, and gives it back", async () => {
  const token = await explorer();
  await pass(100);
  const combat = await startFight(token);
  assert.deepEqual([breathOf(token), api.status(token).secondsLeft], [3, null]);
  await next(combat);
  await act(combat.delete());
  assert.equal(api.status(token).secondsLeft, 72);
  await startFight(token);
  assert.equal(breathOf(token), 2);
});

test("a fight that ends at 0 Breath leaves the rising save, with a turn for each round passed", async () => {
  const { token, combat } = await dive({ breath: 0 });
  await round(combat, 20);
  await act(combat.delete());
  rig.dice.queue(20);
  await pass(6);
  assert.deepEqual([api.status(token).dc, exhaustionOf(token)], [16, 0]);
  await act((await rig.createCombat([await hero(), token])).startCombat());
  assert.equal(api.status(token).dc, 16);
});

test("one that enters a fight with no air enters at 0 Breath", async () => {
  const token = await explorer();
  await pass(180);
  rig.dice.queue(20);
  await startFight(token);
  assert.deepEqual([breathOf(token), api.status(token).dc], [0, 14]);
});

test("hours that pass unasked do no harm, and the GM is asked once", async () => {
  const tokens = [await explorer(), await explorer()];
  await act(game.time.advance(8 * 3600));
  await act(game.time.advance(3600));
  assert.deepEqual(
    tokens.map(it => [api.status(it).secondsLeft, hpOf(it), exhaustionOf(it)]),
    [
      [0, 40, 0],
      [0, 40, 0]
    ]
  );
  assert.deepEqual(
    cards().map(card => [cardOf(card).kind, card.whisper]),
    [["spent", [game.user.id]]]
  );
});

test("a clock that is turned back gives no more than there was, and runs on", async () => {
  const token = await explorer();
  await act(game.time.advance(-3600));
  await pass(60);
  assert.equal(api.status(token).secondsLeft, 120);
});

test("water breathing that runs out leaves full Breath", async () => {
  const token = await explorer();
  await use(await rig.addItem(token.actor, "items/potion-of-water-breathing"));
  assert.equal(api.status(token), null);
  await act(game.time.advance(3601));
  assert.deepEqual([stateOf(token).breath, api.status(token).secondsLeft], [5, 180]);
});

test("a token left underwater on an old scene does not drown its actor", async () => {
  const token = await explorer();
  await place(token.actor, {}, await goTo("Town"));
  await pass(600);
  assert.deepEqual([hpOf(token), exhaustionOf(token), cards().length], [40, 0, 0]);
});

test("time that passes does not drown the NPCs of a scene that nobody is playing", async () => {
  const guard = await place(
    await rig.importActor("monsters/guard"),
    {},
    await act(Scene.create({ name: "Next week" }))
  );
  await act(api.submerge(guard));
  await pass(600);
  assert.deepEqual([exhaustionOf(guard), api.status(guard).secondsLeft], [0, 0]);
});
