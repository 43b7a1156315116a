import { DataField } from "../data/field.mjs";
import { DataModel } from "../data/model.mjs";
import { isSubclass } from "../util/helpers.mjs";
import { deepClone } from "../util/objects.mjs";

/** World and user settings are documents on the server. Client settings last as long as the client. */
export class ClientSettings {
  settings = new Map();

  menus = new Map();

  #local = new Map();

  get storage() {
    return new Map([
      ["client", this.#local],
      ["world", game.collections.get("Setting")]
    ]);
  }

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    this.settings.set(id, Object.assign(config, { id, namespace, key, scope: config.scope ?? "client" }));
  }

  registerMenu(namespace, key, config) {
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #document({ id, scope }) {
    const user = scope === "user" ? game.userId : null;
    return game.collections.get("Setting").find(setting => setting.key === id && setting.user === user);
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const stored = config.scope === "client" ? this.#local.get(config.id) : this.#document(config)?._source.value;
    const value = stored === undefined ? deepClone(config.default) : JSON.parse(stored);
    const { type } = config;
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (isSubclass(type, DataModel)) return type.fromSource(value ?? {});
    return [String, Number, Boolean].includes(type) && (value ?? null) !== null ? type(value) : value;
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) {
      value = config.type.clean(value);
      const error = config.type.validate(value);
      if (error) throw error;
    } else if (isSubclass(config.type, DataModel)) value = new config.type(value);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      this.#local.set(config.id, json);
      config.onChange?.(this.get(namespace, key), options);
    } else if (this.#document(config)) await this.#document(config).update({ value: json }, options);
    else
      await CONFIG.Setting.documentClass.create(
        { key: config.id, value: json, user: config.scope === "user" ? game.userId : null },
        options
      );
    return this.get(namespace, key);
  }

  _onStored(document, options, userId) {
    const config = this.settings.get(document.key);
    if (config && document === this.#document(config))
      config.onChange?.(this.get(config.namespace, config.key), options, userId);
  }
}
