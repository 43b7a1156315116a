import { ActiveEffect5e } from "../active-effect.mjs";
import { Concentration } from "./concentration.mjs";
import { Health } from "./health.mjs";
import { Rolls } from "./rolls.mjs";
import { Transformation } from "./transformation.mjs";

const { getProperty, hasProperty } = foundry.utils;

export class Actor5e extends Transformation(Rolls(Concentration(Health(Actor)))) {
  getRollData({ roll } = {}) {
    const statuses = Object.fromEntries([...this.statuses].map(id => [id, 1]));
    return {
      ...this.system,
      classes: Object.fromEntries(this.itemTypes.class.map(item => [item.identifier, item.system])),
      prof: this.system.attributes.prof,
      flags: { ...this.flags },
      name: this.name,
      statuses,
      ...(roll && { roll: {} })
    };
  }

  longRest(config) {
    return this.#rest({ type: "long", duration: 480, ...config });
  }

  /** A rest asks nothing here, as with `dialog: false`. */
  async #rest(config) {
    const name = `${config.type}Rest`;
    if (Hooks.call(`dnd5e.pre${name.capitalize()}`, this, config) === false) return;
    if (Hooks.call(`dnd5e.${name}`, this, config) === false) return;
    const { attributes, spells } = this.system;
    const result = { type: config.type, longRest: config.type === "long", updateData: {} };
    if (result.longRest) {
      const slots = Object.entries(spells).map(([key, { max }]) => [key, { value: max }]);
      result.updateData.system = {
        attributes: {
          hp: { value: attributes.hp.max, temp: 0, tempmax: 0 },
          exhaustion: Math.max(attributes.exhaustion - 1, 0)
        },
        spells: Object.fromEntries(slots)
      };
    }
    if (Hooks.call("dnd5e.preRestCompleted", this, result, config) === false) return result;
    await this.update(result.updateData, { isRest: true });
    if (config.advanceTime && game.user.isGM) await game.time.advance(60 * config.duration);
    if (config.chat !== false) {
      const content = `${this.name} takes a ${config.type} rest.`;
      result.message = await ChatMessage.create({
        type: "rest",
        content,
        speaker: ChatMessage.getSpeaker({ actor: this })
      });
    }
    Hooks.callAll("dnd5e.restCompleted", this, result, config);
    return result;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!hasProperty(data, "prototypeToken.width")) this.updateSource(tokenSize(this.system.traits?.size));
  }

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const size = getProperty(changes, "system.traits.size");
    if (size && size !== this.system.traits.size && !hasProperty(changes, "prototypeToken.width"))
      foundry.utils.mergeObject(changes, tokenSize(size));
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this.#recheckFalling();
    const level = getProperty(changes, "system.attributes.exhaustion");
    if (userId !== game.userId || level === undefined) return;
    if (level > 0 !== this.effects.has(ActiveEffect5e.ID.EXHAUSTION)) this.toggleStatusEffect("exhaustion");
  }

  async _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    super._onCreateDescendantDocuments(parent, collection, documents, data, options, userId);
    this.#recheckFalling();
    const tired = documents.some(({ id }) => id === ActiveEffect5e.ID.EXHAUSTION);
    if (userId === game.userId && tired && !this.system.attributes.exhaustion)
      await this.update({ "system.attributes.exhaustion": 1 });
  }

  async _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    this.#recheckFalling();
    if (userId !== game.userId) return;
    if (ids.includes(ActiveEffect5e.ID.EXHAUSTION)) await this.update({ "system.attributes.exhaustion": 0 });
    // dnd5e tidies a character's favourites, which shows as an update that changes nothing.
    if (this.system.favorites) await this.update({ "system.favorites": this.system.favorites });
  }

  #recheckFalling() {
    const uuid = this.flags.dnd5e?.lastMovedToken;
    if (uuid)
      this.getDependentTokens()
        .find(token => token.uuid === uuid)
        ?.updateFalling();
  }
}

function tokenSize(size) {
  const spaces = CONFIG.DND5E.actorSizes[size]?.token ?? 1;
  return { prototypeToken: { width: spaces, height: spaces } };
}
