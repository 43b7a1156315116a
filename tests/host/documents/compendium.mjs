import { Collection } from "../util/collection.mjs";
import { deepClone, flattenObject, getProperty, setProperty } from "../util/objects.mjs";
import { DocumentCollection } from "./collections.mjs";

/** A read-only compendium. */
export class CompendiumCollection extends DocumentCollection {
  #files = new Map();

  #index;

  #sources = new Map();

  #store;

  locked = true;

  visible = true;

  /** @param store  `files()` lists `{path, summary, read}`. If there is an `open()`, the list is empty until it has run. */
  constructor(metadata, store) {
    super();
    this.metadata = metadata;
    this.#store = store;
  }

  async #open() {
    await this.#store.open?.();
    if (!this.#index?.size) this.#index = undefined;
  }

  get collection() {
    return this.metadata.id;
  }

  get documentName() {
    return this.metadata.type;
  }

  get title() {
    return this.metadata.label;
  }

  get index() {
    if (this.#index) return this.#index;
    this.#index = new Collection();
    for (const file of this.#store.files()) {
      const { _id, _key, name, type, img } = file.summary;
      if (_key?.startsWith("!folders")) continue;
      this.#files.set(_id, file);
      this.#index.set(_id, { _id, name, type, img, uuid: this.getUuid(_id) });
    }
    return this.#index;
  }

  #source(id) {
    if (!this.#sources.has(id)) this.#sources.set(id, this.#files.get(id).read());
    return this.#sources.get(id);
  }

  /** The id of the entry kept in the file with this name or path ending, such as `"level-5/zanna"`. */
  idForFile(ending) {
    const path = id => `/${this.#files.get(id).path}`.replace(/\.\w+$/, "");
    return this.index.find(entry => path(entry._id).endsWith(`/${ending}`))?._id;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    await this.#open();
    for (const entry of this.index) {
      for (const field of fields) {
        const value = getProperty(this.#source(entry._id), field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id) {
    await this.#open();
    if (!this.index.has(id)) return null;
    if (!this.has(id))
      this.set(id, this.documentClass.fromSource(deepClone(this.#source(id)), { pack: this.collection }));
    return this.get(id);
  }

  /** Supports `key: value` and `key__in: [values]`. */
  async getDocuments(query = {}) {
    await this.#open();
    const tests = Object.entries(flattenObject(query)).map(([key, wanted]) => id => {
      const value = getProperty(this.#source(id), key.replace(/__in$/, ""));
      return key.endsWith("__in") ? wanted.includes(value) : value === wanted;
    });
    const ids = [...this.index.keys()].filter(id => tests.every(test => test(id)));
    return Promise.all(ids.map(id => this.getDocument(id)));
  }
}
