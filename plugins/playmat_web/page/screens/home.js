// The home page: join a table by its code, go back to one, or open one.

import { h } from "../dom.js";
import { visits } from "../storage.js";
import { form } from "./form.js";
import { LOGO, sentence } from "./notices.js";

/** @import {App} from "../app.js" */

const MOST_TABLES = 4;

/** @param {App} app */
export function homeScreen(app) {
  const { ending } = app;
  const tables = Object.entries(visits()).slice(0, MOST_TABLES);
  return h(
    "main.sheets.home",
    { key: "home" },
    h("header", {}, LOGO, h("h1", {}, "playmat")),
    h(
      "section.panel",
      {},
      h("h2", {}, "Join a table"),
      CODE_BOX,
      tables.length > 0 &&
        h(
          "nav.buttons",
          { "aria-label": "Your tables" },
          tables.map(([code, { title }]) =>
            h("a.button", { href: code }, `Back to ${title ?? "table"} `, h("small", {}, code)),
          ),
        ),
    ),
    ending
      ? ending.code !== "join-only" && h("p.problem", { role: "alert" }, sentence(ending.text))
      : openTablePanel(app),
  );
}

/** @param {App} app */
function openTablePanel(app) {
  const body = app.rows ? form(app, app.rows) : h("p.help", {}, "Loading…");
  return h("section.panel", {}, h("h2", {}, "Open a table"), body);
}

/** @param {SubmitEvent} event */
function join(event) {
  event.preventDefault();
  const code = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code");
  location.assign(`${code}`.replaceAll(" ", "").toUpperCase());
}

const CODE_BOX = h(
  "form.inline",
  { onsubmit: join },
  h("input.code", {
    type: "text",
    name: "code",
    "aria-label": "Table code",
    placeholder: "Code",
    required: true,
    pattern: " *([B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z] *){6}",
    title: "Six letters, with no vowels",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  }),
  h("button", {}, "Join"),
);
