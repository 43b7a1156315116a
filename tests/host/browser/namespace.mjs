/** Puts what draws in place of Node's inert stand-ins. In a browser, whatever the host lacks fails loudly. */
import * as PIXI from "pixi.js";
import * as templates from "../client/templates.mjs";
import { ApplicationV2, instances } from "./applications/application.mjs";
import { ChatLog } from "./applications/chat-log.mjs";
import { CombatTracker } from "./applications/combat-tracker.mjs";
import { DialogV2 } from "./applications/dialog.mjs";
import * as fields from "./applications/fields.mjs";
import { FormDataExtended } from "./applications/form-data.mjs";
import { installFormHelpers } from "./applications/form-helpers.mjs";
import { HandlebarsApplicationMixin } from "./applications/parts.mjs";
import { SceneControls } from "./applications/scene-controls.mjs";
import { SettingsConfig } from "./applications/settings-config.mjs";
import { DocumentSheetV2, JournalEntrySheet, RegionBehaviorConfig, SceneConfig } from "./applications/sheets.mjs";
import { TextEditor } from "./applications/text-editor.mjs";
import { TokenHUD } from "./applications/token-hud.mjs";
import { TooltipManager } from "./applications/tooltip.mjs";
import { board } from "./canvas/board.mjs";
import { PreciseText } from "./canvas/text.mjs";
import { loadTexture } from "./canvas/textures.mjs";
import { Token } from "./canvas/token.mjs";
import { cleanHTML } from "./dom.mjs";

export function installInterface() {
  foundry.applications = {
    api: { ApplicationV2, Dialog: DialogV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    fields: { ...fields },
    handlebars: { ...templates },
    hud: { TokenHUD },
    instances,
    settings: { SettingsConfig },
    sheets: { RegionBehaviorConfig, SceneConfig, journal: { JournalEntrySheet } },
    sidebar: { tabs: { ChatLog, CombatTracker } },
    ui: { SceneControls },
    ux: { FormDataExtended, TextEditor }
  };
  foundry.canvas = { containers: { PreciseText }, loadTexture, placeables: { Token } };
  foundry.utils.cleanHTML = cleanHTML;
  Object.assign(globalThis, { PIXI, canvas: board, ui: { notifications: ui.notifications } });
  Object.assign(game, { canvas: board, tooltip: new TooltipManager() });
  Object.defineProperty(game.settings, "sheet", { value: new SettingsConfig() });
  Object.assign(CONFIG.Token, { hudClass: TokenHUD, objectClass: Token });
  Object.assign(CONFIG, {
    ui: { controls: SceneControls, combat: CombatTracker, chat: ChatLog },
    ux: { TextEditor },
    canvasTextStyle: new PIXI.TextStyle({
      fontFamily: ["Signika", "sans-serif"],
      fontSize: 36,
      fill: "#ffffff",
      stroke: "#111111",
      strokeThickness: 1,
      dropShadow: true,
      dropShadowBlur: 2,
      dropShadowDistance: 0,
      align: "center",
      padding: 1
    })
  });
  installFormHelpers();
}
