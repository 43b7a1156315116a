import { CONST } from "../constants.mjs";

/** `scene.grid`: square with equidistant diagonals, or gridless. Hexagonal grids are measured as square ones. */
export class Grid {
  constructor({ type, size, distance, units }) {
    Object.assign(this, { type, size, distance, units });
  }

  get isGridless() {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare() {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  getOffset(coords) {
    return "i" in coords ? coords : { i: Math.floor(coords.y / this.size), j: Math.floor(coords.x / this.size) };
  }

  #spacesBetween(a, b) {
    [a, b] = [this.getOffset(a), this.getOffset(b)];
    return Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j));
  }

  testAdjacency(a, b) {
    return !this.isGridless && this.#spacesBetween(a, b) === 1;
  }

  measurePath(waypoints) {
    const lengths = waypoints.slice(1).map((to, index) => {
      const from = waypoints[index];
      const climb = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0));
      if (!this.isGridless) return Math.max(this.#spacesBetween(from, to) * this.distance, climb);
      return Math.hypot((Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance, climb);
    });
    return { distance: lengths.reduce((sum, length) => sum + length, 0) };
  }
}
