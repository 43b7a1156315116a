import { isV14 } from "../constants.mjs";
import { expireEffects } from "../documents/effect-duration.mjs";
import { connection } from "./connection.mjs";
import { Game } from "./game.mjs";
import { installNamespace } from "./namespace.mjs";
import { platform } from "./platform.mjs";
import { rig } from "./rig.mjs";

/** Turn this thread into a client: install the globals, import the packages, and run init, i18nInit, setup and ready. */
export async function boot(surroundings, packages, welcome, { beforeInit } = {}) {
  Object.assign(platform, surroundings);
  globalThis.game = new Game(packages, welcome);
  globalThis.rig = rig;
  installNamespace();
  await platform.install();
  game.prepare();
  if (isV14()) for (const hook of ["updateWorldTime", "combatTurnChange"]) Hooks.on(hook, expireEffects);

  await platform.importPackages();
  if (beforeInit) await beforeInit(rig);
  Hooks.callAll("init");
  await game.i18n.load(game.packages);
  Hooks.callAll("i18nInit");
  await game.loadWorld();
  Hooks.callAll("setup");
  await platform.drawInterface();
  game.ready = true;
  Hooks.callAll("ready");
  await connection.resume();
  await connection.settle();
  return rig;
}
