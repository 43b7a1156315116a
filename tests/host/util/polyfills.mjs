/** Standard JavaScript that every supported browser has and Node 20 lacks. */
import { extend } from "./extend.mjs";

extend(Set.prototype, {
  difference(other) {
    return new Set([...this].filter(v => !other.has(v)));
  },
  intersection(other) {
    return new Set([...this].filter(v => other.has(v)));
  },
  isDisjointFrom(other) {
    return ![...this].some(v => other.has(v));
  },
  isSubsetOf(other) {
    return [...this].every(v => other.has(v));
  },
  union(other) {
    return new Set([...this, ...other.keys()]);
  }
});

const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const drain = iterator => Array.from({ [Symbol.iterator]: () => iterator });
for (const name of ["every", "find", "forEach", "reduce", "some"]) {
  extend(iteratorPrototype, {
    [name](...args) {
      return drain(this)[name](...args);
    }
  });
}
for (const name of ["filter", "flatMap", "map"]) {
  extend(iteratorPrototype, {
    [name](...args) {
      const results = drain(this)[name](...args);
      return results.values();
    }
  });
}

extend(Map, {
  groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
      const key = keyOf(item);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
    return groups;
  }
});
extend(Object, { groupBy: (items, keyOf) => Object.fromEntries(Map.groupBy(items, keyOf)) });
extend(Promise, {
  withResolvers() {
    const result = {};
    result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
    return result;
  }
});
extend(RegExp, { escape: text => text.replace(/[\\^$.*+?()[\]{}|/-]/g, "\\$&") });
