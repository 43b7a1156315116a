/** Several clients in Node: what each hears, what the server refuses, and the faults that scenarios rely on. */
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Table } from "../host/index.mjs";

describe("a table of clients", () => {
  const table = new Table({ modules: [new URL("relay", import.meta.url)] });
  const heard = seat => seat.run(() => globalThis.heard.splice(0));
  const emit = (seat, ...words) =>
    seat.run(words => words.forEach(word => game.socket.emit("module.relay", word)), words);
  let gm, ann;

  before(async () => {
    gm = await table.join("GM", { role: "GAMEMASTER" });
    ann = await table.join("Ann");
    await gm.run(async () => {
      await Actor.create({ name: "Hers", type: "npc", ownership: { [game.users.getName("Ann").id]: 3 } });
      await Actor.create({ name: "His", type: "npc" });
    });
    await table.settle();
  });
  after(() => table.close());

  it("runs the pre hook on the client that asks, and the other on all", async () => {
    await ann.run(() => game.actors.getName("Hers").update({ "flags.world.n": 1 }));
    await table.settle();
    assert.deepEqual(await heard(ann), [
      ["preUpdateActor", ann.userId],
      ["updateActor", ann.userId]
    ]);
    assert.deepEqual(await heard(gm), [
      ["userConnected", true],
      ["updateActor", ann.userId]
    ]);
  });

  it("refuses a player's write to what is not theirs, and tells nobody else", async () => {
    await assert.rejects(
      ann.run(() => game.actors.getName("His").update({ name: "Mine" })),
      /Ann lacks permission/
    );
    await table.settle();
    assert.match(table.server.writes.at(-1).error, /lacks permission/);
    assert.deepEqual(await heard(ann), [["preUpdateActor", ann.userId]]);
    assert.deepEqual(await heard(gm), []);
  });

  it("keeps the order of a slow line, can deliver twice, and never echoes", async () => {
    gm.faults = { delay: 9, duplicate: 1 };
    await emit(ann, "a", "b");
    await table.settle();
    gm.faults = {};
    assert.deepEqual(
      await heard(gm),
      [..."aabb"].map(word => [word, ann.userId])
    );
    assert.deepEqual(await heard(ann), []);
  });

  it("lets the last write win when one client has not heard of the other's", async () => {
    await gm.run(() => globalThis.rig.pause());
    await ann.run(() => game.actors.getName("Hers").update({ "flags.world.n": 5 }));
    await gm.run(() => {
      const actor = game.actors.getName("Hers");
      actor.update({ "flags.world.n": actor.flags.world.n + 1 });
      return globalThis.rig.resume();
    });
    await table.settle();
    for (const seat of [gm, ann]) assert.equal(await seat.run(() => game.actors.getName("Hers").flags.world.n), 2);
  });

  it("makes both of a GM's tabs active, and announces only the last to close", async () => {
    const second = await table.join("GM");
    for (const tab of [gm, second]) assert.equal(await tab.run(() => game.user.isActiveGM), true);
    await heard(ann);
    await gm.leave();
    await table.settle();
    assert.deepEqual(await heard(ann), []);

    second.leaveAfterWrites(1);
    await assert.rejects(
      second.run(() => game.actors.getName("His").update({ name: "Last" })),
      /has left/
    );
    await table.settle();
    assert.deepEqual(await heard(ann), [
      ["updateActor", gm.userId],
      ["userConnected", false]
    ]);
    assert.equal(await ann.run(() => game.users.activeGM), null);
  });
});
