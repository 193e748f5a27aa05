// Draws things as a picture that nobody can touch, with the code that draws them on the mat.

import { h } from "../dom.js";
import { Selection } from "../input/selection.js";
import { Decoder } from "../net/decoder.js";
import { Layout } from "../scene/layout.js";
import { Cards } from "./cards.js";
import { Cells } from "./cells.js";
import { UNIT } from "./motion.js";
import { drawPanels } from "./panels.js";
import { Tiles } from "./tiles.js";

/** @import {Child} from "../dom.js" */
/** @import {Message} from "../net/types.js" */

const NOTHING_TO_DO = {
  presses: {},
  carries: {},
  keys: {},
  buttons: [],
  badges: [],
  marks: [],
  locks: [],
  seats: [],
  players: [],
};
const MARGIN = 0.15;

/** @param {Message} message A view that has only `things` and their `art`. */
export function still(message) {
  const view = new Decoder().view({ ...NOTHING_TO_DO, ...message });
  const layout = new Layout(view, false, new Set());
  const ignore = () => false;
  const selection = new Selection(view, layout, ignore, ignore);
  const { cells, pieces } = new Cells().draw(selection);
  const { places, cards } = new Cards().draw(selection);
  const layers = [drawPanels(selection).panels, cells, places, new Tiles().draw(selection), pieces, cards];
  const { x, y, width, height } = layout.bounds;
  const box = [x - width / 2 - MARGIN, y - height / 2 - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
  return h(
    "svg.still",
    { viewBox: box.map((length) => length * UNIT).join(" "), "aria-hidden": "true" },
    layers.map((layer) => h("g", {}, withoutParts(layer))),
  );
}

/** Takes away what makes an element a part of a game. @param {Child} child @returns {Child} */
function withoutParts(child) {
  if (Array.isArray(child)) return child.map(withoutParts);
  if (!child || typeof child === "string") return child;
  const { id, role, "data-id": part, "aria-label": name, ...rest } = child.props;
  return { ...child, props: part ? rest : child.props, children: child.children.map(withoutParts) };
}
