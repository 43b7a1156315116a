/** Writes dist/module.zip and dist/module.json for the address that they will be published at. */
import { VERSION, fail, readArguments } from "./lib/project.mjs";
import { writeRelease } from "./lib/release.mjs";

const USAGE =
  "Usage: npm run release -- <URL of module.zip> [--manifest <URL of the newest module.json>] [--tag <tag>]";

function webAddress(text, base) {
  const url = URL.parse(text, base);
  return /^https?:$/.test(url?.protocol) ? url.href : fail(`"${text}" is not an http or https URL.\n${USAGE}`);
}

const { argument, manifest = "module.json", tag } = readArguments(USAGE, ["manifest", "tag"]);
const download = webAddress(argument);
if (tag !== undefined && tag.replace(/^v/, "") !== VERSION)
  fail(`The tag is ${tag}, but the version in Cargo.toml is ${VERSION}.`);
writeRelease({ download, manifest: webAddress(manifest, download) });
