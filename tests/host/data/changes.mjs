/** Applying and computing updates on plain source data. Shared by clients and the server. */
import { EMBEDDED_KEYS } from "../constants.mjs";
import { deepClone, isEmpty, isPlainObject, mergeObject, objectsEqual } from "../util/objects.mjs";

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

/** Make `target` hold exactly what `data` holds, keeping its identity. */
export function replaceContents(target, data) {
  if (target === data) return target;
  for (const key of Object.keys(target)) delete target[key];
  return Object.assign(target, data);
}
