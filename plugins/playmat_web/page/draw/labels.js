// What is laid over the things: marks, the counts of piles, whose they are, and keys.

import { h } from "../dom.js";
import { keyLabel } from "../input/keyboard.js";
import { seatColour } from "./badges.js";
import { placed, UNIT } from "./motion.js";
import { css, hexagon } from "./paint.js";

/** @import {Selection} from "../input/selection.js" */
/** @import {Mark, Pile, Point} from "../scene/types.js" */

/** In pixels to a table unit: on a smaller table, labels stay as large as they are on this one. */
const LEGIBLE_ZOOM = 58;

/** @param {Selection} selection @param {number} zoom */
export function drawLabels(selection, zoom) {
  const { view } = selection;
  const piles = view.things.filter((thing) => thing.kind === "pile");
  return h(
    "g.labels",
    { style: { "--size": `${Math.max(1, LEGIBLE_ZOOM / zoom)}` } },
    h(
      "g",
      { "aria-hidden": "true" },
      piles.map((pile) => pileLabels(selection, pile)),
      cardKeys(selection),
    ),
    view.marks.map((mark) => drawMark(selection, mark)),
  );
}

/** A few characters on a rounded ground. @param {string} kind @param {string} text @param {Point} at */
function tag(kind, text, at, colour = "", scale = 1) {
  const width = Math.max(28, 14 + 12 * [...text].length);
  const ground = h("rect", { x: -width / 2, y: -14, width, height: 28, rx: kind === "key" ? 7 : 14 });
  const style = { color: colour || null };
  return h(
    "g",
    { transform: placed(at, scale) },
    h(`g.tag.${kind}`, { style }, ground, h("text", { dy: "0.35em" }, text)),
  );
}

/** @param {Selection} selection @param {Pile} pile */
function pileLabels({ view }, { id, at: [x, y], size, cards, seat, shared_by: sharers, scale = 1 }) {
  const isCounted = seat === null ? size > 1 && !cards.at(-1)?.face : size > 0;
  const small = Math.max(scale, 0.7);
  const own = seatColour(view, view.seats[0]);
  return [
    isCounted && tag("count", `${size}`, [x, y + 0.48 * scale], "", small),
    sharers.map((sharer, index) => {
      const initial = [...(view.players[sharer]?.name ?? "")][0] ?? "";
      const across = (index - (sharers.length - 1) / 2) * 0.31 * small;
      return tag("sharer", initial, [x + across, y - 0.7 * scale - 0.05], seatColour(view, sharer), small);
    }),
    id === view.favourite &&
      view.real_time &&
      !view.winners && [
        h("path", { d: "M0 8l12 14h-24z", fill: own, transform: placed([x, y + 0.7 * scale]) }),
        view.pile_key && tag("key", keyLabel(view.pile_key), [x + 0.32, y + 0.7 * scale + 0.15], own),
      ],
  ];
}

/** @param {Selection} selection @param {Mark} mark */
function drawMark({ layout, held }, { thing, text, colour }) {
  const [box, kind] = [layout.boxes.get(thing), layout.things.get(thing)?.kind];
  if (!box || thing === held?.piece) return null;
  const grown = kind === "square" ? -4 : 10;
  const [width, height] = [box.width * UNIT + grown, box.height * UNIT + grown];
  const isHex = kind === "tile" || kind === "spot";
  return h(
    "g.mark",
    { transform: placed([box.x, box.y]), style: { color: colour && css(colour) } },
    isHex ? h("path", { d: hexagon(99) }) : h("rect", { x: -width / 2, y: -height / 2, width, height, rx: 13 }),
    text && tag("note", text, [0, -box.height / 2 + (isHex ? 0.06 : -0.08)]),
  );
}

/** Each is at the foot of its card, and in a fan on the part that shows. @param {Selection} selection */
function cardKeys({ view }) {
  const keys = new Map(Object.entries(view.keys).map(([key, id]) => [id, key]));
  return view.things
    .filter((thing) => thing.kind === "hand")
    .map(({ cards, places, seat }) => {
      const isFan = places.length > 1 && Math.abs(places[1][0] - places[0][0]) < 1;
      return places.map(([x, y], slot) => {
        const key = cards[slot] && keys.get(cards[slot].id);
        return key && tag("key", keyLabel(key), [x - (isFan ? 0.25 : 0), y + 0.78], seatColour(view, seat));
      });
    });
}
