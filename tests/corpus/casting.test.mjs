/** Measures which uses of a spell are told to be verbal castings, against the labelled SRD spells. */
import { build } from "esbuild";
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { inRoot } from "../../scripts/lib/project.mjs";
import { startClient } from "../host/index.mjs";
import { needs, rows, slots } from "./data.mjs";

const QUIET = [{ create: false, subsequentActions: false }, { configure: false }];

/** The module's own fact gathering and core, without the listeners that would charge for a casting. */
async function loadCastingOf() {
  const contents = `export { castingOf } from "./facts/casting.mjs"; export { startCore } from "./core.mjs";`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: inRoot("module") },
    loader: { ".wasm": "binary" },
    target: "node20",
    bundle: true,
    format: "esm",
    write: false
  });
  const { castingOf, startCore } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  startCore();
  return castingOf;
}

describe("castings", needs("spells"), () => {
  let rig, spells, caster, verdict;

  before(async () => {
    rig = await startClient();
    spells = rows("spells");
    const castingOf = await loadCastingOf();
    caster = await Actor.create({ name: "Caster", type: "character", system: { spells: slots(1) } });
    // The last word is that of the hook that knows what is spent. Cancelling there leaves the caster as it was.
    Hooks.on("dnd5e.preUseActivity", (activity, usage) => {
      verdict = Boolean(castingOf(activity, usage, { turn: null }));
    });
    Hooks.on("dnd5e.activityConsumption", (activity, usage, _message, updates) => {
      verdict = Boolean(castingOf(activity, usage, { turn: null, updates }));
      return false;
    });
  });

  /** Whether using the activity would cost Breath; undefined if dnd5e does not let it be used. */
  async function costs(activity) {
    verdict = undefined;
    await activity.use(...QUIET);
    return verdict;
  }

  /** The rows are trimmed, so real dnd5e gets the whole document from its compendium. */
  const spellOf = async ({ id, item }) =>
    game.system.isDouble ? structuredClone(item) : (await rig.srd(id)).toObject();

  async function measure(t, itemOf, spellIn = item => item) {
    const [missed, charged] = [[], []];
    let total = 0;
    for (const row of spells) {
      const [item] = await caster.createEmbeddedDocuments("Item", [await itemOf(row)]);
      await rig.settle();
      for (const [id, label] of Object.entries(row.label.activities)) {
        const activity = spellIn(item).system.activities.get(id);
        if (label === "unclear") continue;
        const expected = row.label.vocal && label === "cast";
        total++;
        if (Boolean(await costs(activity)) !== expected)
          (expected ? missed : charged).push(`${row.id} (${activity.name})`);
      }
      await item.delete();
    }
    const right = total - missed.length - charged.length;
    t.diagnostic(`${right} of ${total} activities right (${((100 * right) / total).toFixed(2)}%)`);
    t.diagnostic(`castings missed: ${missed.join(", ") || "none"}`);
    t.diagnostic(`wrongly charged: ${charged.join(", ") || "none"}`);
    assert.deepEqual(rig.log.errors, []);
    assert.deepEqual(missed, []);
    assert.ok(right / total >= 0.995);
  }

  test("spells cast with slots", t => measure(t, spellOf));

  test("spells cast innately", t =>
    measure(t, async row => foundry.utils.mergeObject(await spellOf(row), { "system.method": "innate" })));

  const scrollOf = async spell =>
    (await Item.implementation.createScrollFromSpell(spell, {}, { dialog: false, explanation: "none" })).toObject();

  test("scrolls that hold copies of a spell's activities", t =>
    measure(t, async row => scrollOf(new Item.implementation(await spellOf(row)))));

  /** The item that holds a row's Cast activity. The double has no such spells, so it borrows one from the world. */
  async function lenderOf({ id, item, spell }) {
    const [path, itemId, activityId] = id.split(/[#.]/);
    const worn = { system: { equipped: true, attuned: true } };
    if (!game.system.isDouble) {
      const isActor = (await rig.srd(path)) instanceof Actor;
      return isActor ? (await rig.importActor(path)).items.get(itemId) : rig.addItem(caster, path, worn);
    }
    const { uuid } = await Item.create(spells.find(row => row.item._id === spell._id).item);
    const activities = {
      [activityId]: foundry.utils.mergeObject(item.system.activities[activityId], { "spell.uuid": uuid })
    };
    return Item.create({ name: item.name, type: "feat", system: { activities } }, { parent: caster });
  }

  test("spells cast from items and traits", async t => {
    const all = rows("cast-activities");
    const wrong = [];
    for (const row of all) {
      const item = await lenderOf(row);
      await rig.settle();
      const verdicts = [];
      const { cachedSpell } = item.system.activities.get(row.id.split(".").at(-1));
      for (const activity of cachedSpell.system.activities) verdicts.push(await costs(activity));
      const used = verdicts.some(it => it !== undefined);
      if (!used || verdicts.includes(true) === row.label.ignores_vocal) wrong.push(row.id);
      await item.delete();
    }
    t.diagnostic(`${all.length - wrong.length} of ${all.length} Cast activities right`);
    assert.deepEqual(wrong, []);
  });

  const skip = !process.env.DND5E_DIR && "needs real dnd5e's compendiums";
  test("scrolls made from a compendium", { skip }, t =>
    measure(
      t,
      async ({ id }) => scrollOf(await rig.srd(id)),
      scroll => scroll.system.activities.contents[0].cachedSpell
    )
  );
});
