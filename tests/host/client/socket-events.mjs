/** `game.socket`, and what the client does with each kind of message from the server. */
import { isV14 } from "../constants.mjs";
import { receive } from "../documents/backend.mjs";
import { connection } from "./connection.mjs";

const listeners = {};

export const socket = {
  on(channel, listener) {
    (listeners[channel] ??= []).push(listener);
  },
  off(channel, listener) {
    listeners[channel]?.findSplice(other => other === listener);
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
    user.viewedScene = active ? (game.scenes.active?.id ?? null) : null;
    Hooks.callAll("userConnected", user, active);
  },

  async query({ queryId, name, data, timeout, userId }) {
    const answer = { queryId };
    try {
      if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
      answer.result = await CONFIG.queries[name](data, { timeout, ...(isV14() && { user: game.users.get(userId) }) });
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
    for (const listener of [...(listeners[channel] ?? [])]) listener(args[0], userId);
  },

  view({ userId, sceneId }) {
    if (userId !== game.userId) game.users.get(userId).viewedScene = sceneId;
  },

  time({ time, delta, options, userId }) {
    game.time.worldTime = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
    return time;
  }
});
