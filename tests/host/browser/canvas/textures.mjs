import { Texture } from "pixi.js";
import { track } from "../tasks.mjs";

const loading = new Map();

async function fetchTexture(src) {
  const image = new Image();
  // Not `decode()`, which waits for ever in a frame that is not shown.
  const ok = await new Promise(resolve =>
    Object.assign(image, { onload: () => resolve(true), onerror: () => resolve(false), src })
  );
  if (!ok) return null;
  // WebGL refuses an SVG that states no size, but takes a canvas.
  const sheet = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  sheet.getContext("2d", { willReadFrequently: true }).drawImage(image, 0, 0, sheet.width, sheet.height);
  return Texture.from(sheet);
}

/** Resolves to null if there is no such picture. */
export function loadTexture(src) {
  if (!loading.has(src)) loading.set(src, track(fetchTexture(src)));
  return loading.get(src);
}
