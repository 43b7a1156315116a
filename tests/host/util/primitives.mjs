/** The documented additions Foundry makes to JavaScript's built-in types. */
import "./polyfills.mjs";
import { extend } from "./extend.mjs";
import { objectsEqual } from "./objects.mjs";

extend(Array, { fromRange: (length, start = 0) => Array.from({ length }, (_, i) => start + i) });
extend(Array.prototype, {
  equals(other) {
    return Array.isArray(other) && objectsEqual(this, other);
  },
  filterJoin(separator) {
    return this.filter(Boolean).join(separator);
  },
  findSplice(test, replacement) {
    const index = this.findIndex(test);
    if (index < 0) return null;
    if (replacement === undefined) return this.splice(index, 1)[0];
    return (this[index] = replacement);
  },
  partition(test) {
    return [this.filter(v => !test(v)), this.filter(v => test(v))];
  }
});

extend(Math, {
  clamp: (value, min, max) => Math.min(max, Math.max(min, value))
});

extend(Number, {
  between: (value, a, b, inclusive) => Number(value).between(a, b, inclusive),
  isNumeric: value => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value))
});
extend(Number.prototype, {
  between(a, b, inclusive = true) {
    const [low, high] = a < b ? [a, b] : [b, a];
    return inclusive ? this >= low && this <= high : this > low && this < high;
  },
  paddedString(digits) {
    return String(this).padStart(digits, "0");
  },
  signedString() {
    return this < 0 ? `−${-this}` : `+${this}`;
  },
  toNearest(interval = 1, method = "round") {
    return Number((Math[method](this / interval) * interval).toFixed(8));
  }
});

extend(Set.prototype, {
  equals(other) {
    return other instanceof Set && other.size === this.size && this.isSubsetOf(other);
  },
  every(test) {
    return [...this].every((v, i) => test(v, i, this));
  },
  filter(test) {
    return new Set([...this].filter((v, i) => test(v, i, this)));
  },
  find(test) {
    return [...this].find((v, i) => test(v, i, this));
  },
  first() {
    return this.values().next().value;
  },
  intersects(other) {
    return !this.isDisjointFrom(other);
  },
  map(transform) {
    return new Set([...this].map((v, i) => transform(v, i, this)));
  },
  reduce(reducer, initial) {
    return [...this].reduce((sum, v, i) => reducer(sum, v, i, this), initial);
  },
  some(test) {
    return [...this].some((v, i) => test(v, i, this));
  },
  toObject() {
    return [...this];
  }
});

extend(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
  compare(other) {
    return this < other ? -1 : Number(this > other);
  },
  slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
    let slug = this.normalize("NFD").replace(/\p{M}/gu, "").trim();
    if (lowercase) slug = slug.toLowerCase();
    slug = slug.replace(new RegExp(`[\\s${RegExp.escape(replacement)}]+`, "g"), replacement);
    return strict ? slug.replace(new RegExp(`[^a-zA-Z0-9${RegExp.escape(replacement)}]`, "g"), "") : slug;
  },
  titleCase() {
    return this.toLowerCase()
      .split(" ")
      .map(word => word.capitalize())
      .join(" ");
  }
});
