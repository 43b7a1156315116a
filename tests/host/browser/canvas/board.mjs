/** `canvas`, drawn with PIXI. */
import { Application, BaseTexture, Container, MIPMAP_MODES, UPDATE_PRIORITY } from "pixi.js";
import { viewedScene } from "../../client/canvas.mjs";
import { hookObservers } from "../../client/hooks.mjs";
import { Semaphore } from "../../util/helpers.mjs";
import { track } from "../tasks.mjs";
import { drawMap } from "./map.mjs";
import { listenToBoard, listenToToken } from "./pointer.mjs";
import { createScrollingText } from "./text.mjs";

/** A module may draw a little after a hook, so each change is followed by one more frame this much later. */
const ENCORE_MS = 700;

/** What a change to each of a token's fields refreshes. A change to its flags refreshes nothing. */
const REFRESHES = {
  refreshPosition: ["x", "y"],
  refreshElevation: ["elevation"],
  refreshSize: ["width", "height"],
  refreshState: ["hidden", "alpha", "disposition", "displayName", "displayBars"],
  refreshBars: ["bar1", "bar2", "delta"],
  redraw: ["name", "texture", "actorId", "actorLink"]
};

const layers = { map: new Container(), tokens: new Container(), interface: new Container() };

const queue = new Semaphore();

let drawnScene = null;

let stale = true;

let encore;

function repaint() {
  stale = true;
  clearTimeout(encore);
  encore = setTimeout(() => (stale = true), ENCORE_MS);
}

const sidebarWidth = () => document.getElementById("sidebar").offsetWidth;

export const board = Object.setPrototypeOf(
  {
    hud: {},
    interface: Object.assign(layers.interface, { createScrollingText }),

    get ready() {
      return !!drawnScene && drawnScene === this.scene;
    },

    /** The point goes to the middle of what the sidebar leaves free. */
    pan({ x = this.stage.pivot.x, y = this.stage.pivot.y, scale = this.stage.scale.x } = {}) {
      const { stage } = this;
      scale = Math.clamp(scale, 0.1, 3);
      stage.position.set((innerWidth - sidebarWidth()) / 2, innerHeight / 2);
      stage.pivot.set(x, y);
      stage.scale.set(scale);
      const origin = stage.toGlobal({ x: 0, y: 0 });
      document.getElementById("hud").style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${scale})`;
      Hooks.callAll("canvasPan", this, { x, y, scale });
    },

    clientCoordinatesFromCanvas(point) {
      const { x, y } = this.stage.toGlobal(point);
      return { x, y };
    }
  },
  viewedScene
);

/** Where a token's middle is in this client's window. */
export const pointOf = token => board.clientCoordinatesFromCanvas((token.document ?? token).getCenterPoint());

export function startBoard() {
  const view = document.getElementById("board");
  const screen = { resizeTo: window, autoDensity: true, resolution: devicePixelRatio };
  // Text stays legible when zoomed out.
  BaseTexture.defaultOptions.mipmap = MIPMAP_MODES.ON;
  const app = new Application({ view, ...screen, antialias: true, background: "#101014" });
  // After a press of Tab, it would lay a sheet over the page.
  app.renderer.plugins.accessibility.destroy();
  Object.assign(board, { app, stage: app.stage });
  board.tokens.hud = board.hud.token = new CONFIG.Token.hudClass();
  app.stage.addChild(...Object.values(layers));
  layers.map.eventMode = "none";
  listenToBoard(app);
  app.renderer.on("resize", () => board.pan());

  // Without a graphics card a frame is dear, so one is painted only after a hook, under the mouse, or in an animation.
  app.ticker.remove(app.render, app);
  const paint = () => {
    if (app.ticker.count > 1) repaint();
    if (!stale || !frameElement.checkVisibility({ visibilityProperty: true })) return;
    app.render();
    stale = false;
  };
  app.ticker.add(paint, null, UPDATE_PRIORITY.LOW);
  hookObservers.add(repaint);
  view.addEventListener("pointermove", repaint);
}

async function replaceMap() {
  const map = board.scene && (await drawMap(board.scene));
  for (const old of layers.map.removeChildren()) old.destroy({ children: true });
  if (map) layers.map.addChild(map);
  repaint();
}

function addToken({ object }) {
  if (!object || object.parent) return;
  listenToToken(layers.tokens.addChild(object));
  return object.draw();
}

async function replaceScene() {
  const { scene } = board;
  if (drawnScene) Hooks.callAll("canvasTearDown", board);
  drawnScene = null;
  for (const token of [...layers.tokens.children]) token.destroy();
  if (scene) Hooks.callAll("canvasInit", board);
  await replaceMap();
  ui.combat.render();
  if (!scene) return;
  const { width, height } = scene;
  const scale = Math.min((innerWidth - sidebarWidth()) / width, innerHeight / height);
  board.pan({ x: width / 2, y: height / 2, scale });
  drawnScene = scene;
  await Promise.all(scene.tokens.map(addToken));
  Hooks.callAll("canvasReady", board);
}

export const drawScene = () => track(queue.add(replaceScene));

function showToken(action, document, changes) {
  if (action === "delete") return document._object?.destroy();
  if (document.parent !== drawnScene) return;
  if (action === "create") return addToken(document);
  const flags = Object.entries(REFRESHES).map(([flag, keys]) => [flag, keys.some(key => key in changes)]);
  document.object?.renderFlags.set(Object.fromEntries(flags));
  if (document.object?.hasActiveHUD && flags.some(([, changed]) => changed)) board.hud.token.render();
}

function showActor(actor) {
  for (const token of actor.getActiveTokens()) {
    token.renderFlags.set({ refreshBars: true, redrawEffects: true });
    if (token.hasActiveHUD) board.hud.token.render();
  }
}

/** Bring the canvas up to date with documents that have changed. */
export function showChanges(action, documents, entries) {
  for (const [i, document] of documents.entries()) {
    const { documentName, parent } = document;
    const actor = [document, parent, parent?.parent].find(each => each?.documentName === "Actor");
    if (actor) showActor(actor);
    else if (documentName === "Token") showToken(action, document, entries[i]);
    else if (document === drawnScene && (action === "delete" || "grid" in entries[i])) drawScene();
    else if (document === drawnScene || (documentName === "Region" && parent === drawnScene))
      track(queue.add(replaceMap));
  }
}
