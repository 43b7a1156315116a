import { isV14 } from "../constants.mjs";
import { deepClone, getProperty } from "../util/objects.mjs";
import { DiceTerm } from "./die.mjs";
import { parseFormula } from "./parser.mjs";
import { OperatorTerm, RollTerm } from "./terms.mjs";

export class Roll {
  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = this.constructor.parse(formula, data);
    this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula, data = {}) {
    return formula ? parseFormula(this.replaceFormulaData(formula, data, { missing: "0" })) : [];
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (reference, path) => {
      const value = getProperty(data, path);
      return (value ?? null) === null ? String(missing ?? reference) : String(value).trim();
    });
  }

  static getFormula(terms) {
    return terms.map(term => term.formula).join("");
  }

  static simplifyTerms(terms) {
    const isOperator = term => term instanceof OperatorTerm;
    terms = [...terms];
    if (isOperator(terms[0]) && terms[0].operator !== "-") terms.shift();
    if (isOperator(terms.at(-1))) terms.pop();
    return terms;
  }

  /** Evaluate arithmetic, with the members of `Math` in scope. */
  static safeEval(expression) {
    const result = new Function("scope", `with (scope) { return (${expression}); }`)(Math);
    if (!Number.isNumeric(result)) throw new Error(`"${expression}" did not produce a number`);
    return result;
  }

  static validate(formula) {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get dice() {
    return this.terms.flatMap(term => (term instanceof DiceTerm ? [...term.dice, term] : term.dice));
  }

  get isDeterministic() {
    return this.terms.every(term => term.isDeterministic);
  }

  get result() {
    return this.terms.map(term => term.total).join("");
  }

  get total() {
    return this._total;
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  alter(multiply, add, { multiplyNumeric = false } = {}) {
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (multiplyNumeric && "number" in term) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  async evaluate(options = {}) {
    begin(this);
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    return finish(this);
  }

  /** Never rolls a die: one that is not maximized or minimized is an error, or counts as 0 if not `strict`. */
  evaluateSync({ strict = true, ...options } = {}) {
    begin(this);
    for (const term of this.terms.filter(t => !t._evaluated)) {
      if (term.isDeterministic || options.maximize || options.minimize) term.evaluate(options);
      else if (strict) throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    return finish(this);
  }

  roll(options) {
    return this.evaluate(options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  async render({ flavor, isPrivate = false } = {}) {
    const [formula, total] = isPrivate ? ["???", "?"] : [this.formula, this.total].map(foundry.utils.escapeHTML);
    const heading = flavor && !isPrivate ? `<div class="dice-flavor">${flavor}</div>` : "";
    const tooltip = isPrivate ? "" : await this.getTooltip();
    const result = `<div class="dice-formula">${formula}</div>${tooltip}<h4 class="dice-total">${total}</h4>`;
    return `<div class="dice-roll" data-action="expandRoll">${heading}<div class="dice-result">${result}</div></div>`;
  }

  async getTooltip() {
    const parts = this.dice.map(({ faces, results }) => {
      const rolls = results.map(
        ({ result, active }) => `<li class="roll die d${faces}${active ? "" : " discarded"}">${result}</li>`
      );
      return `<section class="tooltip-part"><div class="dice"><ol class="dice-rolls">${rolls.join("")}</ol></div></section>`;
    });
    return `<div class="dice-tooltip"><div class="wrapper">${parts.join("")}</div></div>`;
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const key = isV14() && !options.rollMode ? "messageMode" : "rollMode";
    const mode = options[key] ?? game.settings.get("core", key);
    const message = new ChatMessage.implementation({ content: String(this.total), ...data, rolls: [this] });
    if (create) return ChatMessage.implementation.create(message, { [key]: mode });
    message[key === "rollMode" ? "applyRollMode" : "applyMode"](mode);
    return message.toObject();
  }

  toJSON() {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms: this.terms.map(term => term.toJSON()),
      total: this._total,
      evaluated: this._evaluated
    };
  }

  static fromData(data) {
    data = deepClone(data);
    const cls = [...CONFIG.Dice.rolls, Roll].find(c => c.name === data.class);
    if (!cls) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new cls(data.formula, data.data, data.options);
    roll.terms = data.terms.map(term => RollTerm.fromData(term));
    return Object.assign(roll, { _total: data.total, _evaluated: data.evaluated ?? true });
  }

  static fromTerms(terms, options = {}) {
    const roll = Object.assign(new this("", {}, options), { terms });
    roll.resetFormula();
    if (!terms.every(term => term._evaluated)) return roll;
    begin(roll);
    return finish(roll);
  }
}

function begin(roll) {
  if (roll._evaluated) throw new Error(`The ${roll.constructor.name} has already been evaluated and is now immutable`);
  roll._evaluated = true;
}

function finish(roll) {
  const parts = roll.terms.map(term => (term instanceof OperatorTerm ? term.total : `(${term.total ?? 0})`));
  roll._total = parts.length ? Roll.safeEval(parts.join("")) : 0;
  return roll;
}
