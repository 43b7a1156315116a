/** Messages between clients. The server names each one's real sender, which a query on Foundry 13 does not. */
import { ID } from "../constants.mjs";

const EVENT = `module.${ID}`;

/**
 * Sends to every other tab.
 * @param {string} type
 * @param {object} [data]
 */
export const send = (type, data) => void game.socket.emit(EVENT, { ...data, type });

/**
 * @param {string} type
 * @param {(message: any, sender: User) => void} handle
 */
export function receive(type, handle) {
  game.socket.on(EVENT, (/** @type {any} */ message, /** @type {string} */ senderId) => {
    const sender = message?.type === type && game.users.get(senderId);
    if (sender) handle(message, sender);
  });
}
