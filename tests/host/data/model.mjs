import { hide } from "../util/extend.mjs";
import { deepClone, expandObject, isEmpty, isPlainObject, mergeObject } from "../util/objects.mjs";
import { applyChanges, changesBetween, withoutOperators } from "./changes.mjs";
import { assignInitialized, SchemaField } from "./container-fields.mjs";

export class DataModelValidationError extends Error {}

/** Source data in `_source`, and a working copy of it, built by the schema, on the instance. */
export class DataModel {
  constructor(data = {}, { parent = null, strict = true, validated = false, ...options } = {}) {
    hide(this, "parent", parent);
    hide(this, "_source", this._initializeSource(data, { ...options, parent, strict }));
    this._configure(options);
    if (!validated) this.validate({ strict });
    this._initialize({ strict, ...options });
  }

  static LOCALIZATION_PREFIXES = [];

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) hide(this, "_schema", new SchemaField(this.defineSchema()));
    return this._schema;
  }

  get schema() {
    return this.constructor.schema;
  }

  get invalid() {
    return !!this._validationError;
  }

  getFieldForProperty(key) {
    const [first, ...rest] = typeof key === "string" ? key.split(".") : key;
    if (rest.length && this[first] instanceof DataModel) return this[first].getFieldForProperty(rest);
    return this.schema.getField([first, ...rest]);
  }

  _configure() {}

  _initializeSource(data) {
    if (data instanceof DataModel) data = data.toObject();
    if (!isPlainObject(data)) throw new Error(`${this.constructor.name} must be constructed from a plain object`);
    return this.constructor.shimData(this.constructor.cleanData(this.constructor.migrateDataSafe(data)));
  }

  static migrateData(source) {
    return this.schema._migrate(source, {}, {});
  }

  static migrateDataSafe(source) {
    try {
      this.migrateData(source);
    } catch (error) {
      Hooks.onError(`${this.name}.migrateData`, error);
    }
    return source;
  }

  static cleanData(source = {}, options = {}, state = {}) {
    return this.schema.clean(source, options, state);
  }

  static shimData(data) {
    return data;
  }

  static validateJoint() {}

  static *_initializationOrder() {
    yield* this.schema.entries();
  }

  _initialize(options = {}) {
    // Nested models were validated along with this one.
    const inner = { strict: options.strict, validated: true };
    for (const [name, field] of this.constructor._initializationOrder()) {
      assignInitialized(this, name, field.initialize(this._source[name], this, inner));
    }
  }

  reset() {
    this._initialize();
  }

  validate({ changes, strict = true } = {}) {
    const error = this.schema.validate(changes ?? this._source, { partial: !!changes });
    if (!changes) hide(this, "_validationError", error);
    if (!error) {
      if (!changes) this.constructor.validateJoint(this._source);
      return true;
    }
    const label = [this.constructor.name, this._source.name].filterJoin(" ");
    const failure = new DataModelValidationError(`${label} is invalid. ${error.message}`);
    if (strict) throw failure;
    Hooks.onError("DataModel#validate", failure);
    return false;
  }

  /** Change the source data locally. @returns {object} What actually changed, after cleaning. */
  updateSource(changes = {}, { dryRun = false, recursive = true } = {}) {
    changes = withoutOperators(expandObject(changes));
    const keys = Object.keys(changes)
      .map(key => key.replace(/^[-=]=/, ""))
      .filter(key => this.schema.has(key));
    const touched = [...keys, "_id", "type"].filter(key => key in this._source);
    const before = Object.fromEntries(touched.map(key => [key, this._source[key]]));
    const after = recursive ? applyChanges(deepClone(before), changes) : { ...before, ...deepClone(changes) };
    for (const key of Object.keys(after)) if (!this.schema.has(key)) delete after[key];
    for (const key of keys) after[key] = this.schema.get(key).clean(after[key], { source: after, siblings: after });

    const diff = changesBetween(before, after);
    if (isEmpty(diff)) return diff;
    this.validate({ changes: after });
    if (dryRun) return diff;
    for (const key of keys) {
      if (this.schema.get(key).constructor.hierarchical) this._source[key] = after[key];
      else applyChanges(this._source, changesBetween({ [key]: before[key] }, { [key]: after[key] }));
    }
    this._initialize();
    return diff;
  }

  clone(data = {}, context = {}) {
    const source = mergeObject(this.toObject(), data, { performDeletions: true, applyOperators: true });
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject(true);
  }

  static fromSource(source, context = {}) {
    return new this(source, { strict: false, ...context });
  }
}

/** The model behind a document's `system` data, with a share in its preparation and database events. */
export class TypeDataModel extends DataModel {
  get modelProvider() {
    const { type, documentName } = this.parent ?? {};
    return game.system.documentTypes[documentName]?.[type]
      ? game.system
      : (game.modules.get(type?.split(".")[0]) ?? null);
  }

  prepareBaseData() {}

  prepareDerivedData() {}

  async _preCreate() {}

  async _preUpdate() {}

  async _preDelete() {}

  _onCreate() {}

  _onUpdate() {}

  _onDelete() {}
}
