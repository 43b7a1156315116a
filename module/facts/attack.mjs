import { setting } from "../settings.mjs";
import { namesOf } from "./names.mjs";
import { numberOf } from "./number.mjs";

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

/**
 * Between the nearest spaces of two tokens, in the scene's units. A creature is as tall as it is wide.
 * @param {TokenDocument} from
 * @param {TokenDocument} to
 */
function distanceBetween(from, to) {
  const [a, b] = [from, to].map(spacesOf);
  /** @type {(span: number[], other: number[]) => number} */
  const nearest = ([low, high], [otherLow]) => Math.clamp(otherLow, low, high);
  const start = { x: nearest(a.x, b.x), y: nearest(a.y, b.y), elevation: nearest(a.z, b.z) };
  const end = { x: nearest(b.x, [start.x]), y: nearest(b.y, [start.y]), elevation: nearest(b.z, [start.elevation]) };
  return /** @type {Scene} */ (from.parent).grid.measurePath([start, end], {}).distance;
}

/**
 * The first and last centre of a token's spaces, along each axis. The source is read, as prepared positions are animated.
 * @param {TokenDocument} token
 */
function spacesOf(token) {
  const { x, y, elevation, width, height } = token._source;
  const size = token.getSize({ width, height });
  /** @type {(start: number, pixels: number, spaces: number) => number[]} */
  const span = (start, pixels, spaces) => {
    const inset = pixels / Math.max(spaces, 1) / 2;
    return [start + inset, start + pixels - inset];
  };
  const rise = Math.max(width - 1, 0) * /** @type {Scene} */ (token.parent).grid.distance;
  return { x: span(x, size.width, width), y: span(y, size.height, height), z: [elevation, elevation + rise] };
}
