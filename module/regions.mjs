/** The Region behaviours that mark water and air. */
import { AIR, WATER } from "./constants.mjs";

/** @param {(tokens: TokenDocument[]) => void} onCrossing */
export function registerBehaviors(onCrossing) {
  const { BooleanField, NumberField } = foundry.data.fields;
  const { TOKEN_ENTER, TOKEN_EXIT } = CONST.REGION_EVENTS;
  const cross = async (/** @type {any} */ event) => onCrossing([event.data.token]);

  class Marker extends /** @type {any} */ (foundry.data.regionBehaviors.RegionBehaviorType) {
    static events = { [TOKEN_ENTER]: cross, [TOKEN_EXIT]: cross };

    static defineSchema() {
      return {};
    }
  }

  class Water extends Marker {
    static LOCALIZATION_PREFIXES = ["BATED_BREATH.Water"];

    static defineSchema() {
      return {
        surface: new NumberField({ required: true, nullable: true, initial: null }),
        sealed: new BooleanField()
      };
    }
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [WATER]: Water, [AIR]: Marker });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [WATER]: "fa-solid fa-water", [AIR]: "fa-solid fa-wind" });
}
