const CASTS = {
  Boolean: value => value === true || value === "true",
  JSON: JSON.parse,
  Number: value => (value === "" ? null : Number(value)),
  String
};

function valueOf(field) {
  const fallback = ["number", "range"].includes(field.type) ? "Number" : "String";
  const cast = CASTS[field.dataset.dtype ?? fallback];
  if (field.type === "select-multiple") return [...field.selectedOptions].map(option => cast(option.value));
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  return ["checkbox", "radio"].includes(field.type) && !field.checked ? null : cast(field.value);
}

/** A form's values with their types. The keys of `object` are the fields' names, dots and all. */
export class FormDataExtended extends FormData {
  #object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const counts = field => field.name && (disabled || !field.matches(":disabled")) && (readonly || !field.readOnly);
    const fields = [...form.elements].filter(field => field.matches("input, select, textarea") && counts(field));
    for (const [name, group] of Map.groupBy(fields, field => field.name)) {
      const values = group.map(valueOf);
      if (group[0].type === "radio") this.set(name, values.find(value => value !== null) ?? null);
      else this.set(name, group.length > 1 ? values : values[0]);
    }
  }

  get object() {
    return this.#object;
  }

  set(name, value) {
    this.#object[name] = value;
    super.set(name, value);
  }
}
