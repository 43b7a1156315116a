/** Keeps a creature's air when its token is rewritten or replaced, and gives a pasted copy its own. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { STATE_PATH, stateOf } from "../state.mjs";

/** @type {Set<string>} The ids of original actors, and of unlinked tokens' states, whose forms are being reverted. */
const reverting = new Set();

/**
 * True once for each revert.
 * @param {Actor} original
 */
export const isReverting = original => reverting.delete(original.id ?? "");

/** @param {any} actor */
function onRevert(actor) {
  const id = actor.isToken ? stateOf(actor.token)?.id : actor.flags.dnd5e?.originalActor;
  if (id) reverting.add(id);
}

/**
 * dnd5e reverts a linked token by overwriting it with its prototype, flags and all.
 * @param {TokenDocument} token
 * @param {any} changes
 * @param {any} options
 */
function keepState(token, changes, options) {
  const state = options.recursive === false && stateOf(token);
  if (state && changes.flags && "actorId" in changes) {
    foundry.utils.setProperty(changes, STATE_PATH, state);
  }
}

/**
 * A token that comes from another scene has been teleported or carried over, and keeps its air.
 * @param {any} token
 */
function giveOwnAir(token) {
  const state = stateOf(token);
  if (!state || reverting.delete(state.id)) return;
  const isOriginal = (/** @type {any} */ other) => stateOf(other)?.id === state.id;
  if (isOriginal(token.baseActor?.prototypeToken)) token.updateSource({ flags: { [ID]: { state: null } } });
  else if (!token.actorLink && token.parent.tokens.some(isOriginal))
    token.updateSource({ [STATE_PATH]: core.copy(state) });
}

export function listenForForms() {
  Hooks.on("dnd5e.revertOriginalForm", onRevert);
  Hooks.on("preUpdateToken", keepState);
  Hooks.on("preCreateToken", giveOwnAir);
}
