/** Files of the loaded packages, for a client in Node and for the server that a browser asks. */
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve, sep } from "node:path";
import yaml from "js-yaml";

const MIME_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
  ".woff2": "font/woff2"
};

export const mimeType = file => MIME_TYPES[extname(file)] ?? "text/plain";

/** The file at this path from the directory, if there is one and it lies inside. */
export function fileIn(directory, path) {
  const file = resolve(directory, path);
  return file.startsWith(resolve(directory) + sep) && existsSync(file) && statSync(file).isFile() ? file : null;
}

/** The file behind `modules/<id>/…` or `systems/<id>/…`. */
export function packageFile(packages, path) {
  const [folder, id, ...rest] = path.split("/");
  const owner = packages.find(p => `${p.type}s` === folder && p.id === id);
  return owner ? fileIn(owner.directory, rest.join("/")) : null;
}

const parse = text => yaml.load(text, { schema: yaml.CORE_SCHEMA });

/** For YAML, the top-level keys that an index needs are read without parsing the whole file. */
function sourceFile(directory, name) {
  const path = name.replaceAll(sep, "/");
  const text = () => readFileSync(join(directory, name), "utf8");
  if (name.endsWith(".json")) {
    const source = JSON.parse(text());
    return { path, summary: source, read: () => source };
  }
  return {
    path,
    summary: parse(
      text()
        .match(/^(?:_id|_key|name|type|img):.*(?:\n .*)*/gm)
        .join("\n")
    ),
    read: () => parse(text())
  };
}

function sourceFiles(directory) {
  const names = existsSync(directory) ? readdirSync(directory, { recursive: true }) : [];
  return names
    .filter(name => /\.(ya?ml|json)$/.test(name))
    .sort()
    .map(name => sourceFile(directory, name));
}

/** LevelDB allows one reader and writes as it opens, so a copy is read. */
async function unpack(database) {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = mkdtempSync(join(tmpdir(), "pack-"));
  try {
    cpSync(database, join(scratch, "database"), { recursive: true });
    await extractPack(join(scratch, "database"), join(scratch, "source"));
    return sourceFiles(join(scratch, "source"));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** A compendium's entries: from `packs/_source/<name>` or, in a built package, from its database on first use. */
export function openPack({ directory }, { name, path = `packs/${name}` }) {
  const sources = join(directory, "packs", "_source", basename(path));
  if (existsSync(sources) || !existsSync(join(directory, path))) return { files: () => sourceFiles(sources) };
  let files = [];
  let opening;
  return { files: () => files, open: async () => (files = await (opening ??= unpack(join(directory, path)))) };
}
