/** The world's settings. */
import { ID } from "./constants.mjs";

/** @typedef {typeof DEFAULTS} Settings */
const DEFAULTS = {
  saves: "auto",
  showNpcBreath: false,
  presume: true,
  holdBreathTraits: true,
  overfill: true,
  meleePenalty: true,
  rangedPenalty: true,
  longRangeMiss: true,
  fireResistance: true,
  /** @type {Partial<import("../pkg/bated_breath.js").HouseRules>} Only the numbers that the GM has changed. */
  houseRules: {}
};

const CHOICES = {
  saves: { auto: "BATED_BREATH.Settings.saves.auto", ask: "BATED_BREATH.Settings.saves.ask" }
};

/**
 * @template {keyof Settings} Key
 * @param {Key} key
 * @returns {Settings[Key]}
 */
export const setting = key => /** @type {any} */ (game.settings).get(ID, key);

/** @param {() => void} onChange */
export function registerSettings(onChange) {
  for (const [key, value] of Object.entries(DEFAULTS)) {
    const config = key !== "houseRules";
    /** @type {any} */ (game.settings).register(ID, key, {
      ...(config && { name: `BATED_BREATH.Settings.${key}.Name`, hint: `BATED_BREATH.Settings.${key}.Hint` }),
      ...(key === "saves" && { choices: CHOICES.saves }),
      scope: "world",
      config,
      type: value.constructor,
      default: value,
      onChange
    });
  }
}
