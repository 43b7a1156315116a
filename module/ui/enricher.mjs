/** `[[/breath 2 dc=13 ability=str]]{Riptide}` in a journal is a button that applies a hazard to the selected tokens. */
import { abilityKey, api } from "../api.mjs";
import { ID } from "../constants.mjs";
import { core } from "../core.mjs";
import { Refused, t } from "../text.mjs";
import { guarded, h, icon } from "./dom.mjs";

/**
 * Null unless it is well formed, so that a mistake stays in sight as it was typed.
 * @param {string} text
 */
function hazardOf(text) {
  const [amount, ...options] = text
    .trim()
    .toLowerCase()
    .replace(/\b(dc|ability)[\s=:]*/g, "$1=")
    .split(/[\s,]+/);
  const pairs = options.map(option => (option.includes("=") ? option.split("=") : ["ability", option]));
  const { dc, ability = "con", ...unknown } = Object.fromEntries(pairs);
  try {
    const hazard = { amount: Number(amount), dc: dc === undefined ? null : Number(dc), ability: abilityKey(ability) };
    core.check({ hazard });
    return Object.keys(unknown).length || new Map(/** @type {any} */ (pairs)).size < pairs.length ? null : hazard;
  } catch {
    return null;
  }
}

/** @param {RegExpMatchArray} match */
async function enricher([, text, label]) {
  const hazard = hazardOf(text);
  if (!hazard) return null;
  const ability = /** @type {any} */ (CONFIG).DND5E.abilities[hazard.ability].label;
  const words = hazard.dc ? t("Hazard.save", { ...hazard, ability }) : t("Hazard.outright", hazard);
  const attributes = { type: "button", "data-hazard": text, "data-tooltip-text": t("Hazard.hint", { words }) };
  return game.user.isGM
    ? h("button.bated-breath-hazard", attributes, icon("water"), label ?? words)
    : h("span", {}, label ?? words);
}

/** @param {{currentTarget: HTMLElement}} event */
function apply({ currentTarget }) {
  const hazard = hazardOf(currentTarget.dataset.hazard ?? "");
  const tokens = canvas.tokens?.controlled ?? [];
  if (!tokens.length) throw new Refused("nobodySelected");
  return hazard && api.hazard(tokens, hazard);
}

export function enrichHazards() {
  /** @type {any[]} */ (CONFIG.TextEditor.enrichers).push({
    id: ID,
    pattern: /\[\[\/breath ([^\]]+)]](?:{([^}]+)})?/gi,
    enricher,
    // This runs each time that the element joins a page, so the listener is set and not added.
    onRender: (/** @type {HTMLElement} */ element) =>
      element.querySelectorAll("button").forEach(button => (button.onclick = guarded(apply)))
  });
}
