// Choosing, lifting and aiming with the arrow keys and Enter. It follows `playmat.ui.Keyboard`.

import { openTargets } from "./selection.js";

/** @import {Layout} from "../scene/layout.js" */
/** @import {Selection} from "./selection.js" */

/** What Enter does: put down, lift or press. @param {Selection} selection */
export function confirm(selection) {
  const { held, focus, view } = selection;
  if (held?.target) {
    selection.focus = held.piece;
    selection.drop();
  } else if (held || !focus || !stops(selection).includes(focus)) {
    step(selection, 1, 0);
  } else {
    use(selection, focus, focus in view.carries && !view.carries[focus]?.quick);
  }
}

/** What the key of a card or a button does. @param {Selection} selection @param {string} thing */
export function use(selection, thing, mustLift = false) {
  if (mustLift) selection.lift(thing);
  else selection.use(thing);
  if (selection.held?.piece === thing) step(selection, 1, 0);
}

/**
 * Left and right go through the stops as one reads; up and down go to the nearest in the next row.
 * @param {Selection} selection @param {number} across @param {number} down
 */
export function step(selection, across, down) {
  const { layout, view } = selection;
  if (!selection.held && view.waiting && !stops(selection).includes(selection.focus ?? "")) {
    selection.lift(view.waiting);
  }
  const order = stops(selection);
  if (!order.length) return;
  const here = order.indexOf((selection.held ? selection.held.target : selection.focus) ?? "");
  let stop;
  if (here < 0) stop = firstStop(selection, order);
  else if (across) stop = order[(here + across + order.length) % order.length];
  else stop = inNextRow(layout, order[here], order, down);
  Object.assign(selection, { byKeys: true, focus: stop });
  selection.aim(stop);
}

/** Where the arrow keys can go, in reading order. Buttons are reached by Tab. @param {Selection} selection */
function stops({ held, picks, layout }) {
  const targets = held && (held.carry.hints?.length ? openTargets(held.carry) : Object.keys(held.carry.targets));
  return least(
    (targets ?? picks).filter((id) => layout.boxes.has(id)),
    (id) => [layout.box(id).y, layout.box(id).x],
  );
}

/**
 * The nearest target for a piece in hand; otherwise the first thing that is not known to be illegal.
 * @param {Selection} selection @param {string[]} order
 */
function firstStop(selection, order) {
  const { held, layout } = selection;
  if (!held) return order.find((stop) => selection.gestureOf(stop)?.hints?.length !== 0) ?? order[0];
  const { x, y } = layout.box(held.piece);
  return least(order, (id) => [Math.hypot(layout.box(id).x - x, layout.box(id).y - y)])[0];
}

/**
 * A tie goes right on the way down and left on the way up, so that one undoes the other.
 * @param {Layout} layout @param {string} here @param {string[]} order @param {number} down
 */
function inNextRow(layout, here, order, down) {
  const from = layout.box(here);
  const ahead = order.filter((id) => (layout.box(id).y - from.y) * down > 0.01);
  const nearest = least(ahead, (id) => {
    const { x, y } = layout.box(id);
    return [Math.abs(y - from.y), Math.abs(x - from.x), -down * x];
  });
  return nearest[0] ?? here;
}

/** Sorted by the first measure in which they differ. @param {string[]} ids @param {(id: string) => number[]} measure */
function least(ids, measure) {
  return [...ids].sort((a, b) => {
    const others = measure(b);
    const gaps = measure(a).map((value, index) => value - others[index]);
    return gaps.find((gap) => Math.abs(gap) > 0.01) ?? 0;
  });
}
