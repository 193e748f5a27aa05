// What things are called, for those who hear the page rather than see it.

/** @import {Card, Cell, Face, Thing} from "./types.js" */

/** @param {Face} face */
export function faceName({ name, text, colour, glyph, count }) {
  const symbols = count > 0 && `${count > 1 ? `${count} ` : ""}${colour.name} ${glyph.name}`;
  return name || [text, symbols].filter(Boolean).join(", ");
}

/** @param {Thing | Card} thing @returns {string} */
export function thingName(thing) {
  switch (thing.kind) {
    case "card":
      return thing.face ? faceName(thing.face) : "face-down card";
    case "hand":
      return `hand of ${thing.cards.filter(Boolean).length}`;
    case "pile": {
      const top = thing.cards.at(-1)?.face;
      return `pile of ${thing.size}${top ? `, ${faceName(top)} on top` : ""}`;
    }
    case "tile": {
      const colours = thing.faces.map((face) => face?.name ?? "blank");
      const look = new Set(colours).size > 1 ? `: ${colours.join(", ")}` : `, ${colours[0]}`;
      return `${thing.emblem?.name ?? "tile"} ${thing.cell ? `at ${thing.cell.join(", ")}` : "beside the board"}${look}`;
    }
    default:
      return `${thing.face ? faceName(thing.face) : "empty cell"} ${cellName(thing)}`;
  }
}

/** @param {Cell} cell */
function cellName({ kind, cell: [column, row] }) {
  return kind === "square" ? `in column ${column + 1}, row ${row + 1}` : `at ${column}, ${row}`;
}
