/** Where two tokens are, for sharing and crushing. */
import { numberOf } from "./number.mjs";

/** @import { Grapple, Space, Spaces } from "../../pkg/bated_breath.js" */

/**
 * @param {any} token
 * @returns {Space}
 */
function spaceOf({ _source: { x, y, elevation, width, height }, parent: { grid } }) {
  return { x: x / grid.size, y: y / grid.size, z: elevation / grid.distance, width, height };
}

/**
 * @param {any} one
 * @param {any} other
 */
function hexSteps(one, other) {
  const { grid } = one.parent;
  /** @type {object[][]} */
  const [from, to] = [one, other].map(token =>
    token.getOccupiedGridSpaceOffsets(token._source).map((/** @type {object} */ hex) => grid.getCenterPoint(hex))
  );
  return Math.round(Math.min(...from.flatMap(a => to.map(b => grid.measurePath([a, b]).distance))) / grid.distance);
}

/**
 * @param {any} one
 * @param {any} other
 * @returns {Spaces | null}  Null if they are on different scenes.
 */
export function spacesOf(one, other) {
  if (one.parent !== other.parent) return null;
  const { distance, units, isHexagonal } = one.parent.grid;
  return { pair: [spaceOf(one), spaceOf(other)], hexSteps: isHexagonal ? hexSteps(one, other) : null, distance, units };
}

/**
 * @param {any} attacker
 * @param {any} target
 * @returns {Grapple}
 */
export function grappleOf(attacker, target) {
  /** @type {any[]} A glaive does not lengthen the arms, but a tentacle is one. */
  const limbs = attacker.actor.itemTypes.weapon.filter((/** @type {any} */ it) => it.system.type.value === "natural");
  return {
    spaces: spacesOf(attacker, target),
    reaches: limbs.map(({ system: { range } }) => [numberOf(range.reach), range.units ?? ""]),
    grappled: target.actor.statuses.has("grappled"),
    incapacitated: isIncapacitated(attacker.actor)
  };
}

/** @param {any} actor  dnd5e 5 gives no status at 0 hit points. */
export const isIncapacitated = actor => actor.statuses.has("incapacitated") || !(actor.system.attributes.hp.value > 0);
