// A table that cannot run: why, and what can be done about it.

import { h } from "../dom.js";
import { button } from "./buttons.js";
import { LOGO } from "./notices.js";

/** @import {App} from "../app.js" */
/** @import {Stop} from "../net/types.js" */

/** @param {App} app @param {Stop} stop */
export function stoppedScreen(app, stop) {
  if (app.sheet === "quit") return closingQuestion(app);
  const offers = (/** @type {string} */ name) => stop.controls.includes(name);
  return h(
    "main.notice.stopped",
    { key: "stopped" },
    LOGO,
    h("h1", {}, "This table has stopped"),
    h("p", { role: "status" }, stop.isAgain && "It has stopped again. ", stop.why),
    h("p.help", {}, advice(stop)),
    h(
      "p.buttons",
      {},
      offers("retry") && button("Try again", () => use(app, "retry"), { key: "retry", class: "main" }),
      offers("menu") && button("Choose another game", () => use(app, "menu"), { key: "menu" }),
      offers("quit") && button("Close the table", () => app.open("quit"), { key: "quit" }),
      h("a.button", { key: "home", href: "./" }, "Home"),
    ),
  );
}

/** @param {Stop} stop */
function advice({ controls, host }) {
  if (controls.includes("menu")) return "It is kept. Try again to go on where it stopped, or choose another game.";
  if (controls.includes("retry") && !host) return "It is kept, and can be tried again.";
  return `It is kept. Waiting for ${host ?? "the host"} to try again or to choose another game.`;
}

/** @param {App} app */
function closingQuestion(app) {
  return h(
    "main.notice.stopped",
    { key: "closing" },
    LOGO,
    h("h1", {}, "Close the table?"),
    h("p", {}, "It ends for everybody."),
    h(
      "p.buttons",
      {},
      button("Cancel", () => app.open(null), { class: "main" }),
      button("Close the table", () => use(app, "quit"), { class: "danger" }),
    ),
  );
}

/** @param {App} app @param {string} name */
function use(app, name) {
  app.send({ type: "control", name });
  app.open(null);
}
