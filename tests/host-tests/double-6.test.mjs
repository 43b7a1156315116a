/** What the double does as dnd5e 6.0 alone, which no recording covers. */
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { startClient } from "../host/index.mjs";

const rig = await startClient({ generation: 14, dnd5eDir: "", settings: { "dnd5e.autoApplyDowned": "all" } });
const QUIET = { configure: false };
const place = async (path, changes) => rig.placeToken(await rig.importActor(path, changes));

async function statusesAfter(work, { actor }) {
  await work;
  await rig.settle();
  return [...actor.statuses].filter(id => id !== "bloodied").sort();
}

afterEach(() => assert.deepEqual([rig.log.errors, rig.log.deprecations], [[], []]));

test("old paths in data and effects reach their new places", async () => {
  const { actor } = await place("monsters/ogre", { "system.attributes.movement.swim": "20" });
  await actor.update({ "system.attributes.movement.fly": "15" });
  const changes = [{ key: "system.bonuses.abilities.save", type: "add", value: "1d4" }];
  await ActiveEffect.create({ name: "Blessed", system: { changes } }, { parent: actor });
  const { swim, fly } = actor.system.attributes.movement.speeds;
  assert.deepEqual([swim, fly, actor.system.rolls.ability.save.bonus], [20, 15, "1d4"]);
  const [roll] = await actor.rollSavingThrow({ ability: "con" }, QUIET);
  assert.deepEqual([roll.formula, roll.parent.type, roll.parent.flags.dnd5e], ["1d20 + 3 + 1d4", "save", undefined]);
});

test("a swimmer above the floor is falling, unless it is immune", async () => {
  const token = await place("monsters/merrow");
  assert.deepEqual(await statusesAfter(token.update({ elevation: 10 }), token), ["falling"]);
  assert.deepEqual(await statusesAfter(token.update({ elevation: -10 }), token), []);
  const immune = await place("monsters/merrow", { "system.traits.ci.value": ["falling"] });
  await statusesAfter(immune.update({ elevation: 10 }), immune);
  assert.equal(immune.actor.effects.size, 0);
});

test("at 0 HP in a fight a monster dies and a hero faints, until healed", async () => {
  const [goblin, hero, bystander] = [
    await place("monsters/goblin"),
    await place("heroes/randal-human-fighter"),
    await place("monsters/wolf")
  ];
  await rig.createCombat([goblin, hero]);
  const hurt = (token, amount) => statusesAfter(token.actor.applyDamage(amount), token);
  assert.deepEqual(await hurt(goblin, 50), ["dead"]);
  assert.deepEqual(await hurt(bystander, 50), []);
  assert.deepEqual(await hurt(hero, 50), ["incapacitated", "prone", "unconscious"]);
  assert.deepEqual(await hurt(hero, -1), ["prone"]);
});

test("Legendary Resistance on a death save can stabilise", async () => {
  const { actor } = await place("monsters/adult-red-dragon");
  await actor.update({ "system.attributes": { hp: { value: 0 }, death: { success: 2, failure: 1 } } });
  rig.dice.queue(5);
  const [{ parent: card }] = await actor.rollDeathSave({}, QUIET);
  await actor.system.resistSave(card);
  const { success, failure } = actor.system.attributes.death;
  assert.deepEqual([success, failure, card.system.resisted, card.system.outcome], [0, 0, true, "stable"]);
});
