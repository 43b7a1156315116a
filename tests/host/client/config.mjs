import { DiceTerm, Die } from "../dice/die.mjs";
import { Roll } from "../dice/roll.mjs";
import { dice } from "../dice/source.mjs";
import * as terms from "../dice/terms.mjs";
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
    controlIcons: {},
    debug: {},
    fontDefinitions: {},
    queries: {},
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
      sheetClasses: {},
      typeIcons: {},
      typeLabels: {},
      collection: Object.values(collections).find(cls => cls.documentName === documentClass.documentName)
    };
  }
  CONFIG.Token.movement = {
    defaultAction: "walk",
    actions: Object.fromEntries(MOVEMENT_ACTIONS.map(action => [action, {}]))
  };
  return CONFIG;
}
