/** The `system` data of actors. Shapes are written with 5.3's paths. */
import { DND5E, settings } from "../config.mjs";
import { count, formula, mode, modelOf, optionalText } from "../fields.mjs";
import { convertLength, simplifyBonus } from "../utils.mjs";
import { read, version, write } from "../version.mjs";
import { deathResult } from "./rolls.mjs";

const { expandObject, flattenObject, getProperty, setProperty } = foundry.utils;

const each = (table, shape) => Object.fromEntries(Object.keys(table).map(key => [key, shape(key)]));
const d20 = () => ({ mode, min: null, max: null });
const trait = () => ({ value: new Set(), bypasses: new Set(), custom: "" });
const SLOTS = Array.fromRange(9, 1).map(level => `spell${level}`);

/** A full caster's slots at the levels that the compendium uses. */
const SLOTS_BY_LEVEL = [[], [2], [3], [4, 2], [4, 3], [4, 3, 2]];

const relocate = shape =>
  expandObject(
    Object.fromEntries(Object.entries(flattenObject(shape)).map(([path, value]) => [version.path(path), value]))
  );

const common = () => ({
  abilities: each(DND5E.abilities, () => ({
    value: 10,
    proficient: 0,
    bonuses: { check: formula, save: formula },
    check: { roll: d20() },
    save: { roll: d20() }
  })),
  attributes: {
    ac: { calc: "default", flat: null },
    hp: { value: 0, max: null, temp: 0, tempmax: 0, dt: null },
    movement: { ...each(DND5E.movementTypes, () => formula), bonus: formula, units: optionalText, hover: false }
  },
  details: { biography: { value: "" } },
  traits: { size: "med", important: false, ci: trait(), di: trait(), dr: trait(), dv: trait() }
});

const creature = () =>
  foundry.utils.mergeObject(common(), {
    attributes: {
      concentration: { limit: 1, bonuses: { save: formula }, roll: d20() },
      death: { success: count, failure: count, bonuses: { save: formula }, roll: d20() },
      exhaustion: count,
      spellcasting: ""
    },
    bonuses: { abilities: { check: formula, save: formula, skill: formula } },
    skills: each(DND5E.skills, key => ({
      value: 0,
      ability: DND5E.skills[key].ability,
      bonuses: { check: formula },
      roll: d20()
    })),
    spells: Object.fromEntries(SLOTS.map(key => [key, { value: count, override: null }])),
    ...version.actorShape?.(d20)
  });

function proficiency(bonus, multiplier) {
  const flat = Math.floor(bonus * multiplier);
  return { multiplier, flat, term: String(flat), hasProficiency: flat > 0 };
}

class CommonData extends foundry.abstract.TypeDataModel {
  static migrateData(source) {
    for (const [path, value] of Object.entries(flattenObject(source))) {
      if (version.path(path) === path) continue;
      write(source, path, value);
      const keys = path.split(".");
      delete getProperty(source, keys.slice(0, -1).join("."))[keys.at(-1)];
    }
    return super.migrateData(source);
  }

  prepareBaseData() {
    Object.defineProperty(this, "modeChanges", { value: {}, configurable: true });
    this.attributes.prof = 0;
  }

  prepareDerivedData() {
    const { abilities, attributes, parent, traits } = this;
    for (const id of traits.ci.value) parent.statuses.delete(id);
    for (const ability of Object.values(abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
    const data = parent.getRollData();
    for (const [key, ability] of Object.entries(abilities)) {
      const prof = proficiency(attributes.prof, parent.flags.dnd5e?.diamondSoul ? 1 : ability.proficient);
      version.proficiencyData(ability, "save", prof);
      version.proficiencyData(ability, "check", proficiency(attributes.prof, 0));
      const bonuses = [`abilities.${key}.bonuses.save`, "bonuses.abilities.save"].map(path =>
        simplifyBonus(read(this, path), data)
      );
      ability.save.value = ability.mod + prof.flat + bonuses[0] + bonuses[1];
      ability.dc = 8 + ability.mod + attributes.prof;
    }
    for (const [key, skill] of Object.entries(this.skills ?? {})) {
      const bonuses = [
        `skills.${key}.bonuses.check`,
        `abilities.${skill.ability}.bonuses.check`,
        "bonuses.abilities.check",
        "bonuses.abilities.skill"
      ];
      skill.prof = proficiency(attributes.prof, skill.value);
      skill.mod = abilities[skill.ability].mod;
      skill.total = bonuses.reduce(
        (sum, path) => sum + simplifyBonus(read(this, path), data),
        skill.mod + skill.prof.flat
      );
    }
    attributes.ac.value = attributes.ac.flat ?? 10 + abilities.dex.mod;
    this.#prepareHitPoints();
    this.#prepareMovement(data);
  }

  /** The level of exhaustion that counts under these rules. */
  exhaustionUnder(rules) {
    return settings.rulesVersion === rules && !this.traits.ci.value.has("exhaustion")
      ? (this.attributes.exhaustion ?? 0)
      : 0;
  }

  #prepareHitPoints() {
    const { hp } = this.attributes;
    hp.max = Math.floor((hp.max ?? this.classHitPoints ?? 0) / (this.exhaustionUnder("legacy") >= 4 ? 2 : 1));
    hp.effectiveMax = Math.max(hp.max + hp.tempmax, 0);
    hp.value = Math.min(hp.value, hp.effectiveMax);
    hp.damage = hp.effectiveMax - hp.value;
    hp.pct = hp.effectiveMax && (hp.value / hp.effectiveMax) * 100;
  }

  #prepareMovement(data) {
    const { movement } = this.attributes;
    const { statuses } = this.parent;
    const legacyLevel = this.exhaustionUnder("legacy");
    const held =
      legacyLevel >= 5 ||
      ["grappled", "paralyzed", "petrified", "restrained", "unconscious"].some(id => statuses.has(id));
    const lost = convertLength(5 * this.exhaustionUnder("modern"), "ft", (movement.units ??= "ft"));
    for (const type of Object.keys(DND5E.movementTypes)) {
      const path = `attributes.movement.${type}`;
      const stopped = held || (type !== "walk" && statuses.has("prone"));
      const base = stopped ? 0 : Math.max(0, simplifyBonus(read(this, path), data) - lost);
      const speed = base && Math.max(0, base + simplifyBonus(movement.bonus, data)) / (legacyLevel >= 2 ? 2 : 1);
      write(this, path, speed);
      // 6.0 still answers at the old path.
      movement[type] = speed;
    }
  }

  async _preUpdate(changes, options) {
    if (changes.system) this.constructor.migrateData(changes.system);
    const { hp, death } = this.attributes;
    if (death && hp.value <= 0 && getProperty(changes, "system.attributes.hp.value") > 0) {
      for (const key of ["success", "failure"]) setProperty(changes, `system.attributes.death.${key}`, 0);
    }
    setProperty(options, "dnd5e.hp", { ...hp });
  }

  _onUpdate(changes, options, userId) {
    this.parent._onUpdateHealth(changes, options, userId);
  }
}

class CreatureData extends CommonData {
  get isCreature() {
    return true;
  }

  prepareDerivedData() {
    // An effect cannot change the level.
    this.attributes.exhaustion = this._source.attributes.exhaustion;
    super.prepareDerivedData();
    const maxima = SLOTS_BY_LEVEL[this.casterLevel ?? 0];
    for (const [index, key] of SLOTS.entries()) {
      Object.assign(this.spells[key], { level: index + 1, max: this.spells[key].override ?? maxima[index] ?? 0 });
    }
  }
}

const extended = (shape, additions) => () => relocate(foundry.utils.mergeObject(shape(), additions()));
const creatureType = value => ({ value, subtype: "", custom: "" });

class CharacterData extends modelOf(
  extended(creature, () => ({ favorites: [""] })),
  CreatureData
) {
  get #classes() {
    return this.parent.items.filter(item => item.type === "class").map(item => item.system);
  }

  /** The whole hit die at first level, and its average after that. */
  get classHitPoints() {
    return this.#classes.reduce((sum, { hd, levels }) => {
      const faces = Number(hd.denomination.slice(1));
      const gain = rolled => Math.max(rolled + this.abilities.con.mod, 1);
      return sum + gain(faces) + (levels - 1) * gain(faces / 2 + 1);
    }, 0);
  }

  get casterLevel() {
    return this.#classes.find(({ spellcasting }) => spellcasting.progression === "full")?.levels;
  }

  prepareBaseData() {
    super.prepareBaseData();
    this.details.level = this.#classes.reduce((sum, { levels }) => sum + levels, 0);
    this.attributes.prof = Math.floor((this.details.level + 7) / 4);
    const species = this.parent.items.find(item => item.type === "race")?.system;
    this.details.type = { ...(species?.type ?? creatureType("humanoid")) };
    for (const [type, speed] of Object.entries(species?.movement ?? {})) {
      if (!speed || read(this, `attributes.movement.${type}`)) continue;
      write(this, `attributes.movement.${type}`, speed);
      (this.attributes.movement.fromSpecies ??= {})[type] = speed;
    }
  }

  async _preCreate() {
    this.parent.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  }
}

const npc = () => ({
  details: { cr: 1, type: creatureType(optionalText) },
  resources: { legres: { max: count, spent: count } }
});

class NPCData extends modelOf(extended(creature, npc), CreatureData) {
  get isNPC() {
    return true;
  }

  prepareBaseData() {
    super.prepareBaseData();
    this.attributes.prof = Math.floor((Math.max(this.details.cr, 1) + 7) / 4);
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    const { legres } = this.resources;
    legres.value = Math.clamp(legres.max - legres.spent, 0, legres.max);
  }

  /** Legendary Resistance: no hook, and the roll itself still fails. */
  async resistSave(message) {
    const { spent, value } = this.resources.legres;
    if (!value) throw new Error("Every Legendary Resistance is spent");
    if (!version.resistible.includes(version.rollKind(message))) throw new Error("That message is not a save");
    if (getProperty(message, version.resistedPath)) throw new Error("That save was resisted before");
    const [updates, outcome] = version.rollKind(message) === "death" ? this.#passDeathSave(message) : [];
    await this.parent.update({ ...updates, "system.resources.legres.spent": spent + 1 });
    await message.update({ [version.resistedPath]: true, ...(updates && { "system.outcome": outcome ?? null }) });
  }

  /** Take back the failure that the card records, and count a success. */
  #passDeathSave({ system }) {
    const { success, failure } = this.attributes.death;
    const earlier = failure - system.deltas.actor[0].delta;
    const [updates, outcome] = deathResult({}, { success, failure: earlier });
    return [{ "system.attributes.death.failure": earlier, ...updates }, outcome];
  }
}

class VehicleData extends modelOf(
  extended(common, () => ({ traits: { size: "lg" } })),
  CommonData
) {}

class GroupData extends modelOf(() => ({ attributes: { movement: { land: 0, water: 0, air: 0 } }, members: [{}] })) {
  async _preCreate() {
    this.parent.updateSource({ "prototypeToken.actorLink": true });
  }
}

export const actorModels = {
  character: CharacterData,
  npc: NPCData,
  vehicle: VehicleData,
  group: GroupData,
  encounter: GroupData
};
