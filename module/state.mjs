/** The token flag, which is the only record of Breath. */
import { ID } from "./constants.mjs";

export const STATE_PATH = `flags.${ID}.state`;

/**
 * What is stored on a token. Anyone who owns it can write there, so only the core may trust its shape.
 * @param {any} token  A document, or a token's data.
 * @returns {any}
 */
export const stateOf = token => token?.flags?.[ID]?.state;

/**
 * Whether a list in a token's state has an entry with this id.
 * @param {TokenDocument} token
 * @param {"pending" | "receipts"} list
 * @param {string} id
 */
export function stateHas(token, list, id) {
  const entries = stateOf(token)?.[list];
  return Array.isArray(entries) && entries.some(entry => entry?.id === id);
}

/**
 * The token that holds a state now. Teleporting and changing form can replace a token, but keep its state's id.
 * @param {string | undefined} id
 * @param {any} [scene]  Where to look first.
 * @returns {TokenDocument | undefined}
 */
export function findByState(id, scene) {
  for (const { tokens } of id ? [scene ?? [], game.scenes.contents].flat() : []) {
    const token = tokens.find((/** @type {TokenDocument} */ it) => stateOf(it)?.id === id);
    if (token) return token;
  }
  return undefined;
}
