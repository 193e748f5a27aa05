// What can be opened over the screen: the help, the menu, the places, and a question before a last step.

import { h } from "../dom.js";
import { button, controlButton } from "./buttons.js";
import { ruleEditor } from "./editor.js";
import { briefing, help } from "./help.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { nameForm } from "./name.js";
import { alerts } from "./notices.js";
import { placeList, requests, seatNotices } from "./places.js";
import { changingGame, closing, conceding, leaving } from "./questions.js";
import { ruleGroup } from "./rules.js";
import { sharing } from "./share.js";

/** @import {App, Sheet} from "../app.js" */
/** @import {Child} from "../dom.js" */
/** @import {Message, Table} from "../net/types.js" */

/** @type {Record<Sheet, (app: App, table: Table) => [string, Child]>} */
const SHEETS = {
  help: (app) => ["Help", app.isPlaying && app.mat ? help(app.mat.selection.view) : briefing(app.form?.help ?? [])],
  menu: (app, table) => ["Menu", menu(app, table)],
  places: (app, table) => [
    "Players",
    [
      requests(app, table),
      seatNotices(app, table),
      placeList(app, table),
      app.invitation && invitation(app.invitation),
    ],
  ],
  you: (app) => ["Your seat", ownSeat(app)],
  rules: (app) => [app.group, app.form && ruleGroup(app, app.form.rows)],
  editor: (app) => (app.editor ? ruleEditor(app, app.editor) : ["", null]),
  share: (app, table) => ["Keep or share this set-up", app.form && sharing(app, table, app.form)],
  quit: closing,
  "new-game": changingGame,
  concede: conceding,
  leave: leaving,
};

/** @param {App} app */
export function sheet(app) {
  if (!app.sheet || !app.table) return null;
  const [title, content] = SHEETS[app.sheet](app, app.table);
  const isEditor = app.sheet === "editor";
  const close = () => (isEditor ? app.stopMakingRule() : app.open(null));
  return h(
    "dialog",
    {
      key: app.sheet,
      class: [["rules", "places"].includes(app.sheet) && "from-top", isEditor && "editor"],
      "aria-label": title,
      after: (/** @type {HTMLDialogElement} */ dialog) => dialog.open || dialog.showModal(),
      oncancel: close,
      // Only the backdrop is the dialog itself. A stray tap on it must not throw a half-made rule away.
      onclick: (/** @type {Event} */ event) => void (event.target === event.currentTarget && !isEditor && close()),
    },
    h("header", {}, h("h2", {}, title), button(icon("close"), close, { "aria-label": "Close", class: "plain" })),
    h("div.content", { tabindex: -1, autofocus: true }, content),
    alerts(app),
  );
}

/** @param {App} app @param {Table} table */
function menu(app, table) {
  const { patterns, muted } = app.settings;
  return h(
    "div.menu",
    {},
    button("Players and invitation", () => app.open("places")),
    button("Patterns on colours", () => app.toggle("patterns"), { shortcut: "f2", "aria-pressed": `${patterns}` }),
    button("Sound", () => app.toggle("muted"), { shortcut: "f3", "aria-pressed": `${!muted}` }),
    h("hr"),
    table.controls.map((control) => controlButton(app, control)),
    table.you.place !== null && table.bots.length > 0 && button("Leave my seat to a bot", () => app.open("leave")),
    h("a.button", { href: "./" }, "Home"),
  );
}

/** @param {App} app */
function ownSeat(app) {
  /** @param {Message} message */
  const send = (message) => {
    app.send(message);
    app.open(null);
  };
  return [
    nameForm("Change my name", (name) => send({ type: "name", name })),
    button("Sit this one out", () => send({ type: "stand" })),
  ];
}
