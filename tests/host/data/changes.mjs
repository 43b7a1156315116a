/** Applying and computing updates on plain source data. Shared by clients and the server. */
import { EMBEDDED_KEYS } from "../constants.mjs";
import { deepClone, isEmpty, isPlainObject, mergeObject, objectsEqual } from "../util/objects.mjs";
import { ForcedDeletion, ForcedReplacement } from "../util/operators.mjs";

const isEmbeddedList = (source, key, value) =>
  EMBEDDED_KEYS.includes(key) && Array.isArray(source[key]) && Array.isArray(value) && "_id" in source;

/** Merge expanded `changes` into `source` in place. Lists of embedded documents are merged by id. */
export function applyChanges(source, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (!isEmbeddedList(source, key, value)) {
      mergeObject(source, { [key]: deepClone(value) }, { performDeletions: true });
      continue;
    }
    for (const entry of value) {
      const existing = entry._id && source[key].find(e => e._id === entry._id);
      if (existing) applyChanges(existing, entry);
      else source[key].push(deepClone(entry));
    }
  }
  return source;
}

/** The smallest update that turns `before` into `after`, with `-=key` for removals. */
export function changesBetween(before, after) {
  const diff = {};
  for (const key of Object.keys(before)) {
    if (after[key] === undefined && before[key] !== undefined) diff[`-=${key}`] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    if (value === undefined || objectsEqual(before[key], value)) continue;
    if (isPlainObject(value) && isPlainObject(before[key])) {
      const nested = changesBetween(before[key], value);
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (isEmbeddedList(before, key, value) && before[key].some(e => !value.some(v => v._id === e._id))) {
      diff[`==${key}`] = deepClone(value);
    } else diff[key] = deepClone(value);
  }
  return diff;
}

const mapEntries = (value, transform) =>
  isPlainObject(value) ? Object.fromEntries(Object.entries(value).map(transform)) : value;

/** Spell operators as `-=key` and `==key`, the form that the host works in. */
export const withoutOperators = changes =>
  mapEntries(changes, ([key, value]) => {
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement
      ? [`==${key}`, ForcedReplacement.get(value)]
      : [key, withoutOperators(value)];
  });

export const withOperators = changes =>
  mapEntries(changes, ([key, value]) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return key.startsWith("==") ? [key.slice(2), new ForcedReplacement(value)] : [key, withOperators(value)];
  });

/** A value that was replaced reaches the hooks as a replacement, whole, and not as its differences. */
export const keepReplacements = (diff, changes, source) =>
  mapEntries(diff, ([key, value]) => {
    if (!isPlainObject(changes)) return [key, value];
    if (!(`==${key}` in changes)) return [key, keepReplacements(value, changes[key], source?.[key])];
    return [`==${key}`, applyChanges({ [key]: deepClone(source?.[key]) }, { [key]: value })[key]];
  });

/** Make `target` hold exactly what `data` holds, keeping its identity. */
export function replaceContents(target, data) {
  if (target === data) return target;
  for (const key of Object.keys(target)) delete target[key];
  return Object.assign(target, data);
}
