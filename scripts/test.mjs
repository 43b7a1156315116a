/** Runs every test: the core natively and as wasm, then the built module. */
import { findChromium } from "./lib/chromium.mjs";
import { run } from "./lib/project.mjs";
import { isScenario, runScenarios, runSuite, testFiles } from "./lib/suites.mjs";

run("cargo", ["test", "--quiet", "--locked"]);
run("wasm-pack", ["test", "--node", "--mode", "no-install", "--", "--locked", "--test", "wasm"]);

const others = testFiles.filter(path => !isScenario(path));
runSuite("Tests other than scenarios", others, { HOST: "13", CHROMIUM: await findChromium() });
runScenarios(testFiles.filter(isScenario));
