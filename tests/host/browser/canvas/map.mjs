/** What lies under the tokens: the background, a square grid, and regions as tinted shapes. */
import { Container, Graphics, Sprite } from "pixi.js";
import { PreciseText } from "./text.mjs";
import { loadTexture } from "./textures.mjs";

const SHAPES = {
  circle: (pen, { x, y, radius }) => pen.drawCircle(x, y, radius),
  ellipse: (pen, { x, y, radiusX, radiusY }) => pen.drawEllipse(x, y, radiusX, radiusY),
  polygon: (pen, { points }) => pen.drawPolygon(points),
  rectangle: (pen, { x, y, width, height }) => pen.drawRect(x, y, width, height)
};

function drawGrid({ width, height, grid }) {
  const pen = new Graphics().lineStyle({ width: 1, color: 0, alpha: 0.2, native: true });
  if (!grid.isSquare) return pen;
  for (let x = 0; x <= width; x += grid.size) pen.moveTo(x, 0).lineTo(x, height);
  for (let y = 0; y <= height; y += grid.size) pen.moveTo(0, y).lineTo(width, y);
  return pen;
}

function drawShape({ name, color }, shape) {
  const tint = String(color ?? "#ffffff");
  const pen = new Graphics().lineStyle(3, tint, 0.6).beginFill(tint, shape.hole ? 0 : 0.2);
  SHAPES[shape.type]?.(pen, shape).endFill();
  if (shape.hole) return pen;
  const { x, y, width } = pen.getLocalBounds();
  const label = new PreciseText(name, PreciseText.getTextStyle({ fontSize: 24 }));
  label.anchor.set(0.5, 0);
  label.position.set(x + width / 2, y + 12);
  label.alpha = 0.7;
  pen.addChild(label);
  return pen;
}

export async function drawMap(scene) {
  const { width, height, background, backgroundColor } = scene;
  const map = new Container();
  const texture = background.src && (await loadTexture(background.src));
  if (texture) map.addChild(Object.assign(new Sprite(texture), { width, height }));
  else map.addChild(new Graphics().beginFill(String(backgroundColor)).drawRect(0, 0, width, height));
  const regions = scene.regions.filter(region => !region.hidden);
  map.addChild(drawGrid(scene), ...regions.flatMap(region => region.shapes.map(shape => drawShape(region, shape))));
  return map;
}
