// What is laid over the things: marks, the counts of piles, whose they are, and keys.

import { h } from "../dom.js";
import { keyLabel } from "../input/keyboard.js";
import { gapTo } from "../scene/boxes.js";
import { seatColour } from "./badges.js";
import { initials } from "./initials.js";
import { placed, UNIT } from "./motion.js";
import { css, hexagon, inkOn, roundedRectangle } from "./paint.js";

/** @import {Selection} from "../input/selection.js" */
/** @import {Layout} from "../scene/layout.js" */
/** @import {Box} from "../scene/boxes.js" */
/** @import {Hand, Mark, Pile, Point, Thing, View} from "../scene/types.js" */

/** In pixels to a table unit. On a smaller table, labels stay as large as they are at this zoom. */
const LEGIBLE_ZOOM = 58;
/** The labels of a small pile shrink with it, but no further than this. */
const SMALLEST_SCALE = 0.7;

/** @param {Selection} selection @param {number} zoom */
export function drawLabels(selection, zoom) {
  const { view, layout } = selection;
  const { piles, hands } = layout.kinds;
  const keysById = new Map(Object.entries(view.keys).map(([key, id]) => [id, key]));
  return h(
    "g.labels",
    { style: { "--size": `${Math.max(1, LEGIBLE_ZOOM / zoom)}` } },
    h(
      "g",
      { "aria-hidden": "true" },
      piles.map((pile) => pileLabels(view, pile, layout.box(pile.id))),
      hands.map((hand) => cardKeys(view, hand, keysById)),
    ),
    view.marks.map((mark) => drawMark(selection, mark)),
  );
}

/**
 * Draws a few characters on a rounded ground.
 * @param {"count" | "key" | "note"} kind @param {string} text @param {Point} at
 * @param {{colour?: string, ink?: string | null, scale?: number}} look
 */
function tag(kind, text, at, { colour, ink, scale } = {}) {
  const shape = tagShape(text, kind === "key" ? 7 : 14, ink);
  return h("g", { transform: placed(at, scale) }, h(`g.tag.${kind}`, { style: { color: colour } }, shape));
}

/** @param {string} text @param {string | null} [ink] */
function tagShape(text, radius = 14, ink = null) {
  return [
    roundedRectangle("rect", tagWidth(text), 28, radius),
    h("text", { dy: "0.35em", style: { fill: ink } }, text),
  ];
}

/** @param {string} text */
function tagWidth(text) {
  return Math.max(28, 14 + 12 * [...text].length);
}

/** @param {View} view @param {Pile} pile @param {Box} box */
function pileLabels(view, pile, box) {
  const scale = Math.max(pile.scale ?? 1, SMALLEST_SCALE);
  const isStock = pile.size > 1 && !pile.cards.at(-1)?.face;
  const isCounted = pile.seat === null ? isStock : pile.size > 0;
  const isFavourite = pile.id === view.favourite && view.real_time && !view.winners;
  return [
    isCounted && tag("count", `${pile.size}`, [box.x, box.y + 0.34 * box.height], { scale }),
    sharerTags(view, pile.shared_by, box, scale),
    isFavourite && favouriteMark(view, box),
  ];
}

/** Draws the initials of those who may play on a pile. @param {View} view @param {number[]} seats @param {Box} box @param {number} scale */
function sharerTags(view, seats, box, scale) {
  const labels = initials(view.players.map(({ name }) => name));
  const pitch = Math.max(...seats.map((seat) => tagWidth(labels[seat]))) + 3;
  const tags = seats.map((seat, index) => {
    const shift = (index - (seats.length - 1) / 2) * pitch;
    return h(
      "g",
      { transform: `translate(${shift} 0)`, style: { color: seatColour(view, seat) } },
      tagShape(labels[seat]),
    );
  });
  // They are one tag, so that on a small table they grow apart as they grow.
  return h("g", { transform: placed([box.x, box.y - box.height / 2 - 0.05], scale) }, h("g.tag.sharer", {}, tags));
}

/** Draws the arrow under the pile for a card that fits several, and the key that moves it. @param {View} view @param {Box} box */
function favouriteMark(view, box) {
  const colour = seatColour(view, view.seats[0]);
  const bottom = box.y + box.height / 2;
  return [
    h("path", { d: "M0 8l12 14h-24z", fill: colour, transform: placed([box.x, bottom]) }),
    view.pile_key && tag("key", keyLabel(view.pile_key), [box.x + 0.32, bottom + 0.15], { colour }),
  ];
}

/**
 * Draws each key at the foot of its card, and in a fan on the part that shows.
 * @param {View} view @param {Hand} hand @param {Map<string, string>} keysById
 */
function cardKeys(view, { cards, places, seat, scale = 1 }, keysById) {
  const isFan = places.length > 1 && Math.abs(places[1][0] - places[0][0]) < scale;
  const shift = isFan ? 0.25 * scale : 0;
  return places.map(([x, y], slot) => {
    const key = keysById.get(cards[slot]?.id ?? "");
    return key && tag("key", keyLabel(key), [x - shift, y + 0.78 * scale], { colour: seatColour(view, seat) });
  });
}

/** @param {Selection} selection @param {Mark} mark */
function drawMark({ layout, held }, { thing: id, text, colour }) {
  const box = layout.boxes.get(id);
  const thing = layout.things.get(id);
  if (!box || !thing || id === held?.piece) return null;
  const isHex = thing.grid === "hexes";
  // Squares and fields touch their neighbours, so their ring goes inside them.
  const isPacked = thing.grid === "squares" || (thing.kind === "panel" && id !== thing.id);
  const grown = isPacked ? -4 : 10;
  const cornerRadius = isPacked ? 9 : 13;
  const ring = isHex
    ? h("path", { d: hexagon(box.width * UNIT - 1) })
    : roundedRectangle("rect", box.width * UNIT + grown, box.height * UNIT + grown, cornerRadius);
  // A card in a hand draws its own ring, since one up here would cross its neighbours in a fan.
  const isCardInHand = thing.kind === "hand" && id !== thing.id;
  const aboveY = -box.height / 2 + (isHex ? 0.06 : -0.08);
  const noteY = hasTextAt(layout, thing, [box.x, box.y + aboveY]) ? box.height / 2 : aboveY;
  return h(
    "g.mark",
    { transform: placed([box.x, box.y]), style: { color: colour && css(colour) } },
    !isCardInHand && ring,
    text && tag("note", text, [0, noteY], { ink: colour && inkOn(colour) }),
  );
}

/** Returns whether the thing is a panel with writing at that point. @param {Layout} layout @param {Thing} thing @param {Point} point */
function hasTextAt(layout, thing, point) {
  if (thing.kind !== "panel") return false;
  return thing.fields.some(({ text }, index) => text && gapTo(layout.box(thing.parts[index + 1].id), point) <= 0);
}
