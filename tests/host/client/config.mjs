import { isV14, MESSAGE_MODES } from "../constants.mjs";
import { DiceTerm, Die } from "../dice/die.mjs";
import { Roll } from "../dice/roll.mjs";
import { dice } from "../dice/source.mjs";
import * as terms from "../dice/terms.mjs";
import { ActiveEffectTypeDataModel } from "../documents/active-effect.mjs";
import * as collections from "../documents/collections.mjs";
import * as documents from "../documents/index.mjs";
import { withInertFallback } from "./inert.mjs";

const MOVEMENT_ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];

/** `CONFIG` as it stands before any package has run. */
export function createConfig() {
  const CONFIG = {
    Canvas: withInertFallback({ detectionModes: {} }),
    Dice: {
      functions: {},
      randomUniform: () => dice.uniform(),
      rolls: [Roll],
      terms: { d: Die },
      termTypes: { ...terms, DiceTerm, Die },
      rollModes: Object.fromEntries(Object.values(CONST.DICE_ROLL_MODES).map(mode => [mode, { label: mode }]))
    },
    MeasuredTemplate: { defaults: {} },
    Note: {},
    TextEditor: { enrichers: [] },
    compatibility: { excludePatterns: [], includePatterns: [] },
    compendium: { uuidRedirects: {} },
    debug: {},
    fontDefinitions: {},
    sounds: { dice: "sounds/dice.wav" },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly"
    },
    statusEffects: [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }],
    time: { roundTime: 0, turnTime: 0 },
    ui: {},
    ux: withInertFallback({ TextEditor: foundry.applications.ux.TextEditor })
  };
  for (const documentClass of Object.values(documents)) {
    CONFIG[documentClass.documentName] = {
      documentClass,
      compendiumIndexFields: [],
      dataModels: {},
      typeIcons: {},
      typeLabels: {},
      collection: Object.values(collections).find(cls => cls.documentName === documentClass.documentName)
    };
  }
  CONFIG.Token.movement = {
    actions: Object.fromEntries(MOVEMENT_ACTIONS.map(action => [action, {}]))
  };
  if (isV14()) {
    Object.assign(CONFIG.ActiveEffect, { dataModels: { base: ActiveEffectTypeDataModel }, expiryAction: "update" });
    CONFIG.ChatMessage.modes = Object.fromEntries(
      [...Object.values(MESSAGE_MODES), "ic"].map(mode => [mode, { label: mode }])
    );
    keyStatusEffects(CONFIG);
  }
  return CONFIG;
}

/** In Foundry 14 the statuses are keyed by id and still work as an array. Assigning to them empties and refills them. */
function keyStatusEffects(CONFIG) {
  const list = CONFIG.statusEffects;
  const indexOf = id => list.findIndex(status => status.id === id);
  const isId = key => typeof key === "string" && !(key in list) && !Number.isNumeric(key);
  const keyed = new Proxy(list, {
    get: (target, key) => (isId(key) ? list[indexOf(key)] : list[key]),
    has: (target, key) => key in list || indexOf(key) >= 0,
    set: (target, key, value) =>
      Reflect.set(list, !isId(key) ? key : indexOf(key) < 0 ? list.length : indexOf(key), value),
    deleteProperty: (target, key) => list.findSplice(status => status.id === key) || true,
    ownKeys: () => [...new Set(list.map(status => status.id)), "length"],
    getOwnPropertyDescriptor: (target, key) => Object.getOwnPropertyDescriptor(list, isId(key) ? indexOf(key) : key)
  });
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => keyed,
    set(statuses) {
      list.length = 0;
      for (const status of Object.values(statuses)) keyed[status.id] = status;
    }
  });
}
