/** The Rust core. Its bytes are bundled in, so it can be started without waiting, before Foundry's `init`. */
import { initSync } from "../pkg/bated_breath.js";
import bytes from "../pkg/bated_breath_bg.wasm";

export * as core from "../pkg/bated_breath.js";

let running = false;

/** Says whether the browser would run it. */
export function startCore() {
  try {
    initSync({ module: bytes });
    running = true;
  } catch (error) {
    console.error(error);
  }
  return running;
}

export const isCoreRunning = () => running;

/**
 * Whether something looks like one of the core's ids. Foundry's own have capitals.
 * @param {unknown} id
 */
export const isEventId = id => typeof id === "string" && /^[0-9a-f]{16}$/.test(id);
