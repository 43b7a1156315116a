import { readPackages } from "./packages.mjs";
import { Server } from "../server/server.mjs";

/**
 * Start a world with one Gamemaster, in this thread. Foundry's globals (`game`, `Hooks`, `Actor`…) are real globals
 * afterwards, so this works once in a process.
 * @param {object} [options]
 * @param {(string|URL)[]} [options.modules]    Directories that each hold a module.json.
 * @param {object} [options.settings]           World settings, such as `{"dnd5e.rulesVersion": "legacy"}`.
 * @param {string} [options.dnd5eDir]           Defaults to `DND5E_DIR`.
 * @param {13|14} [options.generation]          Defaults to `HOST`, or else 13.
 */
export async function startClient(options = {}) {
  if (globalThis.game) throw new Error("This process already runs a client. Use a Table for more.");
  const { bootInNode } = await import("./platform.mjs");
  const { connection } = await import("../client/connection.mjs");
  const packages = readPackages(options);
  const server = new Server({ ...options, packages });
  const { send } = server.connect(server.ensureUser("Gamemaster", "GAMEMASTER"), text =>
    setImmediate(() => connection.receive(text))
  );
  const welcome = await connection.open(text => setImmediate(send, text));
  return Object.assign(await bootInNode(packages, welcome), { writes: server.writes });
}
