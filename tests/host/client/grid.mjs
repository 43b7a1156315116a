/** `scene.grid`: gridless, square or hexagonal. Members that start with `_` are the host's own. */
import { CONST } from "../constants.mjs";

const { GRID_DIAGONALS: DIAGONALS, GRID_TYPES: TYPES } = CONST;

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

class Grid {
  constructor(config) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
  }

  get isGridless() {
    return this.type === TYPES.GRIDLESS;
  }

  get isSquare() {
    return this.type === TYPES.SQUARE;
  }

  get isHexagonal() {
    return this.type > TYPES.SQUARE;
  }

  /** A point with an elevation has a layer, `k`. */
  getOffset(coords) {
    if ("i" in coords) return coords;
    const offset = this._offsetAt(coords);
    return coords.elevation === undefined ? offset : { ...offset, k: Math.floor(coords.elevation / this.distance) };
  }

  measurePath(waypoints) {
    const segments = waypoints
      .slice(1)
      .map((to, index) => ({ distance: this._spaces(waypoints[index], to) * this.distance }));
    return { distance: segments.reduce((sum, { distance }) => sum + distance, 0), segments };
  }

  _footprint(width, height) {
    return { width: width * this.sizeX, height: height * this.sizeY };
  }

  /** The middle of each of a token's own squares, wherever it stands. */
  _centersUnder({ x, y, width, height }) {
    const along = (start, length) => {
      const count = Math.ceil(length / this.size);
      return Array.fromRange(count).map(n => start + ((n + 0.5) * length) / count);
    };
    return along(y, height).flatMap(row => along(x, width).map(column => ({ x: column, y: row })));
  }

  _spacesUnder(bounds) {
    return this._centersUnder(bounds).map(point => this._offsetAt(point));
  }
}

const climb = (a, b) => (a.k === undefined || b.k === undefined ? 0 : Math.abs(a.k - b.k));

class GridlessGrid extends Grid {
  getCenterPoint(coords) {
    return "i" in coords ? { x: coords.j, y: coords.i } : coords;
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  _spaces(a, b) {
    return Math.hypot(
      (a.x - b.x) / this.size,
      (a.y - b.y) / this.size,
      (a.elevation - b.elevation || 0) / this.distance
    );
  }

  _spacesUnder() {
    return [];
  }
}

class SquareGrid extends Grid {
  getCenterPoint(coords) {
    const { i, j } = this.getOffset(coords);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  /** The distances along the three axes, longest first. */
  #steps(a, b) {
    return [Math.abs(a.i - b.i), Math.abs(a.j - b.j), climb(a, b)].sort((m, n) => n - m);
  }

  _spaces(a, b) {
    const [long, short, least] = this.#steps(this.getOffset(a), this.getOffset(b));
    const half = short / 2 + least / 4;
    switch (this.diagonals) {
      case DIAGONALS.EQUIDISTANT:
        return long;
      case DIAGONALS.EXACT:
        return long + (Math.SQRT2 - 1) * short + (Math.sqrt(3) - Math.SQRT2) * least;
      case DIAGONALS.APPROXIMATE:
        return long + half;
      case DIAGONALS.ALTERNATING_1:
        return long + Math.floor(half);
      case DIAGONALS.ALTERNATING_2:
        return long + Math.ceil(half);
      default:
        return long + short + least;
    }
  }
}

/** `size` is the distance between neighbouring centres. A line is a row, or a column if the grid has `columns`. */
class HexagonalGrid extends Grid {
  constructor(config) {
    super(config);
    this.columns = [TYPES.HEXODDQ, TYPES.HEXEVENQ].includes(this.type);
    this.even = [TYPES.HEXEVENR, TYPES.HEXEVENQ].includes(this.type);
    this[this.columns ? "sizeX" : "sizeY"] *= 2 / Math.sqrt(3);
  }

  /** A space's line, and how far along that line its centre lies. */
  #place({ i, j }) {
    const [line, index] = this.columns ? [j, i] : [i, j];
    return { line, along: index + ((line % 2 !== 0) === this.even ? 0 : 0.5) };
  }

  getCenterPoint(coords) {
    const { line, along } = this.#place(this.getOffset(coords));
    const across = 0.75 * line + 0.5;
    return this.columns
      ? { x: across * this.sizeX, y: along * this.sizeY }
      : { x: along * this.sizeX, y: across * this.sizeY };
  }

  /** The spaces within `reach` rows and columns of a point, with their centres. */
  #around({ x, y }, reach) {
    const [stepX, stepY] = this.columns ? [0.75 * this.sizeX, this.sizeY] : [this.sizeX, 0.75 * this.sizeY];
    const range = start => Array.fromRange(2 * reach + 1, Math.floor(start) - reach);
    return range(y / stepY).flatMap(i =>
      range(x / stepX).map(j => ({ offset: { i, j }, ...this.getCenterPoint({ i, j }) }))
    );
  }

  _offsetAt(point) {
    const away = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
    return this.#around(point, 1).reduce((best, space) => (away(space) < away(best) ? space : best)).offset;
  }

  _spaces(a, b) {
    [a, b] = [this.getOffset(a), this.getOffset(b)];
    const [from, to] = [this.#place(a), this.#place(b)];
    const lines = Math.abs(from.line - to.line);
    return Math.max(lines, Math.abs(from.along - to.along) + lines / 2, climb(a, b));
  }

  _footprint(width, height) {
    const packed = lines => (lines > 1 ? 0.75 * lines + 0.25 : lines);
    return this.columns ? super._footprint(packed(width), height) : super._footprint(width, packed(height));
  }

  /** The centres that lie in the ellipse which fills the token's bounds. */
  _centersUnder(bounds) {
    const center = middle(bounds);
    const reach = Math.ceil(Math.max(bounds.width, bounds.height) / this.size);
    const inside = ({ x, y }) => Math.hypot((x - center.x) / bounds.width, (y - center.y) / bounds.height) < 0.5;
    const points = this.#around(center, reach).filter(inside);
    return points.length > 1 ? points : [center];
  }
}

export const createGrid = config => new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
