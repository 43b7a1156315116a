/** Turns the built folder into the two files that Foundry installs from. */
import { zipSync } from "fflate";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { BUILT, inRoot } from "./project.mjs";

// A fixed date, so that the same sources give the same zip.
const ZIP_OPTIONS = { level: 9, mem: 12, mtime: new Date(2000, 0) };

/**
 * @param {{download?: string, manifest?: string}} [urls]  Where Foundry finds this zip, and the newest manifest.
 * @returns {{"module.json": Uint8Array, "module.zip": Uint8Array}}
 */
export function releaseFiles(urls) {
  const paths = readdirSync(BUILT, { recursive: true }).filter(path => statSync(join(BUILT, path)).isFile());
  const files = Object.fromEntries(
    paths.sort().map(path => [path.replaceAll(sep, "/"), readFileSync(join(BUILT, path))])
  );
  // The installed copy needs the URLs too: Foundry looks there for updates.
  files["module.json"] = Buffer.from(JSON.stringify({ ...JSON.parse(files["module.json"]), ...urls }, null, 2));
  return { "module.json": files["module.json"], "module.zip": zipSync(files, ZIP_OPTIONS) };
}

export function writeRelease(urls) {
  for (const [name, bytes] of Object.entries(releaseFiles(urls))) {
    writeFileSync(inRoot("dist", name), bytes);
    console.log(`Wrote dist/${name} (${bytes.length} bytes)`);
  }
}
