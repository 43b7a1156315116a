import { connection } from "../client/connection.mjs";
import { createGrid } from "../client/grid.mjs";
import { platform } from "../client/platform.mjs";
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
      background: new fields.SchemaField({ src: new fields.FilePathField() }),
      backgroundColor: new fields.ColorField({ initial: "#999999" }),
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
    if (!game._documentsReady) this.prepareBaseData();
    for (const token of this.tokens) placeInRegions(token);
  }

  prepareBaseData() {
    this.grid = createGrid({ ...this._source.grid, diagonals: game.settings.get("core", "gridDiagonals") });
  }

  get isView() {
    return this === canvas.scene;
  }

  /** Look at this scene, on this client alone. */
  async view() {
    if (this.isView) return this;
    canvas.tokens.releaseAll();
    game.user.targets.clear();
    game.user.viewedScene = this.id;
    connection.request("view", { sceneId: this.id });
    await platform.drawScene();
    return this;
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active) this.view();
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (changed.active) this.view();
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
