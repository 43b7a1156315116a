/** Applications made of parts, each of which can be drawn again by itself. */
import { loadTemplates, renderTemplate } from "../../client/templates.mjs";
import { parse } from "../dom.mjs";
import { ApplicationV2 } from "./application.mjs";

const within = (element, selector) => (selector ? element.querySelector(selector) : element);

export const HandlebarsApplicationMixin = Base =>
  class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors;

    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        const part = this.#descriptors[partId];
        const element = await this._drawPart(partId, part, await this._preparePartContext(partId, context, options));
        element.dataset.applicationPart = partId;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[partId] = element;
      }
      return rendered;
    }

    /** The host's own. */
    async _drawPart(partId, { template, templates = [] }, context) {
      await loadTemplates(templates);
      const { children } = parse(await renderTemplate(template, context));
      if (children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
      return children[0];
    }

    _replaceHTML(result, content, options) {
      for (const [partId, element] of Object.entries(result)) {
        const prior = this.#parts[partId];
        if (prior) {
          const state = {};
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this.#parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }

    /** The focus comes back only to an element with an id or a name. */
    _preSyncPartState(partId, element, prior, state) {
      const { id, name, tagName } = prior.querySelector(":focus") ?? {};
      state.focus = id ? `#${CSS.escape(id)}` : name && `${tagName}[name="${CSS.escape(name)}"]`;
      const { scrollable = [] } = this.#descriptors[partId];
      state.scrollPositions = scrollable.map(selector => [selector, within(prior, selector)?.scrollTop]);
    }

    _syncPartState(partId, element, prior, { focus, scrollPositions }) {
      if (focus) element.querySelector(focus)?.focus();
      for (const [selector, top] of scrollPositions) within(element, selector)?.scrollTo({ top });
    }

    _attachPartListeners() {}

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };

export const SAVE_FOOTER = {
  template: "templates/generic/form-footer.hbs",
  context: { buttons: [{ type: "submit", icon: "fa-solid fa-floppy-disk", label: "Save Changes" }] }
};

/** For the host's own windows and panels. A part that has no template is built by the method `_draw<Part>`. */
export const HostPartsMixin = Base =>
  class extends HandlebarsApplicationMixin(Base) {
    _drawPart(partId, part, context) {
      if (part.template) return super._drawPart(partId, part, { ...context, ...part.context });
      return this[`_draw${partId.capitalize()}`](context);
    }
  };

/** A frameless application with a fixed place on the page. */
export class HostPanel extends HostPartsMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = { window: { frame: false, positioned: false } };

  _insertElement(element) {
    document.getElementById(this.options.container).append(element);
  }
}
