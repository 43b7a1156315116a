import { COLLECTION_NAMES, CONST } from "../constants.mjs";
import { CompendiumCollection } from "../documents/compendium.mjs";
import { Collection } from "../util/collection.mjs";
import { canvas } from "./canvas.mjs";
import { Localization } from "./i18n.mjs";
import { inert } from "./inert.mjs";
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
    this.settings.register("core", "collectionSortingModes", { type: Object, default: {} });
    this.settings.register("core", "combatTrackerConfig", {
      scope: "world",
      type: Object,
      default: { skipDefeated: false }
    });
    this.settings.register("core", "uiConfig", { type: Object, default: { colorScheme: {} } });
  }

  /** Open the compendiums, then construct and prepare the world's documents. */
  loadWorld() {
    for (const { id, type, packs, directory } of this.packages) {
      for (const pack of packs) {
        const metadata = { flags: {}, ...pack, id: `${id}.${pack.name}`, packageName: id, packageType: type };
        this.packs.set(metadata.id, new CompendiumCollection(metadata, directory));
      }
    }
    for (const name of WORLD_DOCUMENTS) this[COLLECTION_NAMES[name]] = this.#load(name);
    for (const user of this.users) user.active = this.activeUserIds.includes(user.id);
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
