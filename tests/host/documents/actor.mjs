import { CONST, isV14 } from "../constants.mjs";
import { recordEmbedded, recordUpdate } from "../data/delta.mjs";
import * as fields from "../data/fields.mjs";
import { expandObject, getProperty, mergeObject } from "../util/objects.mjs";
import { ActiveEffect, modeOf } from "./active-effect.mjs";
import { describe, Document } from "./document.mjs";
import { Item } from "./item.mjs";
import { filed, identity, named, typed } from "./schema.mjs";
import { PrototypeToken } from "./token.mjs";

export class Actor extends Document {
  static metadata = describe("Actor", { ActiveEffect: "effects", Item: "items" });

  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static defineSchema() {
    return {
      ...identity(),
      ...named(),
      ...typed(this),
      ...filed(),
      img: new fields.FilePathField({ initial: data => this.implementation.getDefaultArtwork(data).img }),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
      items: new fields.EmbeddedCollectionField(Item),
      effects: new fields.EmbeddedCollectionField(ActiveEffect)
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { overrides: {}, statuses: new Set(), _deletedTokens: [] });
  }

  get isToken() {
    return !!this.parent;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get inCombat() {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  getRollData() {
    return this.system;
  }

  /* Effects */

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter(effect => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter(effect => effect.isTemporary);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  prepareData() {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  applyActiveEffects(phase = "initial") {
    const effects = this.appliedEffects;
    if (phase === "initial") {
      this.overrides = {};
      this.statuses.clear();
      for (const effect of effects) effect.statuses.forEach(id => this.statuses.add(id));
    }
    const changes = effects
      .flatMap(effect =>
        effect.changes.map(change => ({ ...change, effect, priority: change.priority ?? modeOf(change) * 10 }))
      )
      .filter(change => change.key && (change.phase ?? "initial") === phase)
      .sort((a, b) => a.priority - b.priority);
    const apply = change =>
      isV14() ? change.effect.constructor.applyChange(this, change) : change.effect.apply(this, change);
    mergeObject(this.overrides, expandObject(Object.assign({}, ...changes.map(apply))));
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(s => s.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(effect => {
      return status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId);
    });
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(effect => effect.id)
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = await ActiveEffect.implementation.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.implementation.create(effect, { parent: this, keepId: true });
  }

  /* Tokens */

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    // Foundry holds them weakly, so deleted tokens can linger here. The host never lets them go.
    return [scenes]
      .flat()
      .flatMap(scene => [
        ...scene.tokens.having("actorId", this.id),
        ...this._deletedTokens.filter(it => it.parent === scene)
      ])
      .filter(token => !linked || token.actorLink);
  }

  getActiveTokens(linked = false, document = false) {
    const tokens = this.getDependentTokens({ linked }).filter(token => canvas.scene?.tokens.get(token.id) === token);
    return document ? tokens : tokens.map(token => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = { ...this.prototypeToken.toObject(), actorId: this.id };
    source.name ||= this.name;
    return new CONFIG.Token.documentClass(mergeObject(source, data), options);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const attr = getProperty(this.system, attribute);
    const target = isDelta ? (isBar ? attr.value : attr) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(target, 0, attr.max) }
      : { [`system.${attribute}`]: target };
    const proceed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return proceed ? this.update(updates) : this;
  }

  /** After `changed` (this actor or something in it) was saved: keep token deltas and synthetic actors in step. */
  _syncTokens(changed, entry) {
    if (!this.isToken) return this.getDependentTokens().forEach(token => token._refreshSyntheticActor());
    const { delta } = this.token._source;
    const sources = { base: this.token.baseActor._source, actor: this._source };
    if (changed === this) return recordUpdate(delta, { ...sources, changes: entry });
    const child = changed.parent === this ? changed : changed.parent;
    recordEmbedded(delta, { ...sources, key: child.collectionName, ids: [child.id] });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
  }
}
