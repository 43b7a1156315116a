/** Makes a release outside the checkout, publishes it on the loopback address, and installs it as Foundry does. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { inRoot } from "../../scripts/lib/project.mjs";

/** A new folder, which lasts until the process ends. It has copies of these paths of the project. */
export function scratch(...paths) {
  const folder = mkdtempSync(join(tmpdir(), "bated breath "));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  for (const path of paths) cpSync(inRoot(path), join(folder, path), { recursive: true });
  return folder;
}

export const node = (args, options) => spawnSync(process.execPath, args, { encoding: "utf8", ...options });

/** Runs the release command in a copy of the built project, so that other tests keep their dist/. */
export function release(...args) {
  const project = scratch("scripts", "dist", "Cargo.toml", "module/module.json");
  symlinkSync(inRoot("node_modules"), join(project, "node_modules"), "junction");
  return { ...node([join(project, "scripts/release.mjs"), ...args]), dist: join(project, "dist") };
}

/** Foundry's server fetches the manifest, then the zip that it names, and unpacks that under the module's id. */
async function install(url) {
  const manifest = await (await fetch(url)).json();
  const zip = new Uint8Array(await (await fetch(manifest.download)).arrayBuffer());
  const folder = join(scratch(), "Data/modules", manifest.id);
  const files = unzipSync(zip);
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return { url, manifest, zip, folder, paths: Object.keys(files) };
}

export async function publishAndInstall() {
  const server = createServer().listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    const latest = `${origin}/latest/module.json`;
    const { status, stderr, dist } = release(`${origin}/tagged/module.zip`, "--manifest", latest);
    assert.equal(status, 0, stderr);
    server.on("request", ({ url }, response) => response.end(readFileSync(join(dist, basename(url)))));
    return await install(latest);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
