import { CONST } from "../constants.mjs";
import { randomID } from "../util/helpers.mjs";
import { mayModify } from "./permissions.mjs";
import { Store } from "./store.mjs";

/**
 * An in-memory game server. It takes one request at a time and tells every client in the same order.
 * Everything crosses as JSON text, so functions, Sets and documents do not survive the trip.
 */
export class Server {
  #clients = new Set();

  /** Every database request, as `{userId, action, type, parentUuid, entries, options}`. A refused one has an `error`. */
  writes = [];

  constructor({ packages, settings = {} }) {
    this.packages = packages;
    this.store = new Store({ users: [], settings: [], time: 0 });
    for (const [key, value] of Object.entries(settings)) {
      this.store.world.settings.push({ _id: randomID(), key, value: JSON.stringify(value), user: null });
    }
  }

  /** The id of the user with this name, who is created if need be. */
  ensureUser(name, role) {
    let user = this.store.world.users.find(u => u.name === name);
    if (!user) {
      // Ids break ties between GMs, so they follow the order of joining.
      user = {
        _id: `user${String(this.store.world.users.length).padStart(12, "0")}`,
        name,
        role: CONST.USER_ROLES[role]
      };
      this.store.world.users.push(user);
      this.#broadcast({
        event: "modify",
        payload: { action: "create", type: "User", entries: [user], userId: user._id }
      });
    }
    return user._id;
  }

  /**
   * Connect a client. One user may have several, like tabs of a browser.
   * @param {(text: string) => void} deliver  Takes the server's messages to the client.
   * @param {() => void} [onWrite]  Told when a write of this client has been accepted.
   * @returns {{send: (text: string) => void, close: () => void}}
   */
  connect(userId, deliver, onWrite) {
    const client = { userId, deliver, onWrite };
    if (!this.#clientsOf(userId).length) this.#broadcast({ event: "presence", payload: { userId, active: true } });
    this.#clients.add(client);
    const active = [...this.#clients].map(other => other.userId);
    this.#send(client, { event: "welcome", payload: { userId, active, world: this.store.world } });
    return { send: text => this.#handle(client, JSON.parse(text)), close: () => this.#disconnect(client) };
  }

  #clientsOf(userId) {
    return [...this.#clients].filter(client => client.userId === userId);
  }

  #disconnect(client) {
    const { userId } = client;
    if (!this.#clients.delete(client) || this.#clientsOf(userId).length) return;
    this.#broadcast({ event: "presence", payload: { userId, active: false } });
  }

  #send(client, message) {
    if (this.#clients.has(client)) client.deliver(JSON.stringify(message), message.event);
  }

  /** Tell everyone. The copy for the client that asked doubles as the reply to its request. */
  #broadcast(message, origin = {}) {
    const text = JSON.stringify(message);
    for (const client of this.#clients) {
      if (client === origin.client) this.#send(client, { ...message, replyTo: origin.id });
      else client.deliver(text, message.event);
    }
  }

  #handle(client, { id, event, payload }) {
    if (!this.#clients.has(client)) return;
    const { userId } = client;
    const origin = { client, id, userId };
    try {
      switch (event) {
        case "modify":
          return this.#write(payload, origin, () => this.#modify(payload, origin));
        case "advanceTime": {
          const request = {
            action: "update",
            type: "Setting",
            entries: [{ key: "core.time" }],
            options: payload.options
          };
          return this.#write(request, origin, () => this.#advanceTime(payload.delta, payload.options, origin));
        }
        case "view":
          return this.#broadcast({ event, payload: { ...payload, userId } }, origin);
        case "socket":
          this.#relay(payload, origin);
          break;
        case "keepTurn":
          this.store.child(null, "Combat", payload.id).turn = payload.turn;
          break;
      }
      this.#send(client, { replyTo: id });
    } catch (error) {
      this.#send(client, { replyTo: id, error: error.message });
    }
  }

  #write(request, { client, userId }, perform) {
    const record = { userId, ...request };
    this.writes.push(record);
    try {
      perform();
    } catch (error) {
      record.error = error.message;
      throw error;
    }
    client.onWrite?.();
  }

  #modify(request, origin) {
    const { action, type, entries, options, parentUuid } = request;
    const user = this.store.child(null, "User", origin.userId);
    const chain = this.store.resolve(parentUuid);
    for (const entry of entries) {
      if (mayModify(this.store, user, request, chain, entry)) continue;
      const id = typeof entry === "string" ? entry : entry._id;
      throw new Error(
        `User ${user.name} lacks permission to ${action} ${type} [${id}]${parentUuid ? ` in parent ${parentUuid}` : ""}`
      );
    }
    const { system } = this.packages;
    this.store.modify(request, chain, {
      coreVersion: this.packages.release.version,
      systemId: system.id,
      systemVersion: system.version,
      modifiedTime: Date.now(),
      lastModifiedBy: user._id
    });
    this.#broadcast({ event: "modify", payload: { ...request, userId: user._id } }, origin);
    if (options.worldTime?.delta) this.#advanceTime(options.worldTime.delta, {}, { userId: user._id });
  }

  #advanceTime(delta, options, origin) {
    const time = (this.store.world.time += delta);
    this.#broadcast({ event: "time", payload: { time, delta, options, userId: origin.userId } }, origin);
  }

  /** A package's channel reaches every other client, and only if its manifest asks for `socket`. */
  #relay({ channel, args }, origin) {
    const { system, modules } = this.packages;
    if (![system, ...modules].some(p => p.socket && channel === `${p.type}.${p.id}`)) return;
    for (const client of this.#clients) {
      if (client !== origin.client)
        this.#send(client, { event: "socket", payload: { channel, args, userId: origin.userId } });
    }
  }
}
