/** Damage, healing and what follows a change of hit points. */
import { ActiveEffect5e } from "../active-effect.mjs";
import { settings } from "../config.mjs";
import { staticID } from "../utils.mjs";
import { version } from "../version.mjs";

const TRAITS = { immunity: "di", resistance: "dr", vulnerability: "dv" };

const covers = (types, type) => types === true || Boolean(types?.has?.(type));

/** Whether a trait changes this part of the damage. If so, the part is marked. */
function changedBy(change, part, traits, { ignore, downgrade }) {
  const has = name => {
    const { value, bypasses } = traits[TRAITS[name]];
    const bypassed =
      ["bludgeoning", "piercing", "slashing"].includes(part.type) && bypasses.some(key => part.properties?.has(key));
    return value.has(part.type) && !bypassed;
  };
  if (ignore === true || covers(ignore?.[change], part.type)) return false;
  const downgraded = covers(downgrade, part.type);
  const applies =
    { immunity: !downgraded && has("immunity"), resistance: has(downgraded ? "immunity" : "resistance") }[change] ??
    has(change);
  if (applies) (part.active.type ??= {})[change] = true;
  return applies;
}

export const Health = Base =>
  class extends Base {
    calculateDamage(parts, options = {}) {
      const damages = Object.assign(foundry.utils.deepClone(parts), { amount: 0, temp: 0, tempMax: 0 });
      if (Hooks.call("dnd5e.preCalculateDamage", this, damages, options) === false) return false;
      const { multiplier = 1, only, ignore } = options;
      for (const part of damages) {
        const changed = change => changedBy(change, part, this.system.traits, options);
        const heals = part.type in CONFIG.DND5E.healingTypes;
        part.active = { ...part.active, multiplier };
        part.value *= multiplier;
        const scale = (factor, round = value => value) => {
          part.value = round(part.value * factor);
          part.active.multiplier *= factor;
        };
        if ((only && part.type && heals !== (only === "healing")) || changed("immunity")) scale(0);
        else {
          if (changed("resistance")) scale(0.5, Math.trunc);
          if (changed("vulnerability")) scale(2);
          if (part.type === "healing" && options.invertHealing !== false) scale(-1);
        }
        damages[{ temphp: "temp", maximum: "tempMax" }[part.type] ?? "amount"] += part.value;
      }
      damages.amount = Math.trunc(damages.amount);
      if (
        damages.amount > 0 &&
        damages.amount < this.system.attributes.hp.dt &&
        ignore !== true &&
        !ignore?.threshold
      ) {
        damages.amount = 0;
        for (const part of damages)
          Object.assign(part, { value: 0, active: { ...part.active, multiplier: 0, threshold: true } });
      }
      return Hooks.call("dnd5e.calculateDamage", this, damages, options) !== false && damages;
    }

    async applyDamage(parts, options = {}) {
      const { hp } = this.system.attributes;
      if (Number.isNumeric(parts)) {
        parts = [{ value: parts }];
        options.ignore ??= true;
      }
      const damages = this.calculateDamage(parts, options);
      if (!damages) return this;
      const { amount, temp, tempMax } = damages;
      const absorbed = Math.clamp(amount, 0, hp.temp ?? 0);
      const updates = {
        "system.attributes.hp.temp": Math.max(hp.temp - absorbed, temp),
        "system.attributes.hp.tempmax": this._source.system.attributes.hp.tempmax - tempMax,
        "system.attributes.hp.value": Math.clamp(hp.value - amount + absorbed, 0, hp.effectiveMax - tempMax)
      };
      const bar = { attribute: "attributes.hp", value: amount, isDelta: false, isBar: true };
      if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options) === false) return this;
      if (Hooks.call("modifyTokenAttribute", bar, updates) === false) return this;
      await this.update(updates);
      Hooks.callAll("dnd5e.applyDamage", this, amount, options);
      return this;
    }

    async applyTempHP(amount) {
      return amount > this.system.attributes.hp.temp ? this.update({ "system.attributes.hp.temp": amount }) : this;
    }

    async modifyTokenAttribute(attribute, value, isDelta, isBar) {
      if (attribute !== "attributes.hp") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
      const { hp } = this.system.attributes;
      return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
    }

    async _onUpdateHealth(changed, options, userId) {
      const isMine = userId === game.userId;
      const { hp: hpChanged, death: deathChanged } = changed.system?.attributes ?? {};
      if (isMine && hpChanged) await this.updateBloodied();
      if (isMine && version.hasAutoDowned && (hpChanged || deathChanged?.failure === 3)) await this.updateDowned();
      const before = options.dnd5e?.hp;
      if (!hpChanged || !before || options.isRest || options.isAdvancement) return;
      const now = this.system.attributes.hp;
      const [hp, temp] = [now.value - before.value, now.temp - before.temp];
      const total = hp + temp;
      if (!total) return;
      const wasHurt = total < 0 && (temp < 0 || now.value < now.effectiveMax);
      if (isMine && wasHurt && !settings.disableConcentration && options.dnd5e.concentrationCheck !== false) {
        this.challengeConcentration({ dc: this.getConcentrationDC(-total) });
      }
      Hooks.callAll(total > 0 ? "dnd5e.healActor" : "dnd5e.damageActor", this, { hp, temp, total }, changed, userId);
    }

    updateBloodied() {
      const { value, effectiveMax } = this.system.attributes.hp;
      if (!effectiveMax || settings.bloodied === "none" || !(this.system.isCreature || version.bloodiesVehicles))
        return;
      const _id = ActiveEffect5e.ID.BLOODIED;
      if (value > effectiveMax / 2) return this.effects.get(_id)?.delete();
      if (this.effects.has(_id)) return;
      const data = { _id, name: "Bloodied", img: "icons/svg/blood.svg", statuses: ["bloodied"] };
      return ActiveEffect5e.create(data, { parent: this, keepId: true });
    }

    /** 6.0's `autoApplyDowned`. */
    async updateDowned() {
      const { hp, death } = this.system.attributes;
      if (settings.autoApplyDowned === "none" || !death) return;
      if (hp.value > 0) {
        const ids = this.effects.filter(effect => effect.flags.dnd5e?.autoDowned).map(effect => effect.id);
        return ids.length && this.deleteEmbeddedDocuments("ActiveEffect", ids);
      }
      const isNPC = this.type === "npc";
      const faints = settings.autoApplyDowned === "all" || (isNPC && settings.autoApplyDowned === "npcs");
      const dies = (isNPC && !this.system.traits.important) || (faints && death.failure >= 3);
      const id = dies ? "dead" : faints && "unconscious";
      if (!id || !this.inCombat || [id, "dead"].some(status => this.effects.has(staticID(`dnd5e${status}`)))) return;
      const effect = await ActiveEffect5e.fromStatusEffect(id);
      effect.updateSource({ "flags.dnd5e.autoDowned": true, ...(dies && { "flags.core.overlay": true }) });
      await ActiveEffect5e.create(effect, { parent: this, keepId: true });
    }
  };
