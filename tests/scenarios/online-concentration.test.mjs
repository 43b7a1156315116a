/** What hung on a creature's concentration returns, whoever writes the fall and whoever takes it back. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, dive, next, table } from "./support/table.mjs";

async function bless({ Ann, Bob, Guard, use }) {
  await rig.addItem(Ann.actor, "spells/bless", { "system.method": "atwill", "system.properties": ["concentration"] });
  await use(Ann, "Bless");
  const [{ uuid }] = Ann.actor.concentration.effects;
  for (const { actor } of [Bob, Guard]) {
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", flags: { dnd5e: { dependentOn: uuid } } }]);
  }
}

/** Ann's concentration, then the spell on Bob and on the Guard. */
const running = tab =>
  tab.start(({ Ann, Bob, Guard }) => [
    Ann.actor.concentration.effects.size,
    ...[Bob, Guard].map(({ actor }) => actor.effects.filter(({ name }) => name === "Blessed").length)
  ]);

const undo = ({ api, Ann }) => api.undo(Ann);

for (let writes = 1; writes <= 8; writes++) {
  test(`a GM who leaves after write ${writes} of the undo loses none of it`, async () => {
    const [assistant, gm] = await dive(["Assistant", "GM", "Bob"], { breath: { Ann: 0 } });
    await gm.act(bless);
    await next(gm, 3);
    gm.leaveAfterWrites(writes);
    await begin(gm, undo);
    await table.wait(4);
    assert.deepEqual([await running(assistant), table.bodyOf("Ann").hp], [[1, 1, 1], 40]);
  });
}

test("what an owner cannot restore with no GM on waits for one, and is restored once", async () => {
  const [gm, ann] = await dive(["GM", "Ann"], { breath: { Ann: 1 } });
  await gm.act(bless);
  await next(gm, 3);
  await gm.leave();
  for (let turn = 0; turn < 3; turn++) await ann.act(({ combat }) => combat.previousTurn().then(() => {}));
  assert.deepEqual(await running(ann), [1, 0, 0]);

  const back = await table.join("GM");
  await table.wait(4);
  assert.deepEqual(await running(ann), [1, 1, 1]);
  await back.act(({ Bob }) =>
    Bob.actor.effects
      .getName("Blessed")
      .delete()
      .then(() => {})
  );
  await back.leave();
  await table.join("GM");
  await table.wait(4);
  assert.deepEqual(await running(ann), [1, 0, 1]);
});

test("concentration that cannot end with no GM on ends when one returns, and an undo restores it", async () => {
  const [gm, ann] = await dive(["GM", "Ann"], { breath: { Ann: 0 } });
  await gm.act(bless);
  await next(gm, 2);
  await gm.leave();
  await next(ann);
  assert.deepEqual([table.bodyOf("Ann").hp, await running(ann)], [0, [1, 1, 1]]);
  assert.deepEqual(await ann.run(() => rig.log.notifications), []);

  const back = await table.join("GM");
  await table.wait(4);
  assert.deepEqual(await running(ann), [0, 0, 0]);
  await back.act(undo);
  assert.deepEqual([table.bodyOf("Ann").hp, await running(ann)], [40, [1, 1, 1]]);
});
