/** Facts about the use of a spell. Usage cards are the memory of earlier uses, so every client has it. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { namesOf } from "./names.mjs";
import { numberOf } from "./number.mjs";

/** How far back in the chat log a casting is looked for. */
const CARDS_SEARCHED = 500;

/** @param {any} item */
const isScroll = item => item?.type === "consumable" && item.system.type.value === "scroll";

/** @param {any} item */
const holdsSpell = item => item.type === "spell" || isScroll(item);

/** @param {{ name: string }} activity */
const nameOf = ({ name }) => name;

/**
 * The casting that this use would be, or null if it costs no Breath.
 * @param {any} activity
 * @param {any} usageConfig
 * @param {{ turn: string | null, updates?: any }} context  Without `updates`, it is a preview.
 * @returns {{ name: string, waivable: boolean, doubtful: boolean } | null}
 */
export function castingOf(activity, usageConfig, { turn, updates }) {
  const { actor, item } = activity;
  if (!holdsSpell(item)) return null;
  /** @type {any[]} */
  const feats = actor.itemTypes.feat;
  const casting = core.casting({
    spell: spellOf(activity),
    now: useOf(activity, usageConfig, turn, updates),
    earlier: earlierUses(item.uuid),
    // dnd5e offers concentration only where the spell needs it and the world tracks it.
    concentrating: usageConfig.concentration ? [...actor.concentration.items].some(({ id }) => id === item.id) : null,
    features: feats.flatMap(feat => [...namesOf(feat), ...feat.system.activities.map(nameOf)]),
    legacyFeatures: feats.filter(feat => feat.system.source.rules === "2014").flatMap(namesOf)
  });
  return casting && { name: item.name, ...casting };
}

/**
 * Stamp the usage card with this use.
 * @param {any} activity
 * @param {any} usageConfig
 * @param {any} messageConfig
 * @param {{ turn: string | null, updates: any }} context
 */
export function noteCasting(activity, usageConfig, { data }, { turn, updates }) {
  // A card's Consume button brings no data: that card has its stamp already.
  if (!data || !holdsSpell(activity.item)) return;
  // On dnd5e 6 the card has no flags yet.
  const flags = ((data.flags ??= {})[ID] ??= {});
  flags.casting = useOf(activity, usageConfig, turn, updates);
}

/** @param {any} activity */
export const isSubtleSpell = ({ item, name }) => item.type === "feat" && core.isSubtleSpell([...namesOf(item), name]);

/**
 * @param {any} activity
 * @returns {import("../../pkg/bated_breath.js").Spell}
 */
function spellOf(activity) {
  const { item } = activity;
  const { system } = item;
  const lender = activity.getLinkedActivity()?.item;
  /** @type {any[]} */
  const activities = system.activities.filter((/** @type {any} */ { type }) => type !== "forward");
  activities.sort((a, b) => a.sort - b.sort);
  // A scroll keeps the spell's duration in its activities.
  const { value, units } = system.duration ?? (activities[0] ?? activity).duration;
  return {
    level: system.level ?? item.flags.dnd5e?.spellLevel?.base ?? 0,
    method: system.method ?? "",
    class: system.classIdentifier ?? "",
    source: isScroll(item) ? "copy" : isScroll(lender) ? "scroll" : lender ? "lent" : "known",
    lender: lender ? namesOf(lender) : [],
    vocal: system.properties.has("vocal"),
    vocalAsWritten: item._source.system.properties.includes("vocal"),
    duration: numberOf(value),
    durationUnits: units,
    makesCharges: system.activities.some(addsCharges),
    activities: activities.map(({ id, type, activation, consumption, damage, _source }) => ({
      id,
      kind: type,
      named: Boolean(_source.name),
      takesSlot: consumption.spellSlot,
      ownActivation: activation.override ? (activation.type ?? "") : null,
      fixedDamage: damage?.parts.length > 0 && !damage.parts.some(scales)
    }))
  };
}

/** @param {{ consumption: { targets: { type: string, value: string }[] } }} activity */
const addsCharges = ({ consumption }) =>
  consumption.targets.some(({ type, value }) => type === "itemUses" && value.startsWith("-"));

/** @param {any} part  A part of an activity's damage. */
const scales = ({ scaling }) => Boolean(scaling.mode && (scaling.number || scaling.formula));

/**
 * @param {any} activity
 * @param {any} usageConfig
 * @param {string | null} turn
 * @param {any} updates
 * @returns {import("../../pkg/bated_breath.js").SpellUse & {spell: string}}
 */
function useOf(activity, usageConfig, turn, updates) {
  return {
    spell: activity.item.uuid,
    activity: activity.id,
    spends: updates ? spends(updates) : wouldSpend(activity, usageConfig),
    // It only counts the rays of one turn, and dnd5e works it out anew each time.
    scaling: turn ? Math.max(0, activity.item.scalingIncrease) : 0,
    turn,
    time: game.time.worldTime
  };
}

/** @param {any} updates */
const spends = ({ activity, actor, item, delete: deleted }) =>
  item.length + deleted.length + Object.keys(actor).length + Object.keys(activity).length > 0;

/**
 * @param {any} activity
 * @param {any} usageConfig
 */
function wouldSpend({ consumption, requiresSpellSlot }, { consume, cause }) {
  if (!consume) return false;
  const ticked = (/** @type {boolean | number[] | undefined} */ boxes) => (Array.isArray(boxes) ? boxes.length : boxes);
  const slot = !cause && requiresSpellSlot && consumption.spellSlot && (consume === true || consume.spellSlot);
  const charge = consumption.targets.length && (consume === true || ticked(consume.resources));
  return Boolean(slot || charge || consume.action || ticked(cause?.resources));
}

/** @param {string} spell  The item's UUID. */
function earlierUses(spell) {
  return game.messages.contents.slice(-CARDS_SEARCHED).flatMap((/** @type {any} */ { flags, system }) => {
    const use = flags[ID]?.casting;
    // Refunding a card clears its record of what was spent.
    return use?.spell === spell && (!use.spends || system.deltas) ? [use] : [];
  });
}
