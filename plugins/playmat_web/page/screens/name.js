// Asks somebody for their name, which the browser then remembers.

import { h } from "../dom.js";
import { recall, remember } from "../storage.js";
import { button } from "./buttons.js";
import { LOGO } from "./notices.js";

/** @import {App} from "../app.js" */
/** @import {Table} from "../net/types.js" */

export function nameField() {
  const input = h("input", {
    id: "name",
    type: "text",
    required: true,
    pattern: ".*\\S.*",
    maxlength: 40,
    autocomplete: "nickname",
    enterkeyhint: "go",
    after: (/** @type {HTMLInputElement} */ element) => {
      element.defaultValue = recall("name") ?? "";
    },
  });
  return h("label.name", {}, h("span", {}, "Your name"), input);
}

/** Returns the name in the field, or has the browser ask for one and returns "". */
export function takeName() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("name"));
  if (!field.reportValidity()) return "";
  remember("name", field.value.trim());
  return field.value.trim();
}

/** @param {string} label @param {(name: string) => void} use */
export function nameForm(label, use) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const name = takeName();
    if (name) use(name);
  };
  return h("form.stack", { onsubmit }, nameField(), h("button.main", {}, label));
}

/** What somebody sees who has come to a table by its link. @param {App} app @param {Table} table */
export function arrivalScreen(app, table) {
  const names = table.places.flatMap(({ guest }) => guest ?? []);
  return h(
    "main.door",
    { key: "arrival" },
    h(
      "header",
      {},
      h("a", { href: "./", "aria-label": "Home" }, LOGO),
      h("h1", {}, table.title),
      h("p.help", {}, names.length ? ["At this table: ", h("bdi", {}, names.join(", "))] : "Nobody has sat down yet"),
    ),
    h("section.panel", {}, table.asked_for === null ? choices(app, table) : request(app, table)),
  );
}

/** @param {App} app @param {Table} table */
function choices(app, table) {
  /** @param {string} name */
  const sit = (name) => app.send({ type: "sit", name });
  const away = table.places.filter(({ guest, present }) => guest && !present);
  return [
    table.was_unseated && h("p.notice-text", { role: "status" }, table.notice),
    nameForm("Join", sit),
    away.map(({ name }) => button(`I am ${name}: ask for my seat back`, () => sit(name), { key: name })),
    button("Just watch", () => app.watch(true)),
  ];
}

/** @param {App} app @param {Table} table */
function request(app, table) {
  return [
    h("p.notice-text", { role: "status" }, table.notice),
    button("Stop waiting", () => app.send({ type: "stand" })),
  ];
}
