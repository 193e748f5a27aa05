// Regroups a wide table of cards for an upright phone: the other seats small at the top, then the piles in the
// middle, then the player's own cards as large as they can be.

import { around, boxAt, CARD } from "./boxes.js";

/** @import {Hand, Pile, Point, View} from "./types.js" */

/** @typedef {Pile | Hand} Holder */
/** @typedef {{things: Holder[], seat?: number}} Group They keep their places among each other. */

/** All in table units. */
const WIDTH = 4.9;
const GAP = 0.22;
const BADGE_HEIGHT = 0.62;
const LEAST_PITCH = 0.55;
/** What is not the player's to use is drawn at a size within these. */
const SMALL = { least: 0.45, most: 0.72 };

/** `null` for a view that is not of cards alone, or in which the player has none. @param {View} view */
export function upright(view) {
  const holders = view.things.filter((thing) => thing.kind === "pile" || thing.kind === "hand");
  const [own] = view.seats;
  if (holders.length < view.things.length || !holders.some(({ seat }) => seat === own)) return null;
  const [mine, ...others] = view.players.map((_, step) => {
    const seat = (own + step) % view.players.length;
    return { seat, things: holders.filter((thing) => thing.seat === seat) };
  });
  const middle = holders.filter((thing) => thing.kind === "pile").filter((pile) => pile.seat === null);
  const isOpen = (/** @type {Pile} */ pile) => !pile.shared_by.length || pile.shared_by.includes(own);
  const closed = middle.filter((pile) => !isOpen(pile));
  const stack = new Stack(view);
  for (const row of rowsOf(others)) stack.add(row, SMALL.most);
  if (closed.length) stack.add([{ things: inLine(closed) }], SMALL.least);
  if (middle.length > closed.length)
    stack.add([{ things: closed.length || isLongLine(middle) ? inLine(middle.filter(isOpen)) : middle }], 1);
  stack.add([{ ...mine, things: wrapped(mine.things) }], 1);
  return { ...view, things: stack.things, badges: stack.badges };
}

/** Lays rows of groups out from the top down. */
class Stack {
  /** @type {Holder[]} */
  things = [];
  #top = 0;
  #own;

  /** @param {View} view */
  constructor({ badges, seats }) {
    this.badges = badges;
    this.#own = seats[0];
  }

  /** @param {Group[]} groups @param {number} largest */
  add(groups, largest) {
    const scale = Math.min(largest, fitting(groups));
    const height = scale * Math.max(...groups.map(({ things }) => measure(things).height));
    const [hasBadges, isOwn] = [groups[0].seat !== undefined, groups[0].seat === this.#own];
    const y = this.#top + height / 2 + (hasBadges && !isOwn ? BADGE_HEIGHT : 0);
    for (const [column, { things, seat }] of groups.entries()) {
      const x = (WIDTH * (column + 0.5)) / groups.length;
      const from = measure(things);
      /** @param {Point} point @returns {Point} */
      const move = (point) => [x + (point[0] - from.x) * scale, y + (point[1] - from.y) * scale];
      for (const thing of things) {
        this.things.push(
          thing.kind === "pile"
            ? { ...thing, scale, at: move(thing.at) }
            : { ...thing, scale, places: thing.places.map(move) },
        );
      }
      /** @type {Point} */
      const at = [x, isOwn ? y + height / 2 + 0.42 : this.#top + BADGE_HEIGHT / 2 - 0.03];
      this.badges = this.badges.map((badge) => (badge.seat === seat ? { ...badge, at } : badge));
    }
    this.#top = y + height / 2 + (hasBadges ? GAP : 1.5 * GAP);
  }
}

/**
 * The other seats, still clockwise: in one row if they fit, and otherwise the player's neighbours below the rest.
 * @param {Group[]} seats @returns {Group[][]}
 */
function rowsOf(seats) {
  if (!seats.length) return [];
  if (seats.length <= 2 || (seats.length === 3 && fitting(seats) >= SMALL.least)) return [seats];
  return [...rowsOf(seats.slice(1, -1)), [seats[0], seats[seats.length - 1]]];
}

/** The scale at which they fit side by side. @param {Group[]} groups */
function fitting(groups) {
  const room = WIDTH / groups.length - (groups.length > 1 ? GAP : 0);
  return room / Math.max(...groups.map(({ things }) => measure(things).width));
}

/** @param {Holder[]} things */
function measure(things) {
  const places = things.flatMap((thing) => (thing.kind === "pile" ? [thing.at] : thing.places));
  return around(places.map((place) => boxAt(place, CARD)));
}

/** @param {Pile[]} piles */
function isLongLine(piles) {
  return measure(piles).width > WIDTH && piles.every(({ at }) => at[1] === piles[0].at[1]);
}

/** Up to four in a row, in the order that they had from left to right. @param {Pile[]} piles @returns {Pile[]} */
function inLine(piles) {
  const across = Math.ceil(piles.length / Math.ceil(piles.length / 4));
  const pitch = across < 4 ? 1.6 : (WIDTH - 1) / 3;
  return [...piles]
    .sort((a, b) => a.at[0] - b.at[0])
    .map((pile, index) => ({ ...pile, at: [pitch * (index % across), 1.68 * Math.floor(index / across)] }));
}

/** A lone hand that is too wide goes into more rows. @param {Holder[]} things @returns {Holder[]} */
function wrapped(things) {
  const [hand] = things;
  if (things.length > 1 || hand.kind !== "hand" || measure(things).width <= WIDTH) return things;
  // A card with a corner index can be read when most of it is covered.
  const mayOverlap = hand.cards.every((card) => !card?.face || card.face.text);
  // Empty slots at the end may share one place.
  const count = new Set(hand.places.map(String)).size;
  const rows = Math.ceil(count / (1 + Math.floor((WIDTH - 1) / (mayOverlap ? LEAST_PITCH : 1.1))));
  const across = Math.ceil(count / rows);
  const [pitch, drop] = [Math.min(1.12, (WIDTH - 1) / (across - 1)), mayOverlap ? 0.85 : 1.5];
  const slots = hand.places.map((_, slot) => Math.min(slot, count - 1));
  return [{ ...hand, places: slots.map((slot) => [pitch * (slot % across), drop * Math.floor(slot / across)]) }];
}
