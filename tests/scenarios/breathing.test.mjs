/** Who breathes underwater: stat blocks, worn items, effects, special traits, and spells that ship no effect. */
import assert from "node:assert/strict";
import { afterEach, describe, test } from "node:test";
import { BUILT, ID } from "../../scripts/lib/project.mjs";
import { startClient } from "../host/index.mjs";

const rig = await startClient({ modules: [BUILT] });
const { api } = game.modules.get(ID);
const HOUR = 3600;
const GILLS = "<p>You can breathe air and water.</p>";

const exempt = actor => api.breathing(actor).exempt;
const feat = (name, text = "", system = {}, flags = {}) => ({
  name,
  type: "feat",
  system: { description: { value: text }, ...system },
  flags
});
const slots = { spell2: { value: 9, override: 9 }, spell3: { value: 9, override: 9 } };
const hero = (...items) => Actor.create({ name: "Wren", type: "character", system: { spells: slots }, items });
const npc = (type, ...items) =>
  Actor.create({ name: "Lurker", type: "npc", system: { details: { type: { value: type } } }, items });
const affect = async (document, data) => (await document.createEmbeddedDocuments("ActiveEffect", [data]))[0];
const sets = (key, value, mode = 5) => [{ key: `flags.dnd5e.${key}`, mode, value }];

async function settle() {
  await rig.settle();
  await api.idle();
  await rig.settle();
}

async function wait(seconds) {
  await game.time.advance(seconds);
  await settle();
}

async function use(item, ...targets) {
  game.user.targets.clear();
  for (const actor of targets) {
    const token = await rig.placeToken(actor, { actorLink: true });
    await rig.settle();
    token.object.setTarget(true, { releaseOthers: false });
  }
  await item.system.activities.contents[0].use({}, { configure: false });
  await settle();
}

afterEach(() => assert.deepEqual(rig.log.errors.splice(0), []));

describe("stat blocks", () => {
  test("a trait decides, and is named in the reason", async () => {
    assert.deepEqual(api.breathing(await npc("beast", feat("River Born", GILLS))), {
      exempt: true,
      presumed: false,
      holdMinutes: null,
      reason: "Breathes water (River Born)."
    });
    assert.deepEqual(api.breathing(await npc("beast", feat("Big Lungs", "It can hold its breath for half an hour."))), {
      exempt: false,
      presumed: false,
      holdMinutes: 30,
      reason: "Holds its breath for 30 min (Big Lungs)."
    });
    assert.equal(exempt(await npc("dragon", feat("Geyser", "It breathes water in a 30-foot cone."))), false);
  });

  test("the presumption about undead is shown as one, and follows its setting", async () => {
    const actor = await npc("undead");
    assert.deepEqual([exempt(actor), api.breathing(actor).presumed], [true, true]);
    assert.match(api.breathing(actor).reason, /^Presumed .*\(Undead\)/);
    await game.settings.set(ID, "presume", false);
    assert.equal(exempt(actor), false);
    await game.settings.set(ID, "presume", true);
  });

  test("vehicles and groups are not tracked", async () => {
    for (const type of ["vehicle", "group"]) assert.equal(exempt(await Actor.create({ name: "Gull", type })), true);
  });

  test("a translated trait is known by its identifier, or by the name that Babele keeps", async () => {
    const text = "<p>Se voi hengittää vedessä.</p>";
    assert.equal(exempt(await npc("beast", feat("Kidukset", text))), false);
    assert.equal(exempt(await npc("beast", feat("Kidukset", text, { identifier: "amphibious" }))), true);
    assert.equal(
      exempt(await npc("beast", feat("Kidukset", text, {}, { babele: { originalName: "Amphibious" } }))),
      true
    );
  });

  test("an imported character's limited gills work only while their effect runs", async () => {
    const text = "<p>You can breathe underwater for up to 1 hour.</p>";
    const actor = await hero(feat("Partially Amphibious", text, { identifier: "partially-amphibious" }));
    assert.equal(exempt(actor), false);
    await affect(actor, { name: "Partially Amphibious", duration: { seconds: HOUR } });
    assert.equal(exempt(actor), true);
    await wait(HOUR);
    assert.equal(exempt(actor), false);
  });

  test("an unlinked token follows its own items and those of its actor", async () => {
    const actor = await npc("beast");
    const [one, two] = [await rig.placeToken(actor), await rig.placeToken(actor)];
    const verdicts = () => [actor, one.actor, two.actor].map(exempt);
    assert.deepEqual(verdicts(), [false, false, false]);
    const [own] = await one.actor.createEmbeddedDocuments("Item", [feat("Gills", GILLS)]);
    assert.deepEqual(verdicts(), [false, true, false]);
    await own.delete();
    assert.deepEqual(verdicts(), [false, false, false]);
    const [shared] = await actor.createEmbeddedDocuments("Item", [feat("River Born", GILLS)]);
    assert.deepEqual(verdicts(), [true, true, true]);
    await shared.update({ "system.description.value": "<p>You swim well.</p>" });
    assert.deepEqual(verdicts(), [false, false, false]);
  });
});

describe("items and effects", () => {
  const helm = system => ({
    name: "Diver's Helm",
    type: "equipment",
    system: { properties: ["mgc"], attunement: "required", ...system }
  });

  test("an item counts while it is worn and attuned", async () => {
    const actor = await hero(helm({ description: { value: GILLS } }));
    for (const [equipped, attuned] of [
      [false, false],
      [true, false],
      [true, true],
      [false, true]
    ]) {
      await actor.items.contents[0].update({ system: { equipped, attuned } });
      assert.equal(exempt(actor), equipped && attuned);
    }
  });

  test("an item's effect is suppressed with it", async () => {
    const actor = await hero(helm({ equipped: true, attuned: true }));
    const [item] = actor.items;
    await affect(item, { name: "Sealed", transfer: true, changes: sets("breathesWater", "true") });
    assert.equal(api.breathing(actor).reason, "Has no need to hold its breath (Sealed).");
    await item.update({ "system.attuned": false });
    assert.equal(exempt(actor), false);
  });

  test("a disabled effect does nothing", async () => {
    const actor = await hero();
    const effect = await affect(actor, { name: "Water Breathing" });
    assert.equal(exempt(actor), true);
    await effect.update({ disabled: true });
    assert.equal(exempt(actor), false);
  });

  test("an effect that lasts for rounds ends with them", async () => {
    const actor = await hero();
    const combat = await rig.createCombat([await rig.placeToken(actor, { actorLink: true })]);
    await combat.startCombat();
    await affect(actor, { name: "Bubble", duration: { rounds: 2 }, changes: sets("breathesWater", "true") });
    const verdicts = [];
    for (let round = 0; round < 3; round++) {
      verdicts.push(exempt(actor));
      await combat.nextRound();
      await settle();
    }
    assert.deepEqual(verdicts, [true, true, false]);
    await combat.delete();
  });

  test("a translated effect is known by the spell that it came from", async () => {
    const caster = await hero({ name: "Vesihengitys", type: "spell", system: { identifier: "water-breathing" } });
    const shipped = await affect(caster.items.contents[0], { name: "Kidukset", transfer: false });
    const target = await hero();
    await affect(target, { name: shipped.name, origin: shipped.uuid });
    assert.deepEqual([exempt(caster), exempt(target)], [false, true]);
  });
});

describe("special traits", () => {
  test("they are on the sheet, with labels", () => {
    for (const key of ["breathesWater", "mustBreathe", "breathBonus"]) {
      const { name, hint, section } = CONFIG.DND5E.characterFlags[key];
      for (const label of [name, hint, section]) assert.doesNotMatch(game.i18n.localize(label), /^BATED_BREATH/);
    }
  });

  test("Must Breathe wins over Breathes Water and over a trait", async () => {
    const actor = await hero();
    await actor.update({ "flags.dnd5e.breathesWater": true });
    assert.equal(api.breathing(actor).reason, "Has no need to hold its breath (Special Traits).");
    await actor.createEmbeddedDocuments("Item", [feat("Gills", GILLS)]);
    const curse = await affect(actor, { name: "Curse", changes: sets("mustBreathe", "true") });
    assert.deepEqual([exempt(actor), /Curse/.test(api.breathing(actor).reason)], [false, true]);
    await curse.delete();
    assert.equal(exempt(actor), true);
  });

  test("an effect can switch one off", async () => {
    const actor = await hero();
    await actor.update({ "flags.dnd5e.breathesWater": true });
    await affect(actor, { name: "Dry Spell", changes: sets("breathesWater", "false") });
    assert.equal(exempt(actor), false);
  });
});

describe("spells and potions that ship no effect", () => {
  const granted = actor => actor.effects.filter(effect => effect.flags[ID]?.grant);

  test("water breathing lasts a day on each target, and a second casting renews it", async () => {
    const [caster, one, two] = [await hero(), await hero(), await hero()];
    const spell = await rig.addItem(caster, "spells/water-breathing");
    assert.equal(exempt(caster), false);
    await use(spell, one, two);
    assert.deepEqual([caster, one, two].map(exempt), [false, true, true]);
    await wait(23 * HOUR);
    await use(spell, one);
    assert.deepEqual([granted(one).length, exempt(two)], [1, true]);
    await wait(HOUR);
    assert.deepEqual([one, two].map(exempt), [true, false]);
  });

  test("with no target it is the caster's", async () => {
    const caster = await hero();
    await use(await rig.addItem(caster, "spells/water-breathing"));
    assert.equal(exempt(caster), true);
  });

  for (const name of ["Wasseratmung", "Respiração Aquática", "水中呼吸", "Modification d’apparence"]) {
    test(`"${name}" is known by its name, with no description`, async () => {
      const caster = await hero();
      const system = { identifier: "homebrew", description: { value: "" } };
      await use(await rig.addItem(caster, "spells/water-breathing", { name, system }));
      assert.equal(exempt(caster), true);
    });
  }

  test("so is another spell by its description, and one that says nothing gives nothing", async () => {
    const caster = await hero();
    const learn = value =>
      rig.addItem(caster, "spells/water-breathing", {
        name: "Tide's Gift",
        system: { identifier: "tides-gift", description: { value } }
      });
    await use(await learn("<p>You glow.</p>"));
    assert.equal(exempt(caster), false);
    await use(await learn("<p>You can breathe water for 1 hour.</p>"));
    assert.equal(exempt(caster), true);
  });

  test("a scroll works as its spell does", async () => {
    const [reader, target] = [await hero(), await hero()];
    const scroll = await Item.implementation.createScrollFromSpell(
      await rig.srd("spells/water-breathing"),
      {},
      { dialog: false }
    );
    const [item] = await reader.createEmbeddedDocuments("Item", [scroll.toObject()]);
    await settle();
    await use(item, target);
    assert.deepEqual([exempt(reader), exempt(target), granted(target).length], [false, true, 1]);
  });

  test("the potion lasts an hour on whoever drinks it", async () => {
    const [drinker, bystander] = [await hero(), await hero()];
    const potion = await rig.addItem(drinker, "items/potion-of-water-breathing");
    assert.equal(exempt(drinker), false);
    await use(potion, bystander);
    await wait(HOUR - 1);
    assert.deepEqual([drinker, bystander].map(exempt), [true, false]);
    await wait(1);
    assert.equal(exempt(drinker), false);
  });

  test("alter self ends with the caster's concentration", async () => {
    const caster = await hero();
    const spell = await rig.addItem(caster, "spells/alter-self");
    await use(spell);
    await use(spell);
    assert.deepEqual([exempt(caster), granted(caster).length], [true, 1]);
    await caster.endConcentration();
    await settle();
    assert.deepEqual([exempt(caster), granted(caster).length], [false, 0]);
  });

  test("the 2024 spell is left to its own effect", async () => {
    const [caster, target] = [await hero(), await hero()];
    const spell = await rig.addItem(caster, "spells24/water-breathing");
    await use(spell, target);
    assert.equal(exempt(target), false);
    const [effect] = spell.effects;
    await affect(target, { ...effect.toObject(), origin: effect.uuid });
    assert.equal(exempt(target), true);
  });
});
