import { h, iconButton } from "../dom.mjs";
import { HostPanel } from "./parts.mjs";

const tool = (name, title, glyph, order, more) => [name, { name, title, icon: `fa-solid fa-${glyph}`, order, ...more }];

const opens = open => ({ button: true, onChange: () => open()?.render({ force: true }) });

/** The host has no navigation bar or settings tab, so their two windows open from here. */
const coreControls = () => ({
  tokens: {
    name: "tokens",
    title: "Token Controls",
    icon: "fa-solid fa-user-large",
    order: 1,
    activeTool: "select",
    tools: Object.fromEntries([
      tool("select", "Select Tokens", "expand", 1),
      tool("target", "Select Targets", "bullseye", 2)
    ])
  },
  setup: {
    name: "setup",
    title: "Set-up",
    icon: "fa-solid fa-gears",
    order: 99,
    tools: Object.fromEntries([
      tool("scene", "Configure Scene", "map", 1, { ...opens(() => canvas.scene?.sheet), visible: game.user.isGM }),
      tool(
        "settings",
        "Configure Settings",
        "sliders",
        2,
        opens(() => game.settings.sheet)
      )
    ])
  }
});

const inOrder = entries =>
  Object.values(entries)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => a.order - b.order);

function drawButton(kind, { name, title, icon, button, toggle }, pressed) {
  const attributes = {
    class: [kind === "tool" ? kind : "layer", button && "button", toggle && "toggle"].filterJoin(" "),
    [`data-${kind}`]: name,
    "aria-pressed": !button && String(!!pressed)
  };
  return h("li", {}, iconButton(".control.ui-control", kind, game.i18n.localize(title), icon, attributes));
}

/** `ui.controls`. The hook runs once, and again on `render({reset: true})`. */
export class SceneControls extends HostPanel {
  static DEFAULT_OPTIONS = {
    id: "scene-controls",
    tag: "aside",
    container: "ui-left",
    actions: { control: SceneControls.#onControl, tool: SceneControls.#onTool }
  };

  static PARTS = { layers: {}, tools: {} };

  #active = "tokens";

  controls = {};

  get control() {
    return this.controls[this.#active] ?? null;
  }

  get tools() {
    return this.control?.tools ?? {};
  }

  get tool() {
    return this.tools[this.control?.activeTool] ?? null;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.isFirstRender || options.reset)
      Hooks.callAll("getSceneControlButtons", (this.controls = coreControls()));
  }

  _drawLayers() {
    const buttons = inOrder(this.controls).map(each => drawButton("control", each, each === this.control));
    return h("menu", { id: "scene-controls-layers", "data-tooltip-direction": "RIGHT" }, buttons);
  }

  _drawTools() {
    const buttons = inOrder(this.tools).map(each => drawButton("tool", each, each.active || each === this.tool));
    return h("menu", { id: "scene-controls-tools", "data-tooltip-direction": "RIGHT" }, buttons);
  }

  static #onControl(event, { dataset }) {
    this.control?.onChange?.(event, false);
    this.#active = dataset.control;
    this.control.onChange?.(event, true);
    this.render();
  }

  static #onTool(event, { dataset }) {
    const chosen = this.tools[dataset.tool];
    if (chosen.toggle) chosen.active = !chosen.active;
    else if (!chosen.button) this.control.activeTool = chosen.name;
    chosen.onChange?.(event, !chosen.toggle || chosen.active);
    if (!chosen.button) this.render();
  }
}
