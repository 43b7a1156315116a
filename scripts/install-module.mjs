/** Copies the built module into a Foundry user data folder, in place of any earlier copy. */
import { cpSync, existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BUILT, ID, VERSION, fail, readArguments } from "./lib/project.mjs";

const USAGE = `Usage: npm run install-module -- <Foundry's user data folder>
That folder holds Config and Data. Foundry shows it as "User Data Path" in its configuration.`;

/** Whether a folder is an installed copy. A link or a clone is someone's work, whatever it holds. */
function isOurs(folder) {
  try {
    const { id } = JSON.parse(readFileSync(join(folder, "module.json"), "utf8"));
    return id === ID && lstatSync(folder).isDirectory() && !existsSync(join(folder, ".git"));
  } catch {
    return false;
  }
}

// npm runs scripts in the project's folder. INIT_CWD is where the command was typed.
const given = resolve(process.env.INIT_CWD ?? "", readArguments(USAGE).argument);
const modules = join(given, basename(given) === "Data" ? "" : "Data", "modules");
if (!existsSync(modules)) fail(`There is no ${modules}.\n${USAGE}`);

const target = join(modules, ID);
try {
  if (lstatSync(target, { throwIfNoEntry: false }) && !isOurs(target))
    fail(`${target} is not an installed copy of this module, so it was left alone. Move it, then try again.`);
  rmSync(target, { recursive: true, force: true });
  cpSync(BUILT, target, { recursive: true });
} catch (error) {
  fail(`Could not write ${target}. If Foundry is running, close it first.\n${error.message}`);
}
console.log(`Installed ${VERSION} in ${target}\nRestart Foundry, then enable the module in your world.`);
