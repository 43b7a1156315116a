/** What the map says of the water around a token. */
import { AIR, ID, WATER } from "../constants.mjs";

/** @import { Place, Pool } from "../../pkg/bated_breath.js" */

/** @param {unknown} value  An unbounded region has an infinite top, and a blank field is null or empty. */
const elevationOf = value => (value !== null && value !== "" && Number.isFinite(Number(value)) ? Number(value) : null);

/**
 * @param {any} token
 * @param {string} type
 * @returns {any[]}
 */
function behaviorsAt(token, type) {
  const found = [];
  for (const region of token.regions ?? []) {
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
export const isInMappedWater = token => Boolean(seaOf(token.parent)) || behaviorsAt(token, WATER).length > 0;

/**
 * @param {any} token
 * @returns {Place}
 */
export const placeOf = token => ({
  pools: behaviorsAt(token, WATER).map(({ system, region }) => ({
    surface: elevationOf(system.surface),
    top: elevationOf(region.elevation.top),
    sealed: system.sealed
  })),
  sea: seaOf(token.parent),
  airPocket: behaviorsAt(token, AIR).length > 0,
  // The prepared elevation is animated, and lags behind.
  elevation: token._source.elevation,
  size: token.actor?.system.traits?.size ?? "",
  units: token.parent.grid.units
});
