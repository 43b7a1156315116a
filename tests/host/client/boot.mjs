import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installBrowser } from "./browser.mjs";
import { connection } from "./connection.mjs";
import { installNamespace } from "./namespace.mjs";
import { Game } from "./game.mjs";
import { rig } from "./rig.mjs";

/** Turn this thread into a client: install the globals, import the packages, and run init, i18nInit, setup and ready. */
export async function boot(packages, welcome, { beforeInit, verbose = !!process.env.RIG_VERBOSE } = {}) {
  installBrowser(packages);
  installNamespace();
  globalThis.game = new Game(packages, welcome);
  globalThis.rig = rig;
  game.prepare();

  const restoreConsole = verbose ? () => {} : silenceConsole();
  try {
    for (const { directory, esmodules } of game.packages) {
      for (const script of esmodules) await import(pathToFileURL(join(directory, script)));
    }
    await beforeInit?.(rig);
    Hooks.callAll("init");
    game.i18n.load(game.packages);
    Hooks.callAll("i18nInit");
    game.loadWorld();
    Hooks.callAll("setup");
    game.ready = true;
    Hooks.callAll("ready");
    await connection.resume();
    await connection.settle();
  } finally {
    restoreConsole();
  }
  return rig;
}

/** Hide start-up banners. Warnings and errors still show. */
function silenceConsole() {
  const names = ["debug", "group", "groupCollapsed", "groupEnd", "info", "log"];
  const originals = Object.fromEntries(names.map(name => [name, console[name]]));
  for (const name of names) console[name] = () => {};
  return () => Object.assign(console, originals);
}
