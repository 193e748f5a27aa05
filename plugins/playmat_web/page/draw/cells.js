// Draws the squares and hexes of a board, the pieces on them, and the cells at which a tile can be aimed.

import { h } from "../dom.js";
import { faceOn } from "./faces.js";
import { glide, placed } from "./motion.js";
import { css, hexagon, isLight, patternOver } from "./paint.js";
import { carriedLast, carriedTo, openPlaces, partProps } from "./parts.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Cell, Colour, Face} from "../scene/types.js" */

/** Each outline is 2 across, as patterns need. `pieceScale` fits a piece into it. */
const SHAPES = {
  square: { outline: "M-0.8-1h1.6q.2 0 .2.2v1.6q0 .2-.2.2h-1.6q-.2 0-.2-.2v-1.6q0-.2.2-.2z", pieceScale: 1 },
  spot: { outline: hexagon(2), pieceScale: 0.9 },
};
/** Half the width of a cell in SVG units. Coloured cells nearly touch. */
const RADIUS = { aiming: 44, plain: 47, coloured: 49 };
const HELD_SCALE = 1.2;
const SLIDE_LAG_MS = 90;

/** The colour of a cell that has none of its own, as in things.css. @type {Colour} */
const PLAIN = { name: "plain", rgb: [12, 29, 42], pattern: 0 };

/** @type {WeakMap<Face, Description>} */
const drawnFaces = new WeakMap();

export class Cells {
  /** The look of the piece on each cell in the last drawing. @type {Map<string, string>} */
  #pieces = new Map();

  /** Returns the cells and the pieces, lowest first. @param {Selection} selection */
  draw(selection) {
    const { cells } = selection.layout.kinds;
    const before = this.#pieces;
    this.#pieces = new Map(cells.flatMap(({ id, face }) => (face ? [[id, lookOf(face)]] : [])));
    const vacated = [...before].filter(([id]) => !this.#pieces.has(id));
    const open = openPlaces(selection);
    return {
      cells: cells.map((cell) => drawCell(selection, cell, open.has(cell.id))),
      pieces: carriedLast(selection, cells).map((cell) => cell.face && drawPiece(selection, cell, cell.face, vacated)),
    };
  }
}

/** Returns a text that is the same for faces that look the same. @param {Face} face */
function lookOf({ glyph, colour, count, text, name }) {
  return [glyph.name, colour.name, count, text, name].join();
}

/** @param {Selection} selection @param {Cell} cell @param {boolean} isOpen */
function drawCell(selection, { id, kind, colour, scale }, isOpen) {
  const { layout } = selection;
  const isForAiming = layout.aiming.has(id);
  const { x, y } = layout.box(id);
  const { outline } = SHAPES[kind];
  const props = partProps(selection, id, [
    isForAiming && "aiming",
    isOpen && "open",
    colour && isLight(colour) && "light",
  ]);
  let radius = colour ? RADIUS.coloured : RADIUS.plain;
  if (isForAiming) radius = RADIUS.aiming;
  return h(
    "g.cell",
    { ...props, "aria-hidden": isForAiming && props.role !== "button" && "true", transform: placed([x, y], scale) },
    h(
      "g",
      { transform: `scale(${radius})` },
      h("path.ground", { d: outline, style: { fill: colour && css(colour) } }),
      patternOver(outline, colour),
      h("path.rim", { d: outline }),
    ),
  );
}

/**
 * @param {Selection} selection @param {Cell} cell @param {Face} face
 * @param {[id: string, look: string][]} vacated The cells that have just lost a piece.
 */
function drawPiece(selection, { id, kind, colour, scale = 1 }, face, vacated) {
  const carried = carriedTo(selection, id);
  const { x, y } = carried ?? selection.layout.box(id);
  const ground = colour ?? PLAIN;
  const known = drawnFaces.get(face);
  const drawn = known?.props.key === css(ground) ? known : h("g", { key: css(ground) }, faceOn(face, ground));
  drawnFaces.set(face, drawn);
  const pose = { x, y, scale: scale * SHAPES[kind].pieceScale * (carried?.isHeld ? HELD_SCALE : 1) };
  const after = glide(pose, { from: entrance(selection, id, face, vacated), lag: carried?.lag ?? SLIDE_LAG_MS });
  return h("g.piece", { key: `${id} ${lookOf(face)}`, "aria-hidden": "true", after }, drawn);
}

/**
 * Returns the pose from which a new piece starts. One that the player carried is already there. Any other slides from
 * the cell that a piece like it has just left, or else grows in place.
 * @param {Selection} selection @param {string} id @param {Face} face @param {[id: string, look: string][]} vacated
 */
function entrance({ layout, sent }, id, face, vacated) {
  if (vacated.some(([source]) => sent.get(source)?.target === id)) return {};
  const [source = ""] = vacated.find(([, look]) => look === lookOf(face)) ?? [];
  const box = layout.boxes.get(source);
  return box ? { x: box.x, y: box.y } : { scale: 0.2 };
}
