import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import yaml from "js-yaml";
import { Collection } from "../util/collection.mjs";
import { deepClone, flattenObject, getProperty, setProperty } from "../util/objects.mjs";
import { DocumentCollection } from "./collections.mjs";

const parse = text => yaml.load(text, { schema: yaml.CORE_SCHEMA });

/** The top-level keys an index needs, read without parsing the whole file. */
function skim(file) {
  const text = readFileSync(file, "utf8");
  if (file.endsWith(".json")) return JSON.parse(text);
  return parse(text.match(/^(?:_id|_key|name|type|img):.*(?:\n .*)*/gm).join("\n"));
}

/** A read-only compendium, served lazily from a package's `packs/_source/<name>` folder of YAML or JSON files. */
export class CompendiumCollection extends DocumentCollection {
  #directory;

  #files = new Map();

  #index;

  #sources = new Map();

  locked = true;

  visible = true;

  constructor(metadata, packageDirectory) {
    super();
    this.metadata = metadata;
    this.#directory = join(packageDirectory, "packs", "_source", basename(metadata.path ?? metadata.name));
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
    const names = existsSync(this.#directory) ? readdirSync(this.#directory, { recursive: true }) : [];
    for (const file of names
      .filter(n => /\.(ya?ml|json)$/.test(n))
      .sort()
      .map(n => join(this.#directory, n))) {
      const { _id, _key, name, type, img } = skim(file);
      if (_key?.startsWith("!folders")) continue;
      this.#files.set(_id, file);
      this.#index.set(_id, { _id, name, type, img, uuid: this.getUuid(_id) });
    }
    return this.#index;
  }

  #source(id) {
    if (!this.#sources.has(id)) this.#sources.set(id, parse(readFileSync(this.#files.get(id), "utf8")));
    return this.#sources.get(id);
  }

  /** The id of the entry kept in the file with this name or path ending, such as `"level-5/zanna"`. */
  idForFile(ending) {
    const path = id =>
      this.#files
        .get(id)
        .replaceAll("\\", "/")
        .replace(/\.\w+$/, "");
    return this.index.find(entry => path(entry._id).endsWith(`/${ending}`))?._id;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    for (const entry of this.index) {
      for (const field of fields) {
        const value = getProperty(this.#source(entry._id), field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id) {
    if (!this.index.has(id)) return null;
    if (!this.has(id))
      this.set(id, this.documentClass.fromSource(deepClone(this.#source(id)), { pack: this.collection }));
    return this.get(id);
  }

  /** Supports `key: value` and `key__in: [values]`. */
  async getDocuments(query = {}) {
    const tests = Object.entries(flattenObject(query)).map(([key, wanted]) => id => {
      const value = getProperty(this.#source(id), key.replace(/__in$/, ""));
      return key.endsWith("__in") ? wanted.includes(value) : value === wanted;
    });
    const ids = [...this.index.keys()].filter(id => tests.every(test => test(id)));
    return Promise.all(ids.map(id => this.getDocument(id)));
  }
}
