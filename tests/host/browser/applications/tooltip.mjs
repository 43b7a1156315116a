import { cleanHTML, parse } from "../dom.mjs";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

const inherited = (element, name) => element.closest(`[${name}]`)?.getAttribute(name);

function contentOf({ dataset, ariaLabel }, { text, html }) {
  if (html instanceof HTMLElement) return html;
  if (text && !html) return text;
  html ??= dataset.tooltipHtml;
  if (html) return parse(cleanHTML(html));
  if (dataset.tooltipText || !dataset.tooltip) return dataset.tooltipText ?? ariaLabel;
  return game.i18n.has(dataset.tooltip) ? game.i18n.localize(dataset.tooltip) : parse(cleanHTML(dataset.tooltip));
}

/** `game.tooltip`. It answers to the pointer and not to the keyboard's focus. */
export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;

  static TOOLTIP_MARGIN_PX = 5;

  #pending;

  element = null;

  tooltip = document.getElementById("tooltip");

  activateEventListeners() {
    let hovered = null;
    document.addEventListener("pointerover", ({ target }) => {
      const source = target.closest(SOURCES);
      if (source === hovered) return;
      hovered = source;
      this.deactivate();
      if (source) this.#pending = setTimeout(() => this.activate(source), TooltipManager.TOOLTIP_ACTIVATION_MS);
    });
  }

  activate(element, options = {}) {
    this.deactivate();
    const content = element.isConnected && contentOf(element, options);
    if (!content) return;
    this.element = element;
    this.tooltip.replaceChildren(content);
    this.tooltip.className = `active ${options.cssClass ?? inherited(element, "data-tooltip-class") ?? ""}`;
    this.tooltip.showPopover();
    this.#place(options.direction ?? inherited(element, "data-tooltip-direction"));
  }

  deactivate() {
    clearTimeout(this.#pending);
    this.element = null;
    this.tooltip.className = "";
    this.tooltip.togglePopover(false);
  }

  #place(direction) {
    const gap = TooltipManager.TOOLTIP_MARGIN_PX;
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.tooltip;
    direction ??= bottom + gap + height > innerHeight ? "UP" : "DOWN";
    const x = { LEFT: left - gap - width, RIGHT: right + gap }[direction] ?? (left + right - width) / 2;
    const y = { UP: top - gap - height, DOWN: bottom + gap }[direction] ?? (top + bottom - height) / 2;
    style.left = `${Math.clamp(x, gap, innerWidth - width - gap)}px`;
    style.top = `${Math.clamp(y, gap, innerHeight - height - gap)}px`;
  }
}
