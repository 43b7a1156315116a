import { staticID } from "../utils.mjs";

const { mergeObject } = foundry.utils;

export class Item5e extends Item {
  get identifier() {
    return this.system.identifier || this.name.slugify({ strict: true });
  }

  get scalingIncrease() {
    return this.system.scalingIncrease ?? this.flags.dnd5e?.scaling ?? 0;
  }

  get areEffectsSuppressed() {
    const { equipped, attuned, attunement } = this.system;
    return (equipped === false && this.type !== "consumable") || (attunement === "required" && !attuned);
  }

  get #casts() {
    return this.system.activities?.getByType("cast") ?? [];
  }

  getEmbeddedDocument(name, id, options) {
    return name === "Activity" ? this.system.activities?.get(id) : super.getEmbeddedDocument(name, id, options);
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    for (const effect of this.effects.filter(({ type, active }) => type === "enchantment" && active)) {
      for (const change of effect.changes) effect.apply(this, change);
    }
  }

  /** Where dnd5e would ask which activity is meant, this takes the first. */
  async use(config, dialog, message) {
    return this.system.activities?.contents[0]?.use(config, dialog, message);
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.actor?.type === "npc" && "equipped" in this.system && data.system?.equipped === undefined)
      this.updateSource({ "system.equipped": true });
  }

  async _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    const uncached = this.#casts.filter(cast => !cast.cachedSpell);
    if (userId !== game.userId || !this.actor || !uncached.length) return;
    const spells = (await Promise.all(uncached.map(cast => cast.getCachedSpellData()))).filter(Boolean);
    if (spells.length) await this.actor.createEmbeddedDocuments("Item", spells);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (userId !== game.userId) return;
    for (const cast of this.#casts.filter(({ id }) => changes.system?.activities?.[id])) {
      cast.cachedSpell?.effects.get(cast.constructor.ENCHANTMENT_ID).update({ changes: cast.getSpellChanges() });
    }
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    const ids = this.#casts.map(cast => cast.cachedSpell?.id).filter(Boolean);
    if (userId === game.userId && ids.length)
      queueMicrotask(() =>
        this.actor.deleteEmbeddedDocuments(
          "Item",
          ids.filter(id => this.actor.items.has(id))
        )
      );
  }

  /** A compendium's spell is lent by a Cast activity. Any other is copied onto the scroll. */
  static async createScrollFromSpell(spell, options = {}, { level = spell.system.level } = {}) {
    const consumption = { targets: [{ type: "itemUses", value: "1" }] };
    const scroll = {
      type: "consumable",
      name: `Spell Scroll: ${spell.name}`,
      system: { type: { value: "scroll" }, uses: { max: "1", autoDestroy: true } }
    };
    if (spell.pack) {
      scroll.system.activities = {
        [staticID("dnd5escrollspell")]: { type: "cast", consumption, spell: { uuid: spell.uuid, level } }
      };
    } else {
      const { effects, system } = spell.toObject();
      for (const activity of Object.values(system.activities)) {
        for (const key of ["activation", "duration", "range"])
          if (!activity[key].override) Object.assign(activity[key], system[key], { override: true });
        activity.duration.concentration = system.properties.includes("concentration");
        Object.assign(activity.consumption, consumption);
      }
      const { activities, description, properties } = system;
      mergeObject(scroll, {
        effects,
        system: { activities, description, properties },
        "flags.dnd5e.spellLevel": { value: level, base: system.level }
      });
    }
    return new this(mergeObject(scroll, options));
  }
}
