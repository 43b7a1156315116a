import { readFileSync } from "node:fs";
import { initSync, newId, play } from "../pkg/bated_breath.js";
import { diver, rules } from "./diver.mjs";

initSync({ module: readFileSync(new URL("../pkg/bated_breath_bg.wasm", import.meta.url)) });
let outcome;
for (const event of ["look", { cast: { turn: "1", done: true } }, { hit: { damage: 25 } }]) {
  outcome = play(outcome?.state, diver, { id: newId(), event }, rules);
  console.log(`Breath ${outcome.after.breath}${outcome.due ? `, with a DC ${outcome.due.dc} save to roll` : ""}`);
}
