/** Reading the system's and modules' manifests from disk. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RELEASES } from "../constants.mjs";

function readManifest(location, type) {
  const path = location instanceof URL ? fileURLToPath(location) : location;
  if (!existsSync(join(path, `${type}.json`))) throw new Error(`There is no ${type}.json in ${path}`);
  const directory = realpathSync(path);
  const manifest = JSON.parse(readFileSync(join(directory, `${type}.json`), "utf8"));
  return {
    esmodules: [],
    languages: [],
    packs: [],
    documentTypes: {},
    flags: {},
    ...manifest,
    type,
    directory,
    active: true
  };
}

const DOUBLE = new URL("../dnd5e", import.meta.url);

const DOUBLE_VERSIONS = { 13: "5.3.3", 14: "6.0.6" };

export function readPackages({
  dnd5eDir = process.env.DND5E_DIR,
  generation = process.env.HOST || 13,
  modules = []
} = {}) {
  const release = RELEASES[generation];
  if (!release) throw new Error(`The host imitates Foundry 13 or 14, not ${generation}`);
  const system = dnd5eDir
    ? readManifest(dnd5eDir, "system")
    : { ...readManifest(DOUBLE, "system"), version: DOUBLE_VERSIONS[generation], isDouble: true };
  if (dnd5eDir && parseInt(system.compatibility.minimum) > release.generation) {
    throw new Error(`dnd5e ${system.version} needs Foundry ${system.compatibility.minimum}, not ${release.version}`);
  }
  return { release, system, modules: modules.map(location => readManifest(location, "module")) };
}
