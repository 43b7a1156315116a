/** Fields that hold one value. */
import { Color, isValidId } from "../util/helpers.mjs";
import { DataField } from "./field.mjs";

function checkChoice(field, value) {
  if (!field.choices) return;
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  const valid = Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
  if (!valid) throw new Error(`${value} is not a valid choice`);
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && !!value;
  }

  _applyChangeAdd(value, delta) {
    return value || delta;
  }

  _applyChangeMultiply(value, delta) {
    return value && delta;
  }

  _applyChangeUpgrade(value, delta) {
    return value || delta;
  }

  _applyChangeDowngrade(value, delta) {
    return value && delta;
  }
}

export class NumberField extends DataField {
  constructor(options = {}, context = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static get _defaults() {
    return {
      ...super._defaults,
      nullable: true,
      min: undefined,
      max: undefined,
      step: undefined,
      integer: false,
      positive: false,
      choices: undefined
    };
  }

  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value) {
    if (this.integer) value = Math.round(value);
    if (Number.isFinite(this.step)) value = value.toNearest(this.step);
    return Math.clamp(value, this.min ?? -Infinity, this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    checkChoice(this, value);
  }

  _applyChangeMultiply(value, delta) {
    return value * delta;
  }

  _applyChangeUpgrade(value, delta) {
    return delta > value ? delta : value;
  }

  _applyChangeDowngrade(value, delta) {
    return delta < value ? delta : value;
  }
}

export class StringField extends DataField {
  constructor(options = {}, context = {}) {
    super(options, context);
    if (this.choices) Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }

  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }

  clean(value, options, state) {
    if (typeof value === "string" && this.trim) value = value.trim();
    if (value === "" && !this.blank) value = this.nullable ? null : undefined;
    return super.clean(value, options, state);
  }

  _cast(value) {
    return String(value);
  }

  _validateSpecial(value) {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" || super._validateSpecial(value);
  }

  _validateType(value) {
    checkChoice(this, value);
  }
}

/** A field class that differs from its parent only in its default options. */
function withDefaults(Base, defaults) {
  return class extends Base {
    static get _defaults() {
      return { ...super._defaults, ...defaults };
    }
  };
}

const requiredNumber = { required: true, nullable: false, initial: 0 };
const optionalString = { nullable: true, blank: false, initial: null };

export class AngleField extends withDefaults(NumberField, requiredNumber) {}
export class IntegerSortField extends withDefaults(NumberField, { ...requiredNumber, integer: true }) {}
export class HTMLField extends withDefaults(StringField, { required: true }) {}
export class FilePathField extends withDefaults(StringField, { ...optionalString, categories: [], base64: false }) {}
export class DocumentUUIDField extends withDefaults(StringField, {
  ...optionalString,
  required: true,
  type: undefined
}) {}

export class ColorField extends withDefaults(StringField, optionalString) {
  _cast(value) {
    return typeof value === "string" ? value : Color.from(value).css;
  }

  initialize(value) {
    return value ? Color.from(value) : value;
  }

  toObject(value) {
    return value?.css ?? value;
  }
}

export class JSONField extends withDefaults(StringField, { blank: false, trim: false }) {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  toObject(value) {
    return JSON.stringify(value);
  }
}

export class DocumentIdField extends withDefaults(StringField, { ...optionalString, required: true, readonly: true }) {
  _cast(value) {
    return value?._id ?? String(value);
  }

  _validateType(value) {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ForeignDocumentField extends withDefaults(DocumentIdField, { readonly: false, idOnly: false }) {
  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }

  initialize(value) {
    return this.idOnly ? value : () => game.collections.get(this.model.documentName)?.get(value) ?? null;
  }

  toObject(value) {
    return value?._id ?? value;
  }
}
