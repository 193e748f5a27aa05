// Buttons, each with its key where there is a keyboard.

import { h } from "../dom.js";
import { keyLabel } from "../input/keyboard.js";

/** @import {App} from "../app.js" */
/** @import {Child, Props} from "../dom.js" */
/** @import {Control} from "../net/types.js" */

/** @param {Child} label @param {() => void} action @param {Props} props `shortcut` is the name of its key. */
export function button(label, action, { shortcut = "", ...props } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // After a click, Space and Enter must go on meaning what the table says, not this button again.
    if (event.detail) /** @type {HTMLElement} */ (event.currentTarget).blur();
    action();
  };
  const key = keyLabel(shortcut);
  return h("button", { type: "button", onclick, ...props }, key && h("kbd", { "aria-hidden": "true" }, key), label);
}

/** @param {App} app @param {Control} control @param {Props} props */
export function controlButton(app, { name, label, key }, props = {}) {
  const isMain = key === "enter" || name === "resume" || name === "allow";
  return button(label, () => app.control(name), { key: name, shortcut: key, class: isMain && "main", ...props });
}
