/** `foundry.applications.fields` */
import { h } from "../dom.mjs";

const translate = (text, localize) => (localize && text ? game.i18n.localize(text) : text);

/** A label is tied to its input only if that has an id, or can be given one from `rootId`. */
export function createFormGroup({ label, input, hint, units, rootId, classes = [], stacked, localize }) {
  const inputs = input instanceof HTMLCollection ? [...input] : [input].flat();
  const [first] = inputs;
  if (rootId && first.name) first.id ||= `${rootId}-${first.name}`;
  return h(
    "div.form-group",
    { class: [...classes, stacked && "stacked"].filterJoin(" ") },
    h(
      "label",
      { for: first.id || null },
      translate(label, localize),
      units && h("span.units", {}, ` (${game.i18n.localize(units)})`)
    ),
    h("div.form-fields", {}, inputs),
    hint && h("p.hint", {}, translate(hint, localize))
  );
}

function setInputAttributes(input, config) {
  for (const name of ["required", "disabled", "readonly", "autofocus"]) input.toggleAttribute(name, !!config[name]);
  for (const name of ["id", "name", "placeholder"]) if (config[name]) input.setAttribute(name, config[name]);
  for (const [name, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${name}`, value);
  if (config.classes) input.className = config.classes;
  Object.assign(input.dataset, config.dataset);
}

function createInput(config, ...description) {
  const input = h(...description);
  setInputAttributes(input, config);
  return input;
}

export const createCheckboxInput = config =>
  createInput(config, "input", { type: "checkbox", checked: !!config.value });

export const createTextInput = config => createInput(config, "input", { type: "text", value: config.value ?? "" });

export function createNumberInput(config) {
  const { value, min, max, step = "any" } = config;
  return createInput(config, "input", { type: "number", value, min, max, step });
}

export function createSelectInput(config) {
  const { blank, localize, valueAttr = "value", labelAttr = "label" } = config;
  const chosen = [config.value ?? []].flat().map(String);
  const options = config.options.map(option => {
    const value = String(option[valueAttr]);
    const selected = !!option.selected || chosen.includes(value);
    return h("option", { value, selected, disabled: !!option.disabled }, translate(option[labelAttr], localize));
  });
  const empty = typeof blank === "string" && h("option", { value: "" }, translate(blank, localize));
  return createInput(config, "select", {}, empty, options);
}
