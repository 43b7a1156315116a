/** Turns the built folder into the two files that Foundry installs from. */
import { Zip, ZipPassThrough } from "fflate";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { deflateRawSync } from "node:zlib";
import { BUILT, fail, inRoot } from "./project.mjs";

/** A file of the zip. Node's zlib packs the script 3% smaller than fflate's own deflate does. */
class Entry extends ZipPassThrough {
  compression = 8;
  // A fixed date, so that the same sources give the same zip.
  mtime = new Date(2000, 0);

  process(bytes, final) {
    this.ondata(null, deflateRawSync(bytes, { level: 9, memLevel: 6 }), final);
  }
}

/** @param {Record<string, Uint8Array>} files */
function zip(files) {
  const chunks = [];
  const archive = new Zip((error, chunk) => (error ? fail(error.message) : chunks.push(chunk)));
  for (const [path, bytes] of Object.entries(files)) {
    const entry = new Entry(path);
    archive.add(entry);
    entry.push(bytes, true);
  }
  archive.end();
  return Buffer.concat(chunks);
}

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
  return { "module.json": files["module.json"], "module.zip": zip(files) };
}

export function writeRelease(urls) {
  for (const [name, bytes] of Object.entries(releaseFiles(urls))) {
    writeFileSync(inRoot("dist", name), bytes);
    console.log(`Wrote dist/${name} (${bytes.length} bytes)`);
  }
}
