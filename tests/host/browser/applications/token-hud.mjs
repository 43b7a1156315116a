import { h, iconButton } from "../dom.mjs";
import { HostPanel } from "./parts.mjs";

/** The HUD is laid out for squares of this many pixels, and scaled to the scene's. */
const SQUARE = 100;

const control = (action, label, glyph, active) =>
  iconButton(active ? ".control-icon.active" : ".control-icon", action, label, `fa-solid fa-${glyph}`);

const attribute = (name, label, value) =>
  h(`div.attribute.${name}`, {}, value != null && h("input", { type: "text", name, value, "aria-label": label }));

/** `canvas.hud.token`. One instance serves every token in turn. */
export class TokenHUD extends HostPanel {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    container: "hud",
    actions: {
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
        this.render();
      },
      visibility() {
        this.document.update({ hidden: !this.document.hidden });
      }
    }
  };

  static PARTS = { left: {}, middle: {}, right: {} };

  #object;

  get object() {
    return this.#object;
  }

  get document() {
    return this.#object?.document;
  }

  get actor() {
    return this.document?.actor;
  }

  async bind(object) {
    await this.close();
    this.#object = object;
    await this.render({ force: true });
  }

  async _prepareContext() {
    return { ...this.document.toObject(), id: this.id, isGM: game.user.isGM };
  }

  _drawLeft({ elevation }) {
    return h("div.col.left", {}, attribute("elevation", "Elevation", elevation));
  }

  _drawMiddle() {
    const bar = (name, label) => attribute(name, label, this.document.getBarAttribute(name)?.value);
    return h("div.col.middle", {}, bar("bar2", "Second Bar"), bar("bar1", "First Bar"));
  }

  _drawRight({ hidden, isGM }) {
    return h(
      "div.col.right",
      {},
      isGM && control("visibility", "Toggle Visibility", "user-secret", hidden),
      control("target", "Toggle Target", "bullseye", this.object.isTargeted)
    );
  }

  async _onRender() {
    this.setPosition();
  }

  setPosition() {
    const { x, y, w, h: height } = this.object;
    const scale = canvas.grid.size / SQUARE;
    const box = { left: x, top: y, width: w / scale, height: height / scale };
    for (const [side, pixels] of Object.entries(box)) this.element.style[side] = `${pixels}px`;
    this.element.style.scale = scale;
  }

  /** A bar takes a new value, or a signed change. */
  _onChangeForm(config, { target: { name, value } }) {
    if (!Number.isNumeric(value)) return;
    if (name === "elevation") this.document.update({ elevation: Number(value) });
    if (!["bar1", "bar2"].includes(name)) return;
    const bar = this.document.getBarAttribute(name);
    this.actor.modifyTokenAttribute(bar.attribute, Number(value), /^[+-]/.test(value), bar.type === "bar");
  }

  _onClose() {
    this.#object = undefined;
  }
}
