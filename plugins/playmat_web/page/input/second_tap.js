// Drops the second tap of a double tap, on every screen. The first has changed what lies under the finger, or is
// about to, so the second would play a card or press a button that nobody has had time to see.

import { distance } from "../scene/boxes.js";

/** @import {Point} from "../scene/types.js" */

/** A tap that begins this soon after the last one ended, and this near it, is a second tap. */
export const SECOND_TAP = { ms: 400, pixels: 30 };
/** The cards of a fan lie closer than that. A tap that has come this far, to another part of a choice, is meant. */
const NEXT_PICK_PIXELS = 12;

export function dropSecondTaps() {
  /** Where each contact that counts began, by pointer id. @type {Map<number, {place: Point, pick: Element | null}>} */
  const starts = new Map();
  /** @type {{place: Point, time: number, control: Element | null, pick: Element | null} | null} */
  let last = null;
  let isDropping = false;

  /** @param {PointerEvent} event */
  function onDown(event) {
    const isSoon = last !== null && event.timeStamp - last.time < SECOND_TAP.ms;
    const pick = pickOf(event);
    const isNextPick = pick && last?.pick && pick !== last.pick;
    const reach = isNextPick ? NEXT_PICK_PIXELS : SECOND_TAP.pixels;
    const isNear = last !== null && distance(placeOf(event), last.place) < reach;
    isDropping = isSoon && isNear && !isMeantTwice(event, last?.control ?? null);
    if (isDropping) event.stopPropagation();
    else starts.set(event.pointerId, { place: placeOf(event), pick });
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    const start = starts.get(event.pointerId);
    starts.delete(event.pointerId);
    if (start && distance(start.place, placeOf(event)) < SECOND_TAP.pixels) {
      last = { ...start, time: event.timeStamp, control: controlOf(event) };
    }
  }

  /** @param {MouseEvent} event */
  function onMouse(event) {
    // A key or a screen reader clicks with a count of 0.
    if (!isDropping || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
}

/** @param {PointerEvent} event @param {Element | null} lastControl */
function isMeantTwice(event, lastControl) {
  const target = /** @type {Element} */ (event.target);
  const control = controlOf(event);
  const repeats = control === lastControl && control?.matches("[data-repeats], input[type='text'], textarea");
  const turnsDraggedPiece = !event.isPrimary && target.closest(".holding");
  // With a mouse, the right button turns a tile and a double click on one asks for an undo.
  const isMouseGesture = event.pointerType === "mouse" && (event.button !== 0 || target.closest(".tile"));
  return Boolean(repeats || turnsDraggedPiece || isMouseGesture);
}

/** @param {Event} event */
function controlOf({ target }) {
  return /** @type {Element} */ (target).closest("button, input, textarea");
}

/** @param {Event} event */
function pickOf({ target }) {
  return /** @type {Element} */ (target).closest("[data-pick]");
}

/** @param {MouseEvent} event @returns {Point} */
function placeOf({ clientX, clientY }) {
  return [clientX, clientY];
}
