/** The `system` data of items. */
import { count, formula, modelOf } from "../fields.mjs";
import { ActivitiesField } from "./activities.mjs";
import { damagePart, prepareUses } from "./activity.mjs";

const described = () => ({ description: { value: "" }, identifier: "", source: { rules: "2024" } });
const usable = () => ({
  ...described(),
  activities: new ActivitiesField(),
  properties: new Set(),
  uses: { max: formula, spent: count, autoDestroy: false }
});
const physical = () => ({
  ...usable(),
  type: { value: "", subtype: "", baseItem: "" },
  attuned: false,
  attunement: "",
  equipped: false,
  quantity: 1
});

class UsableData extends foundry.abstract.TypeDataModel {
  prepareDerivedData() {
    prepareUses(this.uses);
    for (const activity of this.activities) activity.prepareData();
  }
}

const spell = () => ({
  ...usable(),
  activation: { type: "action" },
  duration: { value: formula, units: "inst" },
  range: { value: null, units: "self" },
  level: 1,
  method: "spell",
  prepared: 0,
  sourceItem: ""
});

class SpellData extends modelOf(spell, UsableData) {
  get classIdentifier() {
    return this.sourceItem.match(/^class:(.*)/)?.[1] ?? "";
  }

  /** A cantrip grows with its caster. */
  get scalingIncrease() {
    return this.level === 0 ? Math.floor(((this.parent.actor?.system.details.level ?? 0) + 1) / 6) : null;
  }

  prepareDerivedData() {
    this.properties.add("mgc");
    Object.assign(this.duration, {
      value: Number(this.duration.value) || null,
      concentration: this.properties.has("concentration")
    });
    super.prepareDerivedData();
  }
}

const weapon = () => ({
  ...physical(),
  damage: { base: damagePart() },
  range: { value: null, long: null, reach: null, units: "ft" }
});

class WeaponData extends modelOf(weapon, UsableData) {
  get attackType() {
    return { M: "melee", R: "ranged" }[this.type.value.at(-1)] ?? null;
  }

  get attackModes() {
    const has = key => this.properties.has(key);
    const held = !(has("thr") && this.attackType === "ranged");
    const modes = {
      oneHanded: held && (has("ver") || !has("two")),
      twoHanded: held && (has("ver") || has("two")),
      offhand: has("lgt"),
      thrown: has("thr"),
      "thrown-offhand": has("thr") && has("lgt"),
      ranged: !has("thr") && !this.attackType && this.range.value > this.range.reach
    };
    const offered = Object.keys(modes)
      .filter(value => modes[value])
      .map(value => ({ value }));
    // dnd5e lists a divider too. It matches a blank mode, so such a weapon has no default one.
    return held && (modes.thrown || modes.ranged) ? [...offered, { rule: true }] : offered;
  }

  prepareDerivedData() {
    if (this.attackType !== "ranged") this.range.reach ??= this.properties.has("rch") ? 10 : 5;
    super.prepareDerivedData();
  }
}

export const itemModels = {
  background: modelOf(described),
  class: modelOf(() => ({
    ...described(),
    levels: 1,
    hd: { denomination: "d6" },
    spellcasting: { progression: "none" }
  })),
  consumable: modelOf(physical, UsableData),
  container: modelOf(() => ({ ...described(), equipped: false })),
  equipment: modelOf(physical, UsableData),
  feat: modelOf(() => ({ ...usable(), type: { value: "", subtype: "" } }), UsableData),
  loot: modelOf(() => ({ ...described(), type: { value: "" }, quantity: 1 })),
  race: modelOf(() => ({
    ...described(),
    movement: { walk: formula, fly: formula, swim: formula },
    type: { value: "humanoid", subtype: "", custom: "" }
  })),
  spell: SpellData,
  subclass: modelOf(described),
  tool: modelOf(physical, UsableData),
  weapon: WeaponData
};
