/** Fields that hold other fields or models. */
import { isV14 } from "../constants.mjs";
import { deepClone, isPlainObject } from "../util/objects.mjs";
import { DataField } from "./field.mjs";

/** Foundry 14 walks a field's path from the end of a reversed list, and dnd5e's own fields rely on that. */
const nextStep = path => (isV14() ? path.pop() : path.shift());

const firstError = (entries, check) => {
  for (const entry of entries) {
    const error = check(entry);
    if (error) return error;
  }
};

/** Put an initialized value on its holder. A function stands for a value that is looked up on every read. */
export function assignInitialized(holder, name, value) {
  const descriptor = typeof value === "function" ? { get: value, set() {} } : { value, writable: true };
  Object.defineProperty(holder, name, { ...descriptor, configurable: true, enumerable: typeof value !== "function" });
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return this.nullable ? null : {};
  }

  _cast(value) {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? value : {};
  }

  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

export class SchemaField extends DataField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = {};
    this.extendFields(fields);
  }

  static recursive = true;

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  extendFields(fields) {
    for (const [name, field] of Object.entries(fields)) {
      if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
      this.fields[name] = Object.assign(field, { name, parent: this });
    }
  }

  [Symbol.iterator]() {
    return this.values().values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(name) {
    const path = typeof name === "string" ? name.split(".") : [...name];
    return this._getField(isV14() ? path.reverse() : path);
  }

  _getField(path, options) {
    return path.length ? this.get(nextStep(path))?._getField(path, options) : this;
  }

  apply(fn, data = {}, options = {}) {
    super.apply(fn, data, options);
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.apply(fn, data?.[name], options)]));
  }

  _emptyValue() {
    return this.nullable ? null : this.clean({});
  }

  _migrate(data, options, state) {
    if (!isPlainObject(data)) return data;
    for (const [name, field] of this.entries()) {
      if ((data[name] ?? null) !== null) data[name] = field._migrate(data[name], { ...options, source: data }, state);
    }
    return data;
  }

  _cast(value) {
    return ObjectField.prototype._cast.call(this, value);
  }

  _cleanType(data, options = {}, state = {}) {
    const inner = { ...options, source: options.source ?? data, siblings: data };
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const [name, field] of this.entries()) {
      if (!options.partial || name in data) data[name] = field.clean(data[name], inner, state);
    }
    return data;
  }

  _validateType(data, options = {}) {
    const fields = this.values().filter(field => !options.partial || field.name in data);
    return firstError(fields, field => field.validate(data[field.name], { ...options, source: data }));
  }

  initialize(value, model, options = {}) {
    if (!value) return value;
    const data = {};
    for (const [name, field] of this.entries())
      assignInitialized(data, name, field.initialize(value[name], model, options));
    return data;
  }

  toObject(value) {
    if (!value) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  _migrate(value) {
    return isPlainObject(value) ? this.model.migrateDataSafe(value) : value;
  }

  _cleanType(value, options, state) {
    return this.model.cleanData(value, { ...options, source: value }, state);
  }

  initialize(value, model, options = {}) {
    return value ? new this.model(value, { ...options, parent: model }) : value;
  }

  toObject(value) {
    return value?.toObject?.(false) ?? value;
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options, context) {
    super(options, context);
    this.element = Object.assign(element, { name: element.name ?? "element", parent: this });
  }

  static recursive = true;

  static get _defaults() {
    return { ...super._defaults, validateKey: undefined };
  }

  #mapValues(value, transform) {
    return value && Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, transform(entry)]));
  }

  _getField(path, options) {
    if (!path.length) return this;
    nextStep(path);
    return this.element._getField(path, options);
  }

  _migrate(value, options, state) {
    if (!isPlainObject(value)) return value;
    return Object.assign(
      value,
      this.#mapValues(value, entry => entry && this.element._migrate(entry, options, state))
    );
  }

  _cleanType(value, options, state) {
    for (const key of Object.keys(value)) if (this.validateKey?.(key) === false) delete value[key];
    return Object.assign(
      value,
      this.#mapValues(value, entry => this.element.clean(entry, options, state))
    );
  }

  _validateType(value, options) {
    return firstError(Object.values(value), entry => this.element.validate(entry, options));
  }

  initialize(value, model, options) {
    return this.#mapValues(value, entry => this.element.initialize(entry, model, options));
  }

  toObject(value) {
    return this.#mapValues(value, entry => this.element.toObject(entry));
  }
}

export class ArrayField extends DataField {
  constructor(element, options, context) {
    super(options, context);
    if (!(element instanceof DataField)) element = new EmbeddedDataField(element);
    this.element = Object.assign(element, { name: element.name ?? "element", parent: this });
  }

  static recursive = true;

  static get _defaults() {
    return { ...super._defaults, required: true, empty: true, min: 0, max: Infinity };
  }

  _getField(path, options) {
    if (!path.length) return this;
    nextStep(path);
    return this.element._getField(path, options);
  }

  _emptyValue() {
    return [];
  }

  _migrate(value, options, state) {
    return Array.isArray(value) ? value.map(entry => entry && this.element._migrate(entry, options, state)) : value;
  }

  _cast(value) {
    if (isPlainObject(value))
      return Object.keys(value)
        .filter(key => /^\d+$/.test(key))
        .map(key => value[key]);
    return Array.isArray(value) ? value : value instanceof Set ? [...value] : [value];
  }

  _cleanType(value, options, state) {
    return value.map(entry => this.element.clean(entry, { ...options, partial: false }, state));
  }

  _validateType(value, options) {
    return firstError(value, entry => this.element.validate(entry, { ...options, partial: false }));
  }

  initialize(value, model, options) {
    return value?.map(entry => this.element.initialize(entry, model, options)) ?? value;
  }

  toObject(value) {
    return value ? [...value].map(entry => this.element.toObject(entry)) : value;
  }

  _castChangeDelta(delta) {
    try {
      delta = JSON.parse(delta);
    } catch {
      /* A bare string stands for a list of one. */
    }
    return [delta].flat().map(entry => this.element._castChangeDelta(entry));
  }

  _applyChangeAdd(value, delta) {
    return [...(value ?? []), ...delta];
  }
}

export class SetField extends ArrayField {
  initialize(value, model, options) {
    return value ? new Set(super.initialize(value, model, options)) : value;
  }

  _castChangeDelta(delta) {
    return new Set(super._castChangeDelta(delta));
  }

  _applyChangeAdd(value, delta) {
    return new Set([...(value ?? []), ...delta]);
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends ObjectField {
  constructor(types, options, context) {
    super(options, context);
    this.types = Object.fromEntries(
      Object.entries(types).map(([type, schema]) => {
        if (typeof schema === "function") return [type, new EmbeddedDataField(schema)];
        if (schema instanceof DataField) return [type, schema];
        return [type, new SchemaField({ type: new DataField({ initial: type }), ...schema })];
      })
    );
  }

  _cleanType(value, options, state) {
    return this.types[value.type]?.clean(value, options, state) ?? value;
  }

  _validateType(value, options) {
    return this.types[value.type] ? this.types[value.type].validate(value, options) : false;
  }

  initialize(value, model, options) {
    return this.types[value?.type]?.initialize(value, model, options) ?? value;
  }
}
