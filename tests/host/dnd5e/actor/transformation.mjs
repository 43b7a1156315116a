/** Polymorph and Wild Shape. What matters here is what becomes of tokens, their ids and their flags. */
import { simplifyBonus } from "../utils.mjs";

const { deepClone, mergeObject } = foundry.utils;

export class TransformationSetting {
  constructor({ effects = [], keep = [], merge = [], preset = null, tempFormula = "", transformTokens = true } = {}) {
    Object.assign(this, {
      effects: new Set(effects),
      keep: new Set(keep),
      merge: new Set(merge),
      preset,
      tempFormula,
      transformTokens
    });
  }
}

function newForm(actor, target, { effects, keep, merge, tempFormula }) {
  const [own, form] = [actor.toObject(), target.toObject()];
  const kept = { class: keep.has("hp") ? "hp" : "class", feat: "feats", race: "type", spell: "spells" };
  const data = {
    type: own.type,
    name: `${own.name} (${form.name})`,
    img: form.img,
    system: form.system,
    items: [...form.items, ...own.items.filter(item => keep.has(kept[item.type]))],
    effects: [...(effects.size ? own.effects : []), ...form.effects],
    ownership: own.ownership,
    flags: own.flags,
    prototypeToken: {
      ...form.prototypeToken,
      actorLink: own.prototypeToken.actorLink,
      disposition: own.prototypeToken.disposition
    }
  };
  data.system.attributes.exhaustion = own.system.attributes.exhaustion;
  data.system.spells = own.system.spells;
  if (keep.has("hp")) data.system.attributes.hp = { ...own.system.attributes.hp, max: actor.system.attributes.hp.max };
  if (keep.has("mental"))
    for (const key of ["int", "wis", "cha"]) data.system.abilities[key] = own.system.abilities[key];
  if (keep.has("type")) data.system.details.type = own.system.details.type;
  for (const [key, { proficient }] of merge.has("saves") ? Object.entries(own.system.abilities) : []) {
    data.system.abilities[key].proficient ||= proficient;
  }
  const temp = simplifyBonus(tempFormula, { ...actor.getRollData(), source: target.getRollData() });
  if (temp) data.system.attributes.hp.temp = temp;
  const { originalActor = actor.id, previousActorIds = [] } = own.flags.dnd5e ?? {};
  const flags = {
    isPolymorphed: true,
    originalActor,
    previousActorIds: [...previousActorIds, actor.id],
    transformOptions: { keep: [...keep] }
  };
  return mergeObject(data, { flags: { dnd5e: flags } });
}

const looksOf = ({ name, width, height, texture }) => deepClone({ name, width, height, texture });

function tokenChanges(token, form, name, flags) {
  const previousTokenData = token.flags.dnd5e?.previousTokenData ?? looksOf(token._source);
  return {
    ...looksOf(form.prototypeToken),
    name: `${token.name} (${name})`,
    flags: { dnd5e: { ...flags, previousTokenData } }
  };
}

export const Transformation = Base =>
  class extends Base {
    get isPolymorphed() {
      return this.getFlag("dnd5e", "isPolymorphed") || false;
    }

    async transformInto(target, settings = new TransformationSetting(), options = {}) {
      const form = newForm(this, target, settings);
      if (this.isToken) {
        const { token } = this;
        const previousActorData = token.flags.dnd5e?.previousActorData ?? token.delta.toObject();
        const updated = await token.update(tokenChanges(token, form, target.name, { previousActorData }));
        for (const [name, key] of [
          ["Item", "items"],
          ["ActiveEffect", "effects"]
        ]) {
          const lost = token.actor[key].filter(({ id }) => !form[key].some(({ _id }) => _id === id));
          await token.actor.deleteEmbeddedDocuments(
            name,
            lost.map(({ id }) => id)
          );
        }
        delete form.prototypeToken;
        await token.actor.update(form);
        return updated;
      }
      for (const hook of ["dnd5e.transformActor", "dnd5e.transformActorV2"])
        Hooks.callAll(hook, this, target, form, settings, options);
      const { id: actorId } = await this.constructor.create(form);
      if (!settings.transformTokens) return;
      const flags = { isPolymorphed: true, originalActor: form.flags.dnd5e.originalActor };
      const updates = this.getActiveTokens(true, true).map(token => ({
        _id: token.id,
        actorId,
        actorLink: true,
        ...tokenChanges(token, form, target.name, flags)
      }));
      return canvas.scene?.updateEmbeddedDocuments("Token", updates);
    }

    async revertOriginalForm(options = {}) {
      if (!this.isPolymorphed) return;
      Hooks.callAll("dnd5e.revertOriginalForm", this, options);
      const { originalActor, previousActorIds, transformOptions } = this.flags.dnd5e;
      const { value, temp } = this.system.attributes.hp;
      const { keep } = transformOptions;
      const carried = keep.includes("hp")
        ? { system: { attributes: { hp: { value, ...(keep.includes("tempHP") && { temp }) } } } }
        : null;
      if (this.isToken) {
        const data = this.token.toObject();
        const { previousActorData, previousTokenData, ...others } = data.flags.dnd5e;
        Object.assign(data, previousTokenData, { delta: mergeObject(previousActorData, carried ?? {}) });
        data.flags.dnd5e = others;
        const token = await TokenDocument.implementation.create(data, { parent: this.token.parent });
        await this.token.delete({ replacements: { [this.token.id]: token.uuid } });
        return token;
      }
      const original = game.actors.get(originalActor);
      const { x, y, elevation, hidden, rotation, ...prototype } = (await original.getTokenDocument()).toObject();
      const updates = this.getActiveTokens(true, true).map(token => ({
        ...deepClone(prototype),
        ...token.flags.dnd5e?.previousTokenData,
        _id: token.id
      }));
      await canvas.scene?.updateEmbeddedDocuments("Token", updates, { diff: false, recursive: false });
      const forms = [...previousActorIds, this.id].filter(id => id !== original.id && game.actors.has(id));
      if (game.user.isGM) await Actor.implementation.deleteDocuments(forms);
      else await Actor.implementation.updateDocuments(forms.map(_id => ({ _id, "flags.dnd5e.isPolymorphed": false })));
      if (carried) await original.update(carried, { dnd5e: { concentrationCheck: false } });
      return original;
    }
  };
