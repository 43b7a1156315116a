/** Parts of a window that follow their tokens for as long as they are on the page. */
import { h } from "./dom.mjs";
import { onChange } from "./reading.mjs";

/** @import { Child } from "./dom.mjs" */

const TAG = "bated-breath-live";

/** @type {WeakMap<Element, {tokens: TokenDocument[], draw: () => Child | Child[], stamp?: () => unknown, last?: unknown}>} */
const parts = new WeakMap();
/** @type {WeakMap<TokenDocument, Set<Element>>} */
const shown = new WeakMap();

/**
 * @param {TokenDocument[]} tokens
 * @param {() => Child | Child[]} draw
 * @param {() => unknown} [stamp]  While this stays the same, the part is not drawn again.
 */
export function live(tokens, draw, stamp) {
  const element = h(TAG);
  parts.set(element, { tokens, draw, stamp });
  // The chat log measures a card before it is on the page.
  redraw(element);
  return element;
}

/** @param {Element} element */
const controlsIn = element => [...element.querySelectorAll("button, input, select, [tabindex]")];

/** @param {Element} element */
function redraw(element) {
  const part = parts.get(element);
  const stamp = part?.stamp?.();
  if (!part || (part.stamp && stamp === part.last)) return;
  part.last = stamp;
  const fresh = h(TAG, {}, part.draw());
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
