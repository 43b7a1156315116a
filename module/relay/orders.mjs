/**
 * Carries orders to the writer. The sender keeps each one until it is answered, and sends it again when the writer
 * changes. With no writer, it waits in the sender's User flags, which only that user and a GM can write.
 */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { Refused, report, t } from "../text.mjs";
import { postFailure } from "../work/cards.mjs";
import { documentsOf, prepare, rehearse } from "../work/orders.mjs";
import { Deposed } from "../work/plan.mjs";
import { enqueue, track } from "./queue.mjs";
import { receive, send } from "./socket.mjs";
import { isWriter, writerOf } from "./writer.mjs";

/** @typedef {{id: string, kind: string, uuids: string[], [detail: string]: any}} Order */

/** How long a writer may stay silent before the order is stored, in milliseconds. */
const PATIENCE = 30_000;
/** How many finished orders are remembered, to answer repeats alike. */
const REMEMBERED = 500;

/** @type {Map<string, {order: Order, settle: (error?: Error) => void, timer?: number}>} */
const outbox = new Map();
/** @type {Map<string, Promise<void>>} */
const started = new Map();

/** This client's orders that the writer has yet to answer, oldest first. */
export const unanswered = () => [...outbox.values()].map(({ order }) => order);

/**
 * Resolves once the order is carried out, or is stored to wait for a GM.
 * @param {string} kind
 * @param {{uuid: string}[]} documents
 * @param {object} [details]  May give the order's `id`.
 * @returns {Promise<void>}
 */
export function submit(kind, documents, details) {
  const order = { id: core.newId(), ...details, kind, uuids: documents.map(({ uuid }) => uuid) };
  if (outbox.has(order.id)) return Promise.resolve();
  return track(
    new Promise((resolve, reject) => {
      outbox.set(order.id, { order, settle: error => (error ? reject(error) : resolve()) });
      dispatch(order);
    })
  );
}

/**
 * @param {string} id
 * @param {Error} [error]
 */
export function answer(id, error) {
  const entry = outbox.get(id);
  outbox.delete(id);
  clearTimeout(entry?.timer);
  entry?.settle(error);
}

/** @param {Order} order */
function dispatch(order) {
  const entry = outbox.get(order.id);
  if (!entry) return;
  clearTimeout(entry.timer);
  const documents = documentsOf(order);
  if (isWriter(documents)) settleBy(order, carryOut(order, game.user));
  else if (!writerOf(documents)) settleBy(order, store(order));
  else {
    send("order", { order });
    entry.timer = Number(setTimeout(() => settleBy(order, store(order)), PATIENCE));
  }
}

/**
 * @param {Order} order
 * @param {Promise<void>} work
 */
function settleBy(order, work) {
  work.then(
    () => answer(order.id),
    error => (error instanceof Deposed ? dispatch(order) : answer(order.id, error))
  );
}

export const resend = () => unanswered().forEach(dispatch);

/**
 * @param {Order} order
 * @param {User} sender
 */
function carryOut(order, sender) {
  // Another user's order with the same id must not stand in for this one.
  const key = `${sender.id}.${order.id}`;
  const work = started.get(key) ?? (async () => enqueue(prepare(order, sender)))();
  started.set(key, work);
  work.catch(error => error instanceof Deposed && started.delete(key));
  if (started.size > REMEMBERED) started.delete(started.keys().next().value ?? "");
  return work;
}

/**
 * @param {any} user
 * @returns {Order[]}
 */
const waitingOf = user => (Array.isArray(user.flags[ID]?.waiting) ? user.flags[ID].waiting.filter(isOrder) : []);

/** @param {any} order */
const isOrder = order =>
  /^[0-9a-f]{16}$/.test(order?.id) && typeof order.kind === "string" && Array.isArray(order.uuids);

/** @param {Order} order */
const store = order =>
  enqueue(async () => {
    rehearse(order, game.user);
    await game.user.update({ [`flags.${ID}.waiting`]: [...waitingOf(game.user), order] });
    ui.notifications.info(t("Notice.Waiting"));
  });

/**
 * Carries out the orders that a user left for a GM.
 * @param {any} user
 */
export async function collect(user) {
  const orders = waitingOf(user);
  if (!orders.length || !isWriter([])) return;
  for (const order of orders) {
    try {
      await carryOut(order, user);
    } catch (error) {
      if (error instanceof Deposed) return;
      await enqueue(() => postFailure(order.id, user, /** @type {Error} */ (error)));
    }
  }
  const left = waitingOf(user).filter(({ id }) => !orders.some(order => order.id === id));
  await user.update({ [`flags.${ID}.waiting`]: left });
}

export function listenForOrders() {
  receive("order", async ({ order }, sender) => {
    if (!isOrder(order) || !isWriter(documentsOf(order))) return;
    try {
      await track(carryOut(order, sender));
      send("done", { id: order.id });
    } catch (/** @type {any} */ error) {
      if (!(error instanceof Deposed)) send("done", { id: order.id, reason: error.reason, message: error.message });
    }
  });
  receive("done", ({ id, reason, message }, sender) => {
    const order = outbox.get(id)?.order;
    if (!order || !(sender.isGM || sender === writerOf(documentsOf(order)))) return;
    answer(id, message && (reason ? Object.assign(new Refused(reason), { message }) : new Error(message)));
  });
  receive("claim", resend);
  Hooks.on("updateUser", user => void track(collect(user)).catch(report));
}
