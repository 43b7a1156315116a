/** The configuration of one use of an activity. */
import { settings } from "../config.mjs";

export function usageConfigOf(activity, usage) {
  const { actor, item, consumption, requiresSpellSlot } = activity;
  const config = foundry.utils.deepClone(usage);
  const lender = activity.getLinkedActivity(config.cause?.activity);
  const lenderPays = lender?.consumption.targets.length > 0 && (consumption.spellSlot || !activity.isSpell);
  const takesSlot = !lender && requiresSpellSlot && consumption.spellSlot;
  if (config.create !== false) config.create = { measuredTemplate: false, ...config.create };
  if (config.consume !== false) {
    config.consume = { resources: [...consumption.targets.keys()], spellSlot: takesSlot, ...config.consume };
    config.hasConsumption = consumption.targets.length > 0 || lenderPays || takesSlot;
  }

  const scrollLevel = item.flags.dnd5e?.spellLevel;
  const { level } = item.system;
  const scales = lender
    ? lender.consumption.scaling.allowed
    : consumption.scaling.allowed || (activity.isSpell && level > 0);
  if (scrollLevel || !scales) config.scaling = false;
  if (scrollLevel) config.spell = { slot: scrollLevel.value };
  else if (requiresSpellSlot) {
    config.spell = { slot: `spell${lender?.spell.level ?? level}`, ...config.spell };
    config.scaling ??= Math.max(actor.system.spells[config.spell.slot].level - level, 0);
  }
  config.scaling ??= 0;

  if (activity.duration.concentration && !settings.disableConcentration) {
    const current = actor.concentration.effects.first();
    config.concentration = { begin: true, ...(current && { end: current.id }), ...config.concentration };
  }
  if (lender) config.cause = { activity: lender.relativeUUID, resources: lenderPays, ...config.cause };
  return config;
}

export function needsDialog({ concentration, consume, cause, hasConsumption, scaling }) {
  const spends = consume.spellSlot || consume.resources?.length || cause?.resources;
  return Boolean(concentration?.begin || (spends && hasConsumption) || scaling !== false);
}

/** Settle the level of the casting, and put it on the copy of the item. */
export async function applyScaling(item, config, { data }) {
  const scrollLevel = item.flags.dnd5e?.spellLevel;
  const slot = item.type === "spell" && item.actor.system.spells?.[config.spell?.slot];
  if (scrollLevel) config.scaling = scrollLevel.value - scrollLevel.base;
  else if (slot) config.scaling = (data.system.spellLevel = slot.level) - item.system.level;
  if (config.scaling) item.updateSource({ "flags.dnd5e.scaling": (data.system.scaling = config.scaling) });
}
