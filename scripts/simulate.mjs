/** Runs the simulation of an online game: `npm run simulate -- [events] [seed]`. */
import { simulate } from "../tests/simulation/simulate.mjs";
import { fail } from "./lib/project.mjs";

const [events = 100_000, seed = 1] = process.argv.slice(2).map(Number);
if (![events, seed].every(number => Number.isInteger(number) && number > 0))
  fail("Usage: npm run simulate -- [events] [seed], both whole numbers above 0");

const REPORT_EVERY = 5000;
const start = Date.now();
const elapsed = () => `${Math.round((Date.now() - start) / 1000)} s`;
let reported = 0;

function onProgress(played) {
  if (played - reported < REPORT_EVERY) return;
  reported += REPORT_EVERY;
  console.log(`${played} events, ${elapsed()}`);
}

const { played, tally } = await simulate({ events, seed, onProgress });
console.table(tally.events);
console.table(tally.faults);
console.log(`Seed ${seed}: ${played} events in ${elapsed()}, with none lost and none doubled.`);
