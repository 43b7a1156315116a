/** Real Handlebars over the packages' own templates, with the simpler of core's helpers. */
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { packageFile } from "./browser.mjs";

const compiled = new Map();

const operands = args => args.slice(0, -1);

Handlebars.registerHelper({
  and: (...args) => operands(args).every(Boolean),
  checked: value => (value ? "checked" : ""),
  concat: (...args) => new Handlebars.SafeString(operands(args).join("")),
  disabled: value => (value ? "disabled" : ""),
  eq: (a, b) => a === b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  ifThen: (condition, a, b) => (condition ? a : b),
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  ne: (a, b) => a !== b,
  not: value => !value,
  object: ({ hash }) => hash,
  or: (...args) => operands(args).some(Boolean)
});

function compile(path) {
  if (!compiled.has(path)) {
    const file = packageFile(path);
    if (!file) throw new Error(`The template ${path} does not exist`);
    compiled.set(path, Handlebars.compile(readFileSync(file, "utf8")));
  }
  return compiled.get(path);
}

export async function getTemplate(path) {
  return compile(path);
}

export async function loadTemplates(paths) {
  for (const [name, path] of Array.isArray(paths) ? paths.map(p => [p, p]) : Object.entries(paths)) {
    Handlebars.registerPartial(name, (...args) => compile(path)(...args));
  }
}

export async function renderTemplate(path, data = {}) {
  return compile(path)(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
