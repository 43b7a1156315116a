/** What every script needs. It imports only Node's own modules, as it runs before `npm ci`. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const inRoot = (...parts) => join(ROOT, ...parts);
export const readText = path => readFileSync(inRoot(path), "utf8");

export const ID = JSON.parse(readText("module/module.json")).id;
export const VERSION = readText("Cargo.toml").match(/^version = "(.+)"/m)[1];
export const BUILT = inRoot("dist", ID);

/** Set-up installs tools here, where `cargo clean` leaves them alone. */
export const TOOLS = inRoot(".tools");
process.env.PATH = [join(TOOLS, "bin"), join(TOOLS, "rust/bin"), process.env.PATH].join(delimiter);

/** Ends the script with a message and no stack trace. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** The command line's one argument and its named options. Anything else ends the script with its usage. */
export function readArguments(usage, names = []) {
  const options = Object.fromEntries(names.map(name => [name, { type: "string" }]));
  try {
    const { positionals, values } = parseArgs({ options, allowPositionals: true });
    return positionals.length === 1 ? { argument: positionals[0], ...values } : fail(usage);
  } catch (error) {
    fail(`${error.message}\n${usage}`);
  }
}

/** Runs a program in the project's folder, showing its output, and says whether it succeeded. */
export const attempt = (program, args, options) =>
  spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;

export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** What a program prints, or "" if it is missing or fails. */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** Runs a package's script without `npx`, which needs a shell on Windows. */
export const runPackage = (script, args) => run(process.execPath, [inRoot("node_modules", script), ...args]);
