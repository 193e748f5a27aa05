// What the page asks before a step that ends something, and for whom it ends.

import { h } from "../dom.js";
import { button } from "./buttons.js";

/** @import {App} from "../app.js" */
/** @import {Child} from "../dom.js" */
/** @import {Table} from "../net/types.js" */

/** @typedef {(app: App, table: Table) => [string, Child]} Question */

/** @type {Question} */
export function closing(app, { unfinished }) {
  const outcome = `This ends ${unfinished || "the evening"} for everybody, and the table's code stops working.`;
  return ["Close the table?", question(app, outcome, "Close the table", () => app.use("quit"))];
}

/** @type {Question} */
export function changingGame(app, { unfinished }) {
  const outcome = `This ends ${unfinished} for everybody, and takes you all to the lobby.`;
  return ["Choose a new game?", question(app, outcome, "End it", () => app.use("menu"))];
}

/** @type {Question} */
export function conceding(app, { bots }) {
  const hasOthers = (app.mat?.selection.view.players.length ?? 0) > 2 && bots.length > 0;
  return [
    "Concede?",
    [
      question(app, "You lose this game, and it ends for everybody.", "Concede", () => app.use("concede")),
      hasOthers && button("Let them play on: leave my seat to a bot", () => app.open("leave")),
    ],
  ];
}

/** @type {Question} */
export function leaving(app, { you, host, is_host: isHost }) {
  const leave = () => {
    app.send({ type: "bot", place: you.place });
    app.open(null);
  };
  const wayBack = isHost ? "" : ` You can ask ${host.name} for it back.`;
  return [
    "Leave your seat?",
    question(app, `A bot takes your seat, and the others play on.${wayBack}`, "Leave", leave),
  ];
}

/** @param {App} app @param {string} outcome @param {string} label @param {() => void} action */
function question(app, outcome, label, action) {
  return [
    h("p", {}, outcome),
    h(
      "p.buttons",
      {},
      button("Cancel", () => app.open(null), { class: "main" }),
      button(label, action, { class: "danger" }),
    ),
  ];
}
