// How a choice shows. The server keeps the picks, and sends each step of a choice as an ordinary press.

/** @import {GameButton, View} from "./types.js" */

/** @param {View} view @param {string} part */
export function isPicked(view, part) {
  return view.presses[part]?.picked === true;
}

/** Returns `aria-pressed` for a part that can be picked, and otherwise `null`. @param {View} view @param {string} part */
export function pickState(view, part) {
  const picked = view.presses[part]?.picked ?? null;
  return picked === null ? null : `${picked}`;
}

/** A step of a choice may be tapped twice in a row, as a stepper is. @param {View} view @param {GameButton} button */
export function gameButtonProps(view, { id, key, disabled, picked }) {
  return {
    key: id,
    shortcut: key,
    class: ["game", picked && "picked"],
    "aria-disabled": disabled && "true",
    "data-repeats": pickState(view, id) !== null,
  };
}
