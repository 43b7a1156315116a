/** `game.socket`, and what the client does with each kind of message from the server. */
import { receive } from "../documents/backend.mjs";
import { connection } from "./connection.mjs";

const listeners = {};

export const socket = {
  on(channel, listener) {
    (listeners[channel] ??= []).push(listener);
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
