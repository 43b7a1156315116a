/** The plain-object half of `foundry.utils`. */
import { ForcedDeletion, ForcedReplacement } from "./operators.mjs";

export function isPlainObject(value) {
  if (!value || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find(type => value instanceof type)?.name ?? "Unknown";
}

/** Copies arrays, dates and plain objects. Sets, maps and class instances are shared, as documented. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(v => deepClone(v));
  if (value instanceof Date) return new Date(value);
  if (!isPlainObject(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const duplicate = value => JSON.parse(JSON.stringify(value));

export function isEmpty(value) {
  switch (getType(value)) {
    case "undefined":
    case "null":
      return true;
    case "Array":
      return !value.length;
    case "Object":
      return !Object.keys(value).length;
    case "Set":
    case "Map":
      return !value.size;
    default:
      return false;
  }
}

export function objectsEqual(a, b) {
  if (a === b) return true;
  if (a instanceof Set && b instanceof Set) return a.size === b.size && [...a].every(v => b.has(v));
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlainObject(a) && isPlainObject(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every(key => objectsEqual(a[key], b[key]));
}

const isContainer = value => !!value && ["object", "function"].includes(typeof value);

/** The object that holds the last step of a dotted path, and that step. */
function locate(object, path) {
  if (!path || !isContainer(object)) return [];
  if (path in object) return [object, path];
  const steps = path.split(".");
  const last = steps.pop();
  for (const step of steps) {
    object = object[step];
    if (!isContainer(object)) return [];
  }
  return last in object ? [object, last] : [];
}

export const hasProperty = (object, path) => locate(object, path).length > 0;

export function getProperty(object, path) {
  const [holder, key] = locate(object, path);
  return holder?.[key];
}

export function deleteProperty(object, path) {
  const [holder, key] = locate(object, path);
  return !!holder && delete holder[key];
}

export function setProperty(object, path, value) {
  if (!path) return false;
  const steps = path.split(".");
  if (steps.some(step => ["__proto__", "constructor", "prototype"].includes(step))) return false;
  const last = steps.pop();
  for (const step of steps) object = object[step] ??= {};
  if (last in object && object[last] === value) return false;
  object[last] = value;
  return true;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) => {
      if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
      return Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf]);
    })
  );
}

export const invertObject = object => Object.fromEntries(Object.entries(object).map(([k, v]) => [v, k]));

/** `-=key` removes a key and `==key` replaces its value without merging. */
export const isDeletionKey = key => typeof key === "string" && /^[-=]=/.test(key);

const hasDottedKey = object => Object.keys(object).some(key => key.includes("."));

export function mergeObject(original, other = {}, { inplace = true, ...options } = {}) {
  other ??= {};
  if (!isContainer(original) || !isContainer(other)) throw new Error("One of original or other are not Objects!");
  if (!inplace) original = deepClone(original);
  if (isPlainObject(original) && hasDottedKey(original)) {
    const expanded = expandObject(original);
    for (const key of Object.keys(original)) delete original[key];
    Object.assign(original, expanded);
  }
  return mergeLevel(original, hasDottedKey(other) ? expandObject(other) : other, options, options.insertKeys ?? true);
}

function mergeLevel(target, other, options, mayInsert) {
  const {
    insertValues = true,
    overwrite = true,
    recursive = true,
    performDeletions = false,
    applyOperators = false
  } = options;
  const fresh = value =>
    isPlainObject(value) ? mergeLevel({}, value, { performDeletions, applyOperators }, true) : value;
  for (const [key, value] of Object.entries(other)) {
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = fresh(value);
    else if (applyOperators && value instanceof ForcedDeletion) delete target[key];
    else if (applyOperators && value instanceof ForcedReplacement) target[key] = fresh(ForcedReplacement.get(value));
    else if (!Object.hasOwn(target, key)) {
      if (mayInsert) target[key] = fresh(value);
    } else if (recursive && isPlainObject(value) && ["Object", "Unknown"].includes(getType(target[key]))) {
      mergeLevel(target[key], value, options, insertValues);
    } else if (overwrite) target[key] = fresh(value);
  }
  return target;
}

/** What `other` adds to or changes in `original`. */
export function diffObject(original, other, { inner = false, deletionKeys = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (isDeletionKey(key)) {
      if (deletionKeys && (key.startsWith("==") || key.slice(2) in original)) diff[key] = value;
    } else if (inner && !(key in original)) continue;
    else if (isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner, deletionKeys });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!objectsEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}
