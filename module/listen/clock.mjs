/** The world's clock. A state stores when its air was full, so the clock moves with no write until air runs out. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { factsOf, gaugeOf } from "../diver.mjs";
import { look } from "../relay/observe.mjs";
import { answer } from "../relay/orders.mjs";
import { stateOf } from "../state.mjs";
import { isSwimmer } from "../swimmers.mjs";

/** @type {Map<TokenDocument, number>} When each explorer's air runs out. */
const deadlines = new Map();
/** No deadline is earlier than this. */
let soonest = Infinity;
/** @type {Set<TokenDocument>} Those whose water breathing can run out, which on Foundry 13 no hook tells of. */
const onBorrowedTime = new Set();

/** @param {any} token */
export function setAlarm(token) {
  deadlines.delete(token);
  onBorrowedTime.delete(token);
  if (!isSwimmer(token) || !token.actor) return;
  const { air = "dry", since = null } = stateOf(token)?.standing ?? {};
  if (air === "dry" && token.actor.temporaryEffects.length) onBorrowedTime.add(token);
  const seconds = air === "held" && since !== null ? gaugeOf(token)?.status?.secondsLeft : undefined;
  // The seconds are rounded up, so the alarm is set early.
  if (typeof seconds !== "number") return;
  const deadline = game.time.worldTime + seconds - 1;
  deadlines.set(token, deadline);
  soonest = Math.min(soonest, deadline);
}

/**
 * @param {TokenDocument} token
 * @param {number} earlier  The time before the clock moved.
 */
function announce(token, earlier) {
  const [state, creature, rules] = factsOf(token);
  const [before, after] = [earlier, creature.now].map(now => core.gauge(state, { ...creature, now }, rules).status);
  if (before?.secondsLeft !== after?.secondsLeft) Hooks.callAll(`${ID}.change`, token, before, after, "time");
}

/**
 * @param {number} now
 * @param {number} delta
 * @param {any} options
 * @param {string} userId
 */
function onClock(now, delta, options, userId) {
  const order = options?.[ID]?.order;
  // If the writer leaves now, the order must not be sent to the next one: the time has passed.
  if (order && userId !== game.user.id) answer(order);
  // A fight's rounds move the clock too, and must cost no more for those who are not in it.
  const isTick = !order && Math.abs(delta) <= CONFIG.time.roundTime;
  const due = [...onBorrowedTime];
  if (isTick && delta >= 0 && now < soonest) return look(due);
  soonest = Infinity;
  for (const [token, deadline] of deadlines) {
    soonest = Math.min(soonest, deadline);
    if (!token.actor) continue;
    if (!isTick || deadline <= now) announce(token, now - delta);
    if (delta < 0 || deadline <= now) due.push(token);
  }
  look(due);
}

export const listenForClock = () => void Hooks.on("updateWorldTime", onClock);
