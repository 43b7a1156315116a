/** A world keeps tokens on scenes that were played long ago, or have yet to be. */
import { stateOf } from "../state.mjs";
import { exists } from "../swimmers.mjs";
import { seatOf } from "./fight.mjs";

/** @param {any} scene */
const isInPlay = scene => scene.active || game.users.some(user => user.active && user.viewedScene === scene.id);

/** @param {TokenDocument} token */
export const hasDived = token => (stateOf(token)?.standing?.air ?? "dry") !== "dry";

/**
 * Whether a linked actor has gone on without this token, and is in play on land as another.
 * @param {any} token
 */
export function isLeftBehind(token) {
  if (!token.actorLink || !token.actor || isInPlay(token.parent) || seatOf(token)) return false;
  // Foundry also lists previews, and tokens that have been deleted.
  const isOnLand = (/** @type {any} */ other) =>
    exists(other) && !hasDived(other) && (isInPlay(other.parent) || seatOf(other));
  return token.actor.getDependentTokens({ linked: true }).some(isOnLand);
}

/**
 * Whether it is an NPC that waits on a scene which nobody is playing.
 * @param {any} token
 */
export const isOffstage = token => token.actor.type === "npc" && !token.actor.hasPlayerOwner && !isInPlay(token.parent);
