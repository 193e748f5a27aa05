// What can be opened over the screen: the help, the menu, the places, and a question before a last step.

import { h } from "../dom.js";
import { button, controlButton } from "./buttons.js";
import { help } from "./help.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { alerts } from "./notices.js";
import { joining, placeList } from "./places.js";

/** @import {App, Sheet} from "../app.js" */
/** @import {Child} from "../dom.js" */
/** @import {Table} from "../net/types.js" */

/** @type {Record<Sheet, (app: App, table: Table) => [string, Child]>} */
const SHEETS = {
  help: (app) => ["Help", app.mat && help(app.mat.selection.view)],
  menu: (app, table) => ["Menu", menu(app, table)],
  places: (app, table) => [
    "Players",
    [joining(app, table), placeList(app, table), app.invitation && invitation(app.invitation)],
  ],
  quit: (app) => ["Close the table?", question(app, "quit", "The match ends for everybody.", "Close the table")],
  concede: (app) => ["Concede?", question(app, "concede", "You give this game up as lost.", "Concede")],
};

/** @param {App} app */
export function sheet(app) {
  if (!app.sheet || !app.table) return null;
  const [title, content] = SHEETS[app.sheet](app, app.table);
  const close = () => app.open(null);
  return h(
    "dialog",
    {
      key: app.sheet,
      "aria-label": title,
      after: (/** @type {HTMLDialogElement} */ dialog) => dialog.open || dialog.showModal(),
      oncancel: close,
      // Only the backdrop is the dialog itself.
      onclick: (/** @type {Event} */ event) => void (event.target === event.currentTarget && close()),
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
    h("a.button", { href: "./" }, "Home"),
  );
}

/** @param {App} app @param {string} control @param {string} outcome @param {string} label */
function question(app, control, outcome, label) {
  return [
    h("p", {}, outcome),
    h(
      "p.buttons",
      {},
      button("Cancel", () => app.open(null), { class: "main" }),
      button(label, () => app.control(control), { class: "danger" }),
    ),
  ];
}
