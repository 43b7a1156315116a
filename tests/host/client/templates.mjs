/** Real Handlebars over the packages' own templates, with the simpler of core's helpers. */
import Handlebars from "handlebars";
import { platform } from "./platform.mjs";

const compiled = new Map();

const operands = args => args.slice(0, -1);

Handlebars.registerHelper({
  and: (...args) => operands(args).every(Boolean),
  checked: value => (value ? "checked" : ""),
  concat: (...args) => new Handlebars.SafeString(operands(args).join("")),
  disabled: value => (value ? "disabled" : ""),
  eq: (a, b) => a === b,
  gt: (a, b) => a > b,
  ifThen: (condition, a, b) => (condition ? a : b),
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  lt: (a, b) => a < b,
  ne: (a, b) => a !== b,
  not: value => !value,
  or: (...args) => operands(args).some(Boolean)
});

/** A template is also a partial, under `id`. */
export async function getTemplate(path, id = path) {
  if (!compiled.has(path))
    compiled.set(
      path,
      platform.read(path).then(text => Handlebars.compile(text, { preventIndent: true }))
    );
  const template = await compiled.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export async function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map(path => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
