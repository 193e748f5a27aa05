// Choosing, lifting and aiming with the arrow keys and Enter. It follows `playmat.ui.Keyboard`, and the scripts in
// tests/page hold the two together.

import { centre, distance, TOLERANCE } from "../scene/boxes.js";

/** @import {Point} from "../scene/types.js" */
/** @import {Selection} from "./selection.js" */

/** @typedef {Map<string, Point>} Stops Where the arrow keys can go, by id, in reading order. */

/** Does what Enter does: puts down, lifts, plays or presses. @param {Selection} selection */
export function confirm(selection) {
  const { held, focus, view } = selection;
  if (held?.target) {
    selection.focus = held.piece;
    selection.drop();
  } else if (held || !focus || !stopsOf(selection).has(focus)) {
    step(selection, 1, 0);
  } else if (view.carries[focus] && !view.carries[focus].quick) {
    selection.lift(focus);
    step(selection, 1, 0);
  } else {
    selection.use(focus);
  }
}

/** Does what the key of a card or a button does. A piece that it lifts is aimed too. @param {Selection} selection @param {string} id */
export function use(selection, id) {
  selection.use(id);
  if (selection.held?.piece === id) step(selection, 1, 0);
}

/**
 * Moves the focus. Left and right go through the stops as one reads; up and down go to the nearest in the next row.
 * @param {Selection} selection @param {number} across @param {number} down
 */
export function step(selection, across, down) {
  const { waiting } = selection.view;
  if (!selection.held && waiting && !stopsOf(selection).has(selection.focus ?? "")) selection.lift(waiting);
  const stops = stopsOf(selection);
  if (!stops.size) return;
  const here = selection.held ? selection.held.target : selection.focus;
  let stop;
  if (!here || !stops.has(here)) stop = firstStop(selection, stops);
  else if (across) stop = nextInOrder(stops, here, across);
  else stop = nearestInNextRow(stops, here, down);
  selection.byKeys = true;
  selection.focus = stop;
  selection.aim(stop);
}

/** Returns the targets of the piece in hand, or else all that starts a gesture. @param {Selection} selection @returns {Stops} */
function stopsOf({ held, picks, layout }) {
  /** @type {Stops} */
  const stops = new Map();
  if (held) {
    const { hints, targets } = held.carry;
    for (const id of Object.keys(targets)) {
      const box = layout.parts.get(id)?.box;
      if (box && (!hints?.length || hints.includes(id))) stops.set(id, centre(box));
    }
  } else {
    // Waiting tiles and buttons have no place in the scene, so they make a row below it.
    const below = layout.bounds.y + layout.bounds.height;
    for (const [number, id] of picks.entries()) {
      const box = layout.parts.get(id)?.box;
      stops.set(id, box ? centre(box) : [number, below]);
    }
  }
  return sortedBy(stops, ([x, y]) => [y, x]);
}

/**
 * Returns the nearest target for a piece in hand, and otherwise the first stop that is not known to be illegal.
 * @param {Selection} selection @param {Stops} stops
 */
function firstStop(selection, stops) {
  const { held, layout } = selection;
  const order = [...stops.keys()];
  if (!held) return order.find((id) => selection.gestureOf(id)?.hints?.length !== 0) ?? order[0];
  const home = layout.parts.get(held.piece)?.box;
  if (!home) return order[0];
  const [nearest] = sortedBy(stops, (place) => [distance(place, centre(home))]).keys();
  return nearest;
}

/** It wraps round at both ends. @param {Stops} stops @param {string} here @param {number} way */
function nextInOrder(stops, here, way) {
  const order = [...stops.keys()];
  return order[(order.indexOf(here) + way + order.length) % order.length];
}

/**
 * A tie goes right on the way down and left on the way up, so that one undoes the other.
 * @param {Stops} stops @param {string} here @param {number} down
 */
function nearestInNextRow(stops, here, down) {
  const [fromX, fromY] = stops.get(here) ?? [0, 0];
  const ahead = new Map([...stops].filter(([, [, y]]) => (y - fromY) * down > TOLERANCE));
  const [nearest = here] = sortedBy(ahead, ([x, y]) => [Math.abs(y - fromY), Math.abs(x - fromX), -down * x]).keys();
  return nearest;
}

/** Returns the stops sorted by the first measure in which they differ. @param {Stops} stops @param {(place: Point) => number[]} measures */
function sortedBy(stops, measures) {
  const sorted = [...stops].sort(([, first], [, second]) => {
    const others = measures(second);
    const gaps = measures(first).map((measure, index) => measure - others[index]);
    return gaps.find((gap) => Math.abs(gap) > TOLERANCE) ?? 0;
  });
  return new Map(sorted);
}
