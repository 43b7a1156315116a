/** Compiles the Rust core into pkg/. */
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { inRoot, run, runPackage } from "./project.mjs";

const WASM = inRoot("pkg/bated_breath_bg.wasm");
// What rustc emits by default. A stripped binary no longer lists them.
const FEATURES = ["bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
const OPTIONS = ["-Oz", "--strip-debug", "--strip-producers", ...FEATURES.map(feature => `--enable-${feature}`)];

// Without this, the wasm would name the home folder of whoever built it.
const REMAP = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
const CARGO_OPTIONS = ["--locked", "--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify([REMAP])}`];

export function buildWasm() {
  run("wasm-pack", ["--quiet", "build", "--target", "web", "--mode", "no-install", "--", ...CARGO_OPTIONS]);

  // wasm-opt is the slowest step, so its last result is kept.
  const hash = createHash("sha256").update(readFileSync(WASM)).update(OPTIONS.join()).digest("hex");
  const optimized = inRoot("target/wasm-opt", `${hash}.wasm`);
  if (!existsSync(optimized)) {
    rmSync(dirname(optimized), { recursive: true, force: true });
    mkdirSync(dirname(optimized), { recursive: true });
    runPackage("binaryen/bin/wasm-opt", [WASM, ...OPTIONS, "-o", optimized]);
  }
  copyFileSync(optimized, WASM);
}
