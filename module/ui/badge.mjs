/** The meter in a window, and in the combat tracker. */
import { isSwimmer } from "../swimmers.mjs";
import { h } from "./dom.mjs";
import { live } from "./live.mjs";
import { oddsOf } from "./odds.mjs";
import { iconOf, onChange, readingOf } from "./reading.mjs";

/**
 * @param {import("./reading.mjs").Reading} reading
 * @param {Record<string, any>} [attributes]
 */
export const badge = ({ tone, text, mark, bubbles, label }, attributes) =>
  h(
    "span.bated-breath-badge",
    { "data-tone": tone, role: "img", "aria-label": label, ...attributes },
    (bubbles.length ? bubbles : iconOf(tone)).map(full => h(full ? "i.full" : "i")),
    h("b", {}, text + mark)
  );

/**
 * A token's meter as it is now. Its odds are worked out only when it is pointed at.
 * @param {TokenDocument} token
 */
export function liveBadge(token) {
  const explain = (/** @type {any} */ { target }) => {
    const html = oddsOf(token);
    if (html) game.tooltip.activate(target, { html, direction: "LEFT" });
  };
  const hide = () => game.tooltip.deactivate();
  return live([token], () => {
    const reading = readingOf(token);
    return (
      reading && badge(reading, { tabindex: 0, pointerenter: explain, focus: explain, pointerleave: hide, blur: hide })
    );
  });
}

/** @type {Map<any, Map<TokenDocument, Element[]>>} In each tracker, the places for a meter that have none yet. */
const vacancies = new Map();

/**
 * @param {any} tracker
 * @param {HTMLElement} element
 */
function findVacancies(tracker, element) {
  /** @type {Map<TokenDocument, Element[]>} */
  const places = new Map();
  for (const name of element.querySelectorAll("[data-combatant-id] > .token-name")) {
    const token = tracker.viewed?.combatants.get(name.parentElement?.dataset.combatantId)?.token;
    if (token && !name.nextElementSibling?.matches("bated-breath-live"))
      places.set(token, [...(places.get(token) ?? []), name]);
  }
  vacancies.set(tracker, places);
  fill([...places.keys()]);
}

/** @param {TokenDocument[]} tokens */
function fill(tokens) {
  for (const places of vacancies.values()) {
    for (const token of tokens.filter(isSwimmer)) {
      for (const name of places.get(token) ?? []) name.after(liveBadge(token));
      places.delete(token);
    }
  }
}

export function showInTracker() {
  Hooks.on("renderCombatTracker", findVacancies);
  Hooks.on("closeCombatTracker", tracker => void vacancies.delete(tracker));
  onChange(fill);
}
