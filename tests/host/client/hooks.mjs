import { log } from "./log.mjs";

let nextId = 1;

/** Functions told of every hook, before its listeners run. Used for tracing. */
export const hookObservers = new Set();

/** The event bus. Listeners are never awaited, and one that throws does not stop the others. */
export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    const id = nextId++;
    (Hooks.events[hook] ??= []).push({ hook, id, fn, once });
    return id;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, fnOrId) {
    Hooks.events[hook]?.findSplice(entry => entry.id === fnOrId || entry.fn === fnOrId);
  }

  static call(hook, ...args) {
    return dispatch(hook, args, true);
  }

  static callAll(hook, ...args) {
    return dispatch(hook, args, false);
  }

  static onError(location, error, { msg = "", notify = null, ...data } = {}) {
    log.errors.push(error);
    console.error(`${location}: ${msg}`, error);
    if (notify) ui.notifications[notify](msg || error.message);
    if (location !== "Hooks(error)") Hooks.callAll("error", location, error, data);
  }
}

function dispatch(hook, args, cancellable) {
  for (const observer of hookObservers) observer(hook, args);
  for (const entry of [...(Hooks.events[hook] ?? [])]) {
    if (entry.once) Hooks.off(hook, entry.id);
    try {
      if (entry.fn(...args) === false && cancellable) return false;
    } catch (error) {
      Hooks.onError(`Hooks(${hook})`, error);
    }
  }
  return true;
}
