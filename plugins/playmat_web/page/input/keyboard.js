// What each key does. Tab, and Enter or Space on a focused button, are left to the browser.

import { confirm, step, use } from "./arrows.js";

/** @import {App} from "../app.js" */
/** @import {Selection} from "./selection.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** @type {Record<string, string | undefined>} */
const LABELS = { escape: "Esc", backspace: "Bksp", delete: "Del", left: "←", right: "→", up: "↑", down: "↓", tab: "" };

export const TURN_KEY = "r";

/** Returns a key's name as it is printed on the key. @param {string} key */
export function keyLabel(key) {
  return LABELS[key] ?? key.charAt(0).toUpperCase() + key.slice(1);
}

/** @param {App} app @param {KeyboardEvent} event */
export function onKey(app, event) {
  const key = keyName(event);
  const target = event.target instanceof Element ? event.target : document.body;
  const isForButton = ["enter", "space"].includes(key) && target.closest("button, a, summary");
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (key === "tab" || isChord || isForButton || target.closest("input, select")) return;
  const action = meaning(app, key, event.shiftKey);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || STEPS[key]) action();
  app.redraw();
}

/** Returns the key's name as `playmat.ui` has it. A form that is filled in automatically sends no key. @param {KeyboardEvent} event */
function keyName({ key = "" }) {
  return key === " " ? "space" : key.toLowerCase().replace("arrow", "");
}

/** Returns what the key does just now, if anything. @param {App} app @param {string} key @param {boolean} isShifted @returns {(() => void) | undefined} */
function meaning(app, key, isShifted) {
  if (key === "f2") return () => app.toggle("patterns");
  if (key === "f3") return () => app.toggle("muted");
  if (!app.mat || !app.isPlaying) return;
  if (key === "f1" || key === "?") return () => app.open(app.sheet === "help" ? null : "help");
  if (app.sheet) return;
  const { selection } = app.mat;
  if (selection.held?.carry.turns && key === TURN_KEY) return () => selection.turn(isShifted ? -1 : 1);
  if (selection.held && key === "escape") return () => selection.putBack();
  const control = app.table?.controls.find((offered) => offered.key === key);
  if (control) return () => app.control(control.name);
  return app.table?.showing === "table" ? meaningInPlay(selection, key) : undefined;
}

/** @param {Selection} selection @param {string} key */
function meaningInPlay(selection, key) {
  const { view } = selection;
  const direction = STEPS[key];
  if (view.keys[key]) return () => use(selection, view.keys[key]);
  if (key === view.pile_key) return () => selection.favour(null);
  if (!selection.picks.length || (!direction && key !== "enter")) return;
  return () => {
    if (direction) step(selection, ...direction);
    else confirm(selection);
    focusOnChoice(selection);
  };
}

/**
 * Gives the browser's focus to the chosen button, or else to the mat. That shows which button is chosen, and a screen
 * reader follows the choice on the mat only while the mat has the focus.
 * @param {Selection} selection
 */
function focusOnChoice({ view, focus }) {
  const index = view.buttons.findIndex((button) => button.id === focus);
  const element = index < 0 ? document.getElementById("things") : document.querySelectorAll("button.game")[index];
  /** @type {HTMLElement | null} */ (element)?.focus({ preventScroll: index < 0 });
}
