/** Bare forms of dnd5e's dialogs, under its class names so that its render hooks fire. In Node they are dismissed. */
const { escapeHTML } = foundry.utils;

class Dialog5e extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "dialog", classes: ["dnd5e2"], position: { width: 420 } };

  #accepted = false;

  /** @returns {Promise<boolean>} Whether a button was pressed. */
  static ask(options) {
    const { config, activity, ...rest } = options;
    const dialog = Object.assign(new this(rest), { config, activity });
    return new Promise(resolve => {
      dialog.addEventListener("close", () => resolve(dialog.#accepted), { once: true });
      dialog.render({ force: true });
    });
  }

  get form() {
    return this.element.querySelector("form");
  }

  _replaceHTML(html, content) {
    content.innerHTML = `<form class="standard-form">${html}</form>`;
    content.firstChild.addEventListener("submit", event => {
      event.preventDefault();
      this._accept(event.target.elements, event.submitter);
      this.#accepted = true;
      this.close();
    });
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
    const parts = {
      scaling: takesSlot && select("Cast at level", "spell.slot", slots, config.spell.slot),
      concentration: config.concentration && checkbox("Concentrate", "concentration.begin", config.concentration.begin),
      consumption:
        takesSlot && config.consume && checkbox("Spend a slot", "consume.spellSlot", config.consume.spellSlot)
    };
    const sections = Object.entries(parts).map(
      ([id, html]) => `<section data-application-part="${id}">${html || ""}</section>`
    );
    const button = `<button type="submit" data-action="use">${activity.isSpell ? "Cast Spell" : "Use"}</button>`;
    return `${sections.join("")}<footer class="form-footer" data-application-part="footer">${button}</footer>`;
  }

  /** As in dnd5e, every named input lands in the configuration, a module's too. */
  _accept(inputs) {
    for (const { name, type, checked, value } of inputs) {
      if (name) foundry.utils.setProperty(this.config, name, type === "checkbox" ? checked : value);
    }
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
    const buttons = Object.entries(choices).map(
      ([action, mode]) =>
        `<button type="submit" data-action="${action}" value="${mode}" ${mode === advantageMode ? "autofocus" : ""}>${action.capitalize()}</button>`
    );
    return `${modes.length > 1 ? select("Attack mode", "attackMode", modes, attackMode) : ""}<nav class="dialog-buttons form-footer">${buttons.join("")}</nav>`;
  }

  _accept({ attackMode }, button) {
    for (const { options } of this.config.rolls) {
      if ("advantageMode" in options) options.advantageMode = Number(button.value);
      if (attackMode) options.attackMode = attackMode.value;
    }
  }
}
