import { DataField } from "../../data/field.mjs";
import { BooleanField, NumberField, StringField } from "../../data/scalar-fields.mjs";
import { h, icon } from "../dom.mjs";
import { ApplicationV2 } from "./application.mjs";
import { createFormGroup } from "./fields.mjs";
import { HostPartsMixin, SAVE_FOOTER } from "./parts.mjs";

const FIELDS = { Boolean: BooleanField, Number: NumberField };

function drawMenu([id, { name, label, hint, icon: glyph }]) {
  const attributes = { type: "button", "data-action": "openSubmenu", "data-key": id };
  const input = h("button", attributes, glyph && icon(glyph), game.i18n.localize(label));
  return createFormGroup({ label: name, hint, input, localize: true });
}

function drawSetting({ id, namespace, key, name, hint, type, choices, range }) {
  const Field = FIELDS[type?.name] ?? StringField;
  const field = type instanceof DataField ? type : new Field({ required: true, choices, ...range });
  return field.toFormGroup(
    { label: name, hint, rootId: "settings-config", localize: true },
    { name: id, value: game.settings.get(namespace, key), localize: true }
  );
}

/** `game.settings.sheet`: each package's menus and settings, in one list. */
export class SettingsConfig extends HostPartsMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 620 },
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    actions: {
      openSubmenu: (event, { dataset }) => new (game.settings.menus.get(dataset.key).type)().render({ force: true })
    },
    form: {
      closeOnSubmit: true,
      async handler(event, form, { object }) {
        for (const [id, value] of Object.entries(object)) {
          const { namespace, key } = game.settings.settings.get(id);
          if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
        }
      }
    }
  };

  static PARTS = { main: { scrollable: [""] }, footer: SAVE_FOOTER };

  _drawMain() {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus].filter(([, menu]) => mayModify || !menu.restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (mayModify || scope !== "world")
    );
    const sections = game.packages.map(({ id, title }) => {
      const groups = [
        ...menus.filter(([, menu]) => menu.namespace === id).map(drawMenu),
        ...settings.filter(setting => setting.namespace === id).map(drawSetting)
      ];
      return groups.length > 0 && h("fieldset", { "data-category": id }, h("legend", {}, title), groups);
    });
    return h("div.standard-form.scrollable", {}, sections);
  }
}
