/** Making elements. Strings stay text. */
import { report } from "../text.mjs";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @param {string} selector  `"tag.class.class"`.
 * @param {Record<string, any>} [attributes]  A function is a listener. False, null and undefined are left out.
 * @param {...(Child | Child[])} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(.../** @type {any[]} */ (children.flat().filter(child => child || child === 0)));
  return element;
}

/** @param {string} name  In Font Awesome. */
export const icon = name => h(`i.fa-solid.fa-fw.fa-${name}`, { "aria-hidden": true });

/**
 * A listener that tells the user why its work failed, and is deaf to a second click until that is done.
 * @param {(event: any) => unknown} work
 */
export function guarded(work) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    if (busy) return;
    busy = true;
    try {
      await work(event);
    } catch (error) {
      report(error);
    }
    busy = false;
  };
}

/**
 * @param {string} glyph
 * @param {string} label
 * @param {() => unknown} work
 * @param {Record<string, any>} [attributes]
 */
export const button = (glyph, label, work, attributes) =>
  h("button", { type: "button", click: guarded(work), ...attributes }, icon(glyph), h("span", {}, label));

/** The attributes of a control that has no visible label. */
export const named = (/** @type {string} */ label) => ({ "aria-label": label, "data-tooltip-text": label });
