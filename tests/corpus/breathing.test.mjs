/** Measures `api.breathing` against the labelled creatures and sources of breath. */
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { BUILT, ID } from "../../scripts/lib/project.mjs";
import { startClient } from "../host/index.mjs";
import { needs, rows, slots } from "./data.mjs";

/** Nothing on an actor shows that these apply. docs/breathing.md says what the GM does about each. */
const UNDECIDABLE = [
  "spells/9th-level/imprisonment",
  "spells/9th-level/astral-projection",
  "spells/4th-level/resilient-sphere",
  "equipment24/equipment/rings/ring-of-elemental-command",
  "items/trinket/iron-flask",
  "equipment24/equipment/iron-flask",
  "monsterfeatures/mucous-cloud"
];

describe("breathing", needs("creatures"), () => {
  let rig, api;

  before(async () => {
    rig = await startClient({ modules: [BUILT] });
    api = game.modules.get(ID).api;
  });

  /** Prints the score, and returns the ids of the rows that are wrong. */
  async function score(t, title, all, isRight) {
    const wrong = [];
    for (const row of all) if (!(await isRight(row))) wrong.push(row.id);
    const right = all.length - wrong.length;
    t.diagnostic(`${title}: ${right} of ${all.length} right (${((100 * right) / all.length).toFixed(1)}%)`);
    if (wrong.length) t.diagnostic(`wrong: ${wrong.join(", ")}`);
    assert.deepEqual(rig.log.errors, []);
    return wrong;
  }

  function creatureIsRight({ actor, label }) {
    const { exempt, presumed, holdMinutes } = api.breathing(new Actor.implementation(actor));
    if (label.breathing !== "air" || label.hold_breath_indefinite) return exempt && !presumed && holdMinutes === null;
    if (label.arguable) return true;
    if (label.presumed) return exempt && presumed;
    return !exempt && holdMinutes === label.hold_breath_minutes;
  }

  test("the SRD's creatures", async t => {
    assert.deepEqual(await score(t, "creatures", rows("creatures"), creatureIsRight), []);
  });

  test("other publishers' creatures, translations and species", async t => {
    const all = rows("other-creatures");
    const wrong = await score(t, "other-creatures", all, creatureIsRight);
    assert.ok(wrong.length <= all.length * 0.02);
  });

  /** Owns the item, wears it, attunes to it, suffers its effects and uses it. The label must hold at each step. */
  async function sourceIsRight({ item: data, label }) {
    const actor = await Actor.create({
      name: "Wren",
      type: "character",
      system: { spells: slots(9) }
    });
    // The rows are trimmed of their properties, and dnd5e asks for attunement only if an item is magical.
    if (data.system.attunement) data.system.properties = ["mgc"];
    const [item] = await actor.createEmbeddedDocuments("Item", [data]);
    const grants = ["water-breathing", "water-only", "no-breathing", "air-supply"].includes(label.grants);
    const steps = [];
    const expect = exempt => steps.push(api.breathing(actor).exempt === (grants && exempt));

    const wear = (equipped, attuned) => item.update({ system: { equipped, attuned } });
    await wear(false, false);
    expect(label.when === "owned");
    if (label.grants === "hold-breath") steps.push(api.breathing(actor).holdMinutes === label.hold_breath_minutes);
    await wear(true, false);
    expect(["owned", "equipped"].includes(label.when));
    await wear(true, true);
    for (const effect of item.effects.filter(({ id, transfer }) => transfer && label.effect_ids?.includes(id))) {
      if (effect.disabled) expect(false);
      await effect.update({ disabled: false });
    }
    expect(label.when !== "effect");

    const target = await Actor.create({ name: "Target", type: "character" });
    for (const effect of item.effects.filter(({ transfer, type }) => !transfer && type !== "enchantment")) {
      const copy = { ...effect.toObject(), disabled: false, origin: effect.uuid };
      const [applied] = await target.createEmbeddedDocuments("ActiveEffect", [copy]);
      const carries = label.effect_ids?.includes(effect.id);
      steps.push(api.breathing(target).exempt === Boolean(grants && carries));
      await applied.delete();
    }

    if (label.no_effect_shipped) {
      await item.system.activities?.find(({ type }) => type === "utility")?.use({}, { configure: false });
      await rig.settle();
      await api.idle();
      expect(true);
    }
    return steps.every(Boolean);
  }

  test("spells, items and features", async t => {
    assert.deepEqual(await score(t, "breathing-sources", rows("breathing-sources"), sourceIsRight), UNDECIDABLE);
  });
});
