/** What counts as a casting, and what it costs. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BUILT } from "../../scripts/lib/project.mjs";
import { Table } from "../host/index.mjs";
import { api, ID, rig, round, set, settle } from "./support/game.mjs";

const NO_SLOT = { consume: { spellSlot: false } };
const PLENTY = 5;

/** A wizard, deep underwater on her own turn of a fight. */
async function diver(path = "actors24/level-5/zanna") {
  const tokens = [];
  for (const each of [path, "monsters/reef-shark"]) tokens.push(await rig.placeToken(await rig.importActor(each)));
  const [token] = tokens;
  await (await rig.createCombat(tokens)).startCombat();
  await api.submerge(token);
  const { actor } = token;
  const breath = () => api.status(token).breath;
  const setBreath = async value => value === breath() || api.adjust(token, value - breath());

  /** Uses an activity, or an item's first, with this much Breath. */
  async function use(what, usage = {}, { from = PLENTY, configure = false } = {}) {
    await setBreath(from);
    const activity = what.system?.activities.contents.toSorted((a, b) => a.sort - b.sort)[0] ?? what;
    const results = await activity.use({ create: false, subsequentActions: false, ...usage }, { configure });
    await settle();
    return { cost: from - breath(), card: results?.message };
  }

  return {
    token,
    actor,
    breath,
    use,
    cost: async (...args) => (await use(...args)).cost,
    learn: (path, changes) => rig.addItem(actor, path, changes),
    slots: level => actor.system.spells[`spell${level}`].value
  };
}

const nextRound = () => round(game.combat);

/** What the Refund button on a usage card does. */
async function refund(card) {
  await card.getAssociatedActivity().refund(card.system.deltas);
  await card.update({ "system.deltas": null });
  await settle();
}

async function scroll(actor, spell) {
  const data = (await Item.implementation.createScrollFromSpell(spell, {}, { dialog: false })).toObject();
  const item = await Item.create(data, { parent: actor });
  await settle();
  return item;
}

const EDITIONS = [
  { version: "legacy", spells: "spells", gear: "items", features: "classfeatures" },
  { version: "modern", spells: "spells24", gear: "equipment24", features: "classes24" }
];

for (const { version, spells, gear, features } of EDITIONS) {
  describe(`under the ${version} rules`, () => {
    const it = (name, run) =>
      test(name, async () => {
        await set("dnd5e.rulesVersion", version);
        const zanna = await diver();
        await run({ ...zanna, spell: (name, changes) => zanna.learn(`${spells}/${name}`, changes) });
      });

    it("a verbal spell costs 2, and a silent one nothing", async ({ cost, spell }) => {
      assert.equal(await cost(await spell("cure-wounds")), 2);
      assert.equal(await cost(await spell("counterspell"), {}, { from: 1 }), 0);
    });

    it("cantrips, reactions, rituals and innate spells count", async ({ cost, spell }) => {
      assert.equal(await cost(await spell("fire-bolt")), 2);
      assert.equal(await cost(await spell("shield")), 2);
      assert.equal(await cost(await spell("misty-step", { "system.method": "atwill" })), 2);
      assert.equal(await cost(await spell("alarm"), NO_SLOT), 2);
    });

    it("the last 2 Breath pay for a spell; with fewer it is refused, and the slot kept", async zanna => {
      const spell = await zanna.spell("cure-wounds");
      assert.equal(await zanna.cost(spell, {}, { from: 2 }), 2);
      const slots = zanna.slots(1);
      for (const from of [1, 0]) assert.deepEqual(await zanna.use(spell, {}, { from }), { cost: 0, card: undefined });
      assert.equal(zanna.slots(1), slots);
      const why = game.i18n.format("BATED_BREATH.Card.refusal", { name: zanna.token.name, spell: spell.name });
      assert.ok(game.messages.contents.at(-1).content.includes(why));
    });

    it("a cancelled casting costs nothing", async ({ use, spell, actor }) => {
      const cure = await spell("cure-wounds");
      Hooks.once("dnd5e.activityConsumption", () => false);
      assert.deepEqual(await use(cure), { cost: 0, card: undefined });
      await actor.update({ "system.spells.spell1.value": 0 });
      assert.deepEqual(await use(cure), { cost: 0, card: undefined });
    });

    it("a refunded casting gives its Breath back, and leaves no spell running", async ({
      use,
      cost,
      spell,
      breath
    }) => {
      const shield = await spell("shield");
      const { card } = await use(shield);
      await refund(card);
      assert.equal(breath(), PLENTY);
      assert.equal(await cost(shield, NO_SLOT), 2);
    });

    it("a card's Consume button charges nothing more", async ({ use, spell, breath, slots }) => {
      const { card } = await use(await spell("cure-wounds"), NO_SLOT, { from: 2 });
      const before = slots(1);
      await card.getAssociatedActivity().consume({ consume: true, scaling: 0 }, {});
      await settle();
      assert.deepEqual([breath(), slots(1)], [0, before - 1]);
    });

    it("both kinds of scroll keep their spell's verbal component", async ({ use, cost, actor }) => {
      for (const [name, expected] of Object.entries({ "cure-wounds": 2, counterspell: 0 })) {
        const original = await rig.srd(`${spells}/${name}`);
        for (const spell of [original, await Item.create(original.toObject())]) {
          const item = await scroll(actor, spell);
          if (expected) assert.equal((await use(item, {}, { from: 1 })).card, undefined);
          assert.equal(item.system.uses.value, 1);
          assert.equal(await cost(item), expected, `${name} from ${spell.pack ?? "the world"}`);
          assert.equal(actor.items.has(item.id), false);
        }
      }
    });

    it("a wand counts only if its casting has a verbal component", async ({ use, cost, learn }) => {
      const wand = await learn(`${gear}/wand-of-magic-missiles`, { "system.equipped": true });
      const [cast] = wand.system.activities.getByType("cast");
      const silent = await use(cast, {}, { from: 0 });
      assert.deepEqual([silent.cost, Boolean(silent.card)], [0, true]);
      await wand.update({ [`system.activities.${cast.id}.spell.properties`]: [] });
      await settle();
      assert.equal(await cost(wand.system.activities.get(cast.id)), 2);
    });

    it("moving a moonbeam is free and never refused, until the spell ends", async ({ use, cost, spell, actor }) => {
      const moonbeam = await spell("moonbeam");
      assert.equal(await cost(moonbeam), 2);
      await nextRound();
      const moved = await use(moonbeam, NO_SLOT, { from: 0 });
      assert.deepEqual([moved.cost, Boolean(moved.card)], [0, true]);
      assert.equal(await cost(moonbeam), 2);
      await actor.endConcentration();
      assert.equal(await cost(moonbeam, NO_SLOT), 2);
    });

    it("with too little Breath to cast, the slot can still be unticked in the dialog", async ({ use, spell }) => {
      const moonbeam = await spell("moonbeam");
      await use(moonbeam);
      // This hook comes between the dialog and the spending.
      Hooks.once("dnd5e.preActivityConsumption", (_, usage) => void (usage.consume.spellSlot = false));
      assert.ok((await use(moonbeam, {}, { from: 1 })).card);
    });

    it("a follow-up activity is free", async ({ cost, spell }) => {
      const mark = await spell("hunters-mark");
      assert.equal(await cost(mark), 2);
      assert.equal(await cost(mark.system.activities.getByType("damage")[0], NO_SLOT), 0);
    });

    it("further beams are free in the turn of the casting, as many as there are", async ({ cost, spell }) => {
      const blast = await spell("eldritch-blast");
      assert.deepEqual([await cost(blast), await cost(blast), await cost(blast)], [2, 0, 2]);
      await nextRound();
      assert.equal(await cost(blast), 2);
    });

    it("further rays are free, unless they spend a slot", async ({ cost, spell }) => {
      const rays = await spell("scorching-ray");
      assert.deepEqual([await cost(rays), await cost(rays, NO_SLOT), await cost(rays, NO_SLOT)], [2, 0, 0]);
      assert.equal(await cost(rays), 2);
    });

    it("casting a cantrip again is a new casting", async ({ cost, spell }) => {
      const bolt = await spell("fire-bolt");
      assert.deepEqual([await cost(bolt), await cost(bolt)], [2, 2]);
    });

    describe("Subtle Spell", () => {
      const sorcerer = (name, run) =>
        it(name, async zanna => {
          await zanna.learn(`${features}/font-of-magic`, { "system.uses.max": "5" });
          const [activity] = (await zanna.learn(`${features}/subtle-spell`)).system.activities;
          async function subtle() {
            await activity.use({ consume: false }, { configure: false });
            await settle();
          }
          await run({ ...zanna, subtle, bolt: await zanna.spell("fire-bolt") });
        });

      sorcerer("is used up by a spell with no verbal component", async ({ subtle, use, spell, bolt }) => {
        await subtle();
        await use(await spell("counterspell", { "system.method": "atwill" }));
        assert.equal((await use(bolt)).cost, 2);
      });

      sorcerer("frees the next casting, and no other", async ({ subtle, use, cost, bolt }) => {
        await subtle();
        const { cost: paid, card } = await use(bolt, {}, { from: 1 });
        assert.deepEqual([paid, Boolean(card)], [0, true]);
        assert.equal(await cost(bolt), 2);
      });

      sorcerer("refunds the casting just made, and then frees no other", async ({ subtle, cost, bolt, breath }) => {
        assert.equal(await cost(bolt), 2);
        await subtle();
        assert.equal(breath(), PLENTY);
        assert.equal(await cost(bolt), 2);
      });

      sorcerer("does not reach into another turn", async ({ subtle, cost, bolt, breath }) => {
        await subtle();
        await nextRound();
        assert.equal(await cost(bolt), 2);
        await nextRound();
        const before = breath();
        await subtle();
        assert.equal(breath(), before);
      });
    });
  });
}

test("the 2014 spiritual weapon strikes for free while it lasts", async () => {
  const { cost, learn } = await diver();
  const weapon = await learn("spells/spiritual-weapon");
  assert.equal(await cost(weapon), 2);
  await nextRound();
  assert.equal(await cost(weapon, NO_SLOT), 0);
  await game.time.advance(60);
  await settle();
  assert.equal(await cost(weapon, NO_SLOT), 2);
});

test("a spell that was cast on dry land is still running underwater", async () => {
  const { cost, learn, token } = await diver();
  const weapon = await learn("spells/spiritual-weapon");
  await api.surface(token);
  await weapon.use({ create: false, subsequentActions: false }, { configure: false });
  await api.submerge(token);
  assert.equal(await cost(weapon, NO_SLOT), 0);
});

test("a refusal offers its owner the waiver only with Subtle Spell, or for an innate spell", async () => {
  const { use, learn } = await diver();
  async function waivable(spell) {
    await use(spell, {}, { from: 1 });
    return game.messages.contents.at(-1).flags[ID].card.casting.waivable;
  }
  const bolt = await learn("spells/fire-bolt");
  assert.equal(await waivable(bolt), false);
  assert.equal(await waivable(await learn("spells/misty-step", { "system.method": "innate" })), true);
  await learn("classfeatures/subtle-spell", { name: "Metamagic: Subtle Spell", "system.identifier": "" });
  assert.equal(await waivable(bolt), true);
});

test("a player's castings are charged once, and one too many is refused before the GM has answered", async t => {
  const table = new Table({ modules: [BUILT] });
  t.after(() => table.close());
  const gm = await table.join("GM", { role: "GAMEMASTER" });
  const ann = await table.join("Ann");
  const uuid = await gm.run(async () => {
    const actor = await rig.importActor("heroes/zanna-gnome-wizard", { owner: "Ann" });
    const token = await rig.placeToken(actor);
    await (await rig.createCombat([token])).startCombat();
    await game.modules.get("bated-breath").api.submerge(token);
    return token.uuid;
  });
  await table.settle();
  await gm.run(() => rig.pause());
  const cast = await ann.run(async uuid => {
    const bolt = fromUuidSync(uuid).actor.items.getName("Fire Bolt");
    const use = async () => Boolean(await bolt.use({ subsequentActions: false }, { configure: false }));
    return [await use(), await use(), await use()];
  }, uuid);
  await gm.run(() => rig.resume());
  await table.settle();
  assert.deepEqual(cast, [true, true, false]);
  assert.equal(await ann.run(uuid => game.modules.get("bated-breath").api.status(fromUuidSync(uuid)).breath, uuid), 1);
});

test("a 2024 monster's Spellcasting costs Breath once, and keeps its use when refused", async () => {
  const { actor, use, cost } = await diver("actors24/mage");
  const fireball = () =>
    actor.items
      .getName("Spellcasting")
      .system.activities.find(({ cachedSpell }) => cachedSpell?.identifier === "fireball");
  assert.equal((await use(fireball(), {}, { from: 1 })).card, undefined);
  assert.equal(fireball().uses.spent, 0);
  assert.equal(await cost(fireball(), {}, { from: 3 }), 2);
  assert.equal(fireball().uses.spent, 1);
});

test("outside combat a spell costs no air", async () => {
  const { learn, token } = await diver();
  const bolt = await learn("spells/fire-bolt");
  await game.combat.delete();
  await settle();
  const before = api.status(token);
  assert.ok(await bolt.use({ subsequentActions: false }, { configure: false }));
  await settle();
  assert.deepEqual(api.status(token), before);
});
