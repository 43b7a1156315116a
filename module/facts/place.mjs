/** What the map says of the water around a token. */
import { AIR, ID, WATER } from "../constants.mjs";

/** @import { Place, Pool } from "../../pkg/bated_breath.js" */

/** @param {unknown} value  An unbounded region has an infinite top, and a blank field is null or empty. */
const elevationOf = value => (value !== null && value !== "" && Number.isFinite(Number(value)) ? Number(value) : null);

/**
 * @param {Iterable<any> | null} regions
 * @param {string} type
 * @returns {any[]}
 */
function behaviorsIn(regions, type) {
  const found = [];
  for (const region of regions ?? []) {
    for (const behavior of region.behaviors) if (behavior.type === type && behavior.active) found.push(behavior);
  }
  return found;
}

/**
 * @param {any} scene
 * @returns {Pool | null}
 */
function seaOf(scene) {
  const water = scene.flags[ID]?.water;
  if (!water?.submerged) return null;
  const surface = elevationOf(water.surface);
  return { surface, top: null, sealed: surface === null };
}

/** @param {TokenDocument} token */
export const isInMappedWater = token =>
  Boolean(seaOf(token.parent) || (token.regions?.size && behaviorsIn(token.regions, WATER).length));

/**
 * @param {any} token
 * @param {any} [waypoint]  A position that it passed through, in place of where it is.
 * @returns {Place}
 */
export function placeOf(token, waypoint) {
  const isThere = (/** @type {any} */ region) => token.testInsideRegion(region, waypoint);
  const regions = waypoint ? token.parent.regions.filter(isThere) : token.regions;
  return {
    pools: behaviorsIn(regions, WATER).map(({ system, region }) => ({
      surface: elevationOf(system.surface),
      top: elevationOf(region.elevation.top),
      sealed: system.sealed
    })),
    sea: seaOf(token.parent),
    airPocket: behaviorsIn(regions, AIR).length > 0,
    // The prepared elevation is animated, and lags behind.
    elevation: (waypoint ?? token._source).elevation,
    size: token.actor?.system.traits?.size ?? "",
    units: token.parent.grid.units
  };
}
