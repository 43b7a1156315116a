/** The GM's controls for time outside combat. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { gaugeOf, isLeftBehind } from "../diver.mjs";
import { seatOf } from "../facts/fight.mjs";
import { allSwimmers } from "../swimmers.mjs";

/** @type {import("./orders.mjs").Handler} */
export function passTime(plan, _tokens, { seconds }) {
  const event = { wait: { seconds } };
  core.check(event);
  const explorers = allSwimmers().filter(token => !seatOf(token) && !isLeftBehind(token));
  const harmed = explorers.filter(token => plan.offer(token, event).state);
  return async () => {
    await game.time.advance(seconds, /** @type {any} */ ({ [ID]: { order: plan.id } }));
    // Every client has announced what the clock took. The write announces the rest.
    for (const token of harmed) plan.draft(token).before = gaugeOf(token)?.status ?? null;
    for (const token of explorers) plan.draft(token).creature.now = game.time.worldTime;
  };
}
