/** Assembles the `foundry` namespace and the other globals that packages expect. */
import "../util/primitives.mjs";
import Handlebars from "handlebars";
import { CONST, CONST_14, isV14 } from "../constants.mjs";
import * as fields from "../data/fields.mjs";
import { DataModel, DataModelValidationError, TypeDataModel } from "../data/model.mjs";
import * as diceTerms from "../dice/die.mjs";
import { Roll } from "../dice/roll.mjs";
import * as terms from "../dice/terms.mjs";
import { ActiveEffectTypeDataModel, addApplyChange } from "../documents/active-effect.mjs";
import { addMessageModes } from "../documents/chat-message.mjs";
import * as collections from "../documents/collections.mjs";
import { CompendiumCollection } from "../documents/compendium.mjs";
import { Document } from "../documents/document.mjs";
import * as documents from "../documents/index.mjs";
import { RegionBehaviorType } from "../documents/region.mjs";
import { PrototypeToken } from "../documents/token.mjs";
import { Collection } from "../util/collection.mjs";
import * as helpers from "../util/helpers.mjs";
import * as objects from "../util/objects.mjs";
import * as operators from "../util/operators.mjs";
import * as uuid from "../util/uuid.mjs";
import { ApplicationV2, DialogV2, TextEditor, ui } from "./applications.mjs";
import { canvas } from "./canvas.mjs";
import { createConfig } from "./config.mjs";
import { Hooks } from "./hooks.mjs";
import { Localization } from "./i18n.mjs";
import { inert, withInertFallback } from "./inert.mjs";
import * as templates from "./templates.mjs";

/** Calendars and terrain are defined by dnd5e but play no part here. */
class UnusedModel extends DataModel {
  static defineSchema() {
    return {};
  }
}

export function installNamespace() {
  const getDocumentClass = name => CONFIG[name]?.documentClass;
  const baseClasses = Object.fromEntries(Object.values(documents).map(cls => [`Base${cls.documentName}`, cls]));

  // Only the parts that draw fall back to inert values. Anything else that is missing fails loudly.
  globalThis.foundry = {
    CONST,
    abstract: { DataModel, Document, EmbeddedCollection: collections.EmbeddedCollection, TypeDataModel },
    applications: withInertFallback({
      api: withInertFallback({ ApplicationV2, Dialog: DialogV2, DialogV2 }),
      handlebars: withInertFallback({ ...templates }),
      instances: new Map(),
      ux: withInertFallback({ TextEditor })
    }),
    appv1: inert(),
    canvas: inert(),
    data: {
      fields: { ...fields },
      PrototypeToken,
      CalendarData: class CalendarData extends UnusedModel {},
      TerrainData: class TerrainData extends UnusedModel {},
      SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG: {},
      regionBehaviors: { RegionBehaviorType },
      validation: { DataModelValidationError },
      validators: { isValidId: helpers.isValidId }
    },
    dice: { Roll, terms: { ...terms, ...diceTerms } },
    documents: { ...documents, ...baseClasses, collections: { ...collections, CompendiumCollection } },
    helpers: { Hooks, Localization, interaction: inert(), media: inert() },
    utils: { ...objects, ...helpers, ...uuid, Collection, getDocumentClass }
  };

  Object.assign(globalThis, documents, {
    CONST,
    Collection,
    Color: helpers.Color,
    Handlebars,
    Hooks,
    Roll,
    canvas,
    getDocumentClass,
    ui,
    fromUuid: uuid.fromUuid,
    fromUuidSync: uuid.fromUuidSync,
    Application: inert(),
    FormApplication: inert(),
    PIXI: inert()
  });
  if (isV14()) installV14();
  globalThis.CONFIG = createConfig();
}

function installV14() {
  Object.assign(CONST, CONST_14);
  Object.assign(foundry.data, { ActiveEffectTypeDataModel, operators: { ...operators } });
  Object.assign(globalThis, {
    _del: new operators.ForcedDeletion(),
    _replace: value => operators.ForcedReplacement.create(value)
  });
  addApplyChange();
  addMessageModes();
}
