/** Times the start of the built script in Chromium. Each sample is a new browser, which has compiled nothing yet. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT, ID } from "../../scripts/lib/project.mjs";
import { openBrowser } from "../browser/chromium.mjs";

const SAMPLES = 15;

/** Runs in the page. `script` takes in the unpacking of the wasm's bytes, but not fetching or parsing. */
async function start(source) {
  const times = (window.times = { wasm: 0 });
  const { inert } = await import("./host/client/inert.mjs");
  Object.assign(window, { foundry: inert(), Hooks: inert(), PIXI: inert() });
  for (const name of ["Module", "Instance"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct(target, args) {
        const before = performance.now();
        const made = new target(...args);
        times.wasm += performance.now() - before;
        return made;
      }
    });
  }
  const timed = ["times.script = -performance.now();", source, ";times.script += performance.now();"];
  await import(URL.createObjectURL(new Blob(timed, { type: "text/javascript" })));
  return times;
}

/** @returns {Promise<{version: string, wasm: number[], script: number[]}>}  Milliseconds. */
export async function timeLoading() {
  const source = readFileSync(join(BUILT, `${ID}.mjs`), "utf8");
  const all = { wasm: [], script: [] };
  while (all.wasm.length < SAMPLES) {
    const { page, errors, close } = await openBrowser();
    try {
      // A browser that has only just started is still busy with itself.
      await page.waitForTimeout(1000);
      const { wasm, script } = await page.evaluate(start, source);
      assert.deepEqual(errors, []);
      all.wasm.push(wasm);
      all.script.push(script);
      all.version = page.context().browser().version();
    } finally {
      await close();
    }
  }
  return all;
}
