import { dice } from "../dice/source.mjs";
import { mergeObject } from "../util/objects.mjs";
import { dialogs } from "./applications.mjs";
import { connection } from "./connection.mjs";
import { hookObservers } from "./hooks.mjs";
import { log } from "./log.mjs";

/** Controls for tests. Also the global `rig` inside every client. */
export const rig = {
  dice,
  dialogs,
  log,

  /** Wait for the work that dnd5e and modules start without awaiting it. */
  settle: () => connection.settle(),

  /** Hold back, and later deliver, what the server sends this client. For staging races. */
  pause: () => connection.pause(),
  resume: () => connection.resume(),

  /** Call `observer(name, args)` for every hook. @returns {Function} Stops observing. */
  observeHooks(observer) {
    hookObservers.add(observer);
    return () => hookObservers.delete(observer);
  },

  /** A dnd5e compendium document by pack and file name, such as `"monsters/goblin"` or `"actors24/level-5/zanna"`. */
  async srd(path) {
    const [name, ...rest] = path.split("/");
    const pack = game.packs.get(`${game.system.id}.${name}`, { strict: true });
    const id = pack.idForFile(rest.join("/"));
    if (!id) throw new Error(`There is no compendium entry ${path}`);
    return pack.getDocument(id);
  },

  /** Import an SRD actor into the world. `owner` is the name of a user; other keys change the actor's data. */
  async importActor(path, { owner, ...changes } = {}) {
    const data = game.actors.fromCompendium(await this.srd(path));
    if (owner) data.ownership = { default: 0, [game.users.getName(owner, { strict: true }).id]: 3 };
    const actor = await Actor.create(mergeObject(data, changes));
    await this.settle();
    return actor;
  },

  /** Give an actor an SRD item. */
  async addItem(actor, path, changes = {}) {
    const data = mergeObject(game.items.fromCompendium(await this.srd(path)), changes);
    const [item] = await actor.createEmbeddedDocuments("Item", [data]);
    await this.settle();
    return item;
  },

  /** Put a token for the actor on a scene: by default the active one, which is created if there is none. */
  async placeToken(actor, data = {}, scene = undefined) {
    scene ??= game.scenes.active ?? (await Scene.create({ name: "Scene", active: true }));
    const [token] = await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(data)]);
    return token;
  },

  /** An active encounter, not yet started, in which the tokens act in the order given. */
  async createCombat(tokens) {
    const combat = await Combat.create({ scene: tokens[0].parent.id, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map((token, index) => ({
        tokenId: token.id,
        sceneId: token.parent.id,
        actorId: token.actorId,
        initiative: tokens.length - index
      }))
    );
    return combat;
  }
};
