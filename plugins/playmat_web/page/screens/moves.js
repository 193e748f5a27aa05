// What just happened: the latest moves in words.

import { h } from "../dom.js";

/** @import {View} from "../scene/types.js" */

/**
 * The list keeps its room while it is empty, so that the first move does not shift the mat. The newest move comes
 * first here, and the style sheet puts it last.
 * @param {View} view
 */
export function latestMoves({ moves, real_time }) {
  if (real_time) return null;
  return h(
    "div.moves",
    { key: "moves", tabindex: 0, role: "group", "aria-label": "Latest moves, newest first" },
    [...moves].reverse().map((move, age) => h("p", { "aria-live": age === 0 && "polite" }, move)),
  );
}

/** Returns the view's message, unless the newest move says the same. That leaves room for the prompt. @param {View} view */
export function unlistedMessage({ message, moves, real_time }) {
  const newest = moves.at(-1)?.toLowerCase();
  const isListed = !real_time && message && message.kind !== "refusal" && newest?.includes(message.text.toLowerCase());
  return isListed ? null : message;
}
