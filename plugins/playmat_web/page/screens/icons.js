// The page's own symbols, as strokes on a grid of 24.

import { h } from "../dom.js";

const ICONS = {
  bot: "M6 9h12v10H6zM12 9V5M9.5 13v1M14.5 13v1M3.5 13v2M20.5 13v2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 8l4.5 4L12 5l3.5 7L20 8l-2 10H6z",
  help: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 2.7M12 18.8v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M5 7h14M5 12h14M5 17h14",
  plus: "M12 5v14M5 12h14",
  "turn-left": "M5.5 9.5A7 7 0 1 1 5.6 15M4.5 4.5v5.2h5.2",
  "turn-right": "M18.5 9.5A7 7 0 1 0 18.4 15M19.5 4.5v5.2h-5.2",
};

/** @param {keyof typeof ICONS} name @param {string} label What it says, unless the words beside it do. */
export function icon(name, label = "") {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h("svg.icon", { viewBox: "0 0 24 24", ...meaning }, h("path", { d: ICONS[name] }));
}
