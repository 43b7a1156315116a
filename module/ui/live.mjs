/** Parts of a window that follow their tokens for as long as they are on the page. */
import { h } from "./dom.mjs";
import { onChange } from "./reading.mjs";

/** @import { Child } from "./dom.mjs" */

const TAG = "bated-breath-live";

/** @type {WeakMap<Element, {tokens: TokenDocument[], draw: () => Child | Child[]}>} */
const parts = new WeakMap();
/** @type {WeakMap<TokenDocument, Set<Element>>} */
const shown = new WeakMap();

/**
 * @param {TokenDocument[]} tokens
 * @param {() => Child | Child[]} draw
 */
export function live(tokens, draw) {
  const element = h(TAG);
  parts.set(element, { tokens, draw });
  // The chat log measures a card before it is on the page.
  redraw(element);
  return element;
}

/** @param {Element} element */
const controlsIn = element => [...element.querySelectorAll("button, input, select, [tabindex]")];

/** @param {Element} element */
function redraw(element) {
  const fresh = h(TAG, {}, parts.get(element)?.draw());
  if (fresh.innerHTML === element.innerHTML) return;
  const focused = controlsIn(element).findIndex(control => control.matches(":focus"));
  element.replaceChildren(...fresh.childNodes);
  /** @type {HTMLElement | undefined} */ (controlsIn(element)[focused])?.focus();
}

export function keepLive() {
  class Live extends HTMLElement {
    connectedCallback() {
      for (const token of parts.get(this)?.tokens ?? []) shown.set(token, (shown.get(token) ?? new Set()).add(this));
      redraw(this);
    }

    disconnectedCallback() {
      for (const token of parts.get(this)?.tokens ?? []) shown.get(token)?.delete(this);
    }
  }
  customElements.define(TAG, Live);
  onChange(tokens => new Set(tokens.flatMap(token => [...(shown.get(token) ?? [])])).forEach(redraw));
}
