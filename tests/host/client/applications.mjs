/** Windows never draw. Dialogs take a scripted answer or are dismissed. */
import { mergeObject } from "../util/objects.mjs";
import { inert, withInertFallback } from "./inert.mjs";
import { log } from "./log.mjs";
import { platform } from "./platform.mjs";

export const dialogs = {
  pending: [],

  /** Script what the next `DialogV2` calls resolve to. A function is called with the dialog's configuration. */
  queue(...answers) {
    this.pending.push(...answers);
  }
};

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = { classes: [], tag: "div", window: { controls: [] }, actions: {}, form: {}, position: {} };

  static TABS = {};

  constructor(options = {}) {
    super();
    this.options = this._initializeApplicationOptions(options);
    this.rendered = false;
    this.tabGroups = {};
  }

  _initializeApplicationOptions(options) {
    const layers = [options];
    for (let cls = this.constructor; cls.DEFAULT_OPTIONS; cls = Object.getPrototypeOf(cls))
      layers.unshift(cls.DEFAULT_OPTIONS);
    return layers.reduce((merged, layer) => mergeObject(merged, layer, { inplace: false }), {});
  }

  get element() {
    return inert();
  }

  async render() {
    if (this.options.tag === "dialog") setImmediate(() => this.close());
    return this;
  }

  async close(options = {}) {
    this._onClose(options);
    this.dispatchEvent(new Event("close"));
    return this;
  }

  _onClose() {}
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "dialog" };

  static async wait(config = {}) {
    if (!dialogs.pending.length && config.rejectClose) throw new Error("The dialog was dismissed without a choice");
    const answer = dialogs.pending.shift() ?? null;
    return typeof answer === "function" ? answer(config) : answer;
  }

  static confirm(config) {
    return this.wait(config);
  }

  static input(config) {
    return this.wait(config);
  }

  static prompt(config) {
    return this.wait(config);
  }
}

function notify(message, type = "info", { format, localize = false } = {}) {
  if (message instanceof Error) message = message.message;
  if (format || localize) message = game.i18n.format(message, format);
  const notification = { type, message };
  log.notifications.push(notification);
  platform.notify(notification);
  return notification;
}

export const ui = withInertFallback({
  notifications: {
    notify,
    remove() {},
    info: (message, options) => notify(message, "info", options),
    success: (message, options) => notify(message, "success", options),
    warn: (message, options) => notify(message, "warning", options),
    error: (message, options) => notify(message, "error", options)
  }
});

/** Text is passed through unenriched. */
export class TextEditor {
  static get implementation() {
    return this;
  }

  static async enrichHTML(content) {
    return content ?? "";
  }
}
