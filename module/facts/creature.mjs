/** Gathers the facts about a creature that the state machine needs. */
import { ID } from "../constants.mjs";
import { verdictOf } from "./breathing.mjs";
import { momentOf, seatOf, turnName } from "./fight.mjs";
import { placeOf } from "./place.mjs";
import { isLeftBehind } from "./whereabouts.mjs";

/** @import { Body, Creature } from "../../pkg/bated_breath.js" */

/**
 * The facts that pass quickly. They are taken when an event is heard, because its turn in the queue may come later.
 * @typedef {Pick<Creature, "place" | "fight" | "defeated" | "elsewhere"> & {turn: string}} Sight
 */

/**
 * @param {TokenDocument} token
 * @param {string} [combatId]  The encounter that has just moved.
 * @returns {Sight}
 */
export function sightOf(token, combatId) {
  const place = placeOf(token);
  const seat = seatOf(token, combatId);
  if (!seat) return { place, fight: null, defeated: false, elsewhere: isLeftBehind(token), turn: "" };
  const { combat, turn } = seat;
  return {
    place,
    fight: { combat: combat.id, moment: momentOf(combat.round, combat.turn ?? -1, turn) },
    defeated: combat.turns[turn].defeated,
    turn: turnName(combat)
  };
}

/**
 * The effect by which these rules gave an actor a status.
 * @param {any} actor
 * @param {string} status
 */
export const ourEffect = (actor, status) =>
  actor.effects.find((/** @type {any} */ effect) => effect.flags[ID]?.status === status);

/** @param {unknown} value */
const count = value => Math.max(0, Math.trunc(Number(value)) || 0);

/**
 * @param {any} actor
 * @returns {Body}
 */
export function bodyOf(actor) {
  const { hp, death, exhaustion } = actor.system.attributes ?? {};
  return {
    hp: count(hp?.value),
    successes: count(death?.success),
    failures: count(death?.failure),
    exhaustion: count(exhaustion),
    stable: actor.statuses.has("stable"),
    unconscious: Boolean(ourEffect(actor, "unconscious")),
    prone: Boolean(ourEffect(actor, "prone")),
    concentrating: actor.statuses.has("concentrating")
  };
}

/** @param {any} actor */
export const vigourOf = actor => ({
  hp: count(actor.system.attributes?.hp?.value),
  incapacitated: actor.statuses.has("incapacitated") || !actor.system.isCreature
});

/**
 * @param {any} actor
 * @param {Sight} sight
 * @returns {Creature}
 */
export function creatureOf(actor, { place, fight, defeated, elsewhere = false }) {
  const { exempt, holdMinutes, bonus } = verdictOf(actor);
  const { abilities, traits } = actor.system;
  const knocksOut = (/** @type {any} */ effect) => effect.statuses.has("unconscious") && !effect.flags[ID]?.status;
  return {
    key: actor.uuid,
    con: Math.trunc(abilities?.con?.mod) || 0,
    exempt,
    holdMinutes: holdMinutes ?? null,
    bonus,
    ordinary: actor.type === "npc" && !traits.important,
    defeated: defeated || actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
    asleep: actor.statuses.has("unconscious") && actor.appliedEffects.some(knocksOut),
    tireless: Boolean(traits?.ci?.value.has("exhaustion")),
    elsewhere,
    body: bodyOf(actor),
    place,
    fight,
    now: game.time.worldTime
  };
}
