/** The entry point of one client, in its iframe. */
import { boot } from "../client/boot.mjs";
import { connection } from "../client/connection.mjs";
import { log } from "../client/log.mjs";
import { rig } from "../client/rig.mjs";
import { pointOf } from "./canvas/board.mjs";
import { platform } from "./platform.mjs";
import { unfinished } from "./tasks.mjs";
import { setTheme } from "./theme.mjs";

addEventListener("error", event => log.errors.push(event.error));
addEventListener("unhandledrejection", event => log.errors.push(event.reason));

/** Resolves when this client has nothing left to do or draw, to whether it had. */
async function idle() {
  const { traffic } = connection;
  await connection.idle();
  const drawing = unfinished.size > 0;
  await Promise.all(unfinished);
  return drawing || traffic !== connection.traffic;
}

async function settle() {
  do await connection.settle();
  while (await idle());
}

const { seat } = frameElement;
try {
  const { packages, theme } = JSON.parse(seat.options);
  Object.assign(rig, { pointOf, setTheme, settle });
  setTheme(theme);
  globalThis.ROUTE_PREFIX = location.pathname.split("/").slice(1, -1).join("/") || null;
  const welcome = await connection.open(seat.connect(text => connection.receive(text)));
  await boot(platform, packages, welcome);
  seat.start(idle);
} catch (error) {
  seat.fail(error.stack);
}
