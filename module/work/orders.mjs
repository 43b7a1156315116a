/** What each order does, and who may give it. An order comes from another client, so nothing in it is trusted. */
import { sightOf } from "../facts/creature.mjs";
import { remembers } from "../marks.mjs";
import { refusal } from "../secrecy.mjs";
import { Refused } from "../text.mjs";
import { crush, share, undo } from "./between.mjs";
import { cardOf, rowOf } from "./messages.mjs";
import { Plan } from "./plan.mjs";
import { cast, grant, refund, subtle, waive } from "./spells.mjs";
import { passTime } from "./time.mjs";

/** @import { Event, Outcome } from "../../pkg/bated_breath.js" */
/** @import { Order } from "../relay/orders.mjs" */

/**
 * Plays an order's events on the plan, and throws if one is refused. It may return work that rolls or writes.
 * @typedef {(plan: Plan, documents: any[], order: Order, sender: User) => void | (() => Promise<unknown>)} Handler
 */

/**
 * Plays one event on several tokens. Those that it cannot touch are passed over, unless that is all of them.
 * @param {Plan} plan
 * @param {TokenDocument[]} tokens
 * @param {Event} event
 * @param {string} passOver  The refusal that is no error.
 * @returns {[TokenDocument, Outcome][]}  Those that it touched.
 */
function playAll(plan, tokens, event, passOver) {
  /** @type {[TokenDocument, Outcome][]} */
  const played = tokens.map(token => [token, plan.offer(token, event)]);
  const refused = played.filter(([, outcome]) => outcome.refusal);
  const fatal = refused.find(([, outcome]) => outcome.refusal !== passOver || refused.length === played.length);
  if (fatal) throw refusal(fatal[1].refusal ?? "", fatal[0]);
  return played.filter(([, outcome]) => !outcome.refusal && !outcome.repeat);
}

/** @type {Handler} */
function submerge(plan, tokens, { nearSurface }, sender) {
  for (const token of tokens) plan.draft(token, true);
  playAll(plan, tokens, { submerge: { nearSurface, byGm: sender.isGM } }, "");
}

/** @type {Handler} */
function hazard(plan, tokens, { amount, dc, ability }) {
  if (!Object.hasOwn(/** @type {any} */ (CONFIG).DND5E.abilities, ability)) throw new Refused("ability", { ability });
  for (const [token, outcome] of playAll(plan, tokens, { hazard: { amount, dc, ability } }, "notTracked")) {
    if (outcome.cause === "hazard") plan.cards.list("hazard", plan.id, token, outcome, { amount });
  }
}

/** @type {Handler} */
function amend(plan, [token], { save, passed }, sender) {
  const message = game.messages.get(save);
  // A player changes an outcome only by changing the roll on their own card.
  if (!sender.isGM && passed !== isPassed(message)) throw new Refused("gmOnly");
  const outcome = plan.play(token, { amend: { save, passed } });
  const total = message?.rolls[0]?.total ?? cardOf(save)?.total;
  if (cardOf(save)?.passed !== passed) plan.cards.revise(save, { passed, total, rows: [rowOf(token, outcome)] });
}

/**
 * Legendary Resistance leaves the roll as it was, and marks the message: in flags on dnd5e 5, in its data on 6.
 * @param {any} message
 */
export const isPassed = message =>
  Boolean(message?.flags.dnd5e?.roll?.forceSuccess || message?.system.resisted || message?.rolls[0]?.isSuccess);

/** @type {Record<string, {who: "gm" | "owner" | "firstOwner", count?: number, handle: Handler}>} */
const ORDERS = {
  submerge: { who: "owner", handle: submerge },
  surface: { who: "owner", handle: (plan, tokens) => void playAll(plan, tokens, "surface", "") },
  adjust: {
    who: "gm",
    handle: (plan, tokens, { delta }) => void playAll(plan, tokens, { adjust: { delta } }, "notTracked")
  },
  hazard: { who: "gm", handle: hazard },
  resolve: {
    who: "gm",
    handle: (plan, tokens, { cameUp }) => void playAll(plan, tokens, { resolve: { cameUp } }, "tooLate")
  },
  passTime: { who: "gm", count: 0, handle: passTime },
  undo: { who: "gm", count: 1, handle: undo },
  share: { who: "firstOwner", count: 2, handle: share },
  crush: { who: "firstOwner", count: 2, handle: crush },
  amend: { who: "owner", count: 1, handle: amend },
  steady: { who: "owner", count: 1, handle: (plan, [token]) => void plan.play(token, "steady") },
  cast: { who: "owner", count: 1, handle: cast },
  subtle: { who: "owner", count: 1, handle: subtle },
  waive: { who: "owner", count: 1, handle: waive },
  refund: { who: "owner", count: 1, handle: refund },
  grant: { who: "firstOwner", count: 2, handle: grant }
};

/**
 * Those of an order's tokens, or for a grant its actors, that still exist.
 * @param {Order} order
 * @returns {any[]}
 */
export function documentsOf({ kind, uuids }) {
  const type = kind === "grant" ? "Actor" : "Token";
  return uuids.map(documentAt).filter(document => document?.documentName === type);
}

/**
 * @param {unknown} uuid
 * @returns {any}  A token, a world actor or a token's actor.
 */
const documentAt = uuid =>
  typeof uuid === "string" && /^(Actor\.\w+|Scene\.\w+\.Token\.\w+(\.Actor\.\w+)?)$/.test(uuid)
    ? fromUuidSync(uuid, { strict: false })
    : undefined;

/**
 * Whether an order was begun so long ago that the records no longer say if it was finished.
 * @param {Order} order
 */
const isInDoubt = ({ marks }) =>
  Array.isArray(marks) && marks.some(([uuid, mark]) => documentAt(uuid) && !remembers(documentAt(uuid), mark));

/**
 * Checks an order, and notes where its tokens are at this moment.
 * @param {Order} order
 * @param {User} sender
 */
function admit(order, sender) {
  if (!Object.hasOwn(ORDERS, order.kind)) throw new Refused("unknownOrder");
  const { who, count, handle } = ORDERS[order.kind];
  const documents = documentsOf(order);
  if (who === "gm" && !sender.isGM) throw new Refused("gmOnly");
  if (count !== undefined && (documents.length !== count || order.uuids.length !== count)) throw new Refused("gone");
  const mustOwn = who === "firstOwner" ? documents.slice(0, 1) : documents;
  const foreign = mustOwn.find(document => !document.testUserPermission(sender, "OWNER"));
  if (foreign) throw refusal("notOwner", foreign);
  if (isInDoubt(order)) throw new Refused("inDoubt");

  const tokens = documents.filter(({ documentName }) => documentName === "Token");
  const sights = new Map(tokens.map(token => [token, sightOf(token)]));
  return () => {
    const plan = new Plan(order.id, sights);
    const present = documents.filter(document => !sights.has(document) || plan.isPresent(document));
    if (present.length < (count ?? 1)) throw new Refused("gone");
    return { plan, finish: handle(plan, present, order, sender) };
  };
}

/**
 * Throws if an order would be refused now. Nothing is rolled or written.
 * @param {Order} order
 * @param {User} sender
 */
export const rehearse = (order, sender) => admit(order, sender)().plan;

/**
 * @param {Order} order
 * @param {User} sender
 * @param {(plan: Plan) => Promise<unknown>} firstWrite
 * @returns {() => Promise<void>}  The job that carries it out.
 */
export function prepare(order, sender, firstWrite) {
  const begin = admit(order, sender);
  return async () => {
    const { plan, finish } = begin();
    await finish?.();
    await plan.rollSaves();
    await plan.commit(() => firstWrite(plan));
  };
}
