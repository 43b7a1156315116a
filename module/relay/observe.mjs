/** Events that every client sees for itself, so that only the writer need act, and nothing is sent. */
import { core } from "../core.mjs";
import { sightOf } from "../facts/creature.mjs";
import { report } from "../text.mjs";
import { Deposed, Plan } from "../work/plan.mjs";
import { enqueue, tail } from "./queue.mjs";
import { isWriter } from "./writer.mjs";

/** @import { Event } from "../../pkg/bated_breath.js" */
/** @typedef {{token: TokenDocument, event: Event, id?: string, noted?: boolean, combatId?: string}} Observation */

/** @type {{job: Promise<unknown>, sights: Map<TokenDocument, any>, observations: Observation[]} | undefined} */
let open;

/**
 * Queues events as one job, and so one write. A job that has not begun also takes in later events about other tokens.
 * @param {Observation[]} observations
 */
export function observe(observations) {
  const mine = observations.filter(({ token }) => token.actor && isWriter([token]));
  if (!mine.length) return;
  if (open?.job !== tail() || mine.some(({ token }) => open?.sights.has(token))) {
    const batch = { sights: new Map(), observations: [] };
    enqueue(() => carryOut(batch)).catch(error => error instanceof Deposed || report(error));
    open = { ...batch, job: tail() };
  }
  for (const observation of mine) {
    open.observations.push(observation);
    open.sights.set(observation.token, sightOf(observation.token, observation.combatId));
  }
}

/**
 * Has the writer follow whatever has changed about these tokens.
 * @param {TokenDocument[]} tokens
 */
export const look = tokens => observe(tokens.map(token => ({ token, event: "look" })));

/** @param {{sights: Map<TokenDocument, any>, observations: Observation[]}} batch */
async function carryOut({ sights, observations }) {
  if (open?.sights === sights) open = undefined;
  const plan = new Plan(core.newId(), sights);
  for (const { token, event, id, noted } of observations) {
    // One creature's fault must not stall the turn of the rest.
    try {
      if (!plan.isPresent(token)) continue;
      plan.offer(token, event, { id, noted });
      await plan.rollSaves(token);
    } catch (error) {
      report(error);
    }
  }
  await plan.commit();
}
