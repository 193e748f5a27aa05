// Draws a face: its glyphs and its text, on a card or on a cell.

import { h } from "../dom.js";
import { contrast, css, glyphPath, inkOn, patternOver } from "./paint.js";

/** @import {Colour, Face, Point} from "../scene/types.js" */

/** A face with less contrast against its ground than this gets a disc behind it. */
const LEAST_CONTRAST = 1.5;

/** For up to five glyphs on a card: their radius, and their places. @type {[number, Point[]][]} */
// biome-ignore format: a row for each count
const PIPS = [
  [0, []],
  [33, [[0, 0]]],
  [24.5, [[0, -29], [0, 29]]],
  [19, [[-19, -41], [0, 0], [19, 41]]],
  [18, [[-21, -28], [21, -28], [-21, 28], [21, 28]]],
  [16.5, [[-23.5, -40], [23.5, -40], [0, 0], [-23.5, 40], [23.5, 40]]],
];

/** Returns the face as it is drawn on a card, 100 wide and 140 high. @param {Face} face */
export function cardFace(face) {
  const { text, count, colour } = face;
  if (!text) return [h("g.pips", {}, pips(face)), h("text.colour-name", { y: -55 }, colour.name)];
  // The corner is all that shows of a card in a fan.
  const hasCorner = text.length <= 3;
  const corner = hasCorner && [fittedText(face, [-26, -47], 36, 40), count > 0 && glyph(face, [-26, -10], 14)];
  if (!count) return [corner, fittedText(face, [0, hasCorner ? 14 : 0], 58, 84)];
  if (hasCorner)
    return [corner, h("g", { transform: `translate(14 31) scale(${count > 1 ? 0.5 : 0.85})` }, pips(face))];
  return [fittedText(face, [0, -46], 30, 86), h("g", { transform: "translate(0 19) scale(0.72)" }, pips(face))];
}

/** Returns the face on a cell or a field of that colour, 100 across. @param {Face} face @param {Colour} ground */
export function faceOn(face, ground) {
  const needsDisc = contrast(face.colour, ground) < LEAST_CONTRAST;
  return [needsDisc && h("circle", { r: 44, fill: inkOn(face.colour), opacity: 0.7 }), cellFace(face)];
}

/** Returns the face alone, 100 across. @param {Face} face */
function cellFace(face) {
  const { text, count } = face;
  if (text && !count) return fittedText(face, [0, 0], 60, 76);
  const glyphs = h("g", { transform: `scale(${count === 1 ? 1.16 : 0.68})` }, pips(face));
  if (!text) return glyphs;
  return [fittedText(face, [0, -20], 42, 76), h("g", { transform: "translate(0 23) scale(0.48)" }, glyphs)];
}

/** Returns the glyph, as many times as the face counts. @param {Face} face */
function pips(face) {
  const [radius, places] = PIPS[face.count] ?? manyPips(face.count);
  return places.map((place) => glyph(face, place, radius));
}

/** Returns the radius and the places for a grid of glyphs. @param {number} count @returns {[number, Point[]]} */
function manyPips(count) {
  const columns = Math.max(1, Math.ceil(Math.sqrt(Math.max(0, count) / 1.5)));
  const rows = Math.ceil(count / columns);
  const pitch = Math.min(84 / columns, 114 / rows);
  /** @param {unknown} _ @param {number} n @returns {Point} */
  const place = (_, n) => [
    ((n % columns) - (columns - 1) / 2) * pitch,
    (Math.floor(n / columns) - (rows - 1) / 2) * pitch,
  ];
  return [pitch * 0.43, Array.from({ length: count }, place)];
}

/** Returns one glyph, over a darker copy that gives it an edge. @param {Face} face @param {Point} at @param {number} radius */
function glyph({ glyph, colour }, [x, y], radius) {
  const d = glyphPath(glyph);
  return h(
    "g",
    { transform: `translate(${x} ${y}) scale(${radius})` },
    h("path", { d, fill: css(colour, 0.58), transform: `translate(${0.7 / radius} ${1.4 / radius})` }),
    h("path", { d, fill: css(colour) }),
    patternOver(d, colour),
  );
}

/** Returns the text, squeezed and then shrunk to fit `room`. @param {Face} face @param {Point} at @param {number} size @param {number} room */
function fittedText({ text, colour }, [x, y], size, room) {
  const ems = 0.66 * [...text].length;
  const fitted = Math.min(size, (1.3 * room) / ems);
  const squeeze = ems * fitted > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };
  return h("text", { x, y, dy: "0.35em", "font-size": fitted, fill: css(colour), ...squeeze }, text);
}
