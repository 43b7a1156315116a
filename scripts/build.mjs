/** Writes dist/: the installable folder, its zip and its manifest. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./lib/bundle.mjs";
import { buildPacks } from "./lib/packs.mjs";
import { BUILT, VERSION, inRoot, readText } from "./lib/project.mjs";
import { writeRelease } from "./lib/release.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const manifest = { ...JSON.parse(readText("module/module.json")), version: VERSION };

buildWasm();
rmSync(inRoot("dist"), { recursive: true, force: true });
await bundle();
await buildPacks(manifest.packs);
for (const folder of ["templates", "lang", "icons"])
  cpSync(inRoot("module", folder), join(BUILT, folder), { recursive: true });
cpSync(inRoot("LICENSE"), join(BUILT, "LICENSE"));
writeFileSync(join(BUILT, "module.json"), JSON.stringify(manifest, null, 2));
writeRelease();
