/** Writes dist/: the installable folder, its zip and its manifest. */
import { zipSync } from "fflate";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./lib/bundle.mjs";
import { BUILT, VERSION, inRoot, readText } from "./lib/project.mjs";
import { buildWasm } from "./lib/wasm.mjs";

buildWasm();
rmSync(inRoot("dist"), { recursive: true, force: true });
await bundle();
for (const folder of ["templates", "lang", "icons"])
  if (existsSync(inRoot("module", folder))) cpSync(inRoot("module", folder), join(BUILT, folder), { recursive: true });
cpSync(inRoot("LICENSE"), join(BUILT, "LICENSE"));
const manifest = JSON.stringify({ ...JSON.parse(readText("module/module.json")), version: VERSION }, null, 2);
writeFileSync(join(BUILT, "module.json"), manifest);
writeFileSync(inRoot("dist/module.json"), manifest);
const files = readdirSync(BUILT, { recursive: true }).filter(file => statSync(join(BUILT, file)).isFile());
const zip = zipSync(Object.fromEntries(files.map(file => [file, readFileSync(join(BUILT, file))])), { level: 9 });
writeFileSync(inRoot("dist/module.zip"), zip);
console.log(`Built dist/ (module.zip: ${zip.length} bytes)`);
