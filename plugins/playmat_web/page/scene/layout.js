// Where the things of a view lie, in table units, and what lies under a point.

import { around, boxAt, CARD } from "./boxes.js";

/** @import {Box} from "./boxes.js" */
/** @import {Card, Point, Thing, Tile, View} from "./types.js" */

const HEX = { width: 1, height: 1.15 };
const BADGE = { width: 1.6, height: 0.62 };
/** How much of a cell that is only for aiming at must be on the screen. */
const AIMING_WIDTH = 0.45;
const DOCK_PITCH = 1.15;

export class Layout {
  /** Things and cards by their ids. @type {Map<string, Thing | Card>} */
  things = new Map();
  /** Likewise, and in the order in which cards lie on each other. @type {Map<string, Box>} */
  boxes = new Map();

  /**
   * @param {View} view @param {boolean} isUpright Whether there is more room below the board than beside it.
   * @param {Set<string>} board The spots that have been cells of a board so far.
   */
  constructor(view, isUpright, board) {
    for (const thing of view.things) this.#lay(thing);
    this.#dock(
      view.things.filter((one) => one.kind === "tile").filter((tile) => !tile.cell),
      view.seats,
      isUpright,
    );
    const badges = view.badges.flatMap(({ at }) => (at ? [boxAt(at, BADGE)] : []));
    /** The number of tiles on the board. */
    this.tiles = view.things.filter((thing) => thing.kind === "tile" && thing.cell).length;
    /** The spots that are not a board, but only there to aim tiles at. */
    this.aiming = aimingSpots(view, board);
    const shown = [...this.boxes].map(([id, box]) => (this.aiming.has(id) ? { ...box, width: AIMING_WIDTH } : box));
    this.bounds = around([...shown, ...badges]);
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
      for (const one of [thing, ...thing.cards]) this.#put(one, boxAt(thing.at, CARD, thing.scale));
    } else if (thing.kind === "hand") {
      const slots = thing.places.map((place) => boxAt(place, CARD, thing.scale));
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

/**
 * Bare spots round a cluster of tiles. A board's presses come and go with the turn, so it stays one once it is seen.
 * @param {View} view @param {Set<string>} board
 */
function aimingSpots({ things, presses }, board) {
  const tiles = things.flatMap((thing) => (thing.kind === "tile" && thing.cell ? [thing.cell] : []));
  const spots = things.filter((thing) => thing.kind === "spot");
  const bare = spots.filter(({ id, colour, face }) => !colour && !face && !presses[id] && !board.has(id));
  /** @param {Point} cell */
  const isByTile = ([q, r]) => tiles.some(([x, y]) => Math.abs(q - x) + Math.abs(r - y) + Math.abs(q + r - x - y) <= 2);
  return new Set(bare.every(({ cell }) => isByTile(cell)) ? bare.map(({ id }) => id) : []);
}
