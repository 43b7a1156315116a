/** Finds or installs the browser for the browser tests. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, runPackage } from "./project.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const OFF_PATH = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe"
];

/** The full path of `CHROMIUM`, or else of a Chromium or Chrome on this machine, if there is one. */
export async function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const onPath = process.env.PATH.split(delimiter).flatMap(folder => NAMES.map(name => join(folder, name)));
  const { chromium } = await import("playwright-core");
  return [...onPath, ...OFF_PATH, chromium.executablePath()].find(existsSync);
}

export async function installChromium() {
  const found = await findChromium();
  if (found) return existsSync(found) || fail(`CHROMIUM must be a browser's full path, and there is no ${found}.`);

  console.log("Installing Chromium");
  if (process.getuid?.() === 0 && output("apt-get", ["--version"])) {
    attempt("apt-get", ["update", "-qq"]);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    if (attempt("apt-get", ["install", "-qq", "--no-install-recommends", "chromium"], { env })) return;
  }
  runPackage("playwright-core/cli.js", ["install", "--no-shell", "chromium"]);
}
