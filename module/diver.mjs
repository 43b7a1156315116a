/** One creature in the water. A linked actor can have several tokens there, which share one state. */
import { core } from "./core.mjs";
import { creatureOf, sightOf } from "./facts/creature.mjs";
import { seatOf } from "./facts/fight.mjs";
import { rulesOf } from "./facts/rules.mjs";
import { hasDived, isLeftBehind } from "./facts/whereabouts.mjs";
import { stateOf } from "./state.mjs";
import { isSwimmer, swimmersOf } from "./swimmers.mjs";

/** @param {TokenDocument} token */
const isUnder = token => core.gauge(stateOf(token), creatureOf(token.actor, sightOf(token)), rulesOf()).under;

/**
 * Of one actor's tokens, the one where it really is: in a fight, or else on the active scene.
 * @param {TokenDocument[]} tokens
 * @returns {TokenDocument | undefined}
 */
function leadOf(tokens) {
  if (tokens.length < 2) return tokens[0];
  const rank = (/** @type {TokenDocument} */ token) => (seatOf(token) ? 2 : 0) + (token.parent?.active ? 1 : 0);
  return tokens.toSorted((a, b) => rank(b) - rank(a) || (a.uuid < b.uuid ? -1 : 1))[0];
}

/**
 * The creature that a token stands for: the tokens that hold its state, the one that says where it is, and that state.
 * @param {TokenDocument} token
 * @param {boolean} [diving]  The token is about to be put underwater.
 * @returns {{key: string, tokens: TokenDocument[], lead: TokenDocument, state: unknown}}
 */
export function diverOf(token, diving = false) {
  const actor = /** @type {Actor} */ (token.actor);
  const others = swimmersOf(actor).filter(other => other !== token);
  const alone = { key: actor.uuid, tokens: [token], lead: token, state: stateOf(token) };
  if (!others.length) return alone;
  if (!diving && !isUnder(token)) return { ...alone, key: token.uuid };

  const tokens = [token, ...others.filter(isUnder)];
  const lead = leadOf(tokens) ?? token;
  // A token that was left behind on another scene must not hand its stale air to one that has just dived.
  const isCurrent = (/** @type {TokenDocument} */ it) => hasDived(token) || it.parent === token.parent || seatOf(it);
  const holder = [lead, ...tokens].find(it => hasDived(it) && isCurrent(it)) ?? token;
  return { key: actor.uuid, tokens, lead, state: stateOf(holder) };
}

/**
 * The token through which an actor's damage and spells count.
 * @param {any} actor
 */
export function tokenOf(actor) {
  const tokens = swimmersOf(actor);
  return leadOf(tokens.length > 1 && tokens.some(isUnder) ? tokens.filter(isUnder) : tokens);
}

/**
 * The arguments with which the core reads a token's creature.
 * @param {TokenDocument} token
 * @returns {[state: unknown, import("../pkg/bated_breath.js").Creature, import("../pkg/bated_breath.js").Rules]}
 */
export function factsOf(token) {
  const { lead, state } = diverOf(token);
  return [state, creatureOf(token.actor, sightOf(lead)), rulesOf()];
}

/**
 * All that there is to show about a token, or null if it has nothing to do with water.
 * @param {TokenDocument} token
 */
export const gaugeOf = token => (isSwimmer(token) && token.actor ? core.gauge(...factsOf(token)) : null);

/**
 * The token of an actor to which the standard underwater rules apply.
 * @param {any} actor
 */
export function immersedToken(actor) {
  const token = tokenOf(actor);
  return token && !isLeftBehind(token) && gaugeOf(token)?.immersed ? token : undefined;
}
