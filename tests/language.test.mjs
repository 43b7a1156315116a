/** The language file has every string that the module asks for, and no other. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot, readText } from "../scripts/lib/project.mjs";

const sourceIn = (folder, pattern) =>
  readdirSync(inRoot(folder), { recursive: true })
    .filter(path => pattern.test(path) && !path.includes("tests"))
    .map(path => readText(`${folder}/${path}`))
    .join("\n");

const [script, rust] = [sourceIn("module", /\.(mjs|hbs)$/), sourceIn("src", /\.rs$/)];
const leaves = (value, path) =>
  typeof value === "string" ? [path.join(".")] : Object.keys(value).flatMap(key => leaves(value[key], [...path, key]));
const keys = leaves(JSON.parse(readText("module/lang/en.json")).BATED_BREATH, []);

const all = (pattern, text = script) => [...text.matchAll(pattern)].map(match => match[1]);
const camelCase = name => name[0].toLowerCase() + name.slice(1).replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const variantsOf = name => all(/^ {4}(\w+),$/gm, rust.match(new RegExp(`pub enum ${name} {[^}]+`))[0]).map(camelCase);

/** Keys as the source writes them. Some have a `${part}` that is filled in later. */
const asked = [
  ...all(/\bt\(\s*["`]([^"`]+)["`]/g),
  ...all(/"BATED_BREATH\.([\w.]+)"/g),
  ...all(/`BATED_BREATH\.(\w[^`]+)`/g),
  ...all(/\b(?:Refused|refusal)\(\s*"(\w+)"/g).map(reason => `Refusal.${reason}`),
  ...variantsOf("Refusal").map(reason => `Refusal.${reason}`),
  ...variantsOf("Notice").map(notice => `Card.${notice}`)
];

/** What a part may be filled with: a string or a property in the scripts, or a variant or a field in Rust. */
const words = new Set([
  ...all(/"(\w+)"/g),
  ...all(/(\w+):/g),
  ...all(/^\s+(?:pub )?(\w+)[,:( ]/gm, rust).map(camelCase)
]);

function answers(key, question) {
  // A data model's prefix stands for its fields.
  if (key.startsWith(`${question}.FIELDS.`)) return words.has(key.split(".").at(-2));
  const pattern = question.split(/\${[^}]+}/).map(part => part.replaceAll(".", "\\."));
  const parts = key.match(new RegExp(`^${pattern.join("(\\w+)")}$`))?.slice(1);
  return Boolean(parts?.every(part => words.has(part)));
}

test("no string is missing", () => {
  assert.ok(asked.length > 100);
  assert.deepEqual(
    asked.filter(question => !keys.some(key => answers(key, question))),
    []
  );
});

test("no string is unused", () => {
  assert.deepEqual(
    keys.filter(key => !asked.some(question => answers(key, question))),
    []
  );
});
