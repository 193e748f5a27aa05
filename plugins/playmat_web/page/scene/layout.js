// Where the things of a view lie, in table units, and what lies under a point.

/** @import {Card, Point, Thing, Tile, View} from "./types.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its centre and its size. */

export const CARD = { width: 1, height: 1.4 };
const HEX = { width: 1, height: 1.15 };
const BADGE = { width: 2.4, height: 0.62 };
const DOCK_PITCH = 1.15;

export class Layout {
  /** Things and cards by their ids. @type {Map<string, Thing | Card>} */
  things = new Map();
  /** Likewise, and in the order in which cards lie on each other. @type {Map<string, Box>} */
  boxes = new Map();

  /** @param {View} view @param {boolean} isUpright Whether there is more room below the board than beside it. */
  constructor(view, isUpright) {
    for (const thing of view.things) this.#lay(thing);
    this.#dock(
      view.things.filter((one) => one.kind === "tile").filter((tile) => !tile.cell),
      view.seats,
      isUpright,
    );
    const badges = view.badges.flatMap(({ at }) => (at ? [boxAt(at, BADGE)] : []));
    this.bounds = around([...this.boxes.values(), ...badges]);
    this.hasTiles = view.things.some((thing) => thing.kind === "tile");
  }

  /** @param {string} id @returns {Box} */
  box(id) {
    return this.boxes.get(id) ?? this.bounds;
  }

  /**
   * Of the cards under the point the topmost; otherwise the nearest thing within `slack`.
   * @param {Point} point @param {string[]} among
   * @returns {string | null}
   */
  thingAt([x, y], among, slack = 0) {
    const wanted = new Set(among);
    const boxes = [...this.boxes].filter(([id]) => wanted.has(id)).reverse();
    /** @param {Box} box */
    const gap = (box) => Math.max(Math.abs(x - box.x) - box.width / 2, Math.abs(y - box.y) - box.height / 2);
    /** @param {Box} box */
    const distance = (box) => Math.hypot(x - box.x, y - box.y);
    const card = boxes.find(([id, box]) => gap(box) <= 0 && this.things.get(id)?.kind === "card");
    const near = boxes.filter(([, box]) => gap(box) <= slack).sort(([, a], [, b]) => distance(a) - distance(b));
    return (card ?? near[0])?.[0] ?? null;
  }

  /** @param {Thing} thing */
  #lay(thing) {
    if (thing.kind === "pile") {
      for (const one of [thing, ...thing.cards]) this.#put(one, boxAt(thing.at, CARD));
    } else if (thing.kind === "hand") {
      const slots = thing.places.map((place) => boxAt(place, CARD));
      if (slots.length) this.#put(thing, around(slots));
      for (const [slot, card] of thing.cards.entries()) if (card) this.#put(card, slots[slot]);
    } else if (thing.kind === "square") {
      this.#put(thing, boxAt(thing.cell, { width: 1, height: 1 }));
    } else if (thing.cell) {
      const [q, r] = thing.cell;
      this.#put(thing, boxAt([q + r / 2, (r * Math.sqrt(3)) / 2], HEX));
    }
  }

  /**
   * Tiles that are not on the board yet wait below it or beside it, one's own first.
   * @param {Tile[]} tiles @param {number[]} seats @param {boolean} isUpright
   */
  #dock(tiles, seats, isUpright) {
    const board = around([...this.boxes.values()]);
    /** @param {Tile} tile */
    const isOwn = (tile) => Number(seats.includes(tile.seat ?? -1));
    for (const [index, tile] of [...tiles].sort((a, b) => isOwn(b) - isOwn(a)).entries()) {
      const along = (index - (tiles.length - 1) / 2) * DOCK_PITCH;
      const [below, beside] = [board.y + board.height / 2 + 0.75, board.x - board.width / 2 - 0.75];
      this.#put(tile, boxAt(isUpright ? [board.x + along, below] : [beside, board.y - along * 1.1], HEX));
    }
  }

  /** @param {Thing | Card} thing @param {Box} box */
  #put(thing, box) {
    this.things.set(thing.id, thing);
    this.boxes.set(thing.id, box);
  }
}

/** @param {Point} point @param {{width: number, height: number}} size @returns {Box} */
function boxAt([x, y], size) {
  return { x, y, ...size };
}

/** @param {Box[]} boxes @returns {Box} */
function around(boxes) {
  if (!boxes.length) return { x: 0, y: 0, width: 1, height: 1 };
  const [left, right] = extent(boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]));
  const [top, bottom] = extent(boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** @param {number[]} numbers */
function extent(numbers) {
  return [Math.min(...numbers), Math.max(...numbers)];
}
