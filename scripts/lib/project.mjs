/** What every script needs. It imports only Node's own modules, as it runs before `npm ci`. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const inRoot = (...parts) => join(ROOT, ...parts);
export const readText = path => readFileSync(inRoot(path), "utf8");

export const ID = JSON.parse(readText("module/module.json")).id;
export const VERSION = readText("Cargo.toml").match(/^version = "(.+)"/m)[1];
export const BUILT = inRoot("dist", ID);

/** Ends the script with a message and no stack trace. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's folder, showing its output, and says whether it succeeded. */
export const attempt = (program, args, options) =>
  spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;

export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a package's script without `npx`, which needs a shell on Windows. */
export const runPackage = (script, args) => run(process.execPath, [inRoot("node_modules", script), ...args]);
