import { Server } from "../server/server.mjs";
import { nextTask, track, unfinished } from "./tasks.mjs";

const ROOT = new URL("../..", import.meta.url);

/** One server in this page, and a client in an iframe for each seat. */
export class Table {
  /** @type {Set<Seat>} */
  seats = new Set();

  /** `"light"`, `"dark"`, or `""` to follow the browser. */
  theme = "";

  /** @param {{container?: Element, generation?: 13|14, settings?: object}} [options] */
  static async open({ generation = 13, ...options } = {}) {
    const packages = (await (await fetch(new URL("packages", ROOT))).json())[generation];
    if (!packages) throw new Error(`The host imitates Foundry 13 or 14, not ${generation}`);
    return new this({ ...options, packages });
  }

  constructor({ container = document.body, packages, settings }) {
    Object.assign(this, { container, packages, server: new Server({ packages, settings }) });
  }

  /** Log in as the user with this name, who is created on first use. */
  async join(name, { role = "PLAYER" } = {}) {
    const seat = new Seat(this, name, this.server.ensureUser(name, role));
    this.seats.add(seat);
    await seat.ready;
    await this.settle();
    return seat;
  }

  /** Wait until every message has arrived and every client has drawn it. Timers are not waited for. */
  async settle() {
    for (let busy = true; busy;) {
      await Promise.all(unfinished);
      const worked = await Promise.all([...this.seats].map(seat => seat.catchUp()));
      busy = worked.includes(true) || unfinished.size > 0;
    }
  }

  /** For frames that lie on top of each other: show this user's alone. The others keep their size and keep running. */
  show(name) {
    for (const seat of this.seats) seat.frame.style.visibility = seat.name === name ? "" : "hidden";
  }

  async setTheme(theme) {
    this.theme = theme;
    await Promise.all([...this.seats].map(seat => seat.run(theme => window.rig.setTheme(theme), theme)));
  }
}

class Seat {
  #connection;

  #idle;

  #left = Promise.withResolvers();

  #table;

  constructor(table, name, userId) {
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#table = table;
    this.frame = Object.assign(document.createElement("iframe"), { name, title: name, src: new URL("game", ROOT) });
    Object.assign(this, { name, userId, ready: promise });
    const later = deliver => text => track(nextTask().then(() => void (this.connected && deliver(text))));
    // All that seat.mjs is given. Only text and functions cross, as each window has its own Object and Array.
    this.frame.seat = {
      options: JSON.stringify({ packages: table.packages, theme: table.theme }),
      connect: receive => later((this.#connection = table.server.connect(userId, later(receive))).send),
      start: idle => resolve((this.#idle = idle)),
      fail: reason => reject(new Error(`${name} could not join. ${reason}`))
    };
    table.container.append(this.frame);
  }

  get connected() {
    return this.#table.seats.has(this);
  }

  /** The client's globals: `seat.window.game`, `seat.window.rig`. */
  get window() {
    return this.frame.contentWindow;
  }

  /** Run a function in this client. It is sent as text, so it sees only globals and `args`; its result returns as JSON. */
  async run(fn, ...args) {
    if (!this.connected) throw new Error("The client has left");
    const result = this.window.eval(`(async () => JSON.stringify(await (${fn})(...${JSON.stringify(args)})))()`);
    const json = await Promise.race([result, this.#left.promise]);
    if (!this.connected) throw new Error("The client has left");
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** Resolves when the client is idle, to whether it had anything to do. */
  catchUp() {
    return Promise.race([this.#idle?.(), this.#left.promise]);
  }

  /** Close the tab at once. */
  leave() {
    if (!this.#table.seats.delete(this)) return;
    this.#connection?.close();
    this.#left.resolve();
    this.frame.remove();
  }
}
