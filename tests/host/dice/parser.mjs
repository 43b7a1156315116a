/** Turns a formula into a flat list of terms with operators between them. */
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm } from "./terms.mjs";

export function parseFormula(formula) {
  const input = new Scanner(formula.trim());
  const terms = [];
  while (!input.done) {
    const product = terms.length ? input.take(/^\s*[*/%]/)?.trim() : undefined;
    const signs = input.take(/^[\s+-]*/);
    const negative = signs.split("-").length % 2 === 0;
    if (terms.length && !product && !signs.trim()) input.fail();
    let term = readTerm(input);
    if (terms.length) terms.push(new OperatorTerm({ operator: product ?? (negative ? "-" : "+") }));
    if (negative && (product || !terms.length)) term = negate(term);
    terms.push(term);
  }
  return terms;
}

function negate(term) {
  if (term instanceof NumericTerm) return new NumericTerm({ number: -term.number, options: term.options });
  return new ParentheticalTerm({ term: `${term.formula} * -1` });
}

function readTerm(input) {
  const term = readDieOrValue(input);
  const flavor = input
    .take(/^\s*\[[^\]]*\]/)
    ?.trim()
    .slice(1, -1);
  if (flavor) term.options.flavor = flavor;
  return term;
}

function readDieOrValue(input) {
  const DIE = /^d(?=[\d(])/i;
  const count = DIE.test(input.rest) ? new NumericTerm({ number: 1 }) : readValue(input);
  if (count instanceof StringTerm || !input.take(DIE)) return count;
  const faces = input.rest.startsWith("(") ? Roll.create(input.takeGroup()) : Number(input.take(/^\d+/));
  const modifiers = input.take(/^[a-z][a-z\d<>=]*/i)?.match(/[a-z]+[^a-z]*/gi) ?? [];
  const number = count instanceof NumericTerm ? count.number : (count.roll ?? Roll.create(count.formula));
  return new CONFIG.Dice.terms.d({ number, faces, modifiers });
}

function readValue(input) {
  if (input.rest.startsWith("(")) return new ParentheticalTerm({ term: input.takeGroup() });
  const fn = input.take(/^[a-z_$][\w$]*(?=\()/i);
  if (fn) return new FunctionTerm({ fn, terms: splitArguments(input.takeGroup()) });
  const number = input.take(/^(\d+\.?\d*|\.\d+)(?=$|[\s+\-*/%[]|d[\d(])/i);
  if (number) return new NumericTerm({ number });
  return new StringTerm({ term: input.take(/^[^\s(){}[\]+\-*/%,]+/) ?? input.fail() });
}

function splitArguments(text) {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += (character === "(") - (character === ")");
    if (character === "," && !depth) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map(part => part.trim()).filter(Boolean);
}

class Scanner {
  constructor(text) {
    this.text = this.rest = text;
  }

  get done() {
    return !this.rest;
  }

  take(pattern) {
    const match = this.rest.match(pattern)?.[0];
    if (match) this.rest = this.rest.slice(match.length);
    return match;
  }

  /** Consume a balanced pair of parentheses and return what is inside. */
  takeGroup() {
    for (let i = 0, depth = 0; i < this.rest.length; i++) {
      depth += (this.rest[i] === "(") - (this.rest[i] === ")");
      if (depth) continue;
      const inside = this.rest.slice(1, i);
      this.rest = this.rest.slice(i + 1);
      return inside.trim();
    }
    return this.fail();
  }

  fail() {
    throw new Error(`Cannot parse the formula "${this.text}" at "${this.rest}"`);
  }
}
