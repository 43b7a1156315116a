import { platform } from "./platform.mjs";

const QUIET_TASKS = 3;

/** This client's line to the server. */
export const connection = {
  handlers: {},

  requests: new Map(),

  /** Rises with every message in or out. */
  traffic: 0,

  /** Messages held back while the client starts up or is paused. */
  backlog: [],

  paused: true,

  /** Those who sleep until the next message comes. */
  waiting: [],

  /** @param {(text: string) => void} transmit @returns {Promise<object>} The server's welcome. */
  open(transmit) {
    this.transmit = transmit;
    return new Promise(resolve => (this.handlers.welcome = resolve));
  },

  request(event, payload) {
    const id = ++this.traffic;
    return new Promise((resolve, reject) => {
      const text = JSON.stringify({ id, event, payload });
      this.requests.set(id, { resolve, reject, trace: new Error() });
      this.transmit(text);
    });
  },

  async receive(text) {
    const { event, payload, replyTo, result, error } = JSON.parse(text);
    if (this.paused && event !== "welcome") return this.backlog.push(text);
    this.traffic++;
    this.waiting.splice(0).forEach(wake => wake());
    const request = this.requests.get(replyTo);
    this.requests.delete(replyTo);
    if (error)
      return request.reject(
        Object.assign(request.trace, { message: error, stack: `Error: ${error}${request.trace.stack.slice(5)}` })
      );
    try {
      const value = event ? await this.handlers[event](payload) : result;
      request?.resolve(value);
    } catch (failure) {
      if (request) request.reject(failure);
      else Hooks.onError(`Socket event ${event}`, failure);
    }
  },

  /** Stop hearing from the server, as on a slow line. */
  pause() {
    this.paused = true;
    this.waiting.splice(0).forEach(wake => wake());
  },

  /** Catch up, one message to a task. */
  async resume() {
    while (this.backlog.length) {
      this.paused = false;
      this.receive(this.backlog.shift());
      this.paused = true;
      await platform.nextTask();
    }
    this.paused = false;
  },

  /** Wait until this client has done what it can without hearing more. Timers are not waited for. */
  async idle() {
    for (let quiet = 0; quiet < QUIET_TASKS;) {
      const seen = this.traffic;
      await platform.nextTask();
      quiet = seen === this.traffic ? quiet + 1 : 0;
    }
  },

  /** Wait until work that nobody awaits has stopped talking to the server. */
  async settle() {
    await this.idle();
    while (!this.paused && this.requests.size) {
      await new Promise(resolve => this.waiting.push(resolve));
      await this.idle();
    }
  }
};
