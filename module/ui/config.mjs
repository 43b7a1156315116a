/** What a GM sets once: the house rules, and a scene that is all underwater. */
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { setting } from "../settings.mjs";
import { t } from "../text.mjs";
import { h } from "./dom.mjs";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** @returns {Record<string, number>} */
const banknotes = () => core.houseRules({});

/**
 * Stores only the numbers that differ from Banknote's. Foundry shows what this throws, and leaves the form open.
 * @param {unknown} _event
 * @param {unknown} _form
 * @param {{object: Record<string, any>}} data
 */
async function saveHouseRules(_event, _form, { object }) {
  const changed = Object.entries(object).filter(([key, value]) => value !== null && value !== banknotes()[key]);
  for (const [key, value] of changed) {
    try {
      core.houseRules({ [key]: value });
    } catch (/** @type {any} */ error) {
      throw new Error(error.message.replace(`houseRules.${key}`, t(`HouseRules.${key}.Name`)), { cause: error });
    }
  }
  await /** @type {any} */ (game.settings).set(ID, "houseRules", Object.fromEntries(changed));
}

class BreathHouseRules extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: `${ID}-house-rules`,
    tag: "form",
    position: { width: 480 },
    window: { title: "BATED_BREATH.HouseRules.Title", icon: "fa-solid fa-water", contentClasses: ["standard-form"] },
    form: { handler: saveHouseRules, closeOnSubmit: true }
  };

  static PARTS = {
    body: { template: `modules/${ID}/templates/house-rules.hbs` },
    footer: { template: "templates/generic/form-footer.hbs" }
  };

  /** @returns {Promise<any>} */
  async _prepareContext() {
    /** @type {Record<string, number | undefined>} */
    const stored = setting("houseRules");
    const fields = Object.entries(banknotes()).map(([key, usual]) => ({
      key,
      usual,
      value: stored[key],
      label: t(`HouseRules.${key}.Name`),
      hint: t(`HouseRules.${key}.Hint`)
    }));
    return {
      fields,
      buttons: [{ type: "submit", icon: "fa-solid fa-floppy-disk", label: "BATED_BREATH.HouseRules.Save" }]
    };
  }
}

/**
 * @param {any} sheet
 * @param {HTMLElement} element
 */
function addSceneWater({ document: scene, id: rootId }, element) {
  // A partial render keeps the tab, and what has been typed there.
  if (element.querySelector(".bated-breath-scene")) return;
  const { createCheckboxInput, createFormGroup, createNumberInput } = foundry.applications.fields;
  /** @type {(key: string, create: (config: any) => HTMLElement) => HTMLElement} */
  const group = (key, create) => {
    const input = create({ name: `flags.${ID}.water.${key}`, value: scene.flags[ID]?.water?.[key], step: "any" });
    return createFormGroup({ label: t(`Scene.${key}.Name`), hint: t(`Scene.${key}.Hint`), input, rootId });
  };
  const fields = [
    h("legend", {}, t("Title")),
    group("submerged", createCheckboxInput),
    group("surface", createNumberInput)
  ];
  element.querySelector('.tab[data-tab="basics"]')?.append(h("fieldset.bated-breath-scene", {}, fields));
}

export function offerConfiguration() {
  game.settings.registerMenu(ID, "houseRulesMenu", {
    name: "BATED_BREATH.HouseRules.Title",
    label: "BATED_BREATH.HouseRules.Open",
    hint: "BATED_BREATH.HouseRules.Hint",
    icon: "fa-solid fa-water",
    type: BreathHouseRules,
    restricted: true
  });
  Hooks.on("renderSceneConfig", addSceneWater);
}
