import { COLLECTION_NAMES, CONST, isV14 } from "../constants.mjs";
import { CompendiumCollection } from "../documents/compendium.mjs";
import { Collection } from "../util/collection.mjs";
import { canvas } from "./canvas.mjs";
import { Localization } from "./i18n.mjs";
import { inert } from "./inert.mjs";
import { platform } from "./platform.mjs";
import { ClientSettings } from "./settings.mjs";
import { socket } from "./socket-events.mjs";
import { GameTime } from "./time.mjs";

/** In the order they load: tokens need their actors, and combatants their tokens. */
const WORLD_DOCUMENTS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage"
];

const CORE_TYPES = { JournalEntryPage: ["text", "image", "pdf", "video"] };

/** The `game` global. As in Foundry, `game.user` and the world's collections do not exist until after `init`. */
export class Game {
  ready = false;

  _documentsReady = false;

  canvas = canvas;

  collections = new Collection();

  compendiumArt = { enabled: false };

  i18n = new Localization();

  keybindings = { register() {}, get: () => [] };

  keyboard = { downKeys: new Set(), isModifierActive: () => false };

  packs = new Collection();

  settings = new ClientSettings();

  socket = socket;

  tooltip = inert();

  world = { id: "rig", title: "Rig", flags: {} };

  constructor({ release, system, modules }, { userId, world, active }) {
    Object.assign(this, { system, userId, data: world, activeUserIds: active, release, version: release.version });
    this.modules = new Collection(modules.map(module => [module.id, module]));
    this.time = new GameTime(world.time);
  }

  get user() {
    return this.users?.get(this.userId) ?? null;
  }

  get combat() {
    return this.combats?.viewed ?? null;
  }

  get packages() {
    return [this.system, ...this.modules];
  }

  /** Everything that is in place before `init`. */
  prepare() {
    this.documentTypes = {};
    for (const name of Object.keys(COLLECTION_NAMES)) {
      const declared = this.packages.flatMap(({ id, type, documentTypes }) => {
        return Object.keys(documentTypes[name] ?? {}).map(subtype =>
          type === "module" ? `${id}.${subtype}` : subtype
        );
      });
      this.documentTypes[name] = [CONST.BASE_DOCUMENT_TYPE, ...(CORE_TYPES[name] ?? []), ...declared];
      for (const type of declared) CONFIG[name].typeLabels[type] = `TYPES.${name}.${type}`;
    }
    this.#load("Setting");
    this.settings.register("core", "rollMode", { type: String, default: CONST.DICE_ROLL_MODES.PUBLIC });
    if (isV14()) this.settings.register("core", "messageMode", { type: String, default: "public" });
    this.settings.register("core", "gridDiagonals", {
      scope: "world",
      type: Number,
      default: CONST.GRID_DIAGONALS.EQUIDISTANT
    });
    this.settings.register("core", "scrollingStatusText", { scope: "world", type: Boolean, default: true });
    this.settings.register("core", "collectionSortingModes", { type: Object, default: {} });
    this.settings.register("core", "combatTrackerConfig", {
      scope: "world",
      type: Object,
      default: { skipDefeated: false }
    });
    this.settings.register("core", "uiConfig", { type: Object, default: { colorScheme: {} } });
  }

  /** Open the compendiums, then construct and prepare the world's documents. */
  async loadWorld() {
    for (const owner of this.packages) {
      const { id, type, packs } = owner;
      for (const pack of packs) {
        const metadata = { flags: {}, ...pack, id: `${id}.${pack.name}`, packageName: id, packageType: type };
        this.packs.set(metadata.id, new CompendiumCollection(metadata, await platform.openPack(owner, pack)));
      }
    }
    for (const name of WORLD_DOCUMENTS) this[COLLECTION_NAMES[name]] = this.#load(name);
    for (const user of this.users.filter(({ id }) => this.activeUserIds.includes(id))) {
      Object.assign(user, { active: true, viewedScene: this.scenes.active?.id ?? null });
    }
    this._documentsReady = true;
    for (const name of WORLD_DOCUMENTS) this.collections.get(name).forEach(document => document._safePrepareData());
  }

  #load(name) {
    const collection = new CONFIG[name].collection();
    this.collections.set(name, collection);
    for (const source of this.data[COLLECTION_NAMES[name]] ?? []) {
      collection.set(source._id, CONFIG[name].documentClass.fromSource(source));
    }
    return collection;
  }
}
