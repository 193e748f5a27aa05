// Regroups a wide table for an upright phone. From the top down come the other seats' cards, drawn small; the boards
// and panels; the piles in the middle; and the player's own cards, as large as they can be. A watcher sits with the
// first seat.

import { CARD } from "./boxes.js";
import { blocksOf, measure, movedTo } from "./groups.js";
import { inRowsOf } from "./hands.js";
import { byKind } from "./kinds.js";

/** @import {Pile, Point, Thing, View} from "./types.js" */

/** @typedef {{things: Thing[], seat?: number}} Group The things of a seat, or some in the middle. */

// These are in table units.
/** The widths that are worth trying. A table that is too tall for the screen has room to be wider. */
export const WIDTHS = [4.9, 5.6, 6.4];
const GAP = 0.22;
const BADGE_HEIGHT = 0.62;
const OWN_BADGE_DROP = 0.42;
const PILE_PITCH = { across: 1.6, down: 1.68 };

const MOST_PILES_IN_A_ROW = 4;
/** What is not the player's to use is drawn at a scale within these. */
const SMALL = { least: 0.45, most: 0.72 };

/**
 * Returns the regrouped view and the scale of its boards and panels, or `null` if there is nothing to regroup.
 * @param {View} view @param {number} width
 * @returns {{view: View, scale: number} | null}
 */
export function upright(view, width = WIDTHS[0]) {
  const own = view.seats[0] ?? 0;
  const { piles, hands, tiles, cells, panels } = byKind(view.things.filter((thing) => thing.parts[0].box));
  const nearPanels = panels.filter(({ seat }) => seat === null || seat === own);
  const farPanels = panels.filter((panel) => !nearPanels.includes(panel));
  const loose = [...piles, ...hands, ...farPanels];
  const blocks = blocksOf([...cells, ...tiles, ...nearPanels], loose);
  const inBlocks = new Set(blocks.flat());
  const free = loose.filter((thing) => !inBlocks.has(thing));
  const [mine, ...others] = view.players.map((_, step) => {
    const seat = (own + step) % view.players.length;
    return { seat, things: free.filter((thing) => thing.seat === seat) };
  });
  const holdsCards = mine.things.length > 0;
  const isMixed = blocks.length > 1 || (blocks.length === 1 && free.length > 0);
  if (!holdsCards && !isMixed) return null;

  const stack = new Stack(view, own, width);
  const holders = others.filter(({ things }) => things.length);
  for (const row of rowsOf(holders, width)) stack.addRow(row, showOnlyBacks(holders) ? SMALL.least : SMALL.most);
  // The largest comes first, so that small things such as dice end up near the thumb.
  blocks.sort((first, second) => area(second) - area(first));
  const scale = Math.min(1, ...blocks.map((things) => scaleToFit([{ things }], width)));
  for (const things of blocks) stack.addRow([{ things }], scale);
  const middle = piles.filter((pile) => pile.seat === null && !inBlocks.has(pile));
  addMiddlePiles(stack, middle, own);
  if (mine.things.length) stack.addRow([{ seat: own, things: wrapped(mine.things, width) }], 1);
  return { view: stack.result(), scale };
}

/** Lays rows of groups out from the top down. */
class Stack {
  /** @type {Map<string, Thing>} */
  #things = new Map();
  /** @type {Map<number, Point>} */
  #badgePlaces = new Map();
  #top = 0;
  #view;
  #own;

  /** @param {View} view @param {number} own The seat at the bottom. @param {number} width */
  constructor(view, own, width) {
    this.width = width;
    this.#view = view;
    this.#own = own;
  }

  /** Adds the groups side by side. A badge goes above another seat's, and below one's own. @param {Group[]} groups @param {number} largestScale */
  addRow(groups, largestScale) {
    const scale = Math.min(largestScale, scaleToFit(groups, this.width));
    const height = scale * Math.max(...groups.map(({ things }) => measure(things).height));
    const isOwn = groups[0].seat === this.#own;
    const hasBadges = this.#view.badges.some((badge) => badge.at && groups.some(({ seat }) => seat === badge.seat));
    const top = hasBadges && !isOwn ? this.#top + BADGE_HEIGHT : this.#top;
    const badgeY = isOwn ? top + height + OWN_BADGE_DROP : top - BADGE_HEIGHT / 2 - 0.03;
    for (const [column, { things, seat }] of groups.entries()) {
      const x = (this.width * (column + 0.5)) / groups.length;
      for (const thing of movedTo(things, [x, top + height / 2], scale)) this.#things.set(thing.id, thing);
      if (seat !== undefined) this.#badgePlaces.set(seat, [x, badgeY]);
    }
    this.#top = top + height + (hasBadges ? GAP : 1.5 * GAP * scale);
  }

  /** Returns the view with its things in their new places. The badge of a seat with no row goes beside the mat. */
  result() {
    const view = this.#view;
    const things = view.things.map((thing) => this.#things.get(thing.id) ?? thing);
    const badges = view.badges.map((badge) => ({
      ...badge,
      at: badge.at && (this.#badgePlaces.get(badge.seat) ?? null),
    }));
    return { ...view, things, badges };
  }
}

/** The piles on which the player may not play get a small row of their own. @param {Stack} stack @param {Pile[]} piles @param {number} own */
function addMiddlePiles(stack, piles, own) {
  const closed = piles.filter((pile) => pile.shared_by.length > 0 && !pile.shared_by.includes(own));
  const open = piles.filter((pile) => !closed.includes(pile));
  if (closed.length) stack.addRow([{ things: inRows(closed, stack.width) }], SMALL.least);
  if (!open.length) return;
  const mustRearrange = closed.length > 0 || isLongLine(open, stack.width);
  stack.addRow([{ things: mustRearrange ? inRows(open, stack.width) : open }], 1);
}

/**
 * Returns the other seats in rows, still clockwise: in one if they fit, and otherwise with the player's neighbours
 * below the rest.
 * @param {Group[]} seats @param {number} width @returns {Group[][]}
 */
function rowsOf(seats, width) {
  if (!seats.length) return [];
  if (seats.length <= 2 || (seats.length === 3 && scaleToFit(seats, width) >= SMALL.least)) return [seats];
  return [...rowsOf(seats.slice(1, -1), width), [seats[0], seats[seats.length - 1]]];
}

/** Returns the scale at which the groups fit side by side. @param {Group[]} groups @param {number} width */
function scaleToFit(groups, width) {
  const room = groups.length > 1 ? width / groups.length - GAP : width;
  return room / Math.max(...groups.map(({ things }) => measure(things).width));
}

/** @param {Thing[]} things */
function area(things) {
  const { width, height } = measure(things);
  return width * height;
}

/** Returns whether the piles lie in one row that is too wide. @param {Pile[]} piles @param {number} width */
function isLongLine(piles, width) {
  const rows = new Set(piles.map((pile) => measure([pile]).y));
  return rows.size === 1 && measure(piles).width > width;
}

/** Returns the piles in even rows, in the order that they had from left to right. @param {Pile[]} piles @param {number} width */
function inRows(piles, width) {
  const rows = Math.ceil(piles.length / MOST_PILES_IN_A_ROW);
  const columns = Math.ceil(piles.length / rows);
  const across = Math.min(PILE_PITCH.across, (width - CARD.width) / (columns - 1));
  const leftToRight = [...piles].sort((first, second) => measure([first]).x - measure([second]).x);
  return leftToRight.flatMap((pile, index) => movedTo([pile], gridPlace(index, columns, across, PILE_PITCH.down)));
}

/** Returns the player's things, with a lone hand that is too wide put into more rows. @param {Thing[]} things @param {number} width @returns {Thing[]} */
function wrapped(things, width) {
  const [hand] = byKind(things).hands;
  if (!hand || things.length > 1 || measure(things).width <= width) return things;
  return [inRowsOf(hand, width)];
}

/** Returns whether all that they hold are the backs of hands. @param {Group[]} seats */
function showOnlyBacks(seats) {
  const things = seats.flatMap((seat) => seat.things);
  return things.every((thing) => thing.kind === "hand" && thing.cards.every((card) => !card?.face));
}

/** @param {number} index @param {number} columns @param {number} across @param {number} down @returns {Point} */
function gridPlace(index, columns, across, down) {
  return [across * (index % columns), down * Math.floor(index / columns)];
}
