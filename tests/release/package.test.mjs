/** The wasm-pack package by itself, with nothing else of the project within reach. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot, readText } from "../../scripts/lib/project.mjs";
import { node, scratch } from "./publish.mjs";

const { files } = JSON.parse(readText("pkg/package.json"));
const cwd = scratch("examples", "pkg/package.json", ...files.map(file => `pkg/${file}`));

test("the example runs in Node", () => {
  const { stdout, stderr } = node(["examples/hold-breath.mjs"], { cwd });
  assert.equal(stdout, "Breath 5\nBreath 3\nBreath 3, with a DC 12 save to roll\n", stderr);
});

test("its types accept the example's facts, and catch a mistake", () => {
  writeFileSync(join(cwd, "mistake.mjs"), 'import { check } from "./pkg/bated_breath.js"; check("lookk");');
  const options = ["--noEmit", "--checkJs", "--strict", "--module", "nodenext"];
  const tsc = inRoot("node_modules/typescript/bin/tsc");
  const { stdout } = node([tsc, ...options, "examples/diver.mjs", "mistake.mjs"], { cwd });
  assert.match(stdout, /^mistake\.mjs.*'"lookk"' is not assignable.*\n$/);
});
