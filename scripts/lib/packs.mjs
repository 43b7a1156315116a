/** Compiles the compendium sources in packs/. */
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BUILT, inRoot } from "./project.mjs";

// The versions whose shapes the sources have. Later ones migrate a document from these.
const _stats = { coreVersion: "13.347", systemId: "dnd5e", systemVersion: "5.3.0" };

export async function buildPacks(packs) {
  for (const { path } of packs) {
    const database = join(BUILT, path);
    await compilePack(inRoot(path), database, {
      yaml: true,
      transformEntry: entry => Object.assign(entry, { _stats })
    });
    // LevelDB makes its lock and logs again on opening. The pack is compacted, so they hold no data.
    for (const file of readdirSync(database)) if (/^LOCK$|^LOG|\.log$/.test(file)) rmSync(join(database, file));
  }
}
