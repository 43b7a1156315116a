import { CHANGE_TYPES, CONST, isV14 } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { TypeDataModel } from "../data/model.mjs";
import { deepClone, expandObject, getProperty, getType, setProperty } from "../util/objects.mjs";
import { describe, Document } from "./document.mjs";
import { durationFields, migrateDuration, prepareDuration, startData } from "./effect-duration.mjs";
import { flag, identity, named, number, text, typed } from "./schema.mjs";

const MODES = CONST.ACTIVE_EFFECT_MODES;

/** The numeric mode of a change in either version's shape. */
export const modeOf = change => (change.type ? Math.max(CHANGE_TYPES.indexOf(change.type), 0) : change.mode);

/** Where Foundry 14 keeps an effect's changes. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    return {
      changes: new fields.ArrayField(
        new fields.SchemaField({
          key: text(),
          type: text("add"),
          value: new fields.AnyField({ initial: "" }),
          phase: text("initial"),
          priority: number()
        })
      )
    };
  }
}

/** Foundry 14's forms of `apply` and `applyField`. dnd5e tells the generations apart by them. */
export function addApplyChange() {
  ActiveEffect.applyChange = (model, change) => ActiveEffect.prototype.apply.call(change.effect, model, change);
  ActiveEffect.applyChangeField = (model, change, { field } = {}) => ActiveEffect.applyField(model, change, field);
}

/** Turn Foundry 13's shape of an effect, or of an update to one, into 14's. */
function migrateTo14(source) {
  if (Array.isArray(source.changes)) {
    const changes = source.changes.map(({ mode = MODES.ADD, ...change }) => ({
      type: CHANGE_TYPES[mode] ?? "custom",
      ...change
    }));
    source.system = { ...source.system, changes };
    delete source.changes;
  }
  return migrateDuration(source);
}

export class ActiveEffect extends Document {
  static metadata = describe("ActiveEffect");

  static defineSchema() {
    return {
      ...identity(),
      ...named(),
      ...typed(this, "base"),
      img: new fields.FilePathField(),
      ...(isV14()
        ? { showIcon: number(1) }
        : {
            changes: new fields.ArrayField(
              new fields.SchemaField({ key: text(), value: text(), mode: number(MODES.ADD), priority: number() })
            )
          }),
      ...durationFields(),
      disabled: flag(),
      description: new fields.HTMLField(),
      origin: new fields.StringField({ nullable: true, blank: false, initial: null }),
      tint: new fields.ColorField({ initial: "#ffffff" }),
      transfer: flag(true),
      statuses: new fields.SetField(text()),
      sort: new fields.IntegerSortField()
    };
  }

  static migrateData(source) {
    return super.migrateData(isV14() ? migrateTo14(source) : source);
  }

  updateSource(changes = {}, options = {}) {
    return super.updateSource(isV14() ? migrateTo14(expandObject(changes)) : changes, options);
  }

  _initialize(options) {
    if (isV14()) Object.defineProperty(this, "changes", { get: () => this.system.changes ?? [], configurable: true });
    super._initialize(options);
  }

  prepareBaseData() {
    prepareDuration(this);
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = CONFIG.statusEffects.find(s => s.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud, ...data } = deepClone(status);
    data.name = game.i18n.localize(data.name);
    data.statuses = [...new Set([id, ...(data.statuses ?? [])])];
    if (isV14()) data.showIcon ??= CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
    return this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(statusId, data, options) {
    return new this(data, options);
  }

  get isSuppressed() {
    return !!(this.system.isSuppressed ?? this.duration.expired);
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : null;
  }

  get isTemporary() {
    if (isV14()) return Number.isFinite(this.duration.value) || !!this.duration.expiry;
    return (this.duration.seconds ?? (this.duration.rounds || this.duration.turns)) > 0 || this.statuses.size > 0;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return;
    this.updateSource({ ...startData(this), transfer: false });
  }

  _displayScrollingStatus() {}

  /** Apply one change, through the schema field at its key if there is one. */
  apply(model, change) {
    const field = change.key.startsWith("flags.") ? undefined : model.getFieldForProperty(change.key);
    if (field) return { [change.key]: this.constructor.applyField(model, change, field) };
    const changes = {};
    this._applyLegacy(model, change, changes);
    return changes;
  }

  static applyField(model, change, field = model.getFieldForProperty(change.key)) {
    const value = field.applyChange(getProperty(model, change.key), model, change);
    setProperty(model, change.key, value);
    return value;
  }

  _applyLegacy(model, change, changes) {
    const current = getProperty(model, change.key) ?? null;
    const method =
      {
        [MODES.ADD]: "_applyAdd",
        [MODES.MULTIPLY]: "_applyMultiply",
        [MODES.OVERRIDE]: "_applyOverride",
        [MODES.UPGRADE]: "_applyUpgrade",
        [MODES.DOWNGRADE]: "_applyUpgrade"
      }[modeOf(change)] ?? "_applyCustom";
    this[method](model, change, current, castLike(current, change.value), changes);
    for (const [key, value] of Object.entries(changes)) setProperty(model, key, value);
  }

  _applyAdd(model, change, current, delta, changes) {
    changes[change.key] = addTo(current, delta);
  }

  _applyMultiply(model, change, current, delta, changes) {
    if (typeof current === "number") changes[change.key] = current * delta;
  }

  _applyOverride(model, change, current, delta, changes) {
    changes[change.key] = delta;
  }

  _applyUpgrade(model, change, current, delta, changes) {
    if (modeOf(change) === MODES.UPGRADE ? delta > current : delta < current) changes[change.key] = delta;
  }

  _applyCustom(model, change, current, delta, changes) {
    Hooks.call("applyActiveEffect", model, change, current, delta, changes);
  }
}

function addTo(current, delta) {
  if (current === null) return delta;
  if (Array.isArray(current)) return current.concat(delta);
  return typeof current === "boolean" ? current || delta : current + delta;
}

/** Read a change's value as the type of the value it modifies. */
function castLike(current, raw) {
  if (getType(current) === "string") return String(raw);
  let value = raw;
  try {
    value = JSON.parse(raw);
  } catch {
    /* Not JSON, so a plain string. */
  }
  if (getType(current) === "number") return Number(raw) || 0;
  return getType(current) === "boolean" ? !!value : value;
}
