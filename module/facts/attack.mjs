import { setting } from "../settings.mjs";
import { namesOf } from "./names.mjs";
import { numberOf } from "./number.mjs";
import { distanceBetween } from "./space.mjs";

/**
 * An attack, as the core needs it.
 * @param {any} activity
 * @param {string | undefined} attackMode
 * @param {TokenDocument} token  The attacker.
 * @param {TokenDocument[]} targets
 * @returns {import("../../pkg/bated_breath.js").Attack}
 */
export function attackOf(activity, attackMode, token, targets) {
  const { actor, item } = activity;
  // An activity that takes its weapon's range reports the long range as its own.
  const range = activity.range.override ? activity.range : (item.system.range ?? activity.range);
  const { grid } = /** @type {Scene} */ (token.parent);
  return {
    legacy: game.settings.get("dnd5e", "rulesVersion") === "legacy",
    meleePenalty: setting("meleePenalty"),
    rangedPenalty: setting("rangedPenalty"),
    longRangeMiss: setting("longRangeMiss"),
    actionType: activity.getActionType(attackMode),
    unarmed: activity.attack.type.classification === "unarmed",
    baseItem: item.system.type?.baseItem ?? "",
    names: namesOf(item),
    damageTypes: activity.damage.parts.flatMap((/** @type {any} */ { types }) => [...types]),
    swimSpeed: swimSpeedOf(actor),
    range: numberOf(range.value),
    rangeUnits: range.units ?? "",
    distances: targets.map(target => distanceBetween(token, target)),
    distanceUnits: grid.units
  };
}

/**
 * The prepared speed is 0 while prone or grappled, so this falls back on what it was prepared from.
 * @param {any} actor
 */
function swimSpeedOf({ system, overrides, _source }) {
  // dnd5e 6 keeps the speeds one level down.
  const swim = (/** @type {any} */ data) => {
    const movement = data?.attributes?.movement;
    return (movement?.speeds ?? movement)?.swim;
  };
  const formula = swim(overrides.system) ?? (swim(_source.system) || system.attributes.movement.fromSpecies?.swim);
  // A speed that it refers to, such as walking, is 0 too for now.
  return swim(system) || dnd5e.utils.simplifyBonus(String(formula ?? 0).replace(/@[\w.]+/g, "1"));
}
