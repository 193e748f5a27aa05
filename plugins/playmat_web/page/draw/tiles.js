// Draws hex tiles: lit, turned, lifted, and with the paint that a move would leave.

import { h } from "../dom.js";
import { sixth } from "../input/selection.js";
import { glide } from "./motion.js";
import { css, glyphPath, hexagon, patternOver, polar } from "./paint.js";
import { carriedTo, thingProps } from "./pieces.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Colour, Tile} from "../scene/types.js" */

/** @typedef {(Colour | null)[]} Faces */

/** The face to the east, on a tile that is 2 across. */
const WEDGE = `M0.07,0 ${polar(1, -28)} ${polar(1, 28)}z`;
const BODY = [h("path.halo", { d: hexagon(106) }), h("path.body", { d: hexagon(94) })];
const HUB = h("circle.hub", { r: 13 });
const UNLIT = "#333e4f";
/** Another's move is slower than one's own, so that it can be followed. */
const UNHURRIED_MS = 120;

export class Tiles {
  /**
   * Each tile as it was last drawn. `spin` is the sixths by which its picture has been turned by moves, and `turn`
   * those by which it is being turned in hand.
   * @type {Map<string, {tile: Tile, spin: number, turn: number}>}
   */
  #known = new Map();
  /** @type {WeakMap<Tile, {looks: unknown[], drawn: Description}>} */
  #bodies = new WeakMap();

  /** Lowest first. @param {Selection} selection */
  draw(selection) {
    const tiles = selection.view.things.filter((thing) => thing.kind === "tile");
    const previewed = new Map(selection.previews.latest?.things?.map((thing) => [thing.id, thing]));
    this.#known = new Map(tiles.map((tile) => [tile.id, this.#follow(selection, tile)]));
    /** @param {Tile} tile */
    const height = ({ id }) => Number(Boolean(carriedTo(selection, id, true)));
    return tiles
      .sort((a, b) => height(a) - height(b))
      .map((tile) => {
        const after = previewed.get(tile.id);
        return this.#tile(selection, tile, after?.kind === "tile" ? after : null);
      });
  }

  /** @param {Selection} selection @param {Tile} tile */
  #follow(selection, tile) {
    const last = this.#known.get(tile.id) ?? { tile, spin: 0, turn: 0 };
    const hasMoved = `${last.tile.cell}` !== `${tile.cell}`;
    const spin = last.spin + (hasMoved ? turnBetween(last.tile.faces, tile.faces, last.turn) : 0);
    return { tile, spin, turn: carriedTo(selection, tile.id, true)?.turn ?? 0 };
  }

  /** @param {Selection} selection @param {Tile} tile @param {Tile | null} after What the move in hand would make it. */
  #tile(selection, tile, after) {
    const { spin, turn } = this.#known.get(tile.id) ?? { spin: 0, turn: 0 };
    const carried = carriedTo(selection, tile.id, true);
    const { x, y } = carried ?? selection.layout.box(tile.id);
    const lag = carried?.lag ?? UNHURRIED_MS;
    const faces = turned(tile.faces, -spin);
    const previewTurn = carried ? (selection.previews.latest?.turn ?? 0) : 0;
    const shown = after ? turned(after.faces, -spin - previewTurn) : faces;
    const emblem = (after ?? tile).emblem;
    const lit = shown.find(Boolean);
    const scale = carried?.isHeld ? (selection.held?.target ? 1.06 : 1.16) : 1;
    const changing = shown.map((colour, side) => colour?.name !== faces[side]?.name);
    return h(
      "g.tile",
      { ...thingProps(selection, tile), after: glide({ x, y, scale }, { lag }) },
      h(
        "g",
        { after: glide({ angle: 60 * (spin + turn) }, { lag: Math.max(lag, 60) }) },
        this.#body(tile, shown, changing),
      ),
      emblem
        ? h(
            "g.emblem",
            { class: !tile.emblem && "changing" },
            h("circle", { r: 27, fill: lit ? css(lit, 0.2) : UNLIT }),
            h("path", { d: glyphPath(emblem), transform: "scale(18)" }),
          )
        : HUB,
    );
  }

  /**
   * A drag redraws the table many times a second, and most tiles stay the same.
   * @param {Tile} tile @param {Faces} faces @param {boolean[]} changing
   */
  #body(tile, faces, changing) {
    const looks = [...faces, ...changing];
    let body = this.#bodies.get(tile);
    if (!body?.looks.every((look, index) => look === looks[index])) {
      body = {
        looks,
        drawn: h(
          "g",
          {},
          BODY,
          faces.map((colour, side) => wedge(colour, side, changing[side])),
        ),
      };
      this.#bodies.set(tile, body);
    }
    return body.drawn;
  }
}

/** @param {Colour | null} colour @param {number} side @param {boolean} isChanging */
function wedge(colour, side, isChanging) {
  return h(
    "g",
    { transform: `rotate(${60 * side}) scale(47.5)`, class: isChanging && "changing" },
    h("path.wedge", { d: WEDGE, style: { fill: colour ? css(colour) : UNLIT } }),
    colour && h("path", { d: WEDGE, fill: "url(#lamp)" }),
    patternOver(WEDGE, colour),
  );
}

/** @param {Faces} faces @param {number} sixths */
function turned(faces, sixths) {
  return faces.map((_, side) => faces[sixth(side - sixths)]);
}

/**
 * The turn that best explains a tile's new faces, and of those the one nearest to `near`.
 * @param {Faces} before @param {Faces} after @param {number} near
 */
function turnBetween(before, after, near) {
  /** @param {number} sixths */
  const misfit = (sixths) =>
    turned(before, sixths).reduce((sum, old, side) => sum + (old?.name === after[side]?.name ? 0 : old ? 2 : 1), 0);
  return [0, 1, -1, 2, -2, 3].map((more) => near + more).sort((a, b) => misfit(a) - misfit(b))[0];
}
