// What cards, tiles and pieces on cells have in common: their names, their states, and where a player has them.

import { thingName } from "../scene/names.js";

/** @import {Selection} from "../input/selection.js" */
/** @import {Card, Thing} from "../scene/types.js" */

/** The id of a thing's element. @param {string} thing */
export function elementId(thing) {
  return `thing-${encodeURIComponent(thing)}`;
}

/**
 * The props of a thing's element: what it is called, whether it can be used, and its states for the style sheet.
 * @param {Selection} selection @param {Thing | Card} thing @param {unknown[]} classes
 */
export function thingProps(selection, thing, classes = []) {
  const [{ id }, { held, focus, byKeys, refused, view }] = [thing, selection];
  const gesture = selection.gestureOf(id);
  const targets = (held?.carry ?? view.carries[view.waiting ?? ""])?.targets ?? {};
  const isUsable = Boolean(gesture) || id in targets;
  const isHinted = held ? held.carry.hints?.includes(id) : gesture?.hints?.length;
  const states = {
    usable: isUsable,
    hinted: isHinted,
    held: held?.piece === id,
    aimed: held?.target === id,
    pointed: !held && isUsable && focus === id,
    chosen: byKeys && focus === id,
    refused: refused.has(id),
  };
  return {
    key: id,
    id: elementId(id),
    "data-id": id,
    role: isUsable ? "button" : "img",
    "aria-label": thingName(thing),
    "aria-pressed": view.carries[id] && `${states.held}`,
    class: [...Object.entries(states).map(([name, isOn]) => isOn && name), ...classes],
  };
}

/**
 * Where a piece is while the player holds it, or has sent it and awaits the answer; otherwise `null`.
 * @param {Selection} selection @param {string} piece @param {boolean} snaps Whether a target draws it from the pointer.
 */
export function carriedTo({ held, sent, layout }, piece, snaps) {
  const way = held?.piece === piece ? held : sent.get(piece);
  if (!way) return null;
  const point = way === held && !(snaps && way.target) && held.point;
  const { x, y } = point ? { x: point[0], y: point[1] } : layout.box(way.target ?? piece);
  return { x, y, turn: way.turn, isHeld: way === held, isLoose: !way.target && !point, lag: point ? 22 : 45 };
}
