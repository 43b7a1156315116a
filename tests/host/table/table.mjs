import { Worker } from "node:worker_threads";
import { readPackages } from "../packages.mjs";
import { Server } from "../server/server.mjs";

/** One server and any number of clients, each in a worker thread with its own copy of dnd5e and the modules. */
export class Table {
  /** @type {Set<Seat>} */
  seats = new Set();

  /** Takes the same `modules`, `settings` and `dnd5eDir` as `startClient`. */
  constructor(options = {}) {
    this.packages = readPackages(options);
    this.server = new Server({ ...options, packages: this.packages });
  }

  /**
   * Log in as the user with this name, who is created on first use.
   * Joining again is a second browser tab, or a page reload if it follows `leave`.
   */
  async join(name, { role = "PLAYER" } = {}) {
    const userId = this.server.ensureUser(name, role);
    const seat = new Seat(this, userId);
    this.seats.add(seat);
    await seat.run(() => {});
    await this.settle();
    return seat;
  }

  /** Wait until no client has anything more to say. */
  async settle() {
    for (let quiet = 0; quiet < 2;) {
      const before = this.server.traffic;
      await Promise.all([...this.seats].map(seat => seat.run(() => rig.settle())));
      quiet = before === this.server.traffic ? quiet + 1 : 0;
    }
  }

  async close() {
    await Promise.all([...this.seats].map(seat => seat.leave()));
  }
}

class Seat {
  #calls = new Map();

  #line;

  #nextCall = 0;

  #table;

  #worker;

  constructor(table, userId) {
    this.#table = table;
    this.userId = userId;
    this.#worker = new Worker(new URL("worker.mjs", import.meta.url), { workerData: table.packages });
    this.#line = table.server.connect(userId, text => this.#worker.postMessage({ text }));
    this.#worker.on("message", ({ text, call, json, error }) => {
      if (text) return this.#line.send(text);
      const { resolve, reject } = this.#calls.get(call);
      this.#calls.delete(call);
      return error ? reject(error) : resolve(json === undefined ? undefined : JSON.parse(json));
    });
    this.#worker.on("error", error => this.#calls.forEach(({ reject }) => reject(error)));
  }

  /** Run a function in this client. It is sent as text, so it sees only globals and `args`; its result returns as JSON. */
  run(fn, ...args) {
    return new Promise((resolve, reject) => {
      const call = this.#nextCall++;
      this.#calls.set(call, { resolve, reject });
      this.#worker.postMessage({ call, source: fn.toString(), args });
    });
  }

  async leave() {
    if (!this.#table.seats.delete(this)) return;
    this.#line.close();
    await this.#worker.terminate();
  }
}
