/** Stand-ins for code that draws: they can be read, called, constructed and extended, and they do nothing. */

const ABSENT = new Set(["then", "toJSON", "constructor"]);

function fallback(cache, key) {
  if (key === Symbol.iterator) return function* () {};
  if (key === Symbol.toPrimitive) return () => "";
  if (typeof key === "symbol" || ABSENT.has(key)) return undefined;
  if (!cache.has(key)) cache.set(key, inert());
  return cache.get(key);
}

/** Give an object an inert value for every member it lacks. */
export function withInertFallback(members = {}) {
  const cache = new Map();
  return new Proxy(members, {
    get: (target, key, receiver) => (key in target ? Reflect.get(target, key, receiver) : fallback(cache, key))
  });
}

/** An inert class. Called as a function it hands back a class it is given, so it also serves as a mixin. */
export function inert() {
  function Inert(first) {
    if (!new.target) return typeof first === "function" ? first : inert();
  }
  Object.setPrototypeOf(Inert.prototype, withInertFallback());
  return withInertFallback(Inert);
}
