// What is laid over the things: marks, the counts of piles, whose they are, and keys.

import { h } from "../dom.js";
import { keyLabel } from "../input/keyboard.js";
import { seatColour } from "./badges.js";
import { translate } from "./cards.js";
import { UNIT } from "./motion.js";
import { css, hexagon } from "./paint.js";

/** @import {Selection} from "../input/selection.js" */
/** @import {Mark, Pile, Point} from "../scene/types.js" */

/** @param {Selection} selection */
export function drawLabels(selection) {
  const { view } = selection;
  const piles = view.things.filter((thing) => thing.kind === "pile");
  return h(
    "g.labels",
    {},
    piles.map((pile) => h("g", { transform: translate(pile.at), "aria-hidden": "true" }, pileLabels(selection, pile))),
    view.marks.map((mark) => drawMark(selection, mark)),
    cardKeys(selection),
  );
}

/** A few characters on a rounded ground. @param {string} kind @param {string} text @param {Point} at */
function tag(kind, text, [x, y], colour = "") {
  const width = Math.max(28, 14 + 12 * [...text].length);
  return h(
    `g.tag.${kind}`,
    { transform: `translate(${x} ${y})`, style: { color: colour || null } },
    h("rect", { x: -width / 2, y: -14, width, height: 28, rx: kind === "key" ? 7 : 14 }),
    h("text", { dy: "0.35em" }, text),
  );
}

/** @param {Selection} selection @param {Pile} pile */
function pileLabels({ view }, { id, size, cards, seat, shared_by: sharers }) {
  const isCounted = seat === null ? size > 1 && !cards.at(-1)?.face : size > 0;
  const isFavourite = id === view.favourite && view.real_time && !view.winners;
  return [
    isCounted && tag("count", `${size}`, [0, 48]),
    sharers.map((sharer, index) => {
      const initial = [...(view.players[sharer]?.name ?? "")][0] ?? "";
      return tag("sharer", initial, [(index - (sharers.length - 1) / 2) * 30, -76], seatColour(view, sharer));
    }),
    isFavourite && [
      h("path.favourite", { d: "M0 79l12 14h-24z", fill: seatColour(view, view.seats[0]) }),
      view.pile_key && tag("key", keyLabel(view.pile_key), [32, 88], seatColour(view, view.seats[0])),
    ],
  ];
}

/** @param {Selection} selection @param {Mark} mark */
function drawMark({ layout }, { thing, text, colour }) {
  const [box, kind] = [layout.boxes.get(thing), layout.things.get(thing)?.kind];
  if (!box) return null;
  const grown = kind === "square" ? -4 : 10;
  const [width, height] = [box.width * UNIT + grown, box.height * UNIT + grown];
  const isHex = kind === "tile" || kind === "spot";
  return h(
    "g.mark",
    { transform: translate([box.x, box.y]), style: { color: colour && css(colour) } },
    isHex ? h("path", { d: hexagon(99) }) : h("rect", { x: -width / 2, y: -height / 2, width, height, rx: 13 }),
    text && tag("note", text, [0, -height / 2 + (isHex ? 18 : 0)]),
  );
}

/** Each is at the foot of its card, on the part that shows in a fan. @param {Selection} selection */
function cardKeys({ view, layout }) {
  const cards = Object.entries(view.keys).filter(([, id]) => layout.things.get(id)?.kind === "card");
  return cards.map(([key, id]) => {
    const { x, y } = layout.box(id);
    const at = /** @type {Point} */ ([x * UNIT - 26, y * UNIT + 74]);
    return h("g", { "aria-hidden": "true" }, tag("key", keyLabel(key), at, seatColour(view, view.seats[0])));
  });
}
