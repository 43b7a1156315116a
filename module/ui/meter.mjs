/** The meter on a token, and the text that floats from it. */
import { ID } from "../constants.mjs";
import { maySee } from "../secrecy.mjs";
import { t } from "../text.mjs";
import { describe, iconOf, onChange, readingOf } from "./reading.mjs";

/** @import { Status } from "../../pkg/bated_breath.js" */
/** @import { Reading } from "./reading.mjs" */

/** The ink and the ground of each tone. The style sheet has the same. */
const COLORS = {
  held: [0xa5e6ff, 0x0a2742],
  breathing: [0xc4f5dc, 0x0d3a3a],
  low: [0xffc266, 0x3b2205],
  out: [0xffffff, 0x9c2a3a],
  drowning: [0xff9d9d, 0x24060c]
};

/** A meter is laid out for a square of 100 pixels. */
const SQUARE = 100;
const HEIGHT = 20;
const PITCH = 13;
const PADDING = 4;
/** Zoomed out, it keeps this much of its size on the screen, until it has grown this much against its token. */
const SMALLEST = 0.75;
const LARGEST = 2.5;

/** @type {WeakMap<TokenDocument, any>} The tokens that are on the canvas. */
const drawn = new WeakMap();
/** @type {Map<any, {meter: any, look: string}>} */
const meters = new Map();
let zoom = 1;

const zoomNow = () => canvas.stage?.scale.x ?? 1;

/**
 * @param {Reading} reading
 * @param {boolean} asBubbles
 */
function paint({ tone, text, mark, bubbles }, asBubbles) {
  const [ink, ground] = COLORS[tone];
  const row = asBubbles ? bubbles : iconOf(tone);
  const alarming = !row.length;
  const words = asBubbles ? mark : text + mark;
  const { PreciseText } = foundry.canvas.containers;
  const style = { fontSize: 15, fontWeight: "bold", fill: ink, strokeThickness: 0, dropShadow: false };
  const label = words ? new PreciseText(words, PreciseText.getTextStyle(/** @type {any} */ (style))) : null;
  const width = 2 * PADDING + row.length * PITCH + (label ? label.width + PADDING : 0);
  const left = PADDING - width / 2;

  const pen = new PIXI.Graphics().lineStyle(tone === "low" || alarming ? 2 : 1, ink, 0.9).beginFill(ground, 0.9);
  pen.drawRoundedRect(-width / 2, -HEIGHT, width, HEIGHT, alarming ? 3 : HEIGHT / 2).endFill();
  for (const [index, full] of row.entries()) {
    const [x, y] = [left + (index + 0.5) * PITCH, -HEIGHT / 2];
    if (full)
      pen
        .lineStyle(0)
        .beginFill(ink)
        .drawCircle(x, y, 5.2)
        .beginFill(0xffffff)
        .drawCircle(x - 1.7, y - 1.7, 1.5);
    else pen.lineStyle(1, ink, 0.7).drawCircle(x, y, 3);
    pen.endFill();
  }
  label?.anchor.set(0, 0.5);
  label?.position.set(left + row.length * PITCH + PADDING / 2, -HEIGHT / 2);
  if (label) pen.addChild(label);
  pen.eventMode = "none";
  return pen;
}

/** @param {any} token  On the canvas. */
function erase(token) {
  const { meter } = meters.get(token) ?? {};
  if (meter && !meter.destroyed) meter.destroy({ children: true });
  meters.delete(token);
}

/** @param {any} token  On the canvas. */
function show(token) {
  const reading = readingOf(token.document);
  if (!reading) return erase(token);
  const { w, h } = token;
  const { size } = token.document.parent.grid;
  const unit = size / SQUARE;
  const natural = unit * Math.clamp(Math.sqrt(w / size), 0.7, 1.6);
  const scale = Math.clamp(SMALLEST / zoomNow(), natural, LARGEST * natural);
  const { bubbles, mark } = reading;
  const asBubbles = bubbles.length > 0 && ((bubbles.length + mark.length) * PITCH + 2 * PADDING) * scale <= w;
  const look = JSON.stringify([reading, asBubbles]);
  if (meters.get(token)?.look !== look) {
    erase(token);
    meters.set(token, { meter: token.addChild(paint(reading, asBubbles)), look });
  }
  const meter = meters.get(token)?.meter;
  // The lower resource bar is thicker on a large token.
  meter.position.set(w / 2, h - Math.max(unit, 1) * (token.document.height < 2 ? 11 : 16));
  meter.scale.set(scale);
}

/**
 * @param {TokenDocument} document
 * @param {Status | null} before
 * @param {Status | null} after
 */
function float(document, before, after) {
  const token = drawn.get(document);
  if (!token?.visible || !before || !after || !maySee(document)) return;
  // Outside combat the meter is a clock, which runs down quietly.
  const delta = before.secondsLeft === null && after.secondsLeft === null ? after.breath - before.breath : 0;
  const { tone, text } = describe(after);
  const worse = (after.drowning && !before.drowning) || after.dc > before.dc;
  if (!delta && !worse) return;
  const { TOP, BOTTOM } = CONST.TEXT_ANCHOR_POINTS;
  const words = worse ? text : t("Meter.change", { change: `${delta > 0 ? "+" : "−"}${Math.abs(delta)}` });
  // It starts from the foot of the token, because dnd5e's hit points float from the middle.
  canvas.interface?.createScrollingText({ x: token.center.x, y: token.center.y + token.h / 2 }, words, {
    direction: delta > 0 ? TOP : BOTTOM,
    fill: COLORS[tone][0],
    fontSize: 28,
    stroke: 0,
    strokeThickness: 4
  });
}

export function showMeters() {
  Hooks.on("drawToken", token => {
    drawn.set(token.document, token);
    erase(token);
    show(token);
  });
  Hooks.on("refreshToken", (/** @type {any} */ token, /** @type {any} */ flags = {}) => {
    if (flags.refreshSize && meters.has(token)) show(token);
  });
  Hooks.on("destroyToken", token => {
    drawn.delete(token.document);
    erase(token);
  });
  Hooks.on("canvasPan", () => {
    if (zoom === zoomNow()) return;
    zoom = zoomNow();
    [...meters.keys()].forEach(show);
  });
  Hooks.on(/** @type {any} */ (`${ID}.change`), float);
  onChange(tokens => tokens.forEach(token => drawn.has(token) && show(drawn.get(token))));
}
