// Draws panels. From the bottom up come the sheet, the colours of its fields, its lines, and what the fields show.

import { h } from "../dom.js";
import { faceOn } from "./faces.js";
import { glide, placed, UNIT } from "./motion.js";
import { css, inkOn, patternOverRectangle, prefersDarkInk, roundedRectangle } from "./paint.js";
import { carriedTo, openPlaces, partProps } from "./parts.js";

/** @import {Description} from "../dom.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Colour, Field, Line, Panel} from "../scene/types.js" */

/** @type {Colour} */
const SHEET = { name: "slate", rgb: [20, 36, 52], pattern: 0 };
/** In SVG units, how far a field's colour keeps from its edge, so that neighbours of one colour can be told apart. */
const INSET = 1.5;
/** The size of text, and the room at each end of it, as shares of the field's shorter side. */
const TEXT_SIZE = 0.6;
const TEXT_PADDING = 0.16;
const SLIDE_LAG_MS = 110;

/** What each field shows. A drag redraws the table many times a second. @type {WeakMap<Field, Description>} */
const drawnContents = new WeakMap();
/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/** Returns the panels, and the fields that the player carries, which go above everything. @param {Selection} selection */
export function drawPanels(selection) {
  const { panels } = selection.layout.kinds;
  const open = openPlaces(selection);
  return {
    panels: panels.map((panel) => drawPanel(selection, panel, open)),
    carriedFields: panels.map((panel) => fieldsOf(panel).map((field) => drawCarried(selection, field))),
  };
}

/** @typedef {{id: string, field: Field, ground: Colour, scale: number}} PlacedField */

/** Returns each field with the id of its part, and the colour on which it lies. @param {Panel} panel @returns {PlacedField[]} */
function fieldsOf({ fields, parts, scale = 1 }) {
  const coloured = fields.filter((field) => field.colour);
  return fields.map((field, index) => {
    const ground = field.colour ?? coloured.filter((other) => coversCentre(other, field)).at(-1)?.colour ?? SHEET;
    return { id: parts[index + 1].id, field, ground, scale };
  });
}

/** @param {Field} lower @param {Field} upper */
function coversCentre({ box: [left, top, width, height] }, upper) {
  const x = upper.box[0] + upper.box[2] / 2;
  const y = upper.box[1] + upper.box[3] / 2;
  return x > left && x < left + width && y > top && y < top + height;
}

/** @param {Selection} selection @param {Panel} panel @param {Set<string>} open */
function drawPanel(selection, panel, open) {
  const box = selection.layout.box(panel.id);
  const fields = fieldsOf(panel);
  const { width, height } = sizeOf(panel);
  const carried = carriedTo(selection, panel.id);
  const shift = carried ? { x: carried.x - box.x, y: carried.y - box.y } : {};
  return h(
    "g",
    { key: panel.id, after: glide(shift, { lag: carried?.lag }) },
    h(
      "g.panel-sheet",
      { ...partProps(selection, panel.id), transform: placed([box.x, box.y], panel.scale) },
      roundedRectangle("rect.glow", width + 10, height + 10, 19),
      roundedRectangle("rect.shadow", width + 3, height + 3, 15, { transform: "translate(0 4)" }),
      roundedRectangle("rect.slate", width, height, 14, { fill: css(SHEET) }),
    ),
    h(
      "g",
      {},
      fields.map(
        (each) => each.field.colour && h("g", { key: each.id, after: slide(selection, each) }, tint(each.field)),
      ),
    ),
    h(
      "g.lines",
      { transform: placed([box.x - box.width / 2, box.y - box.height / 2], panel.scale) },
      panel.lines.map(drawLine),
    ),
    h(
      "g",
      {},
      fields.map((field) => drawField(selection, field, open.has(field.id))),
    ),
  );
}

/** A field with an id of its own, such as a pawn, slides when its place changes. @param {Selection} selection @param {PlacedField} placedField */
function slide({ layout }, { id, field, scale }) {
  const { x, y } = layout.box(id);
  return glide({ x, y, scale }, { lag: field.id ? SLIDE_LAG_MS : 0 });
}

/** @param {Selection} selection @param {PlacedField} placedField @param {boolean} isOpen */
function drawField(selection, placedField, isOpen) {
  const { id, field, ground } = placedField;
  const carried = carriedTo(selection, id);
  const classes = [isOpen && "open", prefersDarkInk(ground) && "light", carried && !carried.isLoose && "away"];
  const props = partProps(selection, id, classes);
  const isBlank = !(field.text || field.name || field.face || field.picture);
  return h(
    "g.panel-field",
    { ...props, "aria-hidden": isBlank && props.role !== "button" && "true", after: slide(selection, placedField) },
    contents(field, ground),
    fieldShape("rect.frame", field, 3),
  );
}

/** Returns a copy of a field that is on its way to a target, or else `null`. @param {Selection} selection @param {PlacedField} placedField */
function drawCarried(selection, { id, field, ground, scale }) {
  const carried = carriedTo(selection, id);
  if (!carried || carried.isLoose) return null;
  const { x, y, lag, turn } = carried;
  const home = selection.layout.box(id);
  const after = glide({ x, y, scale, angle: 60 * turn }, { from: { x: home.x, y: home.y }, lag });
  // Text needs the ground for which its ink was chosen, but a face or a picture is carried by itself.
  const backing = (field.colour || field.text) && fieldShape("rect.backing", field, INSET, { fill: css(ground) });
  return h("g.carried-field", { key: id, "aria-hidden": "true", after }, backing, contents(field, ground));
}

/** @param {Line} line */
function drawLine({ start, end, colour, width }) {
  const ends = { x1: start[0] * UNIT, y1: start[1] * UNIT, x2: end[0] * UNIT, y2: end[1] * UNIT };
  if (!colour) return h("line.plain", { ...ends, "stroke-width": width * UNIT });
  // The darker line beneath gives it an edge where it crosses a field of its own colour.
  return [
    h("line", { ...ends, stroke: css(colour, 0.45), "stroke-width": width * UNIT * 1.3 }),
    h("line", { ...ends, stroke: css(colour), "stroke-width": width * UNIT }),
  ];
}

/** Returns the field's colour, with its pattern. @param {Field} field */
function tint(field) {
  const { width, height } = sizeOf(field);
  return [
    fieldShape("rect", field, INSET, { fill: field.colour && css(field.colour) }),
    patternOverRectangle(width - 2 * INSET, height - 2 * INSET, field.colour),
  ];
}

/** Returns the field's picture, face and text. @param {Field} field @param {Colour} ground */
function contents(field, ground) {
  const key = css(ground);
  const known = drawnContents.get(field);
  if (known?.props.key === key) return known;
  const { width, height } = sizeOf(field);
  const drawn = h(
    "g.contents",
    { key },
    field.picture && h("image", { href: field.picture, x: -width / 2, y: -height / 2, width, height }),
    field.face && h("g", { transform: `scale(${Math.min(width, height) / UNIT})` }, faceOn(field.face, ground)),
    field.text && drawText(field, ground),
  );
  drawnContents.set(field, drawn);
  return drawn;
}

/** The text is outlined in the colour of its ground, so it can be read over a line or a picture. @param {Field} field @param {Colour} ground */
function drawText(field, ground) {
  const { width, height } = sizeOf(field);
  const room = width - 2 * TEXT_PADDING * Math.min(width, height);
  const size = Math.min(TEXT_SIZE * height, room / widthInEms(field.text));
  const x = { left: -room / 2, centre: 0, right: room / 2 }[field.align];
  const outline = { stroke: css(ground), "stroke-width": size * 0.16 };
  return h(
    `text.align-${field.align}`,
    { x, dy: "0.35em", "font-size": size, fill: inkOn(ground), ...outline },
    field.text,
  );
}

/** @param {string} text */
function widthInEms(text) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length;
  ruler.font = "bold 100px system-ui, sans-serif";
  return ruler.measureText(text).width / 100;
}

/** Returns the field's outline, drawn `inset` within its edge. @param {string} tag @param {Field} field @param {number} inset */
function fieldShape(tag, field, inset, props = {}) {
  const { width, height } = sizeOf(field);
  const shorter = Math.min(width, height);
  const margin = 2 * Math.min(inset, shorter / 8);
  return roundedRectangle(tag, width - margin, height - margin, Math.min(9, shorter / 7), props);
}

/** Returns its size in SVG units. @param {Field | Panel} fieldOrPanel */
function sizeOf({ box: [, , width, height] }) {
  return { width: width * UNIT, height: height * UNIT };
}
