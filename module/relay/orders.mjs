/**
 * Carries orders to the writer. The sender keeps each one until it is answered, and sends it again when the writer
 * changes. With no writer, it waits in the sender's User flags.
 */
import { core } from "../core.mjs";
import { hasSeen } from "../marks.mjs";
import { Refused, report, t } from "../text.mjs";
import { postFailure } from "../work/messages.mjs";
import { documentsOf, prepare, rehearse } from "../work/orders.mjs";
import { Deposed, insist } from "../work/plan.mjs";
import { enqueue, track } from "./queue.mjs";
import { receive, send } from "./socket.mjs";
import { watchLeader } from "./tabs.mjs";
import { discard, isOrder, isWaiting, keep, waitingOf } from "./waiting.mjs";
import { isWriter, writerOf } from "./writer.mjs";

/**
 * `id` names the event, which happens once. `ticket` names this request for it, which is answered once.
 * @typedef {{id: string, ticket: string, kind: string, uuids: string[], [detail: string]: any}} Order
 */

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
  const uuids = documents.map(({ uuid }) => uuid);
  const order = { id: core.newId(), ...details, ticket: core.newId(), kind, uuids };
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
    // Asked only before the order reached it, this user's leading tab would say that it has nothing to do.
    if (writerOf(documents)?.isSelf) watchLeader();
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
  // Another user's order with the same ticket must not stand in for this one.
  const key = `${sender.id}.${order.ticket}`;
  const work = started.get(key) ?? begin(order, sender);
  started.set(key, work);
  work.catch(error => error instanceof Deposed && started.delete(key));
  if (started.size > REMEMBERED) started.delete(started.keys().next().value ?? "");
  return work;
}

/**
 * If this tab dies halfway through its own order, there is no sender left to repeat it. So such an order is stored
 * first. A stored one also notes where its creatures' records stood, because its next writer may come much later.
 * @param {Order} order
 * @param {User} sender
 */
async function begin(order, sender) {
  const job = prepare(order, sender, async plan => {
    if (isWaiting(sender, order) ? mayEdit(sender) : sender.isSelf && plan.takesSeveralWrites()) {
      await keep(sender, { ...order, ...plan.pinned, marks: plan.marks() });
    }
  });
  await enqueue(() => insist(job));
}

/** @param {User} user */
const mayEdit = user => game.user.isGM || user.isSelf;

/** @param {Order} order */
const store = order =>
  enqueue(async () => {
    // The last writer did it, and left before it could say so.
    if (documentsOf(order).some(token => hasSeen(token, order.id))) return;
    rehearse(order, game.user);
    await keep(game.user, order);
    ui.notifications.info(t("Notice.Waiting"));
  });

/**
 * Carries out those of a user's stored orders that are this tab's to write.
 * @param {User} user
 */
export async function collect(user) {
  const orders = mayEdit(user) ? waitingOf(user).filter(order => isWriter(documentsOf(order))) : [];
  if (!orders.length) return;
  const results = await Promise.allSettled(orders.map(order => carryOut(order, user)));
  await enqueue(async () => {
    const errors = results.map(result => (result.status === "rejected" ? result.reason : undefined));
    if (errors.some(error => error instanceof Deposed)) return;
    for (const [index, error] of errors.entries()) if (error) await postFailure(orders[index].ticket, user, error);
    await discard(user, orders);
  });
}

export function listenForOrders() {
  receive("order", async ({ order }, sender) => {
    if (!isOrder(order) || !isWriter(documentsOf(order))) return;
    try {
      await track(carryOut(order, sender));
      send("done", { id: order.id, ticket: order.ticket });
    } catch (/** @type {any} */ error) {
      if (error instanceof Deposed) return;
      send("done", { id: order.id, ticket: order.ticket, reason: error.reason, message: error.message });
    }
  });
  receive("done", ({ id, ticket, reason, message }, sender) => {
    const order = outbox.get(id)?.order;
    if (!order || order.ticket !== ticket || !(sender.isGM || sender === writerOf(documentsOf(order)))) return;
    answer(id, message && (reason ? Object.assign(new Refused(reason), { message }) : new Error(message)));
  });
  receive("claim", resend);
  Hooks.on("updateUser", user => void track(collect(user)).catch(report));
}
