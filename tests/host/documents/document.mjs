import { platform } from "../client/platform.mjs";
import { COLLECTION_NAMES, CONST } from "../constants.mjs";
import { applyChanges, withoutOperators } from "../data/changes.mjs";
import { DataModel, TypeDataModel } from "../data/model.mjs";
import { hide } from "../util/extend.mjs";
import { expandObject, getProperty } from "../util/objects.mjs";
import * as backend from "./backend.mjs";
import { EmbeddedCollection } from "./collections.mjs";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Metadata for the document class with this name. */
export const describe = (name, embedded = {}) => ({
  name,
  collection: COLLECTION_NAMES[name],
  label: `DOCUMENT.${name}`,
  embedded
});

/** A data model with an identity, owners, flags, children and a place in the database. */
export class Document extends DataModel {
  static metadata = describe("Document");

  static get documentName() {
    return this.metadata.name;
  }

  static get collectionName() {
    return this.metadata.collection;
  }

  static get implementation() {
    return CONFIG[this.documentName]?.documentClass ?? this;
  }

  static get TYPES() {
    return game.documentTypes[this.documentName] ?? [CONST.BASE_DOCUMENT_TYPE];
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get collectionName() {
    return this.constructor.collectionName;
  }

  get id() {
    return this._source._id;
  }

  get isEmbedded() {
    return !!this.parent;
  }

  get inCompendium() {
    return !!this.pack;
  }

  get compendium() {
    return game.packs.get(this.pack);
  }

  get collection() {
    if (this.parent) return this.parent[this.collectionName];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get uuid() {
    if (!this.id) return null;
    const prefix = this.parent ? this.parent.uuid : this.pack && `Compendium.${this.pack}`;
    return [prefix, this.documentName, this.id].filterJoin(".");
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    if (!this._sheet) hide(this, "_sheet", platform.createSheet(this));
    return this._sheet;
  }

  getRelativeUUID(relative) {
    if (this.uuid.startsWith(`${relative.uuid}.`)) return this.uuid.slice(relative.uuid.length);
    return this.collection === relative.collection ? `.${this.id}` : this.uuid;
  }

  render(force = false) {
    for (const app of Object.values(this.apps)) app.render({ force });
  }

  /* Construction and data preparation */

  _initializeSource(data, options) {
    if (Object.keys(data).some(key => key.includes("."))) data = expandObject(data);
    return super._initializeSource(data, options);
  }

  _configure({ pack = null } = {}) {
    hide(this, "pack", pack ?? this.parent?.pack ?? null);
    hide(this, "collections", {});
    hide(this, "apps", {});
    // Other fields look into these collections while they initialize.
    for (const { name, model } of this.schema.values().filter(field => field.constructor.hierarchical)) {
      this[name] = this.collections[name] = new EmbeddedCollection(name, this, model);
    }
  }

  /** A child that is initialized as part of its parent is prepared by that parent afterwards. */
  _initialize(options) {
    hide(this, "_initializing", true);
    try {
      super._initialize(options);
    } finally {
      this._initializing = false;
    }
    if (game._documentsReady && (!this.parent?._initializing || this.isToken)) this._safePrepareData();
  }

  /** Like `reset`, but the children are left as they are. */
  _resetAlone() {
    hide(this, "_alone", true);
    try {
      this.reset();
    } finally {
      this._alone = false;
    }
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("Document#prepareData", error, { msg: `Failed data preparation for ${this.uuid}` });
    }
  }

  prepareData() {
    typeData(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeData(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    if (this._alone) return;
    for (const collection of Object.values(this.collections)) collection.forEach(child => child._safePrepareData());
  }

  prepareDerivedData() {}

  clone(data = {}, { keepId = false, save = false, addSource, ...context } = {}) {
    const source = applyChanges(this.toObject(), withoutOperators(expandObject(data)));
    if (!keepId) delete source._id;
    context = { parent: this.parent, pack: this.pack, ...context };
    return save ? this.constructor.create(source, { ...context, keepId }) : new this.constructor(source, context);
  }

  /* Ownership */

  getUserLevel(user = game.user) {
    if (this.parent && !this.isToken) return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = LEVELS[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some(user => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  /* Flags */

  getFlag(scope, key) {
    return getProperty(this.flags?.[checkScope(scope)], key);
  }

  async setFlag(scope, key, value) {
    return this.update({ flags: { [checkScope(scope)]: { [key]: value } } });
  }

  /* Database operations */

  static async createDocuments(data = [], operation = {}) {
    return backend.create(this.implementation, data, operation);
  }

  static async updateDocuments(updates = [], operation = {}) {
    return backend.update(this.implementation, updates, operation);
  }

  static async deleteDocuments(ids = [], operation = {}) {
    return backend.remove(this.implementation, ids, operation);
  }

  static async create(data = {}, operation = {}) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  async update(data = {}, operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], context))[0];
  }

  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  static getCollectionName(name) {
    const { embedded } = this.metadata;
    return embedded[name] ?? (Object.values(embedded).includes(name) ? name : null);
  }

  getEmbeddedCollection(name) {
    const key = this.constructor.getCollectionName(name);
    if (!key) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[key];
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name)?.get(id, options);
  }

  async createEmbeddedDocuments(name, data = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name, updates = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name, ids = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  /* Database events: `_pre…` on the client that asks, `_on…` on every client */

  async _preCreate(...args) {
    return typeData(this)?._preCreate(...args);
  }

  async _preUpdate(...args) {
    return typeData(this)?._preUpdate(...args);
  }

  async _preDelete(...args) {
    return typeData(this)?._preDelete(...args);
  }

  _onCreate(...args) {
    typeData(this)?._onCreate(...args);
  }

  _onUpdate(...args) {
    typeData(this)?._onUpdate(...args);
  }

  _onDelete(...args) {
    typeData(this)?._onDelete(...args);
  }

  _onCreateDescendantDocuments() {}

  _onUpdateDescendantDocuments() {}

  _onDeleteDescendantDocuments() {}

  static async _preCreateOperation() {}

  static async _preUpdateOperation() {}

  static async _preDeleteOperation() {}

  static async _onCreateOperation() {}

  static async _onUpdateOperation() {}

  static async _onDeleteOperation() {}
}

const typeData = document => (document.system instanceof TypeDataModel ? document.system : undefined);

function checkScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
