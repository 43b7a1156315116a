/** Browser globals: an inert DOM, and a `fetch` that serves package files and nothing else. */
import { readFileSync, statSync } from "node:fs";
import { extname, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { inert } from "./inert.mjs";

const ORIGIN = "http://foundry.invalid";

const MIME_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm"
};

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

let packages = [];

/** The file behind `modules/<id>/…`, `systems/<id>/…` or a `file:` URL, if it lies inside a loaded package. */
export function packageFile(location) {
  const url = new URL(location, `${ORIGIN}/`);
  let file;
  if (url.protocol === "file:") file = fileURLToPath(url);
  else if (url.origin === ORIGIN) {
    const [, folder, id, ...rest] = decodeURIComponent(url.pathname).split("/");
    const owner = packages.find(p => `${p.type}s` === folder && p.id === id);
    file = owner && resolve(owner.directory, ...rest);
  } else throw new TypeError(`The rig has no network: ${url}`);
  const served = file && packages.some(p => file.startsWith(p.directory + sep));
  return served && statSync(file, { throwIfNoEntry: false })?.isFile() ? file : null;
}

async function fetchPackageFile(input) {
  const file = packageFile(input.url ?? input);
  if (!file) return new Response("Not found", { status: 404 });
  return new Response(readFileSync(file), { headers: { "Content-Type": MIME_TYPES[extname(file)] ?? "text/plain" } });
}

/** A DOM that was installed beforehand is left in place. */
export function installBrowser({ system, modules }) {
  packages = [system, ...modules];
  for (const name of INERT_GLOBALS) globalThis[name] ??= inert();
  globalThis.window ??= globalThis;
  globalThis.location ??= new URL(`${ORIGIN}/game`);
  globalThis.navigator ??= { userAgent: "Node.js", appVersion: "", language: "en" };
  globalThis.requestAnimationFrame ??= callback => setImmediate(callback, performance.now());
  globalThis.fetch = fetchPackageFile;
}
