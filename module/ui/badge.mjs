/** The meter in a window. */
import { h } from "./dom.mjs";
import { live } from "./live.mjs";
import { oddsOf } from "./odds.mjs";
import { iconOf, readingOf } from "./reading.mjs";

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
