import { ActiveEffect5e } from "../active-effect.mjs";
import { settings } from "../config.mjs";
import { version } from "../version.mjs";

const SECONDS = { round: 6, minute: 60, hour: 3600, day: 86400 };

export const Concentration = Base =>
  class extends Base {
    get concentration() {
      const effects = this.effects.filter(effect => effect.statuses.has("concentrating"));
      const items = effects.map(effect => this.items.get(effect.flags.dnd5e?.item?.id)).filter(Boolean);
      return { effects: new Set(effects), items: new Set(items) };
    }

    async beginConcentrating(activity, changes = {}) {
      const { item, duration } = activity;
      const data = {
        name: `Concentrating: ${item.name}`,
        img: CONFIG.DND5E.statusEffects.concentrating.img,
        statuses: ["concentrating"],
        duration: { seconds: duration.value * SECONDS[duration.units] || null },
        flags: {
          dnd5e: {
            activity: activity.messageFlags.activity,
            item: activity.messageFlags.item,
            spellLevel: item.system.level
          }
        },
        origin: item.uuid
      };
      foundry.utils.mergeObject(data, changes);
      if (Hooks.call("dnd5e.preBeginConcentrating", this, item, data, activity) === false) return;
      const effect = await ActiveEffect5e.create(data, { parent: this });
      Hooks.callAll("dnd5e.beginConcentrating", this, item, effect, activity);
      return effect;
    }

    /** @param [target]  An effect, its id or its item. By default, everything. */
    async endConcentration(target) {
      const id = target?.id ?? target;
      const ended = [];
      for (const effect of this.concentration.effects) {
        if (id && ![effect.id, effect.flags.dnd5e?.item?.id].includes(id)) continue;
        if (Hooks.call("dnd5e.preEndConcentration", this, effect) === false) continue;
        await effect.delete();
        Hooks.callAll("dnd5e.endConcentration", this, effect);
        ended.push(effect);
      }
      return ended;
    }

    getConcentrationDC(damage) {
      return Math.clamp(Math.floor(damage / 2), 10, settings.rulesVersion === "modern" ? 30 : Infinity);
    }

    async challengeConcentration({ dc = 10 } = {}) {
      if (!this.concentration.effects.size) return null;
      return ChatMessage.implementation.create({
        content: `<div class="card-buttons"><button data-action="concentration" data-dc="${dc}">DC ${dc} Concentration</button></div>`,
        whisper: game.users.filter(user => this.testUserPermission(user, "OWNER")).map(user => user.id),
        speaker: ChatMessage.getSpeaker({ actor: this }),
        ...version.concentrationPrompt(dc)
      });
    }
  };
