import { setting } from "../settings.mjs";

/** @returns {import("../../pkg/bated_breath.js").Rules} */
export const rulesOf = () => ({
  house: setting("houseRules"),
  modern: game.settings.get("dnd5e", "rulesVersion") !== "legacy",
  holdBreathTraits: setting("holdBreathTraits"),
  overfill: setting("overfill")
});
