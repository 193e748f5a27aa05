// The goal, the rules in force, and how to play on this device.

import { h } from "../dom.js";

/** @import {View} from "../scene/types.js" */

/** @param {View} view */
export function help(view) {
  return h(
    "div.briefing",
    {},
    paragraphs("dl", houseRulesFirst(view.briefing)),
    view.seats.length > 0 && [paragraphs("dl.for-touch", view.touch_help), paragraphs("dl.for-keys", view.key_help)],
  );
}

/** The goal and the rules alone, for the lobby. @param {string[][]} entries */
export function briefing(entries) {
  return h("div.briefing", {}, paragraphs("dl", houseRulesFirst(entries)));
}

/** A phone has room for one section, and these are what nobody knows yet. @param {string[][]} entries */
function houseRulesFirst(entries) {
  const houseRules = entries.filter(([heading]) => heading === "House rules");
  return [...houseRules, ...entries.filter((entry) => !houseRules.includes(entry))];
}

/** @param {string} tag @param {string[][]} entries */
function paragraphs(tag, entries) {
  return h(
    tag,
    {},
    entries.map(
      ([heading, text]) => text && [h("dt", {}, heading), ...text.split("\n").map((line) => h("dd", {}, line))],
    ),
  );
}
