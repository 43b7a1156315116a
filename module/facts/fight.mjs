/** Where a token stands in the encounters of the world, whichever of them this client is looking at. */
import { stateOf } from "../state.mjs";

/** @import { Moment } from "../../pkg/bated_breath.js" */

/**
 * The index of a token's turn, or -1. A token that is listed twice still has one turn in a round.
 * @param {any} combat
 * @param {TokenDocument} token
 * @returns {number}
 */
export const turnOf = (combat, token) =>
  combat.turns.findIndex((/** @type {any} */ combatant) => combatant.tokenId === token.id && combatant.token === token);

/**
 * @param {number} round
 * @param {number} current  The index of the turn that the tracker is on.
 * @param {number} turn  The index of the creature's turn.
 * @returns {Moment}
 */
export const momentOf = (round, current, turn) => ({
  round,
  phase: current < turn ? "waiting" : current === turn ? "acting" : "done"
});

/**
 * A token's started encounter. Of several, it is the one that last moved.
 * @param {TokenDocument} token
 * @param {string} [latest]  The id of that one.
 * @returns {{combat: any, turn: number} | undefined}
 */
export function seatOf(token, latest = stateOf(token)?.beat?.[0]) {
  let seat;
  for (const combat of game.combats) {
    const turn = combat.started ? turnOf(combat, token) : -1;
    if (turn >= 0 && (!seat || seat.combat.id !== latest)) seat = { combat, turn };
  }
  return seat;
}

/**
 * Names the turn that an encounter is on, whoever's it is.
 * @param {any} combat
 */
export const turnName = combat => `${combat.round}.${combat.combatant?.id}`;
