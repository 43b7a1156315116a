/** Fields that take active effects in dnd5e's own way, and schemas written as their default values. */
const { fields } = foundry.data;
const { getProperty } = foundry.utils;

class FormulaField extends fields.StringField {
  _applyChangeAdd(value, delta) {
    return value ? `${value} ${delta.startsWith("-") ? "-" : "+"} ${delta.replace(/^[+-]\s*/, "")}` : delta;
  }

  _applyChangeMultiply(value, delta) {
    return value && `(${value}) * ${delta}`;
  }

  _applyChangeUpgrade(value, delta) {
    return value ? `max(${value}, ${delta})` : delta;
  }

  _applyChangeDowngrade(value, delta) {
    return value ? `min(${value}, ${delta})` : delta;
  }
}

/** Adding `-key` takes the key out. */
class KeysField extends fields.SetField {
  _applyChangeAdd(value, delta) {
    return new Set([...value, ...delta].filter(key => !key.startsWith("-") && !delta.has(`-${key}`)));
  }
}

/** Every source of advantage and disadvantage is remembered, because one of each cancels any number of the other. */
class ModeField extends fields.NumberField {
  _applyChangeAdd(value, delta, model, { key }) {
    const path = key.replace(/^system\./, "");
    (model.system.modeChanges[path] ??= []).push(delta);
    return modeOf(modeSources(model.system, path));
  }

  _applyChangeOverride(value, delta, model, { key }) {
    model.system.modeChanges[key.replace(/^system\./, "")] = [{ forced: delta }];
    return delta;
  }
}

export const modeSources = (system, path) => [getProperty(system._source, path), ...(system.modeChanges[path] ?? [])];

export const modeOf = sources =>
  sources.findLast(source => source?.forced !== undefined)?.forced ?? sources.includes(1) - sources.includes(-1);

export const formula = () => new FormulaField({ required: true });
export const mode = () => new ModeField({ required: true, initial: 0 });
export const optionalText = () => new fields.StringField({ required: true, nullable: true, initial: null });
export const optionalObject = () => new fields.ObjectField({ nullable: true, initial: null });
export const count = () =>
  new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 });

/** `null` stands for a number that starts blank, `[shape]` for a list, and `{}` for free-form data. */
function fieldFor(initial) {
  if (initial instanceof fields.DataField) return initial;
  if (typeof initial === "function") return initial();
  if (initial instanceof Set) return new KeysField(new fields.StringField(), { initial: [...initial] });
  if (Array.isArray(initial)) return new fields.ArrayField(fieldFor(initial[0]));
  if (typeof initial === "boolean") return new fields.BooleanField({ initial });
  if (typeof initial === "string") return new fields.StringField({ required: true, initial });
  if (initial === null || typeof initial === "number") return new fields.NumberField({ required: true, initial });
  return Object.keys(initial).length ? new fields.SchemaField(schemaOf(initial)) : new fields.ObjectField();
}

export const schemaOf = shape =>
  Object.fromEntries(Object.entries(shape).map(([key, initial]) => [key, fieldFor(initial)]));

/** A data model for a document's `system`. */
export const modelOf = (shape, Base = foundry.abstract.TypeDataModel) =>
  class extends Base {
    static defineSchema() {
      return schemaOf(shape());
    }
  };
