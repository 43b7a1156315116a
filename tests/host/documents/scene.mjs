import { Grid } from "../client/grid.mjs";
import * as fields from "../data/fields.mjs";
import { describe, Document } from "./document.mjs";
import { RegionDocument, placeInRegions } from "./region.mjs";
import { filed, flag, identity, named, number, text } from "./schema.mjs";
import { TokenDocument } from "./token.mjs";

export class Scene extends Document {
  static metadata = describe("Scene", { Region: "regions", Token: "tokens" });

  static defineSchema() {
    return {
      ...identity(),
      ...named(),
      ...filed(),
      active: flag(),
      width: number(4000),
      height: number(3000),
      grid: new fields.SchemaField({
        type: number(1),
        size: number(100),
        distance: number(game.system.grid.distance),
        units: text(game.system.grid.units)
      }),
      tokens: new fields.EmbeddedCollectionField(TokenDocument),
      regions: new fields.EmbeddedCollectionField(RegionDocument)
    };
  }

  constructor(...args) {
    super(...args);
    for (const token of this.tokens) placeInRegions(token);
  }

  prepareBaseData() {
    this.grid = new Grid(this._source.grid);
  }

  get isView() {
    return this === canvas.scene;
  }

  async activate() {
    const others = game.scenes.filter(scene => scene.active && scene !== this);
    await Scene.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true }
    ]);
    return this;
  }
}
