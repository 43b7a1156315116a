export const ID = "bated-breath";

/** The types of the Region behaviours. */
export const WATER = `${ID}.water`;
export const AIR = `${ID}.air`;
