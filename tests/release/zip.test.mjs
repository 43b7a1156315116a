/** The two files of a release. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ID, VERSION, readText } from "../../scripts/lib/project.mjs";
import { publishAndInstall, release } from "./publish.mjs";

const ZIP = "https://example.com/v1/module.zip";

const { url, manifest, zip, folder, paths } = await publishAndInstall();
const installed = path => readFileSync(join(folder, path), "utf8");

test("module.zip is at most 175 KB", context => {
  context.diagnostic(`module.zip is ${zip.length} bytes.`);
  assert.ok(zip.length <= 175_000, `${zip.length} bytes`);
});

test("the installed manifest is the published one, so Foundry can look for updates", () => {
  assert.deepEqual(JSON.parse(installed("module.json")), manifest);
  assert.deepEqual([manifest.id, manifest.manifest], [ID, url]);
  assert.equal(manifest.compatibility.maximum, undefined);
});

test("the zip has every file that the manifest, the script and the styles name", () => {
  const { esmodules, styles, languages, packs, license } = manifest;
  const sources = [...esmodules, ...styles.map(({ src }) => src)];
  const links = sources.flatMap(path => installed(path).match(/\b(icons|templates)\/[\w-]+\.(svg|hbs)/g) ?? []);
  const named = [...sources, ...links, ...languages.map(({ path }) => path), license];
  for (const path of [...named, ...packs.map(({ path }) => `${path}/CURRENT`)]) assert.ok(paths.includes(path), path);
  assert.match(installed(license), /MIT License[^]*Banknote|Banknote[^]*MIT License/);
});

test("the zip names no folder of the machine that built it", () => {
  const cargo = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // The script holds the wasm as a string, in which a backslash is doubled.
  const spelling = JSON.stringify(cargo).slice(1, -1);
  for (const path of paths) assert.ok(!installed(path).includes(spelling), path);
});

test("there is one version number, in Cargo.toml", () => {
  assert.match(VERSION, /^\d+\.\d+\.\d+$/);
  assert.deepEqual([manifest.version, JSON.parse(readText("pkg/package.json")).version], [VERSION, VERSION]);
  for (const path of ["package.json", "module/module.json"])
    assert.equal(JSON.parse(readText(path)).version, undefined);
});

test("the manifest lies beside the zip, unless told otherwise", () => {
  const { dist } = release(ZIP, "--tag", `v${VERSION}`);
  const { download, manifest } = JSON.parse(readFileSync(join(dist, "module.json")));
  assert.deepEqual([download, manifest], [ZIP, "https://example.com/v1/module.json"]);
});

test("a wrong tag, a bad URL or none makes no release", () => {
  const cases = [
    [[ZIP, "--tag", "v0.0.0"], /The tag is v0.0.0, but/],
    [["module.zip"], /not an http or https URL/],
    [[], /^Usage/]
  ];
  for (const [args, message] of cases) {
    const { status, stderr, stdout } = release(...args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});
