/** Which tokens have anything to do with water. Every listener asks this first, so a dry scene costs one lookup. */
import { isInMappedWater } from "./facts/place.mjs";
import { stateOf } from "./state.mjs";

/** @type {Map<TokenDocument, string>} Each swimmer, with the id of its actor. */
const actorIds = new Map();
/** @type {Map<string, Set<TokenDocument>>} */
const byActorId = new Map();

/** @type {((token: TokenDocument) => void) | undefined} */
let watcher;

/** Calls back whenever something may have changed about a token that is, or just was, a swimmer. */
export const watchSwimmers = (/** @type {typeof watcher} */ callback) => void (watcher = callback);

/** @param {any} token */
export const exists = token => token.parent?.tokens.get(token.id) === token && game.scenes.has(token.parent.id);

/**
 * Whether a token's state is more than history. A damaged one counts, so that it is repaired.
 * @param {TokenDocument} token
 */
function hasLiveState(token) {
  const state = stateOf(token) ?? null;
  return state !== null && (state.standing?.air !== "dry" || Boolean(state.standing.hand || state.standing.felled));
}

/** @param {TokenDocument} token */
export function forget(token) {
  const id = actorIds.get(token) ?? "";
  if (actorIds.delete(token)) watcher?.(token);
  if (byActorId.get(id)?.delete(token) && !byActorId.get(id)?.size) byActorId.delete(id);
}

/**
 * Brings the index up to date for one token, and says whether it is a swimmer.
 * @param {TokenDocument} token
 */
export function note(token) {
  const swims = (hasLiveState(token) || isInMappedWater(token)) && exists(token);
  const id = (swims && token.actorId) || undefined;
  if (id) watcher?.(token);
  if (actorIds.get(token) === id) return Boolean(id);
  forget(token);
  if (!id) return false;
  actorIds.set(token, id);
  byActorId.set(id, (byActorId.get(id) ?? new Set()).add(token));
  return true;
}

/** @param {any} token */
export const isSwimmer = token => actorIds.has(token);

export const hasSwimmers = () => actorIds.size > 0;

export const allSwimmers = () => [...actorIds.keys()].filter(token => token.actor);

/**
 * The swimmers that are this actor.
 * @param {any} actor
 * @returns {TokenDocument[]}
 */
export function swimmersOf(actor) {
  if (!actorIds.size || !actor) return [];
  if (actor.isToken) return actorIds.has(actor.token) ? [actor.token] : [];
  return byActorId.has(actor.id) ? swimmersFrom(actor).filter(token => token.actorLink) : [];
}

/**
 * The swimmers that a change to this world actor can affect, unlinked ones too.
 * @param {any} actor
 */
export const swimmersFrom = actor => [...(byActorId.get(actor.id) ?? [])];
