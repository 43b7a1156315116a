/** Where die results come from: a queue of scripted faces first, then a seeded generator. */
export class Dice {
  /** @type {number[]} Scripted faces not yet used. */
  pending = [];

  state = 1;

  /** Script the next dice rolled on this client, one face for each die. */
  queue(...faces) {
    this.pending.push(...faces);
  }

  clear() {
    this.pending.length = 0;
  }

  seed(value) {
    this.state = value >>> 0;
  }

  /** A number in [0, 1) from a 32-bit linear congruential generator. */
  uniform() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  next(faces) {
    if (!this.pending.length) return Math.floor(CONFIG.Dice.randomUniform() * faces) + 1;
    const face = this.pending.shift();
    if (face < 1 || face > faces) throw new Error(`The scripted result ${face} does not fit a d${faces}`);
    return face;
  }
}

export const dice = new Dice();
