/** `game.socket`, and what the client does with each kind of message from the server. */
import { EventEmitter } from "node:events";
import { receive } from "../documents/backend.mjs";
import { connection } from "./connection.mjs";

const listeners = new EventEmitter();

export const socket = {
  on(channel, listener) {
    listeners.on(channel, listener);
  },
  off(channel, listener) {
    listeners.off(channel, listener);
  },
  emit(channel, ...args) {
    const acknowledge = typeof args.at(-1) === "function" ? args.pop() : undefined;
    connection.request("socket", { channel, args }).then(acknowledge);
  }
};

Object.assign(connection.handlers, {
  modify: receive,

  presence({ userId, active }) {
    const user = game.users.get(userId);
    user.active = active;
    Hooks.callAll("userConnected", user, active);
  },

  async query({ queryId, name, data, timeout }) {
    const answer = { queryId };
    try {
      if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
      answer.result = await CONFIG.queries[name](data, { timeout });
    } catch (error) {
      answer.error = error.message;
    }
    await connection.request("answer", answer);
  },

  regionEvent({ region, event, combatant: uuid, context, userId }) {
    const combatant = fromUuidSync(uuid);
    const data = { token: combatant?.token, combatant, combat: combatant?.combat, ...context };
    fromUuidSync(region)?._triggerEvent(event, data, userId);
  },

  socket({ channel, args, userId }) {
    listeners.emit(channel, args[0], userId);
  },

  time({ time, delta, options, userId }) {
    game.time.worldTime = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
    return time;
  }
});
