import { Container, Graphics, Rectangle, Sprite } from "pixi.js";
import { PlaceableToken } from "../../client/canvas.mjs";
import { CONST } from "../../constants.mjs";
import { iconsOf, pictureOf } from "../art.mjs";
import { track } from "../tasks.mjs";
import { RenderFlags } from "./render-flags.mjs";
import { PreciseText } from "./text.mjs";
import { loadTexture } from "./textures.mjs";

const MODES = CONST.TOKEN_DISPLAY_MODES;

const BORDERS = { controlled: 0xff9829, [-2]: 0xa612d4, [-1]: 0xe72124, 0: 0xf1d836, 1: 0x43dfdf };

const empty = container => container.removeChildren().forEach(child => child.destroy({ children: true }));

function label(anchorY) {
  const text = new PreciseText("", PreciseText.getTextStyle({ fontSize: 24 }));
  text.anchor.set(0.5, anchorY);
  return text;
}

/**
 * A token on the canvas. Foundry's own furniture is where a module must expect it: bars inside the top and bottom
 * edges, effects from the top left corner down, the elevation above and the name below.
 */
export class Token extends PlaceableToken(Container) {
  #drawn = false;

  hover = false;

  renderFlags = new RenderFlags(flags => this.#apply(flags));

  get hasActiveHUD() {
    return canvas.hud.token.object === this;
  }

  get isVisible() {
    return !this.document.hidden || game.user.isGM;
  }

  /** Drawing again destroys every child, a module's too. */
  draw() {
    return track(this.#draw());
  }

  async #draw() {
    const texture = await loadTexture(pictureOf(this.document.texture.src, this.name));
    if (this.destroyed) return this;
    empty(this);
    const bars = new Container();
    Object.assign(bars, { bar1: bars.addChild(new Graphics()), bar2: bars.addChild(new Graphics()) });
    const parts = {
      mesh: new Sprite(texture ?? undefined),
      border: new Graphics(),
      bars,
      tooltip: label(1),
      effects: new Container(),
      target: new Graphics(),
      nameplate: label(0)
    };
    Object.assign(this, parts).addChild(...Object.values(parts));
    this.#drawn = true;
    Hooks.callAll("drawToken", this);
    this.renderFlags.set({ refresh: true, redrawEffects: true });
    return this;
  }

  destroy(options) {
    if (this.hasActiveHUD) canvas.hud.token.close();
    game.user.targets.delete(this);
    Hooks.callAll("destroyToken", this);
    this.document._object = null;
    super.destroy({ ...options, children: true });
  }

  async #apply(flags) {
    if (this.destroyed || !this.#drawn) return;
    if (flags.redraw) return this.draw();
    if (flags.redrawEffects) await this.#drawEffects();
    if (this.destroyed) return;
    const { document, w, h } = this;
    const { elevation } = document;
    this.position.set(document.x, document.y);
    Object.assign(this, { visible: this.isVisible, hitArea: new Rectangle(0, 0, w, h) });
    Object.assign(this.mesh, { width: w, height: h, alpha: document.hidden ? 0.5 : document.alpha });
    Object.assign(this.nameplate, { text: this.name, x: w / 2, y: h + 2, visible: this.#shows(document.displayName) });
    const height = elevation ? `${elevation > 0 ? "+" : ""}${elevation} ${canvas.grid.units}` : "";
    Object.assign(this.tooltip, { text: height, x: w / 2, y: -2, visible: !document.isSecret });
    this.#drawMarks();
    this.#drawBars();
    Hooks.callAll("refreshToken", this, flags);
    if (this.hasActiveHUD && canvas.hud.token.rendered) canvas.hud.token.setPosition();
  }

  #shows(mode) {
    const { controlled, hover, isOwner } = this;
    const shown = {
      [MODES.CONTROL]: controlled,
      [MODES.OWNER_HOVER]: isOwner && hover,
      [MODES.HOVER]: hover,
      [MODES.OWNER]: isOwner,
      [MODES.ALWAYS]: true
    };
    return !this.document.isSecret && !!shown[mode];
  }

  #drawMarks() {
    const { w, h } = this;
    const color = BORDERS[this.controlled ? "controlled" : this.document.disposition];
    this.border.clear().lineStyle(3, color).drawRoundedRect(0, 0, w, h, 3);
    this.border.visible = this.controlled || this.hover;
    this.target.clear().lineStyle(1, 0).beginFill(color);
    this.target.visible = this.isTargeted;
    for (const [x, dx] of [
      [0, 16],
      [w, -16]
    ]) {
      for (const [y, dy] of [
        [0, 16],
        [h, -16]
      ])
        this.target.drawPolygon([x, y, x + dx, y, x, y + dy]);
    }
  }

  #drawBars() {
    const height = Math.max(canvas.grid.size / 12, 8) * (this.document.height >= 2 ? 1.6 : 1);
    this.bars.visible = this.#shows(this.document.displayBars);
    for (const name of ["bar1", "bar2"]) {
      const data = this.document.getBarAttribute(name);
      const bar = this.bars[name].clear();
      bar.visible = data?.type === "bar" && data.max > 0;
      if (!bar.visible) continue;
      const share = Math.clamp(data.value / data.max, 0, 1);
      bar.y = name === "bar1" ? this.h - height : 0;
      bar.lineStyle(1, 0).beginFill(0, 0.5).drawRoundedRect(0, 0, this.w, height, 3);
      bar.beginFill(name === "bar1" ? [1 - share / 2, share, 0] : 0x5599ee);
      bar.drawRoundedRect(0, 0, share * this.w, height, 2);
    }
  }

  async #drawEffects() {
    const effects = iconsOf(this.actor);
    const textures = await Promise.all(effects.map(({ img, name }) => loadTexture(pictureOf(img, name))));
    if (this.destroyed) return;
    empty(this.effects);
    const size = canvas.grid.size / 5;
    const rows = Math.max(1, Math.floor(this.h / size));
    for (const [i, texture] of textures.filter(Boolean).entries()) {
      const place = { x: Math.floor(i / rows) * size, y: (i % rows) * size, width: size, height: size };
      this.effects.addChild(Object.assign(new Sprite(texture), place));
    }
  }

  _onControl(controlled) {
    if (!controlled && this.hasActiveHUD) canvas.hud.token.close();
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("controlToken", this, controlled);
  }

  _onHover(hover) {
    this.hover = hover;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("hoverToken", this, hover);
  }

  setTarget(targeted, options) {
    const before = new Set(game.user.targets);
    super.setTarget(targeted, options);
    for (const token of before.symmetricDifference(game.user.targets)) {
      token.renderFlags.set({ refreshTarget: true });
      Hooks.callAll("targetToken", game.user, token, token.isTargeted);
    }
  }
}
