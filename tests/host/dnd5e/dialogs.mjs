/** Bare forms of dnd5e's dialogs, under its class names so that its render hooks fire. In Node they are dismissed. */
const { escapeHTML, mergeObject } = foundry.utils;

/** As in dnd5e, every change renders the parts again. What a module put between them stays. */
class Dialog5e extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "dialog",
    classes: ["dnd5e2"],
    window: { contentTag: "form", contentClasses: ["standard-form"] },
    form: { handler: this.#onSubmit, submitOnChange: true },
    position: { width: 420 }
  };

  #accepted = false;

  /** @returns {Promise<boolean>} Whether a button was pressed. */
  static ask({ config, activity, ...options }) {
    const dialog = Object.assign(new this(options), { config, activity });
    return new Promise(resolve => {
      dialog.addEventListener("close", () => resolve(dialog.#accepted), { once: true });
      dialog.render({ force: true });
    });
  }

  static #onSubmit({ submitter }, form, { object }) {
    this._read(object, submitter);
    this.#accepted = Boolean(submitter);
    return submitter ? this.close() : this.render();
  }

  _replaceHTML(parts, content) {
    for (const [id, html] of Object.entries(parts)) {
      const part = document.createElement(id === "footer" ? "footer" : "section");
      Object.assign(part, { innerHTML: html || "", className: id === "footer" ? "form-footer" : "" });
      part.dataset.applicationPart = id;
      const prior = content.querySelector(`[data-application-part="${id}"]`);
      if (prior) prior.replaceWith(part);
      else content.append(part);
    }
  }
}

const group = (label, input) =>
  `<div class="form-group"><label>${label}</label><div class="form-fields">${input}</div></div>`;

const checkbox = (label, name, checked) =>
  group(label, `<input type="checkbox" name="${name}" aria-label="${label}" ${checked ? "checked" : ""}>`);

function select(label, name, choices, chosen) {
  const options = choices.map(
    ([value, text]) => `<option value="${value}" ${value === chosen ? "selected" : ""}>${escapeHTML(text)}</option>`
  );
  return group(label, `<select name="${name}" aria-label="${label}">${options.join("")}</select>`);
}

export class ActivityUsageDialog extends Dialog5e {
  static DEFAULT_OPTIONS = { classes: ["activity-usage"] };

  get item() {
    return this.activity.item;
  }

  get actor() {
    return this.activity.actor;
  }

  async _renderHTML() {
    const { activity, actor, item, config } = this;
    const takesSlot = activity.requiresSpellSlot && activity.consumption.spellSlot && !config.cause;
    const slots = Object.entries(actor.system.spells)
      .filter(([, { level, max }]) => max && level >= item.system.level)
      .map(([key, { level, value }]) => [key, `Level ${level} (${value} left)`]);
    return {
      scaling: takesSlot && select("Cast at level", "spell.slot", slots, config.spell.slot),
      concentration: config.concentration && checkbox("Concentrate", "concentration.begin", config.concentration.begin),
      consumption:
        takesSlot && config.consume && checkbox("Spend a slot", "consume.spellSlot", config.consume.spellSlot),
      creation: "",
      footer: `<button type="submit" data-action="use">${activity.isSpell ? "Cast Spell" : "Use"}</button>`
    };
  }

  /** Every named input lands in the configuration, a module's too. */
  _read(values) {
    mergeObject(this.config, values);
    const slot = this.actor.system.spells[values["spell.slot"]];
    if (slot) this.config.scaling = slot.level - this.item.system.level;
  }
}

export class RollConfigurationDialog extends Dialog5e {
  static DEFAULT_OPTIONS = { classes: ["roll-configuration"] };

  async _renderHTML() {
    const { advantageMode, attackMode } = this.config.rolls[0].options;
    const modes = (this.options.attackModeOptions ?? [])
      .filter(({ value }) => value)
      .map(({ value }) => [value, value]);
    const choices = advantageMode === undefined ? { normal: 0 } : { advantage: 1, normal: 0, disadvantage: -1 };
    const button = ([action, mode]) =>
      `<button type="submit" data-action="${action}" value="${mode}" ${mode === advantageMode ? "autofocus" : ""}>${action.capitalize()}</button>`;
    return {
      configuration: modes.length > 1 && select("Attack mode", "attackMode", modes, attackMode),
      footer: Object.entries(choices).map(button).join("")
    };
  }

  _read({ attackMode }, button) {
    for (const { options } of this.config.rolls) {
      if (button && "advantageMode" in options) options.advantageMode = Number(button.value);
      if (attackMode) options.attackMode = attackMode;
    }
  }
}
