/** A client in Node: an inert DOM, nothing drawn, and a `fetch` that serves package files and nothing else. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTask } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ApplicationV2 } from "../client/applications.mjs";
import { boot } from "../client/boot.mjs";
import { PlaceableToken } from "../client/canvas.mjs";
import { inert } from "../client/inert.mjs";
import { fileIn, mimeType, openPack, packageFile } from "./files.mjs";

const ORIGIN = "http://foundry.invalid";

const INERT_GLOBALS = [
  "CSSStyleSheet",
  "HTMLElement",
  "HTMLInputElement",
  "IntersectionObserver",
  "MutationObserver",
  "ResizeObserver",
  "addEventListener",
  "customElements",
  "document",
  "matchMedia",
  "removeEventListener"
];

function locate(location) {
  const url = new URL(location, `${ORIGIN}/`);
  if (url.protocol === "file:") return game.packages.map(p => fileIn(p.directory, fileURLToPath(url))).find(Boolean);
  if (url.origin !== ORIGIN) throw new TypeError(`The host has no network: ${url}`);
  return packageFile(game.packages, decodeURIComponent(url.pathname.slice(1)));
}

async function fetchPackageFile(input) {
  const file = locate(input.url ?? input);
  if (!file) return new Response("Not found", { status: 404 });
  return new Response(readFileSync(file), { headers: { "Content-Type": mimeType(file) } });
}

class UndrawnToken extends PlaceableToken(Object) {
  visible = false;
}

const platform = {
  nextTask,
  openPack,

  async read(path) {
    const file = locate(path);
    if (!file) throw new Error(`${path} does not exist`);
    return readFileSync(file, "utf8");
  },

  install() {
    for (const name of INERT_GLOBALS) globalThis[name] ??= inert();
    globalThis.window ??= globalThis;
    globalThis.location ??= new URL(`${ORIGIN}/game`);
    globalThis.navigator ??= { userAgent: "Node.js", appVersion: "", language: "en" };
    globalThis.requestAnimationFrame ??= callback => setImmediate(callback, performance.now());
    globalThis.fetch = fetchPackageFile;
  },

  async importPackages() {
    for (const { directory, esmodules } of game.packages) {
      for (const script of esmodules) await import(pathToFileURL(join(directory, script)));
    }
  },

  createSheet: document => new ApplicationV2({ window: { title: document.name } }),
  createToken: document => new UndrawnToken(document),
  renderMessage: inert,
  documentsChanged() {},
  drawInterface() {},
  drawScene() {},
  notify() {}
};

/** Start-up banners are hidden unless `RIG_VERBOSE` is set. Warnings and errors still show. */
export async function bootInNode(packages, welcome, options) {
  const names = process.env.RIG_VERBOSE ? [] : ["debug", "group", "groupCollapsed", "groupEnd", "info", "log"];
  const originals = Object.fromEntries(names.map(name => [name, console[name]]));
  for (const name of names) console[name] = () => {};
  try {
    return await boot(platform, packages, welcome, options);
  } finally {
    Object.assign(console, originals);
  }
}
