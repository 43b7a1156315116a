/** The meter in the combat tracker. A creature that dives gets its own, with no new render of the rest. */
import { hasSwimmers, isSwimmer } from "../swimmers.mjs";
import { liveBadge } from "./badge.mjs";
import { onChange } from "./reading.mjs";

/** @type {Map<any, Map<TokenDocument, Element[]> | null>} Each tracker's rows that have no meter, once looked for. */
const vacancies = new Map();

/** @param {any} tracker */
function findVacancies({ element, viewed }) {
  /** @type {Map<TokenDocument, Element[]>} */
  const places = new Map();
  for (const name of element.querySelectorAll("[data-combatant-id] > .token-name:not(:has(+ bated-breath-live))")) {
    const token = viewed?.combatants.get(name.parentElement.dataset.combatantId)?.token;
    if (token) places.set(token, [...(places.get(token) ?? []), name]);
  }
  return places;
}

/**
 * @param {any} tracker
 * @param {TokenDocument[]} [tokens]  By default, all that it lists.
 */
function fill(tracker, tokens) {
  if (!hasSwimmers()) return;
  const places = vacancies.get(tracker) ?? findVacancies(tracker);
  vacancies.set(tracker, places);
  for (const token of (tokens ?? [...places.keys()]).filter(isSwimmer)) {
    for (const name of places.get(token) ?? []) name.after(liveBadge(token));
    places.delete(token);
  }
}

export function showInTracker() {
  Hooks.on("renderCombatTracker", tracker => {
    vacancies.set(tracker, null);
    fill(tracker);
  });
  onChange(tokens => {
    for (const tracker of vacancies.keys()) {
      if (tracker.element) fill(tracker, tokens);
      else vacancies.delete(tracker);
    }
  });
}
