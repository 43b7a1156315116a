import { Semaphore } from "../../util/helpers.mjs";
import { isPlainObject } from "../../util/objects.mjs";
import { h, iconButton } from "../dom.mjs";
import { track } from "../tasks.mjs";
import { FormDataExtended } from "./form-data.mjs";

/** The applications on screen, by id. */
export const instances = new Map();

/** Down the chain of classes, objects merge and arrays are joined. */
function mergeOptions(base, more) {
  if (Array.isArray(base) && Array.isArray(more)) return [...base, ...more];
  if (!isPlainObject(more)) return more;
  const merged = isPlainObject(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(more)) merged[key] = mergeOptions(merged[key], value);
  return merged;
}

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION = ApplicationV2;

  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", icon: "", contentTag: "section", contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" }
  };

  static TABS = {};

  static _appId = 0;

  static _maxZ = 100;

  #element = null;

  #queue = new Semaphore();

  #rendered = false;

  #window = {};

  tabGroups = {};

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let cls = this; cls; cls = cls === this.BASE_APPLICATION ? null : Object.getPrototypeOf(cls)) yield cls;
  }

  _initializeApplicationOptions(options) {
    const classes = [...this.constructor.inheritanceChain()].filter(cls => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...classes.reverse().map(cls => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    if (merged.window.frame) merged.classes = ["application", ...merged.classes];
    return { ...merged, uniqueId: String(++ApplicationV2._appId) };
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get form() {
    return [this.#element, this.#window.content].find(element => element instanceof HTMLFormElement) ?? null;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get rendered() {
    return this.#rendered;
  }

  /* Rendering */

  render(options = {}, more = {}) {
    options = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return track(this.#queue.add(() => this.#render(options)));
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if (this._canRender(options) === false || (isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#rendered = false;
    const result = await this._renderHTML(context, options);
    if (isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    this._updateFrame(options);
    this.#rendered = true;
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
    return this;
  }

  /** The event, and a hook for every class in the chain. */
  #announce(event, ...args) {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.constructor.inheritanceChain()) if (name) Hooks.callAll(event + name, this, ...args);
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must define _renderHTML and _replaceHTML`);
  }

  async _renderFrame() {
    const { tag, classes, window } = this.options;
    const frame = h(tag, { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (!this.hasFrame) return frame;
    const icon = h("i", { inert: true });
    const title = h("h1.window-title");
    const close = iconButton(".header-control", "close", "Close Window", "fa-solid fa-xmark");
    const header = h("header.window-header", {}, icon, title, close);
    const content = h(`${window.contentTag}.window-content`, { class: window.contentClasses.join(" ") });
    this.#window = { header, icon, title, close, content };
    frame.append(header, content);
    return frame;
  }

  _updateFrame({ isFirstRender, window = {} }) {
    if (!this.hasFrame) return;
    // Foundry sets these once, unless a later render passes new ones.
    const { title, icon } = { ...(isFirstRender && { title: this.title, icon: this.options.window.icon }), ...window };
    if (title !== undefined) this.#window.title.textContent = title;
    if (icon !== undefined) this.#window.icon.className = `window-icon fa-fw ${icon || "hidden"}`;
  }

  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  close(options = {}) {
    return track(this.#queue.add(() => this.#close(options)));
  }

  async #close(options) {
    if (!this.#element) return this;
    await this._preClose(options);
    this._tearDown(options);
    this.#rendered = false;
    this._onClose(options);
    this.#announce("close");
    return this;
  }

  _tearDown() {
    this.#element.remove();
    this.#element = null;
    this.#window = {};
    instances.delete(this.id);
  }

  /* Position */

  setPosition(position = {}) {
    if (!this.options.window.positioned || !this.#element) return;
    const { style } = this.#element;
    const wanted = Object.assign(this.position, position);
    for (const side of ["width", "height"]) style[side] = wanted[side] === "auto" ? "" : `${wanted[side]}px`;
    const room = { left: innerWidth - this.#element.offsetWidth, top: innerHeight - this.#element.offsetHeight };
    for (const [side, free] of Object.entries(room)) {
      wanted[side] = Math.round(Math.max(0, Math.min(wanted[side] ?? free / 2, free)));
      style[side] = `${wanted[side]}px`;
    }
    return wanted;
  }

  bringToFront() {
    if (this.hasFrame && this.#element) this.#element.style.zIndex = ++ApplicationV2._maxZ;
  }

  #drag(start) {
    if (start.target.closest("button")) return;
    const { header } = this.#window;
    const { left, top } = this.position;
    header.setPointerCapture(start.pointerId);
    header.onpointermove = ({ x, y }) => this.setPosition({ left: left + x - start.x, top: top + y - start.y });
    header.onpointerup = () => (header.onpointermove = null);
  }

  /* Tabs */

  _prepareTabs(group) {
    const { tabs, initial = null, labelPrefix } = this.constructor.TABS[group];
    this.tabGroups[group] ??= initial;
    const prepare = ({ id, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const label = labelPrefix && `${labelPrefix}.${id}`;
      return [id, { id, group, active, label, ...tab, cssClass: [tab.cssClass, active && "active"].filterJoin(" ") }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group) {
    this.tabGroups[group] = tab;
    for (const element of this.#element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.setPosition();
  }

  /* Input */

  _attachFrameListeners() {
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, event => this.#onClick(event));
    this.#element.addEventListener("pointerdown", () => this.bringToFront());
    this.#window.header?.addEventListener("pointerdown", event => this.#drag(event));
    this.form?.addEventListener("submit", event => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", event => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  /* For subclasses */

  _canRender() {}

  _configureRenderOptions() {}

  async _preFirstRender() {}

  async _preRender() {}

  _replaceHTML() {}

  async _onFirstRender() {}

  async _onRender() {}

  async _postRender() {}

  async _preClose() {}

  _onClose() {}

  _onClickAction() {}
}
