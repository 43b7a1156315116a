/** When a creature's air runs out, and its chances after that. */
import { api } from "../api.mjs";
import { core } from "../core.mjs";
import { gaugeOf } from "../diver.mjs";
import { rulesOf } from "../facts/rules.mjs";
import { t } from "../text.mjs";
import { h } from "./dom.mjs";
import { readingOf } from "./reading.mjs";

/** @import { Gauge } from "../../pkg/bated_breath.js" */

/** How many drowning saves are forecast, and how many turns away the first may be. */
const SAVES_SHOWN = 4;
const HORIZON = 20;

/** Only a certainty is shown as one. */
const percent = (/** @type {number} */ chance) =>
  chance > 0 && chance < 1 ? Math.clamp(Math.round(chance * 100), 1, 99) : chance * 100;

/**
 * @param {any} token
 * @param {Gauge} gauge
 */
function swimOf(token, { near, feet }) {
  if (near) return t("Odds.near");
  if (feet === null) return t("Odds.sealed");
  const { movement } = token.actor.system.attributes;
  // dnd5e 6 keeps the speeds one level down.
  const { swim, walk } = movement.speeds ?? movement;
  const turns = core.turnsToAir([feet, Number(swim) || 0, Number(walk) || 0, movement.units ?? ""], rulesOf());
  return turns === undefined ? t("Odds.stuck") : turns === 1 ? t("Odds.turn") : t("Odds.turns", { turns });
}

/**
 * @param {TokenDocument} token
 * @param {number} safeTurns
 */
function chart(token, safeTurns) {
  let chances;
  try {
    chances = api.forecast(token, safeTurns + SAVES_SHOWN).conscious.slice(safeTurns);
  } catch {
    // The core refuses a bonus such as an exploding die.
    return h("small", {}, t("Odds.unknown"));
  }
  const bar = (/** @type {number} */ chance, /** @type {number} */ index) =>
    h(
      "li",
      { style: `--chance:${percent(chance)}%` },
      h("span", {}, index + safeTurns ? t("Odds.later", { turns: safeTurns + index + 1 }) : t("Odds.next")),
      h("b", {}, `${percent(chance)}%`)
    );
  return chances[0] > 0 && h("figure", {}, h("figcaption", {}, t("Odds.conscious")), h("ol", {}, chances.map(bar)));
}

/**
 * Null for a user who may not see the token's Breath.
 * @param {TokenDocument} token
 */
export function oddsOf(token) {
  const reading = readingOf(token);
  const gauge = reading && gaugeOf(token);
  if (!reading || !gauge?.status) return null;
  const { secondsLeft, drowning, holding, breath } = gauge.status;
  const fighting = secondsLeft === null && !drowning;
  const safe = fighting ? gauge.safeTurns : null;
  const facts = [
    safe !== null &&
      breath > 0 && [t("Odds.lasts"), [t("Odds.thisTurn"), t("Odds.oneMore")][safe] ?? t("Odds.more", { turns: safe })],
    holding && [t("Odds.swim"), swimOf(token, gauge)],
    fighting && holding && [t("Odds.spell"), t("Meter.change", { change: core.houseRules(rulesOf().house).spellCost })]
  ];
  return h(
    "div.bated-breath-odds",
    {},
    h("strong", {}, holding ? reading.label : t("Odds.breathing")),
    h(
      "dl",
      {},
      facts.flatMap(fact => (fact ? [h("dt", {}, fact[0]), h("dd", {}, fact[1])] : []))
    ),
    safe !== null && safe <= HORIZON && chart(token, safe)
  );
}
