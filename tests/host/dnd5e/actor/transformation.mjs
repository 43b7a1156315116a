/** Polymorph and Wild Shape. What matters here is what becomes of tokens, their ids and their flags. */
const { deepClone, mergeObject } = foundry.utils;

export class TransformationSetting {
  constructor({ keep = [], preset = null, transformTokens = true } = {}) {
    Object.assign(this, { keep: new Set(keep), preset, transformTokens });
  }
}

function newForm(actor, target, { keep }) {
  const [own, form] = [actor.toObject(), target.toObject()];
  const kept = { class: "class", feat: "feats", spell: "spells" };
  const data = {
    type: own.type,
    name: `${own.name} (${form.name})`,
    img: form.img,
    system: form.system,
    items: [...form.items, ...own.items.filter(item => keep.has(kept[item.type]))],
    effects: form.effects,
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
      const carried = transformOptions.keep.includes("hp")
        ? { "system.attributes.hp.value": this.system.attributes.hp.value }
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
