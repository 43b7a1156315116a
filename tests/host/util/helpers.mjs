/** The rest of `foundry.utils`. */
import { log } from "../client/log.mjs";

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) =>
  Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * 62)]).join("");

export const isValidId = id => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);

export const isSubclass = (cls, parent) =>
  typeof cls === "function" && (cls === parent || Object.prototype.isPrototypeOf.call(parent, cls));

export function getDefiningClass(subject, property) {
  const isStatic = typeof subject === "function";
  let holder = subject;
  while (holder && !Object.hasOwn(holder, property)) holder = Object.getPrototypeOf(holder);
  return isStatic ? holder : holder?.constructor;
}

export function isNewerVersion(candidate, baseline) {
  if ((candidate ?? null) === null) return false;
  if ((baseline ?? null) === null) return true;
  return String(candidate).localeCompare(String(baseline), "en", { numeric: true }) > 0;
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = text => String(text).replace(/[&<>"']/g, character => ENTITIES[character]);

export const getRoute = path => `/${[globalThis.ROUTE_PREFIX, path.replace(/^\/+|\/+$/g, "")].filterJoin("/")}`;

export async function fetchJsonWithTimeout(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} fetching ${url}`);
  return response.json();
}

export function logCompatibilityWarning(message) {
  if (!log.deprecations.includes(message)) log.deprecations.push(message);
}

/** Runs queued functions in order, at most `max` at a time. */
export class Semaphore {
  #waiting = [];

  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#waiting.length;
  }

  add(fn, ...args) {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => (async () => fn(...args))().then(resolve, reject));
      this.#next();
    });
  }

  async #next() {
    if (this.active >= this.max || !this.#waiting.length) return;
    this.active++;
    await this.#waiting.shift()();
    this.active--;
    this.#next();
  }
}

/** A 24-bit RGB colour. */
export class Color extends Number {
  static from(value) {
    return new this(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : Number(value));
  }

  get css() {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  toString() {
    return this.css;
  }

  toJSON() {
    return this.css;
  }
}
