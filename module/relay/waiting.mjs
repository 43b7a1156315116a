/** Orders that are kept in their sender's User flags, which only that user and a GM can write. */
import { ID } from "../constants.mjs";
import { isEventId } from "../core.mjs";

/** @import { Order } from "./orders.mjs" */

/** @param {any} order */
export const isOrder = order =>
  [order?.id, order?.ticket].every(isEventId) && typeof order.kind === "string" && Array.isArray(order.uuids);

/**
 * @param {any} user
 * @returns {Order[]}  Oldest first.
 */
export const waitingOf = user => (Array.isArray(user.flags[ID]?.waiting) ? user.flags[ID].waiting.filter(isOrder) : []);

/**
 * @param {User} user
 * @param {Order} order
 */
export const isWaiting = (user, order) => waitingOf(user).some(({ ticket }) => ticket === order.ticket);

/**
 * @param {any} user
 * @param {Order[]} orders
 */
const write = (user, orders) => user.update({ [`flags.${ID}.waiting`]: orders });

/**
 * Adds an order, or replaces it where it stands.
 * @param {User} user
 * @param {Order} order
 */
export function keep(user, order) {
  const orders = waitingOf(user).map(other => (other.ticket === order.ticket ? order : other));
  return write(user, orders.includes(order) ? orders : [...orders, order]);
}

/**
 * @param {User} user
 * @param {Order[]} orders
 */
export async function discard(user, orders) {
  const left = waitingOf(user).filter(({ ticket }) => !orders.some(order => order.ticket === ticket));
  if (left.length < waitingOf(user).length) await write(user, left);
}
