// The home page: give a name, and host a table, join one, or go back to one.

import { h } from "../dom.js";
import { carriedBy, linkTo } from "../fragment.js";
import { visits } from "../storage.js";
import { button } from "./buttons.js";
import { nameField, takeName } from "./name.js";
import { LOGO, sentence } from "./notices.js";

/** @import {App} from "../app.js" */

const MOST_TABLES = 4;
const CODE = /^[B-DF-HJ-NP-TV-XZ]{6}$/;

/** @param {App} app */
export function homeScreen(app) {
  const { ending, carried } = app;
  const ownTables = Object.entries(visits()).slice(0, MOST_TABLES);
  return h(
    "main.door",
    { key: "home" },
    h("header", {}, LOGO, h("h1", {}, "playmat"), h("p.help", {}, "Games for everybody in the room")),
    h(
      "section.panel",
      {},
      nameField(),
      !ending && button("Host a game", () => host(app), { class: "main", disabled: !app.isWelcome || app.isStarting }),
      !ending && carried.file && h("p.help", {}, "Your table will start with the game and rules from your link."),
      ending && ending.code !== "join-only" && h("p.problem", { role: "alert" }, sentence(ending.text)),
      !ending && h("p.or", {}, "or join one"),
      codeBox(app),
    ),
    app.openTables && openTables(app, app.openTables),
    ownTables.length > 0 &&
      h(
        "nav.buttons",
        { "aria-label": "Your tables" },
        ownTables.map(([code, { title }]) =>
          h("a.button", { href: code }, `Back to ${title ?? "table"} `, h("small", {}, code)),
        ),
      ),
  );
}

/** For whoever has come by the link in the server's console. @param {App} app @param {{code: string, names: string[]}[]} tables */
function openTables({ carried: { key } }, tables) {
  return h(
    "section.panel",
    {},
    h("h2", {}, "Become the host of a table"),
    tables.length === 0 && h("p.help", {}, "No table is open."),
    tables.map(({ code, names }) =>
      h("a.button", { href: linkTo(code, { key }) }, h("bdi", {}, names.join(", ")), h("small", {}, code)),
    ),
  );
}

/** @param {App} app */
function host(app) {
  if (takeName()) app.begin({ type: "open" });
}

/** @param {App} app */
function codeBox(app) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    join(app, `${new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code")}`.trim());
  };
  return h(
    "form.inline",
    { onsubmit },
    h("input.code", {
      type: "text",
      name: "code",
      "aria-label": "Table code",
      placeholder: "Table code",
      required: true,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "go",
    }),
    h("button", {}, "Join"),
  );
}

/** @param {App} app @param {string} typed A code, a table's link, or a set-up's link from any server. */
function join(app, typed) {
  const { file } = carriedBy(typed);
  const code = (
    typed
      .replace(/[\s./]+$/, "")
      .split("/")
      .at(-1) ?? ""
  )
    .replace(/[\s-]/g, "")
    .toUpperCase();
  if (file) {
    app.carried.file = file;
    host(app);
  } else if (!CODE.test(code)) {
    app.complain(`"${typed.slice(0, 40)}" is not a table's code. A code has six letters, and no vowels.`);
  } else if (takeName()) {
    location.assign(linkTo(code, { joins: true, key: app.carried.key }));
  }
}
