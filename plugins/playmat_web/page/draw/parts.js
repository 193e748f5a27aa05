// What cards, tiles, cells and fields have in common: their names, their states, and where a player has them.

import { openTargets } from "../input/selection.js";
import { isPicked, pickState } from "../scene/choices.js";

/** @import {Selection} from "../input/selection.js" */

/** How closely a piece follows the pointer, and how quickly it goes to a target. */
const POINTER_LAG_MS = 22;
const TARGET_LAG_MS = 45;

/** Returns the id of a part's element. @param {string} part */
export function elementId(part) {
  return `thing-${encodeURIComponent(part)}`;
}

/**
 * Returns the props of a part's element: what it is called, whether it can be used, and its states as classes.
 * @param {Selection} selection @param {string} id @param {unknown[]} classes
 */
export function partProps(selection, id, classes = []) {
  const { held, focus, byKeys, refused, view, layout } = selection;
  const gesture = selection.gestureOf(id);
  const carry = held?.carry ?? selection.waitingCarry;
  const isUsable = Boolean(gesture || (carry && id in carry.targets));
  const states = {
    usable: isUsable,
    hinted: held ? held.carry.hints?.includes(id) : gesture?.hints?.length,
    held: held?.piece === id,
    aimed: held?.target === id,
    pointed: !held && isUsable && focus === id,
    chosen: byKeys && focus === id,
    refused: refused.has(id),
    picked: isPicked(view, id),
  };
  const stateClasses = Object.entries(states).map(([name, isOn]) => isOn && name);
  return {
    key: id,
    id: elementId(id),
    "data-id": id,
    role: isUsable ? "button" : "img",
    "aria-label": layout.parts.get(id)?.name,
    "aria-pressed": pickState(view, id) ?? (view.carries[id] && `${states.held}`),
    "data-pick": pickState(view, id) !== null,
    class: [...stateClasses, ...classes],
  };
}

/** Returns where the piece in hand, the one pointed at, or the one that waits, may go. @param {Selection} selection */
export function openPlaces({ held, focus, view, waitingCarry }) {
  const carry = held?.carry ?? view.carries[focus ?? ""] ?? waitingCarry;
  return new Set(carry ? openTargets(carry) : []);
}

/**
 * Returns where a piece is while the player holds it, or has sent it and awaits the answer; and otherwise `null`.
 * It `isLoose` when it is lifted but is neither over a target nor with the pointer.
 * @param {Selection} selection @param {string} piece
 * @param {{snaps?: boolean}} how With `snaps`, it leaves the pointer to sit on its target.
 */
export function carriedTo({ held, sent, layout }, piece, { snaps = false } = {}) {
  const isHeld = held?.piece === piece;
  const journey = isHeld ? held : sent.get(piece);
  if (!journey) return null;
  const { target, turn } = journey;
  if (isHeld && held.point && !(snaps && target)) {
    const [x, y] = held.point;
    return { x, y, turn, isHeld, isLoose: false, lag: POINTER_LAG_MS };
  }
  const { x, y } = layout.box(target ?? piece);
  return { x, y, turn, isHeld, isLoose: !target, lag: TARGET_LAG_MS };
}

/**
 * Returns the items with those that the player carries last, so that they are drawn on top.
 * @template {{id: string}} T
 * @param {Selection} selection @param {T[]} items
 */
export function carriedLast(selection, items) {
  const lying = items.filter(({ id }) => !carriedTo(selection, id));
  const carried = items.filter(({ id }) => carriedTo(selection, id));
  return [...lying, ...carried];
}
