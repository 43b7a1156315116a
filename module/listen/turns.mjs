/** The combat tracker. Only the creatures whose turns it passed are touched. */
import { diverOf } from "../diver.mjs";
import { momentOf, seatOf, turnName, turnOf } from "../facts/fight.mjs";
import { look, observe } from "../relay/observe.mjs";
import { allSwimmers, hasSwimmers, isSwimmer } from "../swimmers.mjs";

/** @import { Observation } from "../relay/observe.mjs" */

/** @type {WeakMap<object, {round: number, combatant: any}>} A turn is its combatant: indexes shift with the roster. */
const positions = new WeakMap();

/** @param {any} combat */
const positionOf = combat => ({ round: combat.round, combatant: combat.started ? combat.combatant : undefined });

/** @param {any} combat */
export const notePosition = combat => void positions.set(combat, positionOf(combat));

/** @param {any} combat */
function onTrackerMoved(combat) {
  const from = positions.get(combat) ?? { round: 0, combatant: undefined };
  const to = positionOf(combat);
  if (from.round === to.round && from.combatant === to.combatant) return;
  positions.set(combat, to);
  if (!hasSwimmers()) return;

  /** @type {any[]} */
  const turns = combat.turns;
  const current = turns.indexOf(to.combatant);
  const found = turns.indexOf(from.combatant);
  // If the last combatant has been removed, the new turn starts and no other passes.
  const isRemoved = found < 0 && from.combatant;
  const round = isRemoved ? to.round : from.round;
  const prior = isRemoved ? current - 0.5 : found;

  // Each turn from one position to the other, once, in the order of play. A fight's start or end touches all of them.
  const was = round * turns.length + Math.ceil(prior);
  const is = to.round * turns.length + current;
  const first = round && to.round ? Math.min(was, is) : 0;
  const count = round && to.round ? Math.min(turns.length, Math.abs(is - was) + 1) : turns.length;

  /** @type {Observation[]} */
  const observations = [];
  for (let step = first; step < first + count; step++) {
    const turn = step % turns.length;
    const { token } = turns[turn];
    if (!isSwimmer(token) || !token.actor || turnOf(combat, token) !== turn || isUnderstudy(combat, token)) continue;
    const passage = { combat: combat.id, from: momentOf(round, prior, turn), to: momentOf(to.round, current, turn) };
    observations.push({ token, event: { turns: passage }, combatId: combat.id });
  }
  if (observations.length) observe(observations);
}

/**
 * A linked actor that is in an encounter twice pays for one of its turns.
 * @param {any} combat
 * @param {TokenDocument} token
 */
function isUnderstudy(combat, token) {
  const { lead } = diverOf(token);
  return lead !== token && turnOf(combat, lead) >= 0;
}

/**
 * An event that no writer applied. `observe` is given the name of the turn in which it happened.
 * @typedef {{mark: import("../marks.mjs").Mark, observe: (turn: string) => Observation}} Missed
 */

/**
 * Plays whatever turns a token missed while nobody was writing for it, with these events in their places among them.
 * @param {TokenDocument} token
 * @param {Missed[]} events
 * @returns {Observation[]}
 */
export function missedTurns(token, events) {
  const { combat, turn = 0 } = seatOf(token) ?? {};
  if (combat && isUnderstudy(combat, token)) return [];
  // The fight is over, so they cost nothing. They are still played, or they would be charged in the next one.
  if (!combat) return [...events.map(event => event.observe("")), { token, event: "look" }];

  const size = combat.turns.length;
  const now = combat.round * size + (combat.turn ?? 0);
  /** If the tracker has gone back past an event, or its mark is damaged, it happens now. */
  const timeOf = (/** @type {Missed} */ { mark: [, , round = NaN, current = NaN] }) => {
    const time = round * size + current;
    return Number.isInteger(time) && time >= size && time < now ? time : now;
  };
  const moveTo = (/** @type {number} */ time) => {
    const moment = momentOf(Math.floor(time / size), time === now ? (combat.turn ?? -1) : time % size, turn);
    const event = { turns: { combat: combat.id, from: null, to: moment } };
    return { token, event, fight: { combat: combat.id, moment } };
  };
  const inOrder = events.toSorted((a, b) => timeOf(a) - timeOf(b));
  const replay = inOrder.flatMap(event => {
    const time = timeOf(event);
    return [
      moveTo(time),
      event.observe(turnName({ round: Math.floor(time / size), combatant: combat.turns[time % size] }))
    ];
  });
  return [...replay, moveTo(now)];
}

/**
 * Foundry puts the turns in order only after a combatant's hook has fired.
 * @param {any} combatant
 */
function onRosterChanged({ token }) {
  if (isSwimmer(token)) queueMicrotask(() => look([token]));
}

export function listenForTurns() {
  Hooks.on("createCombat", notePosition);
  // This fires as the write arrives. On the GM's client `combatTurnChange` comes later, after other modules' work.
  Hooks.on("updateCombat", (combat, changes) => {
    if ("round" in changes || "turn" in changes) onTrackerMoved(combat);
  });
  // Only this one tells that the current combatant was removed.
  Hooks.on("combatTurnChange", onTrackerMoved);
  Hooks.on("deleteCombat", () => look(allSwimmers()));
  Hooks.on("createCombatant", onRosterChanged);
  Hooks.on("updateCombatant", onRosterChanged);
  Hooks.on("deleteCombatant", onRosterChanged);
}
