/** dnd5e's rolls: configured through hooks and a dialog, evaluated, then posted. */
import { RollConfigurationDialog } from "./dialogs.mjs";
import { version } from "./version.mjs";

const { expandObject, setProperty } = foundry.utils;

export class BasicRoll extends Roll {
  static constructParts(values, data = {}) {
    const given = Object.entries(values).filter(([, value]) => value || value === 0);
    for (const [key, value] of given) {
      data[key] = typeof value === "string" ? this.replaceFormulaData(value, data, { missing: 0 }) : value;
    }
    return { parts: given.map(([key]) => `@${key}`), data };
  }

  static getMessageMode() {
    const mode = game.settings.get("core", version.modeKey);
    return mode === "ic" ? "public" : mode;
  }

  static fromConfig({ parts = [], data, options = {} }, { target }) {
    return new this(parts.join(" + "), data, { target, ...options });
  }

  static async build(config, dialog, message) {
    const rolls = await this.buildConfigure(config, dialog, message);
    if (config.evaluate === false || !rolls.length) return rolls;
    for (const roll of rolls) await roll.evaluate();
    message.data = expandObject(message.data ?? {});
    const { attackMode } = rolls[0].options;
    if (attackMode) setProperty(message.data, `${version.rollDetails}.attackMode`, attackMode);
    const origin = config.event?.target?.closest("[data-message-id]")?.dataset.messageId;
    if (origin) setProperty(message.data, version.originPath, origin);
    const posted = await this.toMessage(rolls, message.data, message);
    message[message.create === false ? "data" : "document"] = posted;
    if (message.document) for (const roll of rolls) roll.parent = posted;
    return rolls;
  }

  static async buildConfigure(config, dialog, message) {
    config.hookNames = [...config.hookNames, ""];
    const names = config.hookNames.map(name => name.capitalize());
    const allowed = (hooks, ...args) =>
      hooks.every(hook => Hooks.call(`dnd5e.${hook}`, ...args, config, dialog, message) !== false);
    if (!allowed(names.flatMap(name => [`preRoll${name}`, `preRoll${name}V2`]))) return [];
    this.applyKeybindings(config);
    if (dialog.configure !== false && !(await RollConfigurationDialog.ask({ config, ...dialog.options }))) return [];
    const rolls = config.rolls.map((roll, index) => {
      for (const name of names) Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index);
      return this.fromConfig(roll, config);
    });
    return allowed(
      names.map(name => `post${name}RollConfiguration`),
      rolls
    )
      ? rolls
      : [];
  }

  static applyKeybindings() {}

  static async toMessage(rolls, data = {}, { rollMode = this.getMessageMode(), create = true } = {}) {
    for (const roll of rolls) if (!roll._evaluated) await roll.evaluate();
    const source = new ChatMessage.implementation({ sound: CONFIG.sounds.dice, ...data, rolls }).toObject();
    return create
      ? ChatMessage.implementation.create(source, { [version.modeKey]: rollMode })
      : version.applyMode(source, rollMode);
  }

  get isSuccess() {
    return this._evaluated ? Number.isNumeric(this.options.target) && this.total >= this.options.target : undefined;
  }

  get isFailure() {
    return this._evaluated ? Number.isNumeric(this.options.target) && this.total < this.options.target : undefined;
  }
}

export class DamageRoll extends BasicRoll {}

/** Advantage is the modifier `adv` or `dis` on a single die, which becomes two as it is rolled. */
export class D20Die extends foundry.dice.terms.Die {
  static MODIFIERS = { ...super.MODIFIERS, adv: "pick", dis: "pick" };

  async _evaluateAsync(options) {
    const [others, picks] = this.modifiers.partition(modifier => /^(adv|dis)/.test(modifier));
    if (picks.length) this.number = 2;
    const [bounds, rerolls] = others.partition(modifier => modifier.startsWith("r"));
    this.modifiers = version.rerollsBeforePicking ? [...rerolls, ...picks, ...bounds] : [...picks, ...others];
    return super._evaluateAsync(options);
  }

  pick(modifier) {
    this.keep(modifier === "adv" ? "kh" : "kl");
  }
}

const modeFor = (advantage, disadvantage) => Boolean(advantage) - Boolean(disadvantage);

export class D20Roll extends BasicRoll {
  constructor(...args) {
    super(...args);
    this.terms[0] = new D20Die({ ...this.terms[0], number: this.terms[0].number, faces: 20 });
    if (!this.options.configured) this.configureModifiers();
  }

  static fromConfig({ parts = [], data, options }, { halflingLucky, target }) {
    return new this(["1d20", ...parts].join(" + "), data, {
      criticalSuccess: 20,
      criticalFailure: 1,
      halflingLucky,
      target,
      ...options
    });
  }

  static toMessage(rolls, data = {}, options = {}) {
    const suffix = { 1: " (Advantage)", "-1": " (Disadvantage)" }[rolls[0].options.advantageMode] ?? "";
    return super.toMessage(rolls, { ...data, flavor: `${data.flavor ?? ""}${suffix}` }, options);
  }

  static applyKeybindings({ rolls, advantage, disadvantage }) {
    for (const { options } of rolls)
      options.advantageMode = modeFor(options.advantage || advantage, options.disadvantage || disadvantage);
  }

  get d20() {
    return this.terms[0];
  }

  get hasAdvantage() {
    return this.options.advantageMode === 1;
  }

  get isCritical() {
    return this._evaluated ? this.d20.total >= this.d20.options.criticalSuccess : undefined;
  }

  get isFumble() {
    return this._evaluated ? this.d20.total <= this.d20.options.criticalFailure : undefined;
  }

  configureModifiers() {
    const { options, d20 } = this;
    const advantageMode = (options.advantageMode ??= modeFor(options.advantage, options.disadvantage));
    const bound = (name, value) => Number.isFinite(value) && value && `${name}${value}`;
    d20.modifiers = [
      options.halflingLucky && "r1=1",
      { 1: "adv", "-1": "dis" }[advantageMode],
      bound("min", options.minimum),
      bound("max", options.maximum)
    ].filter(Boolean);
    d20.options.advantageMode = advantageMode;
    for (const key of ["criticalSuccess", "criticalFailure", "target"])
      if (options[key]) d20.options[key] = options[key];
    this.resetFormula();
    options.configured = true;
  }
}

/** The rolls of a process: ours joined with the caller's first, then the caller's others. */
export function withCallersRolls(ours, [first = {}, ...others] = []) {
  const options = { ...ours.options, ...first.options };
  for (const key of ["advantage", "disadvantage"]) options[key] ||= ours.options[key];
  return [
    { parts: [...(first.parts ?? []), ...ours.parts], data: { ...ours.data, ...first.data }, options },
    ...others
  ];
}
