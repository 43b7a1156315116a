/** Short ways to write an item. */
import { idOf, slug, uuidOf } from "./ids.mjs";

export const words = text => text?.split(" ").filter(Boolean) ?? [];

/** `"2d10 radiant"` or `"1d4+1 force"`, with a closing `^` if it grows with the spell's level. */
export function part(text) {
  const [, number, denomination, bonus = "", type, grows] = text.match(/^(\d+)d(\d+)(?:\+(\S+))? ?(\w*)(\^)?$/);
  return { number, denomination, bonus, types: words(type), scaling: { mode: grows ? "whole" : "" } };
}

export const activity = (type, damage, more) => ({
  type,
  ...(damage && { damage: { parts: [part(damage)] } }),
  ...more
});

export const spendsUse = (type = "itemUses", target = "") => ({
  consumption: { targets: [{ type, target, value: "1" }] }
});

export const cast = (path, spell, more) => ({ type: "cast", spell: { uuid: uuidOf(path), ...spell }, ...more });

export function item(type, name, rules, { text, activities = [], effects = [], ...system } = {}) {
  const keyed = activities.map((data, index) => [`dnd5eactivity${index}00`, { sort: index, ...data }]);
  return {
    _id: idOf(`${type}/${name}`),
    type,
    name,
    effects: effects.map(effect => ({ _id: idOf(effect.name), transfer: false, ...effect })),
    system: {
      identifier: slug(name),
      source: { rules },
      description: { value: text ? `<p>${text}</p>` : "" },
      activities: Object.fromEntries(keyed),
      ...system
    }
  };
}

/** @param range  Normal and long, as in `"20/60"`. */
export function weapon(name, rules, kind, damage, properties, range, baseItem = slug(name).replace("-", "")) {
  const [value = null, long = null] = range?.split("/") ?? [];
  return item("weapon", name, rules, {
    type: { value: kind, baseItem: kind === "natural" ? "" : baseItem },
    damage: { base: part(damage) },
    properties: words(properties),
    range: { value, long },
    activities: [activity("attack")]
  });
}

const COMPONENTS = { V: "vocal", S: "somatic", M: "material", C: "concentration", R: "ritual" };

/** @param components  Letters of `COMPONENTS`. */
export function spell(name, rules, level, components, { time = "action", lasts, feet, ...more }) {
  const [value = "", units = "inst"] = words(lasts);
  const properties = [...components].map(letter => COMPONENTS[letter]);
  return item("spell", name, rules, {
    level,
    properties,
    activation: { type: time },
    duration: { value, units },
    range: feet ? { value: feet, units: "ft" } : {},
    ...more
  });
}
