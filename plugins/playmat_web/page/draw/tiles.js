// Draws hex tiles: lit, turned, lifted, and with the paint that a move would leave.

import { h } from "../dom.js";
import { sixth } from "../input/selection.js";
import { byKind } from "../scene/kinds.js";
import { glide } from "./motion.js";
import { css, glyphPath, hexagon, patternOver, polar } from "./paint.js";
import { carriedLast, carriedTo, partProps } from "./parts.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Colour, Glyph, Tile} from "../scene/types.js" */

/** @typedef {(Colour | null)[]} Faces */
/**
 * A tile as it was last drawn. `spin` is the sixths by which moves have turned its picture, and `turn` is the sixths
 * by which it is being turned in hand.
 * @typedef {{tile: Tile, spin: number, turn: number}} Tracked
 */

/** The face to the east, on a tile that is 2 across. */
const WEDGE = `M0.07,0 ${polar(1, -28)} ${polar(1, 28)}z`;
const BODY = [h("path.halo", { d: hexagon(106) }), h("path.body", { d: hexagon(94) })];
const HUB = h("circle.hub", { r: 13 });
const UNLIT = "#333e4f";
/** Another player's move is slower than one's own, so that it can be followed. */
const OTHERS_LAG_MS = 120;
const LEAST_SPIN_LAG_MS = 60;
const HELD_SCALE = { overTarget: 1.06, free: 1.16 };

export class Tiles {
  /** @type {Map<string, Tracked>} */
  #tracked = new Map();
  /** A drag redraws the table many times a second, and most tiles stay the same. @type {WeakMap<Tile, {looks: unknown[], drawn: Description}>} */
  #bodies = new WeakMap();

  /** Returns the tiles, lowest first. @param {Selection} selection */
  draw(selection) {
    const tiles = carriedLast(selection, selection.layout.kinds.tiles);
    const previewed = new Map(byKind(selection.previews.latest?.things ?? []).tiles.map((tile) => [tile.id, tile]));
    this.#tracked = new Map(tiles.map((tile) => [tile.id, this.#track(selection, tile)]));
    return [...this.#tracked.values()].map((tracked) =>
      this.#drawTile(selection, tracked, previewed.get(tracked.tile.id)),
    );
  }

  /** @param {Selection} selection @param {Tile} tile @returns {Tracked} */
  #track(selection, tile) {
    const last = this.#tracked.get(tile.id) ?? { tile, spin: 0, turn: 0 };
    const hasMoved = `${last.tile.cell}` !== `${tile.cell}`;
    const spin = hasMoved ? last.spin + turnBetween(last.tile.faces, tile.faces, last.turn) : last.spin;
    return { tile, spin, turn: carriedTo(selection, tile.id)?.turn ?? 0 };
  }

  /** @param {Selection} selection @param {Tracked} tracked @param {Tile | undefined} previewed What the move in hand would make it. */
  #drawTile(selection, { tile, spin, turn }, previewed) {
    const carried = carriedTo(selection, tile.id, { snaps: true });
    const { x, y } = carried ?? selection.layout.box(tile.id);
    const lag = carried?.lag ?? OTHERS_LAG_MS;
    let scale = tile.scale ?? 1;
    if (carried?.isHeld) scale *= selection.held?.target ? HELD_SCALE.overTarget : HELD_SCALE.free;

    // The picture is rotated as a whole, so its faces are turned back by as much.
    const faces = turned(tile.faces, -spin);
    const previewTurn = carried ? (selection.previews.latest?.turn ?? 0) : 0;
    const shown = previewed ? turned(previewed.faces, -spin - previewTurn) : faces;
    const changing = shown.map((colour, side) => colour?.name !== faces[side]?.name);
    const rotation = glide({ angle: 60 * (spin + turn) }, { lag: Math.max(lag, LEAST_SPIN_LAG_MS) });
    const { emblem } = previewed ?? tile;
    return h(
      "g.tile",
      { ...partProps(selection, tile.id), after: glide({ x, y, scale }, { lag }) },
      h("g", { after: rotation }, this.#drawBody(tile, shown, changing)),
      emblem ? drawEmblem(emblem, shown, !tile.emblem) : HUB,
    );
  }

  /** @param {Tile} tile @param {Faces} faces @param {boolean[]} changing */
  #drawBody(tile, faces, changing) {
    const looks = [...faces, ...changing];
    const known = this.#bodies.get(tile);
    if (known?.looks.every((look, index) => look === looks[index])) return known.drawn;
    const wedges = faces.map((colour, side) => drawWedge(colour, side, changing[side]));
    const drawn = h("g", {}, BODY, wedges);
    this.#bodies.set(tile, { looks, drawn });
    return drawn;
  }
}

/** @param {Glyph} emblem @param {Faces} faces @param {boolean} isChanging */
function drawEmblem(emblem, faces, isChanging) {
  const colour = faces.find(Boolean);
  return h(
    "g.emblem",
    { class: isChanging && "changing" },
    h("circle", { r: 27, fill: colour ? css(colour, 0.2) : UNLIT }),
    h("path", { d: glyphPath(emblem), transform: "scale(18)" }),
  );
}

/** @param {Colour | null} colour @param {number} side @param {boolean} isChanging */
function drawWedge(colour, side, isChanging) {
  return h(
    "g",
    { transform: `rotate(${60 * side}) scale(47.5)`, class: isChanging && "changing" },
    h("path.wedge", { d: WEDGE, style: { fill: colour ? css(colour) : UNLIT } }),
    colour && h("path", { d: WEDGE, fill: "url(#lamp)" }),
    patternOver(WEDGE, colour),
  );
}

/** Returns the faces after a clockwise turn. @param {Faces} faces @param {number} sixths */
function turned(faces, sixths) {
  return faces.map((_, side) => faces[sixth(side - sixths)]);
}

/**
 * Returns the turn that best explains a tile's new faces. Of equally good ones, it is the nearest to `near`.
 * @param {Faces} before @param {Faces} after @param {number} near
 */
function turnBetween(before, after, near) {
  const turns = [0, 1, -1, 2, -2, 3].map((more) => near + more);
  const misfits = turns.map((sixths) => misfit(turned(before, sixths), after));
  return turns[misfits.indexOf(Math.min(...misfits))];
}

/** Returns how unlikely the change is. A blank face gains paint more often than a painted one changes. @param {Faces} before @param {Faces} after */
function misfit(before, after) {
  let total = 0;
  for (const [side, colour] of before.entries()) {
    if (colour?.name !== after[side]?.name) total += colour ? 2 : 1;
  }
  return total;
}
