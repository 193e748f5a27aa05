// Fits the table into the room that the screen has for it.

/** @import {Layout} from "./layout.js" */
/** @import {Point} from "./types.js" */

/** Pixels to a table unit, at most. */
const CLOSEST = 150;
/** In table units, for glows, marks and the edges of piles. */
const MARGIN = 0.15;
/** A board of tiles stays put until it leaves the screen or could be this much larger, so moves can be followed. */
const WORTH_MOVING = 1.25;

export class Camera {
  /** The table's origin on the mat, in pixels. */
  x = 0;
  y = 0;
  zoom = 1;
  width = 0;
  height = 0;
  /** How many tiles the board had when it was last fitted. */
  #tiles = 0;

  /** @param {number} width @param {number} height */
  resize(width, height) {
    Object.assign(this, { width, height });
    this.#tiles = 0;
  }

  /** The pixels to a table unit with which all of it fits. @param {Layout} layout */
  zoomFor({ bounds }) {
    const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
    return Math.max(1, Math.min(CLOSEST, this.width / width, this.height / height));
  }

  /** @param {Layout} layout */
  follow(layout) {
    const [{ bounds, tiles }, zoom] = [layout, this.zoomFor(layout)];
    const [x, y] = this.toMat([bounds.x, bounds.y]);
    const shows =
      Math.min(x, this.width - x) >= (bounds.width / 2) * this.zoom &&
      Math.min(y, this.height - y) >= (bounds.height / 2) * this.zoom;
    if (tiles && tiles === this.#tiles && shows && zoom < this.zoom * WORTH_MOVING) return;
    Object.assign(this, { zoom, x: this.width / 2 - bounds.x * zoom, y: this.height / 2 - bounds.y * zoom });
    this.#tiles = tiles;
  }

  /** @param {Point} place @returns {Point} */
  toMat([x, y]) {
    return [this.x + x * this.zoom, this.y + y * this.zoom];
  }

  /** @param {Point} point @returns {Point} */
  toTable([x, y]) {
    return [(x - this.x) / this.zoom, (y - this.y) / this.zoom];
  }
}
