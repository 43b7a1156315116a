/** The Rust core. Its bytes are bundled in, so it can be started without waiting, before Foundry's `init`. */
import { initSync } from "../pkg/bated_breath.js";
import bytes from "../pkg/bated_breath_bg.wasm";

export * as core from "../pkg/bated_breath.js";

export const startCore = () => initSync({ module: bytes });
