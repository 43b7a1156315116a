import * as fields from "../data/fields.mjs";
import { ActiveEffect } from "./active-effect.mjs";
import { describe, Document } from "./document.mjs";
import { filed, identity, named, typed } from "./schema.mjs";

export class Item extends Document {
  static metadata = describe("Item", { ActiveEffect: "effects" });

  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      ...identity(),
      ...named(),
      ...typed(this),
      ...filed(),
      img: new fields.FilePathField({ initial: data => this.implementation.getDefaultArtwork(data).img }),
      effects: new fields.EmbeddedCollectionField(ActiveEffect)
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent?.documentName === "Actor" ? this.parent : null;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get transferredEffects() {
    return this.effects.filter(effect => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
