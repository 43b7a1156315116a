/** `foundry.dice.terms`, apart from dice. */

export class RollTerm {
  constructor({ options = {} } = {}) {
    this.options = options;
    this._evaluated = false;
  }

  static FLAVOR_REGEXP_STRING = "(?:\\[([^\\]]+)\\])";

  static FLAVOR_REGEXP = new RegExp(this.FLAVOR_REGEXP_STRING, "g");

  static SERIALIZE_ATTRIBUTES = [];

  get flavor() {
    return this.options.flavor || "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  /** The rolls nested in this term. */
  get _innerRolls() {
    return [];
  }

  get dice() {
    return this._innerRolls.flatMap(roll => roll.dice);
  }

  /** Synchronous when no die has to be rolled, a promise otherwise. */
  evaluate(options = {}) {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated`);
    this._evaluated = true;
    const immediate = this.isDeterministic || options.maximize || options.minimize;
    return immediate ? this._evaluateSync(options) : this._evaluateAsync(options);
  }

  _evaluateSync(options) {
    for (const roll of this._innerRolls) if (!roll._evaluated) roll.evaluateSync(options);
    return this;
  }

  async _evaluateAsync(options) {
    for (const roll of this._innerRolls) if (!roll._evaluated) await roll.evaluate(options);
    return this;
  }

  toJSON() {
    const data = { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
    for (const key of this.constructor.SERIALIZE_ATTRIBUTES) {
      const value = this[`_${key}`] ?? this[key];
      data[key] = Array.isArray(value) ? value.map(v => v?.toJSON?.() ?? v) : (value?.toJSON?.() ?? value);
    }
    return data;
  }

  static fromData({ class: name, evaluated, ...data }) {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const cls = known.find(c => c.name === name) ?? CONFIG.Dice.terms.d;
    const revive = value => (value?.terms && value.class ? Roll.fromData(value) : value);
    for (const [key, value] of Object.entries(data))
      data[key] = Array.isArray(value) ? value.map(revive) : revive(value);
    return Object.assign(new cls(data), { _evaluated: evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }

  static SERIALIZE_ATTRIBUTES = ["number"];

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor({ operator, options } = {}) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  static SERIALIZE_ATTRIBUTES = ["operator"];

  get flavor() {
    return "";
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class StringTerm extends RollTerm {
  constructor({ term, options } = {}) {
    super({ options });
    this.term = term;
  }

  static SERIALIZE_ATTRIBUTES = ["term"];

  get expression() {
    return this.term;
  }

  get total() {
    return this.term;
  }

  _evaluateSync({ allowStrings = false } = {}) {
    if (!allowStrings) throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
    return this;
  }
}

export class ParentheticalTerm extends RollTerm {
  constructor({ term, roll, options } = {}) {
    super({ options });
    this.term = term;
    this.roll = roll ?? Roll.create(term);
  }

  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  get _innerRolls() {
    return [this.roll];
  }

  get expression() {
    return `(${this.term})`;
  }

  get isDeterministic() {
    return this.roll.isDeterministic;
  }

  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  constructor({ fn, terms = [], rolls, options } = {}) {
    super({ options });
    Object.assign(this, { fn, terms, rolls: rolls ?? terms.map(term => Roll.create(term)) });
  }

  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];

  get _innerRolls() {
    return this.rolls;
  }

  get expression() {
    return `${this.fn}(${this.terms.join(", ")})`;
  }

  get isDeterministic() {
    return this.rolls.every(roll => roll.isDeterministic);
  }

  get total() {
    const fn = CONFIG.Dice.functions[this.fn] ?? Math[this.fn];
    if (typeof fn !== "function") throw new Error(`The function "${this.fn}" is not registered`);
    return this._evaluated ? fn(...this.rolls.map(roll => roll.total)) : undefined;
  }
}

/** Dice pools (`{a, b}kh`) are not parsed. The class exists for `instanceof` checks. */
export class PoolTerm extends RollTerm {}
