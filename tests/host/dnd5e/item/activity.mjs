/** What all activities share: their data, and the steps of using one. */
import { ActivityUsageDialog } from "../dialogs.mjs";
import { BasicRoll, DamageRoll } from "../dice.mjs";
import { count, formula, schemaOf } from "../fields.mjs";
import { getTargetDescriptors, simplifyBonus } from "../utils.mjs";
import { version } from "../version.mjs";
import { applyUpdates, refundUpdates, usageUpdates } from "./consumption.mjs";
import { applyScaling, needsDialog, usageConfigOf } from "./usage.mjs";

const { escapeHTML, mergeObject, setProperty } = foundry.utils;

export const damagePart = () => ({
  number: null,
  denomination: null,
  bonus: formula,
  types: new Set(),
  scaling: { mode: "", number: 1, formula }
});

export function prepareUses(uses) {
  uses.max &&= simplifyBonus(uses.max);
  uses.value = uses.max ? Math.clamp(uses.max - uses.spent, 0, uses.max) : 0;
}

export class Activity extends foundry.abstract.DataModel {
  /** What a type of activity adds to the schema. */
  static shape = () => ({});

  static defineSchema() {
    return schemaOf({
      _id: "",
      type: "",
      name: "",
      sort: 0,
      flags: {},
      activation: { type: "action", override: false },
      consumption: {
        spellSlot: true,
        scaling: { allowed: false },
        targets: [{ type: "", target: "", value: formula }]
      },
      duration: { value: formula, units: "inst", concentration: false, override: false },
      effects: [{ _id: "" }],
      range: { value: null, units: "self", override: false },
      uses: { max: formula, spent: count },
      ...this.shape()
    });
  }

  get id() {
    return this._id;
  }

  get item() {
    return this.parent.parent;
  }

  get actor() {
    return this.item.actor;
  }

  get uuid() {
    return `${this.item.uuid}.Activity.${this.id}`;
  }

  get relativeUUID() {
    return `.Item.${this.item.id}.Activity.${this.id}`;
  }

  get isSpell() {
    return this.item.type === "spell";
  }

  get requiresSpellSlot() {
    const { level, method } = this.item.system;
    return this.isSpell && Boolean(this.actor?.system.spells) && level > 0 && method === "spell";
  }

  get messageFlags() {
    const [activity, item] = [this, this.item].map(({ type, id, uuid }) => ({ type, id, uuid }));
    return { activity, item, targets: getTargetDescriptors() };
  }

  prepareData() {
    this.name ||= this.type === "utility" ? "Use" : this.type.capitalize();
    for (const key of ["activation", "duration", "range"])
      if (!this[key].override) Object.assign(this[key], this.item.system[key]);
    prepareUses(this.uses);
  }

  getLinkedActivity(uuid = this.item.getFlag("dnd5e", "cachedFor")) {
    return this.actor && fromUuidSync(uuid, { relative: this.actor, strict: false });
  }

  getRollData() {
    const data = this.actor.getRollData();
    return { ...data, mod: data.abilities[this.ability]?.mod ?? 0 };
  }

  get ability() {
    return this.actor.system.attributes.spellcasting;
  }

  /** Whether this client may use the activity. If not, it is told. */
  _mayUse() {
    if (this.actor && !this.item.isOwner) ui.notifications.error(`${this.item.name} is not yours to use.`);
    return Boolean(this.actor) && this.item.isOwner;
  }

  async use(usage = {}, dialog = {}, message = {}) {
    if (!this._mayUse()) return;
    // Hooks are given an activity on a copy of the item.
    const item = this.item.clone({}, { keepId: true });
    let activity = item.system.activities.get(this.id);
    const config = usageConfigOf(activity, usage);
    const asking = { configure: true, ...dialog };
    const posting = mergeObject(
      { create: true, data: version.usageMessage(this.messageFlags), hasConsumption: config.hasConsumption },
      message
    );
    if (Hooks.call("dnd5e.preUseActivity", activity, config, asking, posting) === false) return;
    if (asking.configure && needsDialog(config)) {
      if (!(await ActivityUsageDialog.ask({ activity, config, window: { title: item.name } }))) return;
    }
    await applyScaling(item, config, posting);
    activity = item.system.activities.get(this.id);
    const updates = await activity.consume(config, posting);
    if (!updates) return;

    const results = { effects: [], templates: [], updates };
    if (config.concentration?.begin) {
      const effect = await this.actor.beginConcentrating(activity, { "flags.dnd5e.scaling": config.scaling });
      if (effect) results.effects.push(effect);
      posting.data.system.concentration = effect?.id;
      if (config.concentration.end)
        results.effects.push(...(await this.actor.endConcentration(config.concentration.end)));
    }
    results.message = await activity.#postCard(posting);
    const followOn =
      Hooks.call("dnd5e.postUseActivity", activity, config, results) !== false && config.subsequentActions !== false;
    if (followOn) activity._followOn({ data: { [version.originPath]: results.message?.id } });
    return results;
  }

  _followOn() {}

  async consume(config, posting) {
    if (Hooks.call("dnd5e.preActivityConsumption", this, config, posting) === false) return false;
    const updates = await usageUpdates(this, config);
    if (!updates || Hooks.call("dnd5e.activityConsumption", this, config, posting, updates) === false) return false;
    const deltas = await applyUpdates(this, updates);
    if (deltas) setProperty(posting, "data.system.deltas", deltas);
    if (config.cause?.activity) setProperty(posting, "data.system.cause", config.cause.activity);
    return Hooks.call("dnd5e.postActivityConsumption", this, config, posting, updates) !== false && updates;
  }

  async refund(deltas) {
    await applyUpdates(this, refundUpdates(this.actor, deltas));
  }

  async #postCard(posting) {
    const { item } = this;
    const buttons = {
      rollAttack: this.rollAttack && "Attack",
      rollDamage: this.damageParts.length && (this.healing ? "Healing" : "Damage"),
      consumeResource: posting.hasConsumption && "Consume",
      refundResource: posting.hasConsumption && "Refund"
    };
    const html = Object.entries(buttons).map(([action, label]) =>
      label ? `<button type="button" data-action="${action}">${label}</button>` : ""
    );
    const data = {
      type: "usage",
      title: `${item.name} - ${this.name}`,
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
      content: `<div class="chat-card activation-card"><header class="card-header">${escapeHTML(item.name)}</header><div class="card-buttons">${html.join("")}</div></div>`
    };
    const final = mergeObject({ data, rollMode: BasicRoll.getMessageMode() }, posting);
    Hooks.callAll("dnd5e.preCreateUsageMessage", this, final);
    version.applyMode(final.data, final.rollMode);
    const card = final.create === false ? final.data : await ChatMessage.create(final.data);
    Hooks.callAll("dnd5e.postCreateUsageMessage", this, card);
    return card;
  }

  get damageParts() {
    return this.healing ? [this.healing] : (this.damage?.parts ?? []);
  }

  async rollDamage(config = {}, dialog = {}, message = {}) {
    const kind = this.healing ? "healing" : "damage";
    const rolls = this.damageParts.map(({ number, denomination, bonus, types, scaling, base }) => {
      const dice = number + (scaling.mode ? scaling.number * this.item.scalingIncrease : 0);
      const parts = [denomination && `${dice}d${denomination}`, bonus, base && "@mod"].filter(Boolean);
      return { parts, data: this.getRollData(), options: { type: types.first() } };
    });
    const process = { ...config, rolls, subject: this, hookNames: [...(config.hookNames ?? []), "damage"] };
    const results = await DamageRoll.build(
      process,
      dialog,
      this._rollMessage(kind, `${kind.capitalize()} Roll`, message)
    );
    if (!results.length) return;
    await this._remember({ damageType: { ...results.map(roll => roll.options.type) } });
    for (const hook of ["dnd5e.rollDamage", "dnd5e.rollDamageV2"]) Hooks.callAll(hook, results, { subject: this });
    return results;
  }

  _rollMessage(kind, title, message) {
    const data = {
      ...version.rollMessage(kind, {}, this.messageFlags),
      flavor: `${this.item.name} - ${title}`,
      speaker: ChatMessage.getSpeaker({ actor: this.actor })
    };
    return mergeObject({ create: true, data }, message);
  }

  async _remember(choices) {
    if (this.item.isOwner && this.actor.items.has(this.item.id))
      await this.item.setFlag("dnd5e", `last.${this.id}`, choices);
  }
}
