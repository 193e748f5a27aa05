// Fits the table into the room that the screen has for it.

/** @import {Box} from "./boxes.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Point} from "./types.js" */

/** The most pixels to a table unit. */
const MAX_ZOOM = 150;
/** The table units that are left free for glows, marks and the edges of piles. */
const MARGIN = 0.15;
/** A board of tiles stays put until it leaves the screen or could be this much larger, so moves can be followed. */
const WORTH_MOVING = 1.25;

export class Camera {
  /** The table's origin on the mat, in pixels. */
  x = 0;
  y = 0;
  /** Pixels to a table unit. */
  zoom = 1;
  /** The size of the mat, in pixels. */
  width = 0;
  height = 0;
  /** How many tiles the board had when it was last fitted. */
  #tileCount = 0;

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.width = width;
    this.height = height;
    this.#tileCount = 0;
  }

  /** Returns the zoom at which all of the layout fits. @param {Layout} layout */
  zoomFor({ bounds }) {
    const across = this.width / (bounds.width + 2 * MARGIN);
    const down = this.height / (bounds.height + 2 * MARGIN);
    return Math.max(1, Math.min(MAX_ZOOM, across, down));
  }

  /** Moves so that the layout fills the mat. @param {Layout} layout */
  follow(layout) {
    const { bounds, tileCount } = layout;
    const zoom = this.zoomFor(layout);
    const isSameBoard = tileCount > 0 && tileCount === this.#tileCount;
    if (isSameBoard && this.#shows(bounds) && zoom < this.zoom * WORTH_MOVING) return;
    this.zoom = zoom;
    this.x = this.width / 2 - bounds.x * zoom;
    this.y = this.height / 2 - bounds.y * zoom;
    this.#tileCount = tileCount;
  }

  /** Converts table units to pixels. @param {Point} place @returns {Point} */
  toMat([x, y]) {
    return [this.x + x * this.zoom, this.y + y * this.zoom];
  }

  /** Converts pixels to table units. @param {Point} point @returns {Point} */
  toTable([x, y]) {
    return [(x - this.x) / this.zoom, (y - this.y) / this.zoom];
  }

  /** Returns whether all of the box is on the mat. @param {Box} box */
  #shows(box) {
    const [x, y] = this.toMat([box.x, box.y]);
    const fitsAcross = Math.min(x, this.width - x) >= (box.width / 2) * this.zoom;
    const fitsDown = Math.min(y, this.height - y) >= (box.height / 2) * this.zoom;
    return fitsAcross && fitsDown;
  }
}
