/** Events that every client sees for itself, so that only the writer need act, and nothing is sent. */
import { core } from "../core.mjs";
import { sightOf } from "../facts/creature.mjs";
import { report } from "../text.mjs";
import { Deposed, insist, Plan } from "../work/plan.mjs";
import { enqueue, tail } from "./queue.mjs";
import { isWriter } from "./writer.mjs";

/** @import { Event, Fight, Place } from "../../pkg/bated_breath.js" */
/**
 * @typedef {object} Observation
 * @property {TokenDocument} token
 * @property {Event} event
 * @property {string} [id]
 * @property {boolean} [noted]
 * @property {string} [combatId]  The encounter that has just moved.
 * @property {Place} [place]  Where the token was, if it has moved on.
 * @property {Fight} [fight]  Where the tracker stood, from this event on, for one that is played late.
 */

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
    const id = core.newId();
    enqueue(() => insist(() => carryOut(id, batch))).catch(error => error instanceof Deposed || report(error));
    open = { ...batch, job: tail() };
  }
  for (const observation of mine) {
    open.observations.push(observation);
    const { token, combatId, place } = observation;
    open.sights.set(token, { ...sightOf(token, combatId), ...(place && { place }) });
  }
}

/**
 * Has the writer follow whatever has changed about these tokens.
 * @param {TokenDocument[]} tokens
 */
export const look = tokens => observe(tokens.map(token => ({ token, event: "look" })));

/**
 * @param {string} planId
 * @param {{sights: Map<TokenDocument, any>, observations: Observation[]}} batch
 */
async function carryOut(planId, { sights, observations }) {
  if (open?.sights === sights) open = undefined;
  const plan = new Plan(planId, sights);
  for (const { token, event, id, noted, fight } of observations) {
    // One creature's fault must not stall the turn of the rest.
    try {
      if (!plan.isPresent(token) || !isWriter([token])) continue;
      if (fight) plan.draft(token).creature.fight = fight;
      plan.offer(token, event, { id, noted });
      await plan.rollSaves(token);
    } catch (error) {
      report(error);
    }
  }
  await plan.commit();
}
