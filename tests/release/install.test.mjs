/** `npm run install-module`. */
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILT, ID, inRoot } from "../../scripts/lib/project.mjs";
import { node, scratch } from "./publish.mjs";

const install = (path, INIT_CWD) => node([inRoot("scripts/install-module.mjs"), path], { env: { INIT_CWD } });
const filesIn = folder => readdirSync(folder, { recursive: true }).sort();

function userData() {
  const data = scratch();
  mkdirSync(join(data, "Data/modules"), { recursive: true });
  return { data, target: join(data, "Data/modules", ID) };
}

test("it copies the module into a user data folder, in place of an earlier copy", () => {
  const { data, target } = userData();
  assert.equal(install(data).status, 0);
  writeFileSync(join(target, "old.mjs"), "");
  assert.equal(install(data).status, 0);
  assert.deepEqual(filesIn(target), filesIn(BUILT));
});

test("it takes the Data folder too, relative to where the command was typed", () => {
  const { data, target } = userData();
  assert.equal(install("Data", data).status, 0);
  assert.deepEqual(filesIn(target), filesIn(BUILT));
});

test("it writes nothing to a folder that is not Foundry's", () => {
  const folder = scratch();
  const { status, stderr } = install(folder);
  assert.deepEqual([status, filesIn(folder)], [1, []]);
  assert.match(stderr, /^There is no .*modules/);
});

test("it leaves alone a clone, a link and a stranger's folder", () => {
  const ours = JSON.stringify({ id: ID });
  const cases = [
    [target => mkdirSync(join(target, ".git"), { recursive: true }), ours],
    [target => symlinkSync(scratch(), target, "junction"), ours],
    [mkdirSync, JSON.stringify({ id: "other" })]
  ];
  for (const [make, manifest] of cases) {
    const { data, target } = userData();
    make(target);
    writeFileSync(join(target, "module.json"), manifest);
    const before = filesIn(target);
    assert.match(install(data).stderr, /was left alone/);
    assert.deepEqual(filesIn(target), before);
  }
});
