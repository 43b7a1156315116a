/**
 * One hit is one update of hit points. The client that makes it works out the damage and puts it in the update's
 * options, so the writer hears of it once, from the server, which has checked that the user owns the actor.
 */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { gaugeOf, tokenOf } from "../diver.mjs";
import { numberOf } from "../facts/number.mjs";
import { isMissed, markOf } from "../marks.mjs";
import { observe } from "../relay/observe.mjs";
import { swimmersOf } from "../swimmers.mjs";
import { isReverting } from "./forms.mjs";

/** @typedef {{id: string, damage: number, mark: import("../marks.mjs").Mark}} Hit */

const HP = "system.attributes.hp";

/** @type {WeakMap<object, {amount: number, value?: number}[]>} The amounts of applications whose updates are to come. */
const announced = new WeakMap();

/**
 * Only this hook has the damage beyond the hit points left.
 * @param {any} actor
 * @param {number} amount
 * @param {any} updates
 */
function announce(actor, amount, updates) {
  if (!swimmersOf(actor).length) return;
  const value = updates?.[`${HP}.value`] ?? foundry.utils.getProperty(updates ?? {}, `${HP}.value`);
  const from = actor.system.attributes.hp.value;
  // What is left from before the last change was cancelled.
  const waiting = (announced.get(actor) ?? []).filter((/** @type {any} */ entry) => entry.from === from);
  announced.set(actor, [...waiting, /** @type {any} */ ({ amount, value, from })]);
}

/**
 * @param {any} actor
 * @param {number} value  The hit points that an update sets.
 */
function takeAnnounced(actor, value) {
  const waiting = announced.get(actor) ?? [];
  const index = waiting.findIndex(entry => (entry.value ?? value) === value);
  return index < 0 ? undefined : waiting.splice(index, 1)[0].amount;
}

/**
 * @param {any} actor
 * @param {any} changes
 * @param {any} options
 */
function damageIn(actor, changes, options) {
  const was = actor.system.attributes.hp;
  const hp = { ...was, ...changes.system.attributes.hp };
  const applied = takeAnnounced(actor, hp.value);
  // An update that gives no number leaves the hit points as they are.
  if (options[ID]?.ours || Number.isNaN(Number(hp.value))) return 0;
  const pointsOf = (/** @type {any} */ { value, temp, max, tempmax }) => ({
    value: numberOf(value),
    temp: numberOf(temp),
    max: numberOf(max ?? was.max) + numberOf(tempmax)
  });
  return core.damage({
    before: pointsOf(was),
    after: pointsOf(hp),
    applied: applied === undefined ? null : numberOf(applied),
    upkeep: Boolean(options.isRest || options.isAdvancement),
    restoring: isRestoring(actor, changes, options)
  });
}

/**
 * A change of form and Midi-QOL's undo put back a whole sheet, or mark their update.
 * @param {any} actor
 * @param {any} changes
 * @param {any} options
 */
function isRestoring(actor, changes, options) {
  if ("_stats" in changes || "items" in changes || changes.prototypeToken?.sight) return true;
  // Midi-QOL's own listener sets both options on any update. Its undo brings only the first.
  return options.dnd5e?.concentrationCheck === false ? isReverting(actor) : Boolean(options.noConcentrationCheck);
}

/**
 * @param {any} actor
 * @param {any} changes
 * @param {any} options
 */
function markHit(actor, changes, options) {
  const token = changes.system?.attributes?.hp && tokenOf(actor);
  const damage = token && damageIn(actor, changes, options);
  if (!damage) return;
  const hit = { id: core.newId(), damage, mark: markOf(token) };
  const noted = Boolean(gaugeOf(token)?.exposed);
  // Actors that are updated in one batch share their options.
  options[ID] = { ...options[ID], hits: [...(options[ID]?.hits ?? []), { ...hit, actor: actor.uuid, noted }] };
  // Riding on this write, the hit outlasts a writer that leaves before its save.
  if (noted) foundry.utils.setProperty(changes, `flags.${ID}.hits`, ledgerWith(token, hit));
}

/**
 * @param {any} token
 * @returns {Hit[]}
 */
const hitsOn = token => Object.entries(token.actor.flags[ID]?.hits ?? {}).map(([id, hit]) => ({ ...hit, id }));

/**
 * The change that adds a hit and drops those that are done. Each has its own key, so two at once both stay.
 * @param {TokenDocument} token
 * @param {Hit} hit
 */
function ledgerWith(token, { id, ...hit }) {
  const done = hitsOn(token).filter(other => !isMissed(token, other.id, other.mark));
  const deletion = (/** @type {Hit} */ { id }) =>
    game.release.generation >= 14 ? [id, /** @type {any} */ (globalThis)._del] : [`-=${id}`, null];
  return { ...Object.fromEntries(done.map(deletion)), [id]: hit };
}

/**
 * @param {TokenDocument} token
 * @param {{id: string, damage: number, noted?: boolean}} hit
 * @returns {import("../relay/observe.mjs").Observation}
 */
const observationOf = (token, { id, damage, noted = true }) => ({ token, event: { hit: { damage } }, id, noted });

/**
 * @param {TokenDocument} token
 * @returns {import("./turns.mjs").Missed[]}
 */
export const missedHits = token =>
  hitsOn(token)
    .filter(({ id, mark }) => isMissed(token, id, mark))
    .map(hit => ({ mark: hit.mark, observe: () => observationOf(token, hit) }));

/**
 * @param {any} actor
 * @param {unknown} _changes
 * @param {any} options
 */
function onHit(actor, _changes, options) {
  const hit = options[ID]?.hits?.find?.((/** @type {any} */ it) => it?.actor === actor.uuid);
  const token = hit && tokenOf(actor);
  if (token) observe([observationOf(token, hit)]);
}

/** Called before other modules' `init`, to see an update's options as its caller gave them. */
export function listenForDamage() {
  Hooks.on("dnd5e.preApplyDamage", announce);
  Hooks.on("preUpdateActor", markHit);
  Hooks.on("updateActor", onHit);
}
