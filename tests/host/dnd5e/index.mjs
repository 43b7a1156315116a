/** A double of the dnd5e system: 5.3 on Foundry 13, and 6.0 on Foundry 14. */
import { ActiveEffect5e } from "./active-effect.mjs";
import { Actor5e } from "./actor/actor.mjs";
import { actorModels } from "./actor/data.mjs";
import { combineFields } from "./actor/rolls.mjs";
import { TransformationSetting } from "./actor/transformation.mjs";
import { ChatMessage5e, messageModels } from "./chat-message.mjs";
import { Combat5e } from "./combat.mjs";
import { registerPacks } from "./compendium.mjs";
import { configureStatuses, DND5E, registerSettings, settings } from "./config.mjs";
import { BasicRoll, D20Die, D20Roll, DamageRoll } from "./dice.mjs";
import { itemModels } from "./item/data.mjs";
import { Item5e } from "./item/item.mjs";
import { TokenDocument5e } from "./token.mjs";
import * as utils from "./utils.mjs";
import { version } from "./version.mjs";

const dice = { BasicRoll, D20Die, D20Roll, DamageRoll };
const documents = { ActiveEffect5e, Actor5e, ChatMessage5e, Combat5e, Item5e, TokenDocument5e };

globalThis.dnd5e = {
  config: DND5E,
  dataModels: { settings: { TransformationSetting }, shared: version.sharedModels({ combineFields }) },
  dice,
  documents,
  settings,
  utils
};

Hooks.once("init", () => {
  globalThis.dnd5e = game.dnd5e = Object.assign(game.system, globalThis.dnd5e);
  CONFIG.DND5E = DND5E;
  CONFIG.time.roundTime = 6;
  for (const documentClass of Object.values(documents))
    CONFIG[documentClass.documentName].documentClass = documentClass;
  Object.assign(CONFIG.Actor.dataModels, actorModels);
  Object.assign(CONFIG.ChatMessage.dataModels, messageModels);
  Object.assign(CONFIG.Item.dataModels, itemModels);
  Object.assign(CONFIG.Dice, dice, { rolls: [BasicRoll, D20Roll, DamageRoll] });
  CONFIG.Dice.termTypes.D20Die = D20Die;
  registerSettings();
  registerPacks();
});

Hooks.once("i18nInit", configureStatuses);
