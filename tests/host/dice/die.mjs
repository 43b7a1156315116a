import { dice } from "./source.mjs";
import { RollTerm } from "./terms.mjs";

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b
};

/** A count or face number is either a number or a nested roll. */
const valueOf = part => (typeof part === "object" ? part?.total : part);
const textOf = part => (typeof part === "object" ? `(${part.formula})` : part);

export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, method, modifiers = [], results = [], options = {} } = {}) {
    super({ options });
    Object.assign(this, { _number: number, _faces: faces, method, modifiers, results, _evaluated: results.length > 0 });
  }

  static MODIFIERS = {};

  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];

  get number() {
    return valueOf(this._number);
  }

  set number(value) {
    this._number = value;
  }

  get faces() {
    return valueOf(this._faces);
  }

  set faces(value) {
    this._faces = value;
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get _innerRolls() {
    return [this._number, this._faces].filter(part => typeof part === "object");
  }

  get expression() {
    return `${textOf(this._number)}d${textOf(this._faces)}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(r => r.active).map(r => r.result);
  }

  get total() {
    if (!this._evaluated) return undefined;
    const sum = this.results.filter(r => r.active).reduce((total, r) => total + (r.count ?? r.result), 0);
    return this.number < 0 ? -sum : sum;
  }

  alter(multiply = 1, add = 0) {
    if (this._evaluated) throw new Error("You may not alter a DiceTerm after it has been evaluated");
    if (typeof this._number === "object")
      this._number = Roll.create(`(${this._number.formula}) * ${multiply} + ${add}`);
    else this._number = Math.round(this._number * multiply) + add;
    return this;
  }

  async roll({ minimize, maximize } = {}) {
    const result = { result: minimize ? 1 : maximize ? this.faces : dice.next(this.faces), active: true };
    this.results.push(result);
    return result;
  }

  _evaluateSync(options) {
    super._evaluateSync(options);
    const result = options.maximize ? this.faces : 1;
    while (this.results.length < Math.abs(this.number)) this.results.push({ result, active: true });
    return this;
  }

  async _evaluateAsync(options) {
    await super._evaluateAsync(options);
    while (this.results.length < Math.abs(this.number)) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  async _evaluateModifiers() {
    const table = this.constructor.MODIFIERS;
    const commands = Object.keys(table)
      .sort((a, b) => b.length - a.length)
      .join("|");
    for (const text of this.modifiers) {
      for (const [modifier, command] of text.toLowerCase().matchAll(new RegExp(`(${commands})[^a-z]*`, "g"))) {
        await (this[table[command]] ?? table[command]).call(this, modifier);
      }
    }
  }

  static compareResult(result, comparison, target) {
    return COMPARISONS[comparison](result, target);
  }
}

export class Die extends DiceTerm {
  static MODIFIERS = {
    r: "reroll",
    min: "minimum",
    max: "maximum",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop"
  };

  async reroll(modifier) {
    const [, limit, comparison = "=", target = 1] = modifier.match(/^r(?:(\d+)(?=[<>=]))?([<>=]+)?(\d+)?/);
    const matching = this.results.filter(r => r.active && DiceTerm.compareResult(r.result, comparison, Number(target)));
    for (const result of matching.slice(0, Number(limit ?? Infinity))) {
      Object.assign(result, { active: false, rerolled: true });
      await this.roll();
    }
  }

  minimum(modifier) {
    bound(this.results, Math.max, Number(modifier.slice(3)));
  }

  maximum(modifier) {
    bound(this.results, Math.min, Number(modifier.slice(3)));
  }

  keep(modifier) {
    const [, end, count] = modifier.match(/^k([hl])?(\d+)?/);
    discard(ranked(this.results, end !== "l").slice(Number(count ?? 1)));
  }

  drop(modifier) {
    const [, end, count] = modifier.match(/^d([hl])?(\d+)?/);
    discard(ranked(this.results, end === "h").slice(0, Number(count ?? 1)));
  }
}

function bound(results, pick, limit) {
  for (const r of results) if (pick(r.result, limit) !== r.result) Object.assign(r, { count: limit, rerolled: true });
}

function ranked(results, highestFirst) {
  return results.filter(r => r.active).sort((a, b) => (highestFirst ? -1 : 1) * (a.result - b.result));
}

function discard(results) {
  for (const result of results) Object.assign(result, { active: false, discarded: true });
}

/** Coins are not parsed. The class exists because dnd5e asks for it. */
export class Coin extends DiceTerm {}
