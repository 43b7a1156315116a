/** What a meter says, on the canvas or in a window, and when that may have changed. */
import { gaugeOf } from "../diver.mjs";
import { maySee } from "../secrecy.mjs";
import { isSwimmer, watchSwimmers } from "../swimmers.mjs";
import { t } from "../text.mjs";

/**
 * @typedef {object} Reading
 * @property {"held" | "breathing" | "low" | "out" | "drowning"} tone
 * @property {string} text  Shown where there are no bubbles, or no room for them.
 * @property {boolean[]} bubbles  Each is full or spent.
 * @property {string} mark  Tells the tone without colour.
 * @property {string} label  The whole of it, in words.
 */

/** More than this many cannot be counted at a glance. */
const MOST_BUBBLES = 8;

/** @type {WeakMap<TokenDocument, Reading | null>} The tracker draws every row again on each turn. */
const readings = new WeakMap();
/** @type {Set<TokenDocument>} Those whose reading follows the world's clock. */
const onTheClock = new Set();
/** @type {Set<TokenDocument>} */
const changed = new Set();
/** @type {((tokens: TokenDocument[]) => void)[]} */
const listeners = [];

/** @param {number} seconds */
export const clock = seconds => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * @param {import("../../pkg/bated_breath.js").Status} status
 * @param {{low?: boolean, air?: string}} [gauge]
 * @returns {Reading}
 */
export function describe({ breath, full, dc, drowning, holding, secondsLeft }, { low, air } = {}) {
  const plain = { bubbles: [], mark: "" };
  if (drowning) return { ...plain, tone: "drowning", text: t("Meter.drowning"), label: t("Meter.drowning") };
  if (!breath) {
    const saves = secondsLeft === null || air === "out";
    const text = saves ? t("Meter.dc", { dc }) : t("Meter.noAir");
    return { ...plain, tone: "out", text, label: saves ? t("Meter.out", { dc }) : text };
  }
  const tone = low ? "low" : holding ? "held" : "breathing";
  const mark = { low: "!", held: "", breathing: "≈" }[tone];
  if (secondsLeft !== null) {
    const time = clock(secondsLeft);
    return { ...plain, tone, mark, text: time, label: t("Meter.time", { time }) };
  }
  const length = Math.max(breath, full);
  const bubbles = length > MOST_BUBBLES ? [] : Array.from({ length }, (_, index) => index < breath);
  return { tone, mark, bubbles, text: `${breath}`, label: t("Meter.breath", { breath, full }) };
}

/**
 * The one bubble that stands before a number, or none if there is no air to count.
 * @param {Reading["tone"]} tone
 */
export const iconOf = tone => (tone === "out" || tone === "drowning" ? [] : [true]);

/**
 * What this user is shown of a token's air, if anything.
 * @param {TokenDocument} token
 */
export function readingOf(token) {
  if (!isSwimmer(token)) return null;
  if (!readings.has(token)) {
    const gauge = maySee(token) ? gaugeOf(token) : null;
    readings.set(token, gauge?.status ? describe(gauge.status, gauge) : null);
    if (gauge?.status?.holding && gauge.status.secondsLeft) onTheClock.add(token);
  }
  return readings.get(token) ?? null;
}

/**
 * Calls back with the tokens that may look different, once for each write.
 * @param {(tokens: TokenDocument[]) => void} listener
 */
export const onChange = listener => void listeners.push(listener);

/** @param {TokenDocument} token */
function touch(token) {
  readings.delete(token);
  onTheClock.delete(token);
  if (!changed.size) queueMicrotask(announce);
  changed.add(token);
}

function announce() {
  const tokens = [...changed];
  changed.clear();
  for (const listener of listeners) listener(tokens);
}

export function listenForChanges() {
  watchSwimmers(touch);
  Hooks.on("updateWorldTime", () => onTheClock.forEach(touch));
}
