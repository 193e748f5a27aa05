// Lays the player's own hand out anew, to suit the shape of the screen.

import { around, boxAt, CARD } from "./boxes.js";
import { measure } from "./groups.js";
import { byKind } from "./kinds.js";

/** @import {Hand, Point, View} from "./types.js" */

// These are in table units.
/** The spacing of the cards in a hand, when they may overlap and when they may not. */
const FANNED = { leastAcross: 0.55, down: 0.85 };
const APART = { leastAcross: 1.1, down: 1.5 };
const WIDEST_PITCH = 1.12;
/** The room for a hand on a wide screen. */
const WIDE = 10.3;
/** Fewer cards than this have room side by side, and keep the places that the game gave them. */
const SHORTEST_FAN = 8;

/** Returns the hand in as few rows of that width as it can have. @param {Hand} hand @param {number} width @returns {Hand} */
export function inRowsOf(hand, width) {
  const spacing = canBeFanned(hand) ? FANNED : APART;
  // Empty slots at the end may share one place.
  const count = new Set(hand.places.map(String)).size;
  const mostInARow = 1 + Math.floor((width - CARD.width) / spacing.leastAcross);
  const columns = Math.ceil(count / Math.ceil(count / mostInARow));
  const across = Math.min(WIDEST_PITCH, (width - CARD.width) / (columns - 1));
  const { x, y, height } = measure([hand]);
  const [left, top] = [x - (across * (columns - 1)) / 2, y - height / 2 + CARD.height / 2];
  /** @type {Point[]} */
  const places = hand.places.map((_, slot) => {
    const index = Math.min(slot, count - 1);
    return [left + across * (index % columns), top + spacing.down * Math.floor(index / columns)];
  });
  const slots = places.map((place) => boxAt(place, CARD));
  const boxes = [around(slots), ...slots.filter((_, slot) => hand.cards[slot])];
  return { ...hand, places, parts: hand.parts.map((part, index) => ({ ...part, box: boxes[index] })) };
}

/**
 * Returns the view with the player's fan spread across a wide screen, or `null` unless a fan has the bottom of the
 * table to itself.
 * @param {View} view @returns {View | null}
 */
export function withHandSpread(view) {
  const things = view.things.filter((thing) => thing.parts[0].box);
  const hand = byKind(things).hands.find(({ seat }) => seat === view.seats[0]);
  if (!hand || hand.places.length < SHORTEST_FAN || !hand.cards.every((card) => card?.face?.text)) return null;
  const before = measure([hand]);
  const rest = measure(things.filter((thing) => thing !== hand));
  if (rest.y + rest.height / 2 > before.y - before.height / 2) return null;
  const spread = inRowsOf(hand, WIDE);
  const growth = measure([spread]).height - before.height;
  /** @type {View["badges"]} */
  const badges = view.badges.map((badge) =>
    badge.at && badge.at[1] > before.y + before.height / 2
      ? { ...badge, at: [badge.at[0], badge.at[1] + growth] }
      : badge,
  );
  return { ...view, things: view.things.map((thing) => (thing === hand ? spread : thing)), badges };
}

/** A card with a corner index can be read when most of it is covered. @param {Hand} hand */
function canBeFanned({ cards }) {
  return cards.every((card) => !card?.face || card.face.text);
}
