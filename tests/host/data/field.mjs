import { CHANGE_TYPES } from "../constants.mjs";
import { deepClone, getProperty } from "../util/objects.mjs";

/** The base of every schema field: cleaning, validation, initialization and active-effect changes. */
export class DataField {
  constructor(options = {}, { name, parent } = {}) {
    this.name = name;
    this.parent = parent;
    this.options = options;
    for (const [key, fallback] of Object.entries(this.constructor._defaults)) {
      if (key !== "validate") this[key] = key in options ? options[key] : fallback;
    }
  }

  static hierarchical = false;

  static recursive = false;

  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value"
    };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filterJoin(".");
  }

  apply(fn, value, options = {}) {
    return (typeof fn === "string" ? this[fn] : fn).call(this, value, options);
  }

  _getField(path) {
    return path.length ? undefined : this;
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this._emptyValue();
  }

  /** The value of a required field that declares no `initial`. */
  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  _migrate(value) {
    return value;
  }

  clean(value, options = {}, state = {}) {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) value = this.getInitialValue(options.source);
    if (value === null || value === undefined) return value;
    value = this._cast(value);
    return value === null ? null : this._cleanType(value, options, state);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** @returns {Error|undefined} The first problem found. */
  validate(value, options = {}) {
    try {
      if (this._validateSpecial(value)) return;
      const result = this._validateType(value, options);
      if (result instanceof Error) return result;
      if (result === false || this.options.validate?.(value, options) === false) throw new Error(this.validationError);
    } catch (error) {
      return new Error(`${this.fieldPath}: ${error.message}`);
    }
  }

  _validateSpecial(value) {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    return value === null || value === undefined;
  }

  _validateType() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }

  applyChange(value, model, change) {
    const method = `_applyChange${(change.type ?? CHANGE_TYPES[change.mode] ?? "custom").capitalize()}`;
    return (this[method] ?? this._applyChangeCustom).call(
      this,
      value,
      this._castChangeDelta(change.value),
      model,
      change
    );
  }

  _castChangeDelta(delta) {
    return this._cast(delta);
  }

  _applyChangeAdd(value, delta) {
    return (value ?? null) === null ? delta : value + delta;
  }

  _applyChangeSubtract(value, delta) {
    return typeof value === "number" ? value - delta : value;
  }

  _applyChangeMultiply(value) {
    return value;
  }

  _applyChangeOverride(value, delta) {
    return delta;
  }

  _applyChangeUpgrade(value) {
    return value;
  }

  _applyChangeDowngrade(value) {
    return value;
  }

  _applyChangeCustom(value, delta, model, change) {
    Hooks.call("applyActiveEffect", model, change, value, delta, {});
    return getProperty(model, change.key);
  }
}
