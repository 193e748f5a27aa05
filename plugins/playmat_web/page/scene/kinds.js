// The one switch over the kinds of thing. If a kind is added to `Thing` and not here, `tsc` fails.

/** @import {Cell, Hand, Panel, Pile, Thing, Tile} from "./types.js" */

/** @typedef {{piles: Pile[], hands: Hand[], tiles: Tile[], cells: Cell[], panels: Panel[]}} Kinds */

/** Returns the things sorted by how they are drawn. @param {Thing[]} things */
export function byKind(things) {
  /** @type {Kinds} */
  const kinds = { piles: [], hands: [], tiles: [], cells: [], panels: [] };
  for (const thing of things) {
    switch (thing.kind) {
      case "pile":
        kinds.piles.push(thing);
        break;
      case "hand":
        kinds.hands.push(thing);
        break;
      case "tile":
        kinds.tiles.push(thing);
        break;
      case "spot":
      case "square":
        kinds.cells.push(thing);
        break;
      case "panel":
        kinds.panels.push(thing);
        break;
      default:
        unknownKind(thing);
    }
  }
  return kinds;
}

/** @param {never} thing */
function unknownKind(thing) {
  throw new Error(`The page cannot draw ${JSON.stringify(thing)}`);
}
