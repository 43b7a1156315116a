/** `api.forecast`, held against the saves that dnd5e rolls, for every way that the dice can fall. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { api, next, rig } from "./support/game.mjs";

const DCS = [12, 14, 16, 18];

/** A diver with Constitution 15, whose turn comes next. */
async function diver({ breath, changes = {}, effect = [], path = "heroes/zanna-gnome-wizard" }) {
  const tokens = [];
  for (const each of ["monsters/reef-shark", path]) tokens.push(await rig.placeToken(await rig.importActor(each)));
  const { actor } = tokens[1];
  await actor.update({ ...changes });
  await rig.settle();
  const added = effect.map(([key, value, mode = 2]) => ({ key: `system.${key}`, mode, value }));
  await ActiveEffect.create({ name: "Effect", changes: added }, { parent: actor });
  await (await rig.createCombat(tokens)).startCombat();
  await api.submerge(tokens[1]);
  await api.adjust(tokens[1], breath - api.status(tokens[1]).breath);
  return tokens[1];
}

/** Each total of the actor's Constitution save, with its chance. dnd5e builds the roll, and rolls it for each throw. */
async function everyThrow(actor) {
  const config = { ability: "con", evaluate: false };
  const [save] = await actor.rollSavingThrow(config, { configure: false }, { create: false });
  const throws = [];
  // An odometer of dice, which grows when the roll asks for one more.
  const wheels = [];
  let at;
  rig.dice.next = faces => (wheels[at++] ??= { face: 1, faces }).face;
  try {
    do {
      at = 0;
      const { total } = await new save.constructor(save.formula, save.data, { ...save.options }).evaluate();
      throws.push({ total, chance: wheels.reduce((chance, { faces }) => chance / faces, 1) });
      while (wheels.length && wheels.at(-1).face++ === wheels.at(-1).faces) wheels.pop();
    } while (wheels.length);
  } finally {
    delete rig.dice.next;
  }
  return throws;
}

function assertClose(actual, expected) {
  assert.equal(actual.length, expected.length);
  actual.forEach((chance, turn) => assert.ok(Math.abs(chance - expected[turn]) < 1e-9, `${actual} is not ${expected}`));
}

const bless = ["bonuses.abilities.save", "+1d4"];
const bane = ["bonuses.abilities.save", "-1d4"];
const advantage = ["abilities.con.save.roll.mode", "1"];
const disadvantage = ["abilities.con.save.roll.mode", "-1"];
const lucky = { "flags.dnd5e.halflingLucky": true };

const SAVES = {
  "a plain save": {},
  proficiency: { changes: { "system.abilities.con.proficient": 1 } },
  "a monster's proficiency": { path: "monsters/ogre", changes: { "system.abilities.con.proficient": 1 } },
  "bonuses that refer to the sheet": {
    effect: [
      ["abilities.con.bonuses.save", "+floor(@prof / 2)"],
      ["bonuses.abilities.save", "+max(1, @abilities.int.mod)"]
    ]
  },
  bless: { effect: [bless] },
  bane: { effect: [bane] },
  "bless and bane": { effect: [bless, bane] },
  advantage: { effect: [advantage] },
  disadvantage: { effect: [disadvantage] },
  "advantage and disadvantage": { effect: [advantage, disadvantage] },
  exhaustion: { changes: { "system.attributes.exhaustion": 2 } },
  "a halfling's luck": { changes: lucky },
  "luck with advantage": { changes: lucky, effect: [advantage] },
  "luck with disadvantage and bless": { changes: lucky, effect: [disadvantage, bless] },
  "a minimum roll": { effect: [["abilities.con.save.roll.min", "10", 5]] },
  "a maximum roll": { effect: [["abilities.con.save.roll.max", "14", 5]] }
};

for (const [name, save] of Object.entries(SAVES)) {
  test(`the odds are exact for ${name}`, async () => {
    const plain = await everyThrow(await rig.importActor("heroes/zanna-gnome-wizard"));
    const token = await diver({ breath: 0, ...save });
    const throws = await everyThrow(token.actor);
    const changesNothing = ["a plain save", "advantage and disadvantage"].includes(name);
    assert.equal(JSON.stringify(throws) === JSON.stringify(plain), changesNothing);

    let conscious = 1;
    const passing = dc => throws.reduce((sum, { total, chance }) => sum + (total >= dc ? chance : 0), 0);
    assertClose(
      api.forecast(token, DCS.length).conscious,
      DCS.map(dc => (conscious *= passing(dc)))
    );
  });
}

test("each Breath is a turn with no save", async () => {
  assertClose(api.forecast(await diver({ breath: 2 }), 4).conscious, [1, 1, 0.55, 0.55 * 0.45]);
});

test("on its own turn, that turn's Breath is as good as spent", async () => {
  const token = await diver({ breath: 2 });
  await next(game.combat);
  assertClose(api.forecast(token, 3).conscious, [1, 0.55, 0.55 * 0.45]);
});

test("a save that is passed makes the next harder, and one that is failed ends hope", async () => {
  const token = await diver({ breath: 0 });
  await next(game.combat, 10);
  assertClose(api.forecast(token, 2).conscious, [0.45, 0.45 * 0.35]);
  await next(game.combat);
  await next(game.combat, 1);
  assertClose(api.forecast(token, 2).conscious, [0, 0]);
});

test("a bonus whose odds cannot be computed is refused, not guessed", async () => {
  const token = await diver({ breath: 0, effect: [["bonuses.abilities.save", "+1d4x"]] });
  assert.throws(() => api.forecast(token, 1), /cannot be computed/);
});
