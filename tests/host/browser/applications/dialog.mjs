import { cleanHTML, h, icon, parse } from "../dom.mjs";
import { ApplicationV2 } from "./application.mjs";
import { FormDataExtended } from "./form-data.mjs";

const narrow = config => ({ ...config, position: { width: 400, ...config.position } });

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    if (!merged.buttons?.length) throw new Error("You must define at least one entry in options.buttons");
    const { content = "" } = merged;
    merged.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    merged.buttons = Object.fromEntries(merged.buttons.map(button => [button.action, button]));
    for (const action of Object.keys(merged.buttons)) merged.actions[action] = this.constructor._onClickButton;
    return merged;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find(button => button.default) ?? buttons[0];
    const draw = button => {
      const { action, disabled, type = "submit" } = button;
      return h(
        "button",
        { type, disabled, class: button.class, "data-action": action, autofocus: button === preferred },
        button.icon && icon(button.icon),
        h("span", {}, game.i18n.localize(button.label))
      );
    };
    const form = h(
      "form.dialog-form.standard-form",
      { autocomplete: "off" },
      h("div.dialog-content.standard-form", {}, parse(this.options.content)),
      h("footer.form-footer", {}, buttons.map(draw))
    );
    form.addEventListener("submit", event => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
  }

  /** A click answers at once, so the browser does not check the fields' `min`, `max` or `required`. */
  static _onClickButton(event, target) {
    this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static async wait(config = {}) {
    const { rejectClose, render, close, ...options } = config;
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", event => render?.(event, dialog));
      dialog.addEventListener("close", event => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice"));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config } = {}) {
    return this.wait({
      ...narrow(config),
      buttons: [
        { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
        { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
        ...buttons
      ]
    });
  }

  static prompt({ ok, buttons = [], ...config } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...narrow(config), buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config } = {}) {
    const callback = (event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
