// What shows between the games of a series: a bracket, or a table of standings.

import { h } from "../dom.js";
import { bringIntoView } from "./scrolling.js";

/** @import {Bracket, Pairing, Standings} from "../scene/types.js" */

/** @param {Bracket} bracket */
export function bracket({ rounds, titles, current }) {
  const inView = current ?? [rounds.length - 1, 0];
  return h(
    "div.series",
    { key: "bracket", tabindex: 0, role: "group", "aria-label": "Bracket" },
    h(
      "div.bracket",
      {},
      rounds.map((pairings, round) =>
        h(
          "section",
          {},
          h("h2", {}, titles[round]),
          h(
            "ol",
            {},
            pairings.map((pairing, index) =>
              drawPairing(pairing, isAt(current, round, index), isAt(inView, round, index)),
            ),
          ),
        ),
      ),
    ),
  );
}

/** @param {number[] | null} place @param {number} round @param {number} index */
function isAt(place, round, index) {
  return place?.[0] === round && place[1] === index;
}

/** @param {Pairing} pairing @param {boolean} isNext @param {boolean} mustShow */
function drawPairing({ names, wins, winner, note }, isNext, mustShow) {
  const remark = note || (names.length === 1 && "bye") || (isNext && "next");
  return h(
    "li",
    { "aria-current": isNext && "true", after: mustShow ? bringIntoView : null },
    names.map((name, side) =>
      h(
        "p",
        { class: [!name && "unknown", winner && (name === winner ? "winner" : "loser")] },
        h("bdi", {}, name ?? "?"),
        wins.some(Boolean) && h("b", {}, `${wins[side] ?? ""}`),
      ),
    ),
    remark && h("small", {}, remark),
  );
}

/** @param {Standings} standings */
export function standings({ title, columns, rows, current }) {
  /** @param {string[]} row */
  const drawRow = ([name, ...cells]) =>
    h(
      "tr",
      {
        key: name,
        "aria-current": current.includes(name) && "true",
        after: name === current[0] ? bringIntoView : null,
      },
      h("th", { scope: "row" }, h("bdi", {}, name)),
      cells.map((cell) => h("td", {}, cell)),
    );
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  return h(
    "div.series",
    { key: "standings", tabindex: 0, role: "group", "aria-label": "Standings" },
    h(
      "table.standings",
      {},
      h("caption", {}, title),
      h("thead", {}, h("tr", {}, h("td"), headings)),
      h("tbody", {}, rows.map(drawRow)),
    ),
  );
}
