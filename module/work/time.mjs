/** The GM's controls for time outside combat. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { isOffstage } from "../facts/whereabouts.mjs";
import { allSwimmers } from "../swimmers.mjs";

/**
 * The clock moves last, so an order whose time has passed is an order that is done.
 * @type {import("./orders.mjs").Handler}
 */
export function passTime(plan, _tokens, { seconds, until }) {
  core.check({ wait: { seconds } });
  const now = game.time.worldTime;
  if (now >= until) return;
  plan.pinned = { until: now + seconds };
  // A linked actor's tokens wait once between them.
  for (const draft of new Set(allSwimmers().map(token => plan.draft(token)))) {
    plan.offer(draft.lead, { wait: { seconds, offstage: [...draft.tokens].every(isOffstage) } });
    draft.creature.now = now + seconds;
  }
  plan.lastWrite = () => game.time.advance(seconds, /** @type {any} */ ({ [ID]: { order: plan.id } }));
}
