import { Text } from "pixi.js";
import { log } from "../../client/log.mjs";
import { CONST } from "../../constants.mjs";

const { CENTER, BOTTOM, TOP, LEFT, RIGHT } = CONST.TEXT_ANCHOR_POINTS;

const DIRECTIONS = { [CENTER]: [0, 0], [BOTTOM]: [0, 1], [TOP]: [0, -1], [LEFT]: [-1, 0], [RIGHT]: [1, 0] };

export class PreciseText extends Text {
  constructor(...args) {
    super(...args);
    this.resolution = 2;
  }

  static getTextStyle({ anchor, ...options } = {}) {
    const align = { [LEFT]: "right", [RIGHT]: "left" }[anchor] ?? "center";
    return Object.assign(CONFIG.canvasTextStyle.clone(), { align }, options);
  }
}

/** `canvas.interface.createScrollingText`. It resolves when the text has gone. */
export async function createScrollingText(origin, content, options = {}) {
  if (!game.settings.get("core", "scrollingStatusText")) return;
  const { duration = 2000, distance, jitter = 0, anchor = CENTER, direction = TOP, ...style } = options;
  log.scrollingText.push(content);
  const text = canvas.interface.addChild(new PreciseText(content, PreciseText.getTextStyle({ anchor, ...style })));
  text.anchor.set(...DIRECTIONS[anchor].map(way => (1 + way) / 2));
  const [x, y] = [origin.x, origin.y].map(start => start + jitter * (Math.random() - 0.5) * text.height);
  const [dx, dy] = DIRECTIONS[direction].map(way => way * (distance ?? 2 * text.height));
  const start = performance.now();
  const move = () => {
    const progress = Math.min((performance.now() - start) / duration, 1);
    text.position.set(x + dx * progress, y + dy * progress);
    text.alpha = Math.min(1, 4 * (1 - progress));
  };
  move();
  canvas.app.ticker.add(move);
  await new Promise(resolve => setTimeout(resolve, duration));
  canvas.app.ticker.remove(move);
  text.destroy();
}
