/** What a server must give a browser to run the host. This file runs in Node. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { RELEASES } from "../constants.mjs";
import { fileIn, mimeType, openPack, packageFile } from "../node/files.mjs";
import { readPackages } from "../node/packages.mjs";

const here = path => fileURLToPath(new URL(path, import.meta.url));

const FOLDERS = {
  "host/": here(".."),
  "templates/": here("templates"),
  "vendor/fontawesome/": here("../../../node_modules/@fortawesome/fontawesome-free"),
  "vendor/handlebars/": here("../../../node_modules/handlebars/dist"),
  "vendor/pixi/": here("../../../node_modules/pixi.js/dist")
};

/** Foundry's and dnd5e's pictures are not ours to ship, so one picture stands for all of them. */
const BORROWED_ART = /^(icons|systems)\/.+\.(svg|webp|png|jpg)$/;

const json = value => ({ type: "application/json", body: JSON.stringify(value) });

/**
 * @param {object} [options]
 * @param {(string|URL)[]} [options.modules]  Directories that each hold a module.json.
 * @param {string} [options.prefix]           Foundry's route prefix, such as `"game1"`.
 * @param {string} [options.site]             A directory of further files, whose index.html is the top page.
 * @returns {(request, response) => Promise<boolean>}  Answers a request, or resolves to false and leaves it alone.
 */
export function hostFiles({ modules = [], prefix = "", site } = {}) {
  const root = `/${prefix}/`.replace(/\/+/g, "/");
  // Real dnd5e needs more of Foundry's interface than the host has, so a browser always gets the double.
  const read = generation => readPackages({ dnd5eDir: "", generation, modules });
  const byGeneration = Object.fromEntries(Object.keys(RELEASES).map(generation => [generation, read(generation)]));
  const packages = [byGeneration[13].system, ...byGeneration[13].modules];
  const catalogue = JSON.parse(JSON.stringify(byGeneration, (key, value) => (key === "directory" ? undefined : value)));
  const packs = new Map(
    packages.flatMap(owner => owner.packs.map(pack => [`packs/${owner.id}.${pack.name}`, openPack(owner, pack)]))
  );

  function locate(path) {
    if (path === "game") return here("game.html");
    const folder = Object.keys(FOLDERS).find(start => path.startsWith(start));
    if (folder) return fileIn(FOLDERS[folder], path.slice(folder.length));
    const file = packageFile(packages, path) ?? (site && fileIn(site, path || "index.html"));
    return file || (BORROWED_ART.test(path) && here("placeholder.svg"));
  }

  async function find(path) {
    if (path === "packages") return json(catalogue);
    if (packs.has(path)) {
      const pack = packs.get(path);
      await pack.open?.();
      return json(pack.files().map(file => ({ path: file.path, source: file.read() })));
    }
    const file = locate(path);
    return file && { type: mimeType(file), body: readFileSync(file) };
  }

  return async (request, response) => {
    const path = decode(request.url.split("?")[0]);
    const found = path?.startsWith(root) && (await find(path.slice(root.length)));
    if (found) response.writeHead(200, { "Content-Type": found.type, "Cache-Control": "no-cache" }).end(found.body);
    return !!found;
  };
}

function decode(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return null;
  }
}
