/** Runs the JavaScript tests on Node's test runner. */
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { sep } from "node:path";
import { attempt, inRoot } from "./project.mjs";

const { DND5E_DIR } = process.env;
const HOSTS = {
  "Foundry 13 and the dnd5e 5.3 double": { HOST: "13", DND5E_DIR: undefined },
  "Foundry 14 and the dnd5e 6.0 double": { HOST: "14", DND5E_DIR: undefined },
  ...(DND5E_DIR && { "Foundry 13 and real dnd5e": { HOST: "13", DND5E_DIR } })
};

export const testFiles = readdirSync(inRoot("tests"), { recursive: true })
  .map(path => `tests/${path.replaceAll(sep, "/")}`)
  .filter(path => path.endsWith(".test.mjs"))
  .sort();

/** Whether a test runs on every host. */
export const isScenario = path => path.startsWith("tests/scenarios/") || path === "tests/traces/traces.test.mjs";

/** Runs test files. A failure fails the script, but later suites still run. */
export function runSuite(title, files, env) {
  console.log(`\n== ${title}`);
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  // Given no files, the runner would look for its own.
  if (files.length && attempt(process.execPath, [...options, ...files], { env: { ...process.env, ...env } })) return;
  process.exitCode = 1;
  process.on("exit", () => console.error(`${files.length ? "Failed" : "No tests"}: ${title}`));
}

/** Runs scenarios once on each host. */
export function runScenarios(files) {
  for (const [host, env] of Object.entries(HOSTS)) runSuite(`Scenarios on ${host}`, files, env);
  if (!DND5E_DIR) console.log("\nSkipped real dnd5e: set DND5E_DIR to a checkout of its source.");
}
