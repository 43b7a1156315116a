/** Add non-enumerable members to a built-in, leaving alone any the runtime already has. */
export function extend(target, members) {
  for (const [name, value] of Object.entries(members)) {
    if (!Object.hasOwn(target, name))
      Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/** Set a property that stays out of `Object.keys`, spreads and JSON. */
export function hide(target, name, value) {
  Object.defineProperty(target, name, { value, writable: true, configurable: true, enumerable: false });
}
