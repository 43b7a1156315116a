/** Making elements. */

/** An element from `"tag.class.class"`, attributes and children. Strings stay text; false and null are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes);
  element.append(...children.flat().filter(child => child || child === 0));
  return element;
}

export const icon = classes => h("i", { class: classes, inert: true, "aria-hidden": "true" });

/** A button that shows only an icon, named by its tooltip. */
export const iconButton = (selector, action, label, glyph, attributes = {}) =>
  h(
    `button${selector}`,
    { type: "button", "data-action": action, "data-tooltip": "", "aria-label": label, ...attributes },
    icon(glyph)
  );

export const parse = html => Object.assign(document.createElement("template"), { innerHTML: html }).content;

/** Stands for Foundry's cleaning of stored HTML, so that a card cannot rely on scripts. It is no security barrier. */
export function cleanHTML(html) {
  const holder = h("template");
  holder.innerHTML = html;
  for (const element of holder.content.querySelectorAll("*")) {
    if (element.matches("script, style")) element.remove();
    for (const name of element.getAttributeNames()) if (name.startsWith("on")) element.removeAttribute(name);
  }
  return holder.innerHTML;
}
