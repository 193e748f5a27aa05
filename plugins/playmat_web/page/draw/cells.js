// Draws the squares and hexes of a board, the pieces on them, and the cells at which a tile can be aimed.

import { h } from "../dom.js";
import { openTargets } from "../input/selection.js";
import { faceName } from "../scene/names.js";

import { cellFace } from "./faces.js";
import { glide, placed } from "./motion.js";
import { css, hexagon, isLight, patternOver } from "./paint.js";
import { carriedTo, thingProps } from "./pieces.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Cell, Face} from "../scene/types.js" */

/** Both are 2 across, as patterns need. */
const SHAPES = {
  square: "M-0.8-1h1.6q.2 0 .2.2v1.6q0 .2-.2.2h-1.6q-.2 0-.2-.2v-1.6q0-.2.2-.2z",
  spot: hexagon(2),
};

/** @type {WeakMap<Face, Description>} */
const drawn = new WeakMap();

export class Cells {
  /** The name of the piece on each cell in the last drawing. @type {Map<string, string>} */
  #pieces = new Map();

  /** The cells, and the pieces, lowest first. @param {Selection} selection */
  draw(selection) {
    const cells = selection.view.things.filter((thing) => thing.kind === "square" || thing.kind === "spot");
    const before = this.#pieces;
    this.#pieces = new Map(cells.flatMap(({ id, face }) => (face ? [[id, faceName(face)]] : [])));
    const left = [...before].filter(([id]) => !this.#pieces.has(id));
    /** @param {Cell} cell */
    const height = ({ id }) => Number(Boolean(carriedTo(selection, id, false)));
    const open = new Set(openCells(selection));
    const pieces = [...cells].sort((a, b) => height(a) - height(b));
    return {
      cells: cells.map((cell) => drawCell(selection, cell, open.has(cell.id))),
      pieces: pieces.map(({ id, face }) => {
        if (!face) return null;
        // A piece slides from the cell that its like has just left, and otherwise grows in place.
        const source = selection.layout.boxes.get(left.find(([, name]) => name === faceName(face))?.[0] ?? "");
        const isOwnMove = left.some(([from]) => selection.sent.get(from)?.target === id);
        return drawPiece(selection, id, face, isOwnMove ? {} : source ? { x: source.x, y: source.y } : { scale: 0.2 });
      }),
    };
  }
}

/** Where the piece in hand, the one pointed at, or the one that waits, may go. @param {Selection} selection */
function openCells({ held, focus, view }) {
  const carry = held?.carry ?? view.carries[focus ?? ""] ?? view.carries[view.waiting ?? ""];
  return carry ? openTargets(carry) : [];
}

/** @param {Selection} selection @param {Cell} cell @param {boolean} isOpen */
function drawCell(selection, cell, isOpen) {
  const { layout } = selection;
  const { id, kind, colour } = cell;
  const isForAiming = layout.aiming.has(id);
  const { x, y } = layout.box(id);
  const d = SHAPES[kind];
  const props = thingProps(selection, cell, [
    isForAiming && "aiming",
    isOpen && "open",
    colour && isLight(colour) && "light",
  ]);
  return h(
    "g.cell",
    { ...props, "aria-hidden": isForAiming && props.role !== "button" && "true", transform: placed([x, y]) },
    h(
      "g",
      { transform: `scale(${isForAiming ? 44 : colour ? 49 : 47})` },
      h("path.ground", { d, style: { fill: colour && css(colour) } }),
      patternOver(d, colour),
      h("path.rim", { d }),
    ),
  );
}

/** @param {Selection} selection @param {string} id @param {Face} face @param {object} from */
function drawPiece(selection, id, face, from) {
  const carried = carriedTo(selection, id, false);
  const { x, y } = carried ?? selection.layout.box(id);
  const picture = drawn.get(face) ?? h("g", {}, cellFace(face));
  drawn.set(face, picture);
  const scale = (carried?.isHeld ? 1.2 : 1) * (selection.layout.things.get(id)?.kind === "spot" ? 0.9 : 1);
  const after = glide({ x, y, scale }, { from, lag: carried?.lag ?? 90 });
  return h("g.piece", { key: `${id} ${faceName(face)}`, "aria-hidden": "true", after }, picture);
}
