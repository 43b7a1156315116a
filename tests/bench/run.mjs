/** The benchmark of docs/performance.md. Given words, it runs only the parts with those names. */
import { once } from "node:events";
import { cpus } from "node:os";
import { Worker } from "node:worker_threads";
import { fail } from "../../scripts/lib/project.mjs";
import { runScenarios, runSuite } from "../../scripts/lib/suites.mjs";
import { timeLoading } from "./loading.mjs";

const { DND5E_DIR } = process.env;
const SYSTEMS = { "the double": "", ...(DND5E_DIR && { "real dnd5e": DND5E_DIR }) };
const [WARM_UP, SAMPLES] = [50, 101];

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
/** The lower quartile. Other processes only ever add time, and on a busy machine they can reach the median. */
const typical = values => quantile(values, 0.25);

/**
 * Plays each event in each world by turns, so that whatever else the machine is doing slows them all alike.
 * @returns {Promise<Record<string, {ours: number, total: number}>[]>}  For each world, microseconds by event.
 */
async function measure(worlds, events) {
  const threads = worlds.map(workerData => new Worker(new URL("world.mjs", import.meta.url), { workerData }));
  await Promise.all(threads.map(thread => once(thread, "message")));
  const samples = threads.map(() => events.map(() => []));
  for (let pass = -WARM_UP; pass < SAMPLES; pass++) {
    for (const [kind, event] of events.entries()) {
      for (const [world, thread] of threads.entries()) {
        thread.postMessage(event);
        const [times] = await once(thread, "message");
        if (pass >= 0) samples[world][kind].push(times);
      }
    }
  }
  await Promise.all(threads.map(thread => thread.terminate()));
  const summary = all =>
    Object.fromEntries(["ours", "total"].map(key => [key, 1000 * typical(all.map(it => it[key]))]));
  return samples.map(byKind => Object.fromEntries(byKind.map((all, kind) => [events[kind], summary(all)])));
}

const rounded = (value, digits = 0) => Number(value.toFixed(digits));

function print(title, rows) {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows));
}

async function dry(dnd5eDir, system) {
  const events = ["damage", "cast", "utility cast", "lasting cast", "move", "turn"];
  const SCENES = {
    "5 tokens": { tokens: 5 },
    "500 tokens": { tokens: 500 },
    "500, with water elsewhere": { tokens: 500, isWetElsewhere: true }
  };
  const worlds = await measure(
    Object.values(SCENES).map(scene => ({ dnd5eDir, combatants: 5, ...scene })),
    events
  );
  const row = ({ ours, total }) => ({
    "ours, µs": rounded(ours, 1),
    "the rest, µs": rounded(total - ours),
    "%": rounded((100 * ours) / (total - ours), 2)
  });
  print(
    `A scene with no water, on ${system}. Target: at most 2%.`,
    events.flatMap(event => Object.keys(SCENES).map((name, index) => [`${event}, ${name}`, row(worlds[index][event])]))
  );
}

async function crowd(dnd5eDir, system) {
  const events = ["turn", "damage", "cast", "move", "adjust", "clock"];
  const world = (tokens, combatants) => ({ dnd5eDir, tokens, combatants, isWet: true });
  const [few, watching, fighting] = await measure([world(5, 5), world(500, 5), world(500, 500)], events);
  const row = event => ({
    "5 tokens, µs": rounded(few[event].ours),
    "500 with 5 fighting, times": rounded(watching[event].ours / few[event].ours, 2),
    "500 all fighting, times": rounded(fighting[event].ours / few[event].ours, 2)
  });
  print(
    `Our time for one event underwater, on ${system}. Target: at most 1.2 times.`,
    events.map(event => [event, row(event)])
  );
}

async function breathing(dnd5eDir, system) {
  const world = { dnd5eDir, tokens: 1, combatants: 1, items: 300 };
  const [{ prepareData, breathing, breathingAgain }] = await measure(
    [world],
    ["prepareData", "breathing", "breathingAgain"]
  );
  const row = ({ ours }) => ({ µs: rounded(ours), "of prepareData": rounded(ours / prepareData.ours, 3) });
  print(`An actor with 300 items, on ${system}. Target: at most 0.5.`, [
    ["prepareData", row(prepareData)],
    ["breathing, after a change", row(breathing)],
    ["breathing, unchanged", row(breathingAgain)]
  ]);
}

async function loading() {
  const [times, starting] = [await timeLoading(1000), await timeLoading(0)];
  const row = values => ({
    "lower quartile, ms": rounded(typical(values), 1),
    "median, ms": rounded(quantile(values, 0.5), 1)
  });
  print(`Running the script, which starts the wasm, in Chromium ${times.version}. Target: under 10 ms.`, [
    ["the page's CPU time", row(times.cpu)],
    ["by the clock", row(times.clock)],
    ["by the clock, while the browser is starting", row(starting.clock)]
  ]);
}

/** These figures do not depend on the machine, so tests hold them. */
function counts() {
  runScenarios(["tests/scenarios/cost.test.mjs"]);
  runSuite("The zip, and drawing", ["tests/release/zip.test.mjs", "tests/browser/release.test.mjs"]);
}

const onEachSystem = part => async () => {
  for (const [system, dnd5eDir] of Object.entries(SYSTEMS)) await part(dnd5eDir, system);
};

const PARTS = {
  dry: onEachSystem(dry),
  crowd: onEachSystem(crowd),
  breathing: onEachSystem(breathing),
  loading,
  counts
};

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
const words = process.argv.slice(2);
if (words.some(word => !Object.hasOwn(PARTS, word)))
  fail(`Usage: npm run bench -- [${Object.keys(PARTS).join("] [")}]`);
for (const [name, part] of Object.entries(PARTS)) if (!words.length || words.includes(name)) await part();
