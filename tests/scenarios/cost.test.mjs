/** What the module costs the server and the browser's memory. `npm run bench` measures its time. */
import assert from "node:assert/strict";
import { describe, mock, test } from "node:test";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const instances = mock.method(WebAssembly, "Instance");
const table = await import("./support/game.mjs");
const { ID, act, api, breathOf, cards, dive, heal, hero, hit, hpOf, move, next, rig, stateOf, use, writesOf } = table;

const [STATE, CARD, TRACKER, SHEET] = ["update Token", "create ChatMessage", "update Combat", "update Actor"];

/** A scene's worth of unlinked tokens. */
async function crowd(count) {
  const actor = await Actor.create({
    name: "Sailor",
    type: "npc",
    system: { attributes: { hp: { value: 9, max: 9 } } }
  });
  const data = (await actor.getTokenDocument()).toObject();
  return act(game.scenes.active.createEmbeddedDocuments("Token", Array(count).fill(data)));
}

/** The writes of something, less those of the world's clock, which the tracker moves with each round. */
const writes = async action => (await writesOf(action)).filter(write => !write.endsWith(" Setting"));

describe("server writes", () => {
  test("a plain turn makes 1, with no chat", async () => {
    const { combat } = await dive();
    assert.deepEqual(await writes(() => next(combat)), [TRACKER, STATE]);
    assert.deepEqual(await writes(() => next(combat)), [TRACKER]);
  });

  test("a turn that passes from one diver to another makes 1", async () => {
    const { combat, foe } = await dive();
    await act(api.submerge(foe));
    for (let turn = 0; turn < 3; turn++) assert.deepEqual(await writes(() => next(combat)), [TRACKER, STATE]);
  });

  test("a damage save makes 2, passed or failed", async () => {
    const { token } = await dive();
    for (const face of [20, 1]) assert.deepEqual(await writes(() => hit(token, 3, face)), [SHEET, CARD, STATE]);
    assert.equal(breathOf(token), 4);
  });

  test("drowning makes 4", async () => {
    const { token, combat } = await dive({ breath: 0 });
    // Bloodied is dnd5e's own write, so it is got out of the way.
    await hit(token, 30);
    await next(combat);
    assert.deepEqual(await writes(() => next(combat, 1)), [TRACKER, CARD, SHEET, "create ActiveEffect", STATE]);
    assert.equal(api.status(token).drowning, true);
  });

  test("submerging 200 tokens makes 1, and so does moving the clock on for them", async () => {
    const tokens = await crowd(200);
    assert.deepEqual(await writesOf(() => api.submerge(tokens)), [STATE]);
    const secondsLeft = () => [...new Set(tokens.map(token => api.status(token).secondsLeft))];
    assert.deepEqual(secondsLeft(), [60]);
    assert.match(String(await writesOf(() => api.passTime(6))), /^\w+ Setting$/);
    assert.deepEqual(await writes(() => game.time.advance(6)), []);
    assert.deepEqual(secondsLeft(), [48]);
  });

  test("flooding a scene of 200 tokens makes 1", async () => {
    const [{ parent: scene }] = await crowd(200);
    assert.deepEqual(await writes(() => scene.setFlag(ID, "water", { submerged: true })), ["update Scene", STATE]);
  });

  test("a scene with no water makes none", async () => {
    const [token, foe] = [await hero(), await hero({ at: [5, 5] })];
    const spell = await rig.addItem(token.actor, "spells/fire-bolt");
    const combat = await table.startFight(token, foe);
    assert.deepEqual(await writes(() => hit(token, 3)), [SHEET]);
    assert.deepEqual(await writes(() => use(spell)), [CARD]);
    // dnd5e 6 notes a token's first move on its actor.
    await move(token, { at: [1, 2] });
    assert.deepEqual(await writes(() => move(token, { at: [2, 2] })), ["update Token"]);
    assert.deepEqual(await writes(() => table.round(combat)), [TRACKER, TRACKER]);
    assert.deepEqual(await writes(() => combat.delete()), ["delete Combat"]);
    assert.deepEqual([token.flags[ID], token.actor.flags[ID]], [undefined, undefined]);
  });
});

test("breathing is not worked out again while the actor is unchanged", async () => {
  const { actor } = await hero();
  await rig.addItem(actor, "items/longsword");
  let reads = 0;
  const [item] = actor.items;
  const { system } = item;
  Object.defineProperty(item, "system", { get: () => (reads++, system), configurable: true });
  api.breathing(actor);
  assert.ok(reads > 0);
  reads = 0;
  api.breathing(actor);
  assert.equal(reads, 0);
});

/** The bytes of objects that outlive a collection. Compiled code, which grows as it warms up, is kept elsewhere. */
function liveHeap() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return getHeapSpaceStatistics().find(space => space.space_name === "old_space").space_used_size;
}

test("a 1,000-round fight keeps the flag under 4 KB, and memory flat", async context => {
  const [diver, ally] = [await hero(), await hero({ name: "Ally", at: [2, 1] })];
  await act(api.submerge([diver, ally]));
  const spell = await rig.addItem(diver.actor, "spells/fire-bolt");
  const combat = await table.startFight(diver, ally);
  const { memory } = instances.mock.calls.findLast(({ result }) => result.exports.play).result.exports;
  const seen = { drownings: 0, saves: 0, largest: 0, memory: new Set(), heap: [] };

  // Each cycle is five rounds: a share, a casting, a failed damage save, two drowning saves passed and one failed.
  async function cycle() {
    await act(api.adjust(ally, 9));
    await act(api.share(ally, diver, 4));
    await use(spell);
    await hit(diver, 1, 1);
    for (const faces of [[20], [20], [1]]) await table.round(combat, ...faces);
    seen.drownings += api.status(diver).drowning;
    await table.round(combat);
    await heal(diver, 9);
    await table.round(combat, 20);
  }

  await act(api.adjust(diver, -5));
  while (combat.round <= 1000) {
    await cycle();
    seen.saves += cards("save").length;
    seen.largest = Math.max(
      seen.largest,
      ...[diver, ally, diver.actor].map(({ flags }) => JSON.stringify(flags[ID]).length)
    );
    if (combat.round > 50) seen.memory.add(memory.buffer.byteLength);
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    rig.writes.length = table.changes.length = 0;
    if ([501, 1001].includes(combat.round)) seen.heap.push(liveHeap());
  }
  const growth = seen.heap[1] - seen.heap[0];

  context.diagnostic(`The largest flag was ${seen.largest} bytes, and the wasm's memory ${[...seen.memory]} bytes.`);
  context.diagnostic(`Over the last 500 rounds, the heap grew by ${growth} bytes.`);
  assert.deepEqual([seen.drownings, seen.saves, hpOf(diver), stateOf(diver).history.length], [200, 1000, 9, 10]);
  assert.ok(seen.largest < 4000, `${seen.largest} bytes`);
  // The actor keeps its last hit, and the note of its last fall.
  assert.equal(Object.keys(diver.actor.flags[ID].hits).length, 1);
  assert.ok(JSON.stringify(diver.actor.flags[ID]).length < 400);
  assert.equal(seen.memory.size, 1);
  assert.ok(growth < 1_000_000, `${growth} bytes`);
});
