/** Installs whichever tools are missing: those for building and, with `--test`, those for testing. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installChromium } from "./lib/chromium.mjs";
import { TOOLS, attempt, fail, inRoot, output, readText, run } from "./lib/project.mjs";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";
// The tool and the crate must be the same version.
const WASM_BINDGEN = readText("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)[1];

function installPackages() {
  const versionOf = name => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(inRoot(manifest)) && JSON.parse(readText(manifest)).version;
  };
  const { devDependencies } = JSON.parse(readText("package.json"));
  const { packages } = JSON.parse(readText("package-lock.json"));
  if (Object.keys(devDependencies).every(name => versionOf(name) === packages[`node_modules/${name}`]?.version)) return;
  // On Windows npm is a batch file, which needs a shell.
  run("npm ci --include=dev --no-audit --no-fund", [], { shell: true });
}

/** Adds a part to the Rust toolchain. Where rustup cannot, conda-forge has a whole toolchain. */
function addToRust(kind, name) {
  console.log(`Installing Rust's ${name}`);
  if (attempt("rustup", [kind, "add", name])) return;
  const toolchain = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  if (attempt("micromamba", ["create", "-qy", "-p", join(TOOLS, "rust"), "-c", "conda-forge", ...toolchain])) return;
  fail(`Rust's ${name} is missing, and neither rustup nor micromamba could install it.`);
}

function installCrate(crate, version, program) {
  if (output(program, ["--version"]).split(" ")[1] === version) return;
  console.log(`Installing ${crate} ${version}. This takes a few minutes, once.`);
  // Unoptimised, they compile several times sooner and are still quick on one small crate.
  run("cargo", ["install", "--quiet", "--locked", "--debug", "--force", "--root", TOOLS, `${crate}@${version}`], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false", CARGO_INCREMENTAL: "0" }
  });
}

if (!output("cargo", ["--version"])) fail("Rust is missing. Install it with rustup, then try again.");
installPackages();
if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]))) addToRust("target", TARGET);
installCrate("wasm-pack", WASM_PACK, "wasm-pack");
installCrate("wasm-bindgen-cli", WASM_BINDGEN, "wasm-bindgen");

if (process.argv.includes("--test")) {
  if (!output("cargo", ["fmt", "--version"])) addToRust("component", "rustfmt");
  if (!output("cargo", ["clippy", "--version"])) addToRust("component", "clippy");
  await installChromium();
}
