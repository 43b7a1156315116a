import { staticID } from "./utils.mjs";
import { version } from "./version.mjs";

const { getProperty, setProperty } = foundry.utils;

/** Send a change to where its value is now kept, and give a special trait its declared type. */
function adapt(model, change) {
  const [root, ...rest] = change.key.split(".");
  if (root === "system" && model.documentName === "Actor")
    return { ...change, key: `system.${version.path(rest.join("."))}` };
  const type = CONFIG.DND5E.characterFlags[change.key.replace("flags.dnd5e.", "")]?.type;
  if (type && (getProperty(model, change.key) ?? null) === null) setProperty(model, change.key, type());
  return type === Boolean ? { ...change, value: change.value !== "false" && Boolean(change.value) } : change;
}

export class ActiveEffect5e extends ActiveEffect {
  static ID = { BLOODIED: staticID("dnd5ebloodied"), EXHAUSTION: staticID("dnd5eexhaustion") };

  static async _fromStatusEffect(id, data, options) {
    return super._fromStatusEffect(id, { ...data, ...version.statusData(id) }, options);
  }

  static applyChange(model, change) {
    return super.applyChange(model, adapt(model, change));
  }

  apply(model, change) {
    return super.apply(model, adapt(model, change));
  }

  get isSuppressed() {
    return super.isSuppressed || (this.type !== "enchantment" && Boolean(this.parent?.areEffectsSuppressed));
  }

  async _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (userId !== game.userId || !this.active || !(this.parent instanceof Actor)) return;
    const breaks = ["dead", "incapacitated"].some(id => this.statuses.has(id));
    if (version.promptsToEndConcentration && breaks && this.parent.concentration.effects.size) {
      const speaker = ChatMessage.getSpeaker({ actor: this.parent });
      await ChatMessage.create({ content: "End concentration?", speaker });
    }
    const riders = [...this.statuses].flatMap(
      id => CONFIG.statusEffects.find(status => status.id === id)?.riders ?? []
    );
    const missing = riders.filter(id => !this.parent.effects.has(staticID(`dnd5e${id}`)));
    if (!missing.length) return;
    const effects = await Promise.all(missing.map(async id => (await ActiveEffect5e.fromStatusEffect(id)).toObject()));
    await this.parent.createEmbeddedDocuments("ActiveEffect", effects, { keepId: true });
  }

  getDependents() {
    const unlinked = game.scenes.contents.flatMap(scene =>
      scene.tokens.filter(token => !token.actorLink && token.actor)
    );
    const actors = [...game.actors, ...unlinked.map(token => token.actor)];
    const holders = actors.flatMap(actor => [actor, ...actor.items]);
    return holders.flatMap(({ effects }) => effects.filter(effect => effect.flags.dnd5e?.dependentOn === this.uuid));
  }

  async _preDelete(options, user) {
    if (game.users.activeGM || !this.getDependents().length) return super._preDelete(options, user);
    ui.notifications.warn("Concentration cannot end with no GM on.");
    return false;
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (game.user !== game.users.activeGM || !this.statuses.has("concentrating")) return;
    for (const effect of this.getDependents()) effect.delete();
  }
}
