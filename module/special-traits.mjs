/** The fields that the module adds to the Special Traits of dnd5e's sheets. Their values are under `flags.dnd5e`. */
const TYPES = { breathesWater: Boolean, mustBreathe: Boolean, breathBonus: Number };

export function registerSpecialTraits() {
  const { characterFlags } = /** @type {any} */ (CONFIG).DND5E;
  for (const [key, type] of Object.entries(TYPES)) {
    characterFlags[key] = {
      name: `BATED_BREATH.SpecialTraits.${key}.Name`,
      hint: `BATED_BREATH.SpecialTraits.${key}.Hint`,
      section: "BATED_BREATH.SpecialTraits.Section",
      type
    };
  }
}
