/** Inputs for data fields, and the Handlebars helpers that write them. */
import Handlebars from "handlebars";
import { DataField } from "../../data/field.mjs";
import { BooleanField, NumberField, StringField } from "../../data/scalar-fields.mjs";
import * as fields from "./fields.mjs";

/** Choices come as a list or an object, of labels or of objects. */
const toOptions = (choices, byIndex) =>
  Object.entries(choices).map(([key, entry]) => {
    const value = Array.isArray(choices) && !byIndex ? entry : key;
    return typeof entry === "object" ? { value: key, ...entry } : { value, label: entry };
  });

function toInput(given = {}) {
  const config = { name: this.fieldPath, ...given };
  if (config.value === undefined) config.value = this.getInitialValue({});
  if (config.input) return config.input(this, config);
  const isNumber = this instanceof NumberField;
  const choices = config.choices ?? this.choices;
  if (config.options || choices) {
    const options = config.options ?? toOptions(typeof choices === "function" ? choices() : choices);
    const dataset = { ...(isNumber && { dtype: "Number" }), ...config.dataset };
    const blank = this.blank || this.nullable || !this.required ? "" : undefined;
    return fields.createSelectInput({ blank, ...config, options, dataset });
  }
  if (this instanceof BooleanField) return fields.createCheckboxInput(config);
  if (this instanceof StringField) return fields.createTextInput(config);
  if (!isNumber) throw new Error(`The host has no input for a ${this.constructor.name}`);
  const { min, max, step = this.integer ? 1 : undefined } = this;
  return fields.createNumberInput({ min, max, step, ...config });
}

function toFormGroup(group = {}, config = {}) {
  const { label = this.label || this.fieldPath, hint = this.hint, input = this.toInput(config) } = group;
  return fields.createFormGroup({ ...group, label, hint, input });
}

function formGroup(field, { hash: { label, hint, units, rootId, stacked, classes, ...config } }) {
  const group = { label, hint, units, rootId, stacked, classes: classes?.split(" "), localize: config.localize };
  return new Handlebars.SafeString(field.toFormGroup(group, config).outerHTML);
}

export function installFormHelpers() {
  Object.assign(DataField.prototype, { toFormGroup, toInput });
  Handlebars.registerHelper({
    formGroup,
    selectOptions(choices, { hash: { selected, ...config } }) {
      const value = selected instanceof Set ? [...selected] : selected;
      const select = fields.createSelectInput({ ...config, value, options: toOptions(choices, true) });
      return new Handlebars.SafeString(select.innerHTML);
    }
  });
}
