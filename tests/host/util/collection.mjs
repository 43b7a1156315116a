/** A Map that iterates over its values and has the usual array helpers. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}`);
    return super.get(key);
  }

  getName(name, { strict = false } = {}) {
    const entry = this.find(e => e.name === name);
    if (strict && !entry) throw new Error(`No entry named ${name} exists in the ${this.constructor.name}`);
    return entry;
  }

  every(test) {
    return this.contents.every((v, i) => test(v, i, this));
  }

  filter(test) {
    return this.contents.filter((v, i) => test(v, i, this));
  }

  find(test) {
    let index = 0;
    for (const value of this) if (test(value, index++, this)) return value;
  }

  forEach(visit) {
    this.contents.forEach((v, i) => visit(v, i));
  }

  map(transform) {
    return this.contents.map((v, i) => transform(v, i, this));
  }

  reduce(reducer, initial) {
    return this.contents.reduce((sum, v, i) => reducer(sum, v, i, this), initial);
  }

  some(test) {
    return this.contents.some((v, i) => test(v, i, this));
  }

  toJSON() {
    return this.map(entry => entry.toJSON?.() ?? entry);
  }
}
