/** The GM's controls for time outside combat. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { seatOf } from "../facts/fight.mjs";
import { isLeftBehind, isOffstage } from "../facts/whereabouts.mjs";
import { allSwimmers } from "../swimmers.mjs";

/**
 * The clock moves last, so an order whose time has passed is an order that is done.
 * @type {import("./orders.mjs").Handler}
 */
export function passTime(plan, _tokens, { seconds, until }) {
  const event = { wait: { seconds } };
  core.check(event);
  const now = game.time.worldTime;
  if (now >= until) return;
  plan.pinned = { until: now + seconds };
  const explorers = allSwimmers().filter(token => !seatOf(token) && !isLeftBehind(token) && !isOffstage(token));
  // A linked actor's tokens wait once between them.
  for (const draft of new Set(explorers.map(token => plan.draft(token)))) {
    plan.offer(draft.lead, event);
    draft.creature.now = now + seconds;
  }
  plan.lastWrite = () => game.time.advance(seconds, /** @type {any} */ ({ [ID]: { order: plan.id } }));
}
