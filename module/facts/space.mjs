/** Where two tokens are, for sharing, crushing and shooting. */
import { core } from "../core.mjs";
import { vigourOf } from "./creature.mjs";
import { numberOf } from "./number.mjs";

/** @import { Grapple, Space, Spaces } from "../../pkg/bated_breath.js" */

/**
 * The source is read, because prepared positions are animated.
 * @param {any} token
 * @returns {Space}
 */
function spaceOf({ _source: { x, y, elevation, width, height }, parent: { grid } }) {
  return { x: x / grid.size, y: y / grid.size, z: elevation / grid.distance, width, height };
}

/**
 * The centres of the nearest hexes of two tokens, and the distance between them.
 * @param {any} one
 * @param {any} other
 * @returns {{ends: {x: number, y: number}[], distance: number}}
 */
function nearestHexes(one, other) {
  const { grid } = one.parent;
  /** @type {{x: number, y: number}[][]} */
  const [from, to] = [one, other].map(token =>
    token.getOccupiedGridSpaceOffsets(token._source).map((/** @type {object} */ hex) => grid.getCenterPoint(hex))
  );
  const paths = from.flatMap(a => to.map(b => ({ ends: [a, b], distance: grid.measurePath([a, b]).distance })));
  return paths.reduce((best, path) => (path.distance < best.distance ? path : best));
}

/**
 * Between the nearest spaces of two tokens, in the scene's units and by its rule for diagonals.
 * @param {any} one
 * @param {any} other
 * @returns {number}
 */
export function distanceBetween(one, other) {
  const { grid } = one.parent;
  const hexes = grid.isHexagonal ? nearestHexes(one, other).ends : [];
  const ends = core.nearest([spaceOf(one), spaceOf(other)]).map(([x, y, z], index) => ({
    ...(hexes[index] ?? { x: x * grid.size, y: y * grid.size }),
    elevation: z * grid.distance
  }));
  return grid.measurePath(ends, {}).distance;
}

/**
 * @param {any} one
 * @param {any} other
 * @returns {Spaces | null}  Null if they are on different scenes.
 */
export function spacesOf(one, other) {
  if (one.parent !== other.parent) return null;
  const { distance, units, isHexagonal } = one.parent.grid;
  const hexSteps = isHexagonal ? Math.round(nearestHexes(one, other).distance / distance) : null;
  return { pair: [spaceOf(one), spaceOf(other)], hexSteps, distance, units };
}

/**
 * @param {any} attacker
 * @param {any} target
 * @param {User} user  Who asks for it.
 * @returns {Grapple}
 */
export function grappleOf(attacker, target, user) {
  /** @type {any[]} A glaive does not lengthen the arms, but a tentacle is one. */
  const limbs = attacker.actor.itemTypes.weapon.filter((/** @type {any} */ it) => it.system.type.value === "natural");
  return {
    spaces: spacesOf(attacker, target),
    reaches: limbs.map(({ system: { range } }) => [numberOf(range.reach), range.units ?? ""]),
    grappled: target.actor.statuses.has("grappled"),
    attacker: vigourOf(attacker.actor),
    target: vigourOf(target.actor),
    byGm: user.isGM
  };
}
