// The goal, the rules in force, and how to play on this device.

import { h } from "../dom.js";

/** @import {View} from "../scene/types.js" */

/** @param {View} view */
export function help(view) {
  return h(
    "div.briefing",
    {},
    paragraphs("dl", view.briefing),
    view.seats.length > 0 && [paragraphs("dl.for-touch", touchHelp(view)), paragraphs("dl.for-keys", view.key_help)],
  );
}

/** @param {string} tag @param {string[][]} entries */
function paragraphs(tag, entries) {
  return h(
    tag,
    {},
    entries.map(([heading, text]) => text && [h("dt", {}, heading), h("dd", {}, text)]),
  );
}

/** @param {View} view */
function touchHelp({ things, real_time: isRace, carries }) {
  /** @param {string} kind */
  const has = (kind) => things.some((thing) => thing.kind === kind);
  let text = "Tap a cell or a button.";
  if (has("tile")) {
    text =
      "Drag a tile, or tap it and then a cell. It shows what it would do: turn it with the arrows, and tap it again to put it down.";
  } else if (has("hand") || has("pile")) {
    text = "Tap a card to play it, or drag it to a pile.";
    if (isRace) text += " If it fits several it goes on the marked one; tap a pile to move the mark.";
  } else if (Object.keys(carries).length) {
    text = "Drag a piece, or tap it and then where it is to go.";
  }
  return [["Touch", text]];
}
