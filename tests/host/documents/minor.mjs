/** Documents that only need to exist and hold data. */
import * as fields from "../data/fields.mjs";
import { describe, Document } from "./document.mjs";
import { filed, identity, named, object, text, typed } from "./schema.mjs";

function plain(name) {
  return class extends Document {
    static metadata = describe(name);

    static defineSchema() {
      return { ...identity(), ...named(), ...filed() };
    }
  };
}

export class Adventure extends plain("Adventure") {}
export class Folder extends plain("Folder") {}
export class Macro extends plain("Macro") {}
export class RollTable extends plain("RollTable") {}

export class JournalEntryPage extends plain("JournalEntryPage") {
  static defineSchema() {
    return { ...super.defineSchema(), ...typed(this, "text"), text: object(), title: object() };
  }
}

export class JournalEntry extends plain("JournalEntry") {
  static metadata = describe("JournalEntry", { JournalEntryPage: "pages" });

  static defineSchema() {
    return { ...super.defineSchema(), pages: new fields.EmbeddedCollectionField(JournalEntryPage) };
  }
}

export class Setting extends Document {
  static metadata = describe("Setting");

  static defineSchema() {
    return { ...identity(), key: text(), value: new fields.JSONField(), user: new fields.DocumentIdField() };
  }

  _onCreate(data, options, userId) {
    game.settings._onStored(this, options, userId);
  }

  _onUpdate(changed, options, userId) {
    game.settings._onStored(this, options, userId);
  }
}
