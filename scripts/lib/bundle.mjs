/** Bundles the module's script, with the wasm inside it, and its styles. */
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { BUILT, ID, ROOT } from "./project.mjs";

function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Imports a .wasm file as its bytes, one character for each: base64 deflates badly. */
const embedWasm = {
  name: "embed-wasm",
  setup: builder =>
    builder.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: `export default (${bytesOf})(${JSON.stringify(readFileSync(path, "latin1"))});`
    }))
};

export const bundle = () =>
  build({
    absWorkingDir: ROOT,
    entryPoints: [`module/${ID}.mjs`, `module/styles/${ID}.css`],
    entryNames: "[name]",
    outdir: BUILT,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    charset: "utf8",
    minify: true,
    // Foundry names an application's hooks after its class.
    keepNames: true,
    plugins: [embedWasm],
    logLevel: "warning"
  });
