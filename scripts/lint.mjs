/** Checks format, lints and types, in JavaScript and in Rust. */
import { run, runPackage } from "./lib/project.mjs";
import { buildWasm } from "./lib/wasm.mjs";

run("cargo", ["fmt", "--check"]);
runPackage("prettier/bin/prettier.cjs", ["--check", "--cache", "--log-level=warn", "."]);
runPackage("eslint/bin/eslint.js", ["--max-warnings=0", "."]);
run("cargo", ["clippy", "--quiet", "--locked", "--all-targets", "--", "-D", "warnings"]);
// The core's types are generated with the wasm.
buildWasm();
runPackage("typescript/bin/tsc", []);
