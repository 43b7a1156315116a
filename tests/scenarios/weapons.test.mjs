/** Standard underwater combat: weapons and fire. */
import assert from "node:assert/strict";
import { afterEach, describe, test } from "node:test";
import { api, ID, rig, set } from "./support/game.mjs";

const text = key => game.i18n.localize(`BATED_BREATH.Attack.${key}`);
const SWITCHES = ["meleePenalty", "rangedPenalty", "longRangeMiss", "fireResistance"];

afterEach(() => game.user.targets.clear());

const place = async (path, data, changes) => rig.placeToken(await rig.importActor(path, changes), data);

async function diver(path = "monsters/ogre", changes = {}) {
  const token = await place(path, { x: 0, y: 0, width: 1, height: 1 }, changes);
  await api.submerge(token);
  return token;
}

/** Targets a new creature this many squares east of the diver. */
async function aim(squares, data) {
  const token = await place("monsters/commoner", { x: squares * 100, y: 0, ...data });
  token.object.setTarget(true, { releaseOthers: false });
  return token;
}

async function attackWith(item, config = {}) {
  const [activity] = item.system.activities.getByType("attack");
  const [roll] = await activity.rollAttack(config, { configure: false });
  await rig.settle();
  return { roll, mode: roll.options.advantageMode, card: roll.parent };
}

const attack = async ({ actor }, path, config) => attackWith(await rig.addItem(actor, path), config);

const EDITIONS = [
  {
    version: "legacy",
    gear: "items",
    spells: "spells",
    spared: ["dagger", "javelin", "shortsword", "spear", "trident", "light-crossbow", "javelin thrown", "spear thrown"],
    hindered: ["longsword", "mace", "rapier", "longbow", "dagger thrown", "handaxe thrown"]
  },
  {
    version: "modern",
    gear: "equipment24",
    spells: "spells24",
    spared: ["dagger", "javelin", "shortsword", "spear", "trident", "rapier"],
    hindered: ["longsword", "mace", "longbow", "light-crossbow", "javelin thrown", "dagger thrown"]
  }
];

for (const { version, gear, spells, spared, hindered } of EDITIONS) {
  describe(`attacks under the ${version} rules`, () => {
    const it = (name, run) =>
      test(name, async () => {
        await set("dnd5e.rulesVersion", version);
        await run();
      });

    it("each weapon has disadvantage or is spared, and the roll says why", async () => {
      const ogre = await diver();
      for (const use of [...spared, ...hindered]) {
        const [name, attackMode] = use.split(" ");
        const { mode, card } = await attack(ogre, `${gear}/${name}`, { attackMode });
        const reason = text(attackMode || name.endsWith("bow") ? "Ranged" : "Melee");
        assert.equal(mode, spared.includes(use) ? 0 : -1, use);
        assert.equal(card.flavor.includes(reason), hindered.includes(use), use);
      }
    });

    it("a swim speed helps in melee only, even while grappled", async () => {
      const merrow = await diver("monsters/merrow");
      assert.equal((await attack(merrow, `${gear}/mace`)).mode, 0);
      assert.equal((await attack(merrow, `${gear}/longbow`)).mode, -1);
      await merrow.actor.toggleStatusEffect("grappled", { active: true });
      assert.equal((await attack(merrow, `${gear}/mace`)).mode, 0);
    });

    it("a swim speed from an effect counts, even while grappled", async () => {
      const ogre = await diver();
      const changes = [{ key: "system.attributes.movement.swim", mode: 4, value: "30" }];
      await ActiveEffect.create({ name: "Fins", changes }, { parent: ogre.actor });
      await ogre.actor.toggleStatusEffect("grappled", { active: true });
      assert.equal((await attack(ogre, `${gear}/mace`)).mode, 0);
    });

    it("a creature that needs no air is hindered too", async () => {
      assert.equal((await attack(await diver("monsters/zombie"), `${gear}/mace`)).mode, -1);
    });

    it("spell attacks are left alone, at any range", async () => {
      const ogre = await diver();
      await aim(30);
      const { mode, card } = await attack(ogre, `${spells}/fire-bolt`);
      assert.deepEqual([mode, card.flags[ID]?.attack], [0, undefined]);
    });

    it("a shot beyond normal range is rolled, and misses even on a 20", async () => {
      const ogre = await diver();
      await aim(7);
      rig.dice.queue(20, 20);
      const { roll, card } = await attack(ogre, `${gear}/javelin`, { attackMode: "thrown" });
      rig.dice.clear();
      assert.deepEqual([roll.d20.total, roll.isSuccess, roll.isCritical], [20, false, false]);
      assert.equal(card.rolls[0].isCritical, false);
      assert.ok(card.flavor.includes(text("Misses")));
    });

    it("a shot at exactly normal range can hit", async () => {
      const ogre = await diver();
      await aim(6);
      rig.dice.queue(20, 20);
      const { roll, card } = await attack(ogre, `${gear}/javelin`, { attackMode: "thrown" });
      rig.dice.clear();
      assert.deepEqual([roll.isSuccess, roll.isCritical, card.flavor.includes(text("Misses"))], [true, true, false]);
    });
  });
}

describe("attacks", () => {
  const misses = async token =>
    (await attack(token, "items/javelin", { attackMode: "thrown" })).card.flavor.includes(text("Misses"));

  test("nothing changes on dry land, or after surfacing", async () => {
    const ogre = await diver();
    await api.surface(ogre);
    await aim(10);
    assert.equal((await attack(ogre, "items/mace")).mode, 0);
    assert.equal(await misses(ogre), false);
  });

  test("the rules start 5 ft down, and spare a wader", async () => {
    const goblin = await place("monsters/goblin", { elevation: -2 });
    await goblin.parent.setFlag(ID, "water", { submerged: true, surface: 0 });
    assert.equal((await attack(goblin, "items/mace")).mode, 0);
    await goblin.update({ elevation: -5 });
    assert.equal((await attack(goblin, "items/mace")).mode, -1);
    const giant = await place("monsters/hill-giant", { elevation: -10 });
    assert.equal((await attack(giant, "items/mace")).mode, 0);
  });

  test("advantage cancels the disadvantage", async () => {
    assert.equal((await attack(await diver(), "items/mace", { advantage: true })).mode, 0);
  });

  test("range counts depth, and is measured to a big target's nearest space", async () => {
    const ogre = await diver();
    const target = await aim(6, { width: 3, height: 3 });
    assert.equal(await misses(ogre), false);
    await target.update({ elevation: 60 });
    assert.equal(await misses(ogre), true);
  });

  for (const [name, type] of Object.entries({ gridless: 0, hex: 2 })) {
    test(`range is measured to the nearest space on a ${name} scene`, async () => {
      const ogre = await diver();
      await ogre.parent.update({ "grid.type": type });
      const target = await aim(6);
      assert.equal(await misses(ogre), false);
      await target.update({ x: 700 });
      assert.equal(await misses(ogre), true);
      await ogre.update({ width: 3, height: 3 });
      assert.equal(await misses(ogre), false);
    });
  }

  test("range in feet is held against a scene in metres", async () => {
    const ogre = await diver();
    await ogre.parent.update({ grid: { distance: 1.5, units: "m" } });
    const target = await aim(6);
    assert.equal(await misses(ogre), false);
    await target.update({ x: 700 });
    assert.equal(await misses(ogre), true);
  });

  test("of several targets, only those out of range are missed", async () => {
    const ogre = await diver();
    await aim(2);
    const far = await aim(9);
    const { card } = await attack(ogre, "items/javelin", { attackMode: "thrown" });
    assert.ok(card.flavor.includes(game.i18n.format("BATED_BREATH.Attack.MissesSome", { missed: 1, targets: 2 })));
    assert.deepEqual(card.flags[ID].attack.missed, [far.actor.uuid, far.uuid]);
  });

  test("the attack mode chosen last decides", async () => {
    const ogre = await diver();
    for (const [from, to, expected] of [
      ["oneHanded", "thrown", -1],
      ["thrown", "oneHanded", 0]
    ]) {
      Hooks.once("dnd5e.postBuildAttackRollConfig", (_, { options }) => void (options.attackMode = to));
      const { roll, card } = await attack(ogre, "items/dagger", { attackMode: from });
      assert.deepEqual([roll.options.advantageMode, roll.d20.results.length], [expected, 1 - expected]);
      assert.equal(card.flavor.includes(text("Ranged")), expected < 0);
    }
  });

  test("beside a module that gives the same disadvantage, it counts once", async () => {
    const ogre = await diver();
    for (const [advantage, mode, dice] of [
      [false, -1, 2],
      [true, 0, 1]
    ]) {
      // Automated Conditions 5e sets this flag for an effect named Underwater Combat.
      Hooks.once("dnd5e.preRollAttack", config => void (config.disadvantage = true));
      const { roll, card } = await attack(ogre, "items/mace", { advantage });
      assert.deepEqual([roll.options.advantageMode, roll.d20.results.length], [mode, dice]);
      assert.equal(card.flavor.split(text("Melee")).length, 2);
    }
  });

  for (const off of SWITCHES) {
    test(`the setting ${off} turns off its own rule alone`, async () => {
      await set(off, false);
      const ogre = await diver();
      await aim(10);
      const applied = {
        meleePenalty: (await attack(ogre, "items/mace")).mode < 0,
        rangedPenalty: (await attack(ogre, "items/longbow")).mode < 0,
        longRangeMiss: await misses(ogre),
        fireResistance: ogre.actor.calculateDamage([{ type: "fire", value: 10 }]).amount < 10
      };
      assert.deepEqual(
        SWITCHES.filter(key => !applied[key]),
        [off]
      );
    });
  }
});

describe("fire", () => {
  const fire = value => ({ type: "fire", value });

  async function taken({ actor }, damages, options) {
    const before = actor.system.attributes.hp.value;
    await actor.applyDamage(damages, options);
    return before - actor.system.attributes.hp.value;
  }

  test("is halved underwater, and no other damage is", async () => {
    const ogre = await diver();
    assert.equal(await taken(ogre, [fire(9), { type: "cold", value: 5 }]), 9);
    await api.surface(ogre);
    assert.equal(await taken(ogre, [fire(9)]), 9);
  });

  test("is shown as resisted in the damage tray's preview, which writes nothing", async () => {
    const { actor } = await diver();
    await rig.settle();
    const writes = rig.writes.length;
    const [{ value, active }] = actor.calculateDamage([fire(9)]);
    await rig.settle();
    assert.deepEqual([value, active.multiplier, active.type.resistance, rig.writes.length], [4, 0.5, true, writes]);
  });

  test("comes to what dnd5e gives a dry creature with resistance", async () => {
    const fiery = { value: ["fire"] };
    const cases = [
      [fire(7)],
      [fire(1)],
      [fire(7), fire(3), { type: "cold", value: 5 }],
      [fire(15), { type: "healing", value: 4 }]
    ];
    const ways = [
      {},
      { multiplier: 0.5 },
      { multiplier: 2 },
      { ignore: true },
      { ignore: { resistance: new Set(["fire"]) } }
    ];
    for (const traits of [{}, { dr: fiery }, { dv: fiery }, { di: fiery }]) {
      const wet = await diver("monsters/ogre", { system: { traits } });
      const dry = await rig.importActor("monsters/ogre", { system: { traits: { ...traits, dr: fiery } } });
      for (const damages of cases) {
        for (const options of ways) {
          const [actual, expected] = [wet.actor, dry].map(actor => actor.calculateDamage(damages, options).amount);
          assert.equal(actual + 0, expected + 0, JSON.stringify({ traits, damages, options }));
        }
      }
    }
  });

  test("a plain number is not fire", async () => {
    assert.equal(await taken(await diver(), 9), 9);
  });
});
