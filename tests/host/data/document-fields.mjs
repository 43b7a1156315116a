/** Fields that only documents use. */
import { deepClone } from "../util/objects.mjs";
import { ObjectField } from "./container-fields.mjs";
import { DataField } from "./field.mjs";
import { StringField } from "./scalar-fields.mjs";

export class DocumentFlagsField extends ObjectField {}

export class DocumentOwnershipField extends ObjectField {
  _emptyValue() {
    return { default: 0 };
  }
}

/** `type`: a sub-type that core, the system or an active module declared in its manifest. */
export class DocumentTypeField extends StringField {
  constructor(documentClass, options = {}) {
    super({ required: true, blank: false, choices: () => documentClass.TYPES, ...options });
  }
}

/** `system`: an instance of the data model registered for the document's sub-type. */
export class TypeDataField extends ObjectField {
  constructor(document, options, context) {
    super(options, context);
    this.document = document;
  }

  static recursive = true;

  getModelForType(type) {
    return CONFIG[this.document.documentName].dataModels?.[type] ?? null;
  }

  _migrate(value, options) {
    return this.getModelForType(options.source.type)?.migrateDataSafe(value) ?? value;
  }

  _cleanType(value, options, state) {
    const model = this.getModelForType(options.siblings?.type);
    return model?.cleanData(value, { ...options, source: value }, state) ?? value;
  }

  _validateType(value, options) {
    const model = this.getModelForType(options.source?.type);
    return model?.schema.validate(value, options) ?? model?.validateJoint(value);
  }

  initialize(value, document, options) {
    const model = this.getModelForType(document._source.type);
    return model ? new model(value, { ...options, parent: document }) : deepClone(value);
  }

  toObject(value) {
    return value?.toObject?.(false) ?? deepClone(value);
  }
}

/** A list of child documents. Each child migrates, cleans and validates itself when it is constructed. */
export class EmbeddedCollectionField extends DataField {
  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }

  static hierarchical = true;

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return [];
  }

  _cast(value) {
    return [...value].map(entry => entry.toObject?.() ?? entry);
  }

  initialize(value, document, options) {
    return document.collections[this.name].initialize(options);
  }

  toObject(value) {
    return value.toObject(false);
  }
}
