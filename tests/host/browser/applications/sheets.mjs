/** The sheets that a module adds to or is shown in. Actors and items have none. */
import { Localization } from "../../client/i18n.mjs";
import { isV14 } from "../../constants.mjs";
import { expandObject } from "../../util/objects.mjs";
import { cleanHTML, h, parse } from "../dom.mjs";
import { ApplicationV2 } from "./application.mjs";
import { createFormGroup, createTextInput } from "./fields.mjs";
import { HostPartsMixin, SAVE_FOOTER } from "./parts.mjs";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "sheet-{id}",
    tag: "form",
    classes: ["sheet"],
    form: {
      async handler(event, form, { object }) {
        await this.document.update(expandObject(object));
      }
    }
  };

  get document() {
    return this.options.document;
  }

  get isEditable() {
    return this.document.isOwner && !this.document.pack;
  }

  get title() {
    return this.document.name;
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const shared = { document, source: document._source, fields: document.schema.fields, user: game.user };
    return { ...(await super._prepareContext(options)), ...shared, editable, rootId };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

class HostSheet extends HostPartsMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 560 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true }
  };

  static PARTS = { body: {} };

  _drawBody() {
    return h("p.hint", {}, `The stand-in has no sheet for this ${this.document.documentName}.`);
  }
}

const sceneTabs = () =>
  isV14()
    ? ["basics", "grid", "levels", "visibility", "environment", "misc"]
    : ["basics", "grid", "lighting", "ambience"];

/** Only the name can be edited. The other tabs are there, and empty. */
export class SceneConfig extends HostSheet {
  static DEFAULT_OPTIONS = { classes: ["scene-config"], window: { icon: "fa-solid fa-map" } };

  static get TABS() {
    return { sheet: { initial: "basics", tabs: sceneTabs().map(id => ({ id, label: id.capitalize() })) } };
  }

  static get PARTS() {
    const tabs = Object.fromEntries(sceneTabs().map(id => [id, {}]));
    return { tabs: { template: "templates/generic/tab-navigation.hbs" }, ...tabs, footer: SAVE_FOOTER };
  }

  _drawPart(partId, part, context) {
    const tab = context.tabs[partId];
    if (!tab) return super._drawPart(partId, part, context);
    const input = createTextInput({ name: "name", value: this.document.name });
    const name = partId === "basics" && createFormGroup({ label: "Scene Name", input, rootId: this.id });
    return h("div.tab.scrollable", { class: tab.cssClass, "data-group": tab.group, "data-tab": tab.id }, name);
  }
}

/** The form comes from the behavior's schema. */
export class RegionBehaviorConfig extends HostSheet {
  static DEFAULT_OPTIONS = { classes: ["region-behavior-config"] };

  static PARTS = { body: {}, footer: SAVE_FOOTER };

  _drawBody({ document: { system, type }, source, rootId }) {
    Localization.localizeDataModel(system.constructor);
    const groups = Object.entries(system.schema.fields).map(([key, field]) =>
      field.toFormGroup({ rootId, localize: true }, { name: `system.${key}`, value: source.system[key] })
    );
    return h("fieldset", {}, h("legend", {}, game.i18n.localize(CONFIG.RegionBehavior.typeLabels[type])), groups);
  }
}

/** Every page at once, to be read. */
export class JournalEntrySheet extends HostSheet {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet"], position: { width: 680 } };

  async _drawBody({ document }) {
    const drawPage = async page => {
      const options = { relativeTo: page, secrets: page.isOwner };
      const html = await CONFIG.ux.TextEditor.enrichHTML(cleanHTML(page.text.content ?? ""), options);
      const content = h("section.journal-page-content", {}, parse(html));
      return h("article.journal-entry-page", { "data-page-id": page.id }, h("h2", {}, page.name), content);
    };
    const pages = document.pages.contents.sort((a, b) => a.sort - b.sort);
    return h("div.journal-entry-pages.scrollable", {}, await Promise.all(pages.map(drawPage)));
  }
}

const SHEETS = { JournalEntry: JournalEntrySheet, RegionBehavior: RegionBehaviorConfig, Scene: SceneConfig };

export const createSheet = document => new (SHEETS[document.documentName] ?? HostSheet)({ document });
