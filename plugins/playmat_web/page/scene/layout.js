// Where the parts of a view lie, in table units, and which of them lies under a point.

import { around, boxAt, centre, distance, gapTo, holds } from "./boxes.js";
import { byKind } from "./kinds.js";

/** @import {Box} from "./boxes.js" */
/** @import {Kinds} from "./kinds.js" */
/** @import {Part, Point, Thing, View} from "./types.js" */

const BADGE = { width: 1.6, height: 0.62 };
/** The dock is where things wait that have no place yet: their size, their spacing, and its gap from the board. */
const DOCK = { width: 1, height: 1.15, pitchAcross: 1.15, pitchDown: 1.265, gap: 0.75 };

export class Layout {
  /** Each part, by its id. @type {Map<string, Part>} */
  parts = new Map();
  /** The box of each part, with the topmost last. @type {Map<string, Box>} */
  boxes = new Map();
  /** The thing to which each part belongs. @type {Map<string, Thing>} */
  things = new Map();

  /**
   * @param {View} view @param {boolean} isUpright Whether there is more room below the board than beside it.
   * @param {Set<string>} board The cells that have been pressable so far.
   */
  constructor(view, isUpright, board) {
    for (const thing of view.things) {
      for (const part of thing.parts) {
        this.parts.set(part.id, part);
        this.things.set(part.id, thing);
        if (part.box) this.boxes.set(part.id, part.box);
      }
    }
    this.#dock(view, isUpright);
    this.kinds = byKind(view.things);
    /** The number of tiles on the board. */
    this.tileCount = this.kinds.tiles.filter((tile) => tile.cell).length;
    /** The cells that are not a board, but only there to aim tiles at. */
    this.aiming = aimingCells(this.kinds, view, board);
    const badges = view.badges.flatMap(({ at }) => (at ? [boxAt(at, BADGE)] : []));
    this.bounds = around([...this.boxes.values(), ...badges]);
  }

  /** @param {string} id @returns {Box} */
  box(id) {
    return this.boxes.get(id) ?? this.bounds;
  }

  /** Tiles alone get previews, and undo by a double click. @param {string} id */
  isTile(id) {
    return this.things.get(id)?.kind === "tile";
  }

  /**
   * Returns which of the parts `among` is at the point. That is the topmost of those that lie on another thing, such
   * as cards and fields; and otherwise the nearest that the point misses by no more than `slack`.
   * @param {Point} point @param {Iterable<string>} among
   * @returns {string | null}
   */
  partAt(point, among, slack = 0) {
    const wanted = new Set(among);
    const near = [...this.boxes.keys()].filter((id) => wanted.has(id) && gapTo(this.box(id), point) <= slack).reverse();
    const under = near.filter((id) => gapTo(this.box(id), point) <= 0);
    const topmost = under.find((id) => this.parts.get(id)?.within);
    if (topmost) return topmost;
    /** @param {string} id */
    const away = (id) => distance(point, centre(this.box(id)));
    const candidates = under.length ? under : near;
    return candidates.sort((first, second) => away(first) - away(second))[0] ?? null;
  }

  /**
   * Returns the part that a tap at the point is meant for. One of the `usable` parts may be missed by `slack`, unless
   * the point is on a neighbour of it.
   * @param {Point} point @param {string[]} usable @param {number} slack
   */
  partMeant(point, usable, slack) {
    const touched = this.partAt(point, this.boxes.keys());
    const nearest = this.partAt(point, usable, slack);
    if (!touched || !nearest) return touched ?? nearest;
    const touchedBox = this.box(touched);
    const nearestBox = this.box(nearest);
    // A tile may lie on a cell, a field on its panel, and a picture across several fields.
    const areNested = holds(touchedBox, nearestBox) || holds(nearestBox, touchedBox);
    const isCovered = Boolean(this.parts.get(touched)?.within) && gapTo(nearestBox, point) <= 0;
    return areNested || isCovered ? nearest : touched;
  }

  /** Places the things that have no box below the board or beside it, one's own first. @param {View} view @param {boolean} isUpright */
  #dock({ things, seats }, isUpright) {
    const board = around([...this.boxes.values()]);
    // A hand with no slots has no box either, but it has nothing to show.
    const unplaced = things.filter((thing) => thing.grid && !thing.parts[0].box);
    const own = unplaced.filter((thing) => seats.includes(thing.seat ?? -1));
    const others = unplaced.filter((thing) => !own.includes(thing));
    for (const [index, thing] of [...own, ...others].entries()) {
      const fromMiddle = index - (unplaced.length - 1) / 2;
      /** @type {Point} */
      const place = isUpright
        ? [board.x + fromMiddle * DOCK.pitchAcross, board.y + board.height / 2 + DOCK.gap]
        : [board.x - board.width / 2 - DOCK.gap, board.y - fromMiddle * DOCK.pitchDown];
      this.boxes.set(thing.id, boxAt(place, DOCK));
    }
  }
}

/**
 * Returns the ids of the bare hexes, if they all lie round a cluster of tiles. A board's presses come and go with the
 * turn, so a cell that has once been pressable is never one of them.
 * @param {Kinds} kinds @param {View} view @param {Set<string>} board
 */
function aimingCells({ tiles, cells }, { presses }, board) {
  const hexes = cells.filter((cell) => cell.grid === "hexes");
  const bare = hexes.filter(({ id, colour, face }) => !colour && !face && !presses[id] && !board.has(id));
  const surroundTiles = bare.every(({ cell }) => tiles.some((tile) => tile.cell && hexSteps(cell, tile.cell) <= 1));
  return new Set(surroundTiles ? bare.map(({ id }) => id) : []);
}

/** Returns the number of steps between two hex cells. @param {Point} from @param {Point} to */
function hexSteps(from, to) {
  const q = from[0] - to[0];
  const r = from[1] - to[1];
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}
