import { Dice } from "../dice/source.mjs";

/** One direction of a client's connection. It keeps its order, however long each message is held. */
export class Line {
  /** @type {{due: number, text: string}[]} */
  held = [];

  #random = new Dice();

  /** @param {{now: number}} clock  Counts ticks, which take no real time. */
  constructor(clock, seed, deliver) {
    Object.assign(this, { clock, deliver });
    this.#random.seed(seed);
  }

  get due() {
    return this.held[0]?.due ?? Infinity;
  }

  send(text, { delay = 0, duplicate = 0 }) {
    const copies = duplicate && this.#random.uniform() < duplicate ? 2 : 1;
    for (let copy = 0; copy < copies; copy++) {
      if (!delay && !this.held.length) this.deliver(text);
      else this.held.push({ text, due: this.clock.now + Math.ceil(this.#random.uniform() * delay) });
    }
  }

  release() {
    while (this.due <= this.clock.now) this.deliver(this.held.shift().text);
  }
}
