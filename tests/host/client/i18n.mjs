import { expandObject, getProperty, mergeObject } from "../util/objects.mjs";
import { platform } from "./platform.mjs";

/** The English strings of the system and modules. Core's own strings are absent, so their keys show through. */
export class Localization {
  lang = "en";

  translations = {};

  _fallback = {};

  async load(packages) {
    for (const { id, type, languages } of packages) {
      for (const { path } of languages.filter(language => language.lang === this.lang)) {
        mergeObject(this.translations, expandObject(JSON.parse(await platform.read(`${type}s/${id}/${path}`))));
      }
    }
  }

  has(key) {
    return typeof getProperty(this.translations, String(key)) === "string";
  }

  localize(key) {
    return this.has(key) ? getProperty(this.translations, key) : key;
  }

  format(key, data = {}) {
    return this.localize(key)?.replace(/{([^}]+)}/g, (match, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    Localization.localizeSchema(model.schema, prefixes);
  }

  static localizeSchema(schema, prefixes = []) {
    const label = (field, strings) => {
      for (const key of ["label", "hint"]) if (typeof strings?.[key] === "string") field[key] = strings[key];
      for (const [name, child] of Object.entries(field.fields ?? {})) if (strings?.[name]) label(child, strings[name]);
    };
    for (const prefix of prefixes) label(schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }
}
