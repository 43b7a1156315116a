/** Tells from a token's record whether an event that some other document holds has been applied. */
import { seatOf } from "./facts/fight.mjs";
import { stateOf } from "./state.mjs";

/**
 * Whether an event is among the latest that were applied to a token.
 * @param {TokenDocument} token
 * @param {string} id
 */
export const hasSeen = (token, id) => Array.isArray(stateOf(token)?.seen) && stateOf(token).seen.includes(id);

/**
 * How far a creature's record, and its encounter, had got when an event happened.
 * @typedef {[state: string, count: number, round?: number, turn?: number]} Mark
 */

/**
 * @param {TokenDocument} token
 * @returns {Mark}
 */
export function markOf(token) {
  const { id, count } = stateOf(token) ?? {};
  const combat = seatOf(token)?.combat;
  return combat ? [id, count, combat.round, combat.turn] : [id, count];
}

/**
 * Whether a token's record still holds the id of every event since a mark.
 * @param {TokenDocument} token
 * @param {Mark} mark
 */
export function remembers(token, mark) {
  const state = stateOf(token);
  return Array.isArray(state?.seen) && state.id === mark?.[0] && state.count - mark[1] <= state.seen.length;
}

/**
 * Whether an event is known not to have been applied. One that is older than the record's memory is not.
 * @param {TokenDocument} token
 * @param {string} id
 * @param {Mark} mark
 */
export const isMissed = (token, id, mark) => remembers(token, mark) && !hasSeen(token, id);
