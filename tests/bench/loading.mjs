/** Times the start of the built script in Chromium. Each sample is a new browser, which has compiled nothing yet. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT, ID } from "../../scripts/lib/project.mjs";
import { openBrowser } from "../browser/chromium.mjs";

const SAMPLES = 11;

/** Runs in the page. The marks leave out fetching and parsing. */
async function start(source) {
  const { inert } = await import("./host/client/inert.mjs");
  Object.assign(window, { foundry: inert(), Hooks: inert(), PIXI: inert() });
  const marked = ['performance.mark("start");', source, ';performance.mark("end");'];
  await import(URL.createObjectURL(new Blob(marked, { type: "text/javascript" })));
}

/**
 * @param {number} pause  Milliseconds for the browser to finish starting, which takes both cores of a small machine.
 * @returns {Promise<{version: string, cpu: number[], clock: number[]}>}  Milliseconds.
 */
export async function timeLoading(pause) {
  const source = readFileSync(join(BUILT, `${ID}.mjs`), "utf8");
  const times = { cpu: [], clock: [] };
  while (times.cpu.length < SAMPLES) {
    const { page, errors, close } = await openBrowser();
    try {
      const browser = page.context().browser();
      await browser.startTracing(page, { categories: ["blink.user_timing"] });
      await page.waitForTimeout(pause);
      await page.evaluate(start, source);
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      assert.deepEqual(errors, []);
      const [from, to] = ["start", "end"].map(mark => traceEvents.find(({ name }) => name === mark));
      times.cpu.push((to.tts - from.tts) / 1000);
      times.clock.push((to.ts - from.ts) / 1000);
      times.version = browser.version();
    } finally {
      await close();
    }
  }
  return times;
}
