import { Worker } from "node:worker_threads";
import { Dice } from "../dice/source.mjs";
import { Server } from "../server/server.mjs";
import { Line } from "./line.mjs";
import { readPackages } from "./packages.mjs";

/** One server and any number of clients, each in a worker thread with its own copy of dnd5e and the modules. */
export class Table {
  /** @type {Set<Seat>} */
  seats = new Set();

  /** The time that delayed messages wait on. It moves only while every client is idle. */
  clock = { now: 0 };

  #seeds = new Dice();

  #settling;

  /** Takes the options of `startClient`, and a `seed` for faults. */
  constructor({ seed = 1, ...options } = {}) {
    this.packages = readPackages(options);
    this.server = new Server({ ...options, packages: this.packages });
    this.#seeds.seed(seed);
  }

  /**
   * Log in as the user with this name, who is created on first use.
   * Joining again is a second browser tab, or a page reload if it follows `leave`.
   * `beforeInit` is sent to the client as text, and runs between the packages' imports and the `init` hook.
   */
  async join(name, { role = "PLAYER", beforeInit, faults = {} } = {}) {
    const seat = new Seat(this, this.server.ensureUser(name, role), beforeInit, () => this.#seeds.uniform() * 2 ** 32);
    this.seats.add(seat);
    await seat.run(() => {});
    await this.settle();
    return Object.assign(seat, { faults });
  }

  /** Wait until every message has arrived and no client has more to say. Timers are not waited for. */
  settle() {
    return (this.#settling ??= this.#drain());
  }

  async #drain() {
    for (let due = 0; due < Infinity;) {
      do await Promise.all([...this.seats].map(seat => seat.catchUp()));
      while ([...this.seats].some(seat => seat.busy));
      const lines = [...this.seats].flatMap(seat => seat.lines);
      due = Math.min(...lines.map(line => line.due));
      if (due < Infinity) this.clock.now = Math.max(this.clock.now, due);
      for (const line of lines) line.release();
    }
    this.#settling = undefined;
  }

  async close() {
    await Promise.all([...this.seats].map(seat => seat.leave()));
  }
}

class Seat {
  /**
   * `delay`: each message, either way, takes up to this many ticks of the table's clock.
   * `duplicate`: the chance that a message on a package's socket reaches this client twice.
   */
  faults = {};

  /** Whether the client has been given anything since it was last found idle. */
  busy = true;

  #calls = new Map();

  #connection;

  #nextCall = 0;

  #table;

  #worker;

  #writesLeft = Infinity;

  constructor(table, userId, beforeInit, nextSeed) {
    this.#table = table;
    this.userId = userId;
    const workerData = { packages: table.packages, beforeInit: beforeInit?.toString() };
    this.#worker = new Worker(new URL("worker.mjs", import.meta.url), { workerData });
    const up = new Line(table.clock, nextSeed(), text => this.#connection.send(text));
    const down = new Line(table.clock, nextSeed(), text => this.#post(text));
    this.lines = [up, down];
    const carry = (line, text, event) => {
      line.send(text, { delay: this.faults.delay, duplicate: event === "socket" ? this.faults.duplicate : 0 });
      if (line.held.length) queueMicrotask(() => table.settle());
    };
    this.#connection = table.server.connect(
      userId,
      (text, event) => carry(down, text, event),
      () => {
        if (--this.#writesLeft === 0) this.leave();
      }
    );
    this.#worker.on("message", message => (typeof message === "string" ? carry(up, message) : this.#finish(message)));
    this.#worker.on("error", error => this.#failCalls(error));
  }

  get connected() {
    return this.#table.seats.has(this);
  }

  #post(message) {
    this.busy = true;
    // Held until the server's turn is over, so that a client dropped on a write never hears of it.
    queueMicrotask(() => this.connected && this.#worker.postMessage(message));
  }

  #call(message) {
    return new Promise((resolve, reject) => {
      if (!this.connected) throw new Error("The client has left");
      const call = this.#nextCall++;
      this.#calls.set(call, { resolve, reject, isRun: !!message.source });
      this.#post({ call, ...structuredClone(message) });
    });
  }

  #finish({ call, json, error }) {
    const { resolve, reject, isRun } = this.#calls.get(call) ?? {};
    if (!this.#calls.delete(call)) return;
    if (isRun) this.busy = true;
    if (error) reject(error);
    else resolve(json === undefined ? undefined : JSON.parse(json));
  }

  #failCalls(error) {
    for (const call of this.#calls.keys()) this.#finish({ call, error });
  }

  /** Run a function in this client. It is sent as text, so it sees only globals and `args`; its result returns as JSON. */
  run(fn, ...args) {
    return this.#call({ source: fn.toString(), args });
  }

  /** Resolves once the client has dealt with all it has been given, and the server has whatever it sent. */
  async catchUp() {
    if (!this.busy) return;
    const idle = this.#call({});
    this.busy = false;
    await idle.catch(error => {
      if (this.connected) throw error;
    });
  }

  /** Close the tab at once. Delayed messages are lost, and calls to `run` that are under way reject. */
  async leave() {
    if (!this.#table.seats.delete(this)) return;
    this.#connection.close();
    this.#failCalls(new Error("The client has left"));
    await this.#worker.terminate();
  }

  /** Leave as soon as the server has accepted this many more of the client's writes, before it hears of the last. */
  leaveAfterWrites(count) {
    this.#writesLeft = count;
  }
}
