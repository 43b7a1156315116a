/** Keeps a creature's air when its token is rewritten or replaced, and gives a pasted copy its own. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { track } from "../relay/queue.mjs";
import { STATE_PATH, stateOf } from "../state.mjs";
import { exists } from "../swimmers.mjs";
import { report } from "../text.mjs";

/**
 * The reverts under way, by the id of the original actor or of an unlinked token's state.
 * @type {Map<string, {carried: {exhaustion: number}, hpToFollow: boolean}>}
 */
const reverting = new Map();

/** @type {number | undefined} Every move of every token would call that listener, so it waits for the first revert. */
let keeping;

/**
 * True once for each revert.
 * @param {Actor} original
 */
export const isReverting = original => reverting.delete(original.id ?? "");

/**
 * dnd5e brings back the old sheet as it was. What lack of air has done in the meantime is carried over to it.
 * @param {any} actor
 */
function onRevert(actor) {
  keeping ??= Hooks.on("preUpdateToken", keepState);
  const state = actor.getDependentTokens().filter(exists).map(stateOf).find(Boolean);
  if (!state) return;
  const { exhaustion, death, hp } = actor.system.attributes;
  const hpToFollow = Boolean(state.standing?.felled && actor.flags.dnd5e?.transformOptions?.keep?.includes("hp"));
  const dying = { hp: { value: hp.value }, death: { success: death.success, failure: death.failure } };
  const carried = { exhaustion, ...(hpToFollow && dying) };
  const original = !actor.isToken && game.actors.get(actor.flags.dnd5e?.originalActor);
  reverting.set(original ? original.id : state.id, { carried, hpToFollow });
  if (original) carryOver(original, original.id);
}

/**
 * @param {any} actor
 * @param {string} key
 */
function carryOver(actor, key) {
  const { carried, hpToFollow } = reverting.get(key) ?? {};
  if (!carried || (!hpToFollow && carried.exhaustion === actor.system.attributes.exhaustion)) return;
  const options = { [ID]: { ours: true }, dnd5e: { concentrationCheck: false } };
  track(actor.update({ system: { attributes: carried } }, options)).catch(report);
}

/**
 * dnd5e reverts an unlinked token by replacing it.
 * @param {TokenDocument} token
 */
function onReplaced(token) {
  const id = stateOf(token)?.id;
  carryOver(token.actor, id);
  reverting.delete(id);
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
    // Until dnd5e has copied the hit points back, the old ones would look like healing.
    if (reverting.get(changes.actorId)?.hpToFollow) options[ID] = { hpToFollow: true };
  }
}

/**
 * A token that comes from another scene has been teleported or carried over, and keeps its air.
 * @param {any} token
 */
function giveOwnAir(token) {
  const state = stateOf(token);
  if (!state || reverting.has(state.id)) return;
  const isOriginal = (/** @type {any} */ other) => stateOf(other)?.id === state.id;
  if (isOriginal(token.baseActor?.prototypeToken)) token.updateSource({ flags: { [ID]: { state: null } } });
  else if (!token.actorLink && token.parent.tokens.some(isOriginal))
    token.updateSource({ [STATE_PATH]: core.copy(state) });
}

export function listenForForms() {
  Hooks.on("dnd5e.revertOriginalForm", onRevert);
  Hooks.on("preCreateToken", giveOwnAir);
  Hooks.on("createToken", onReplaced);
}
