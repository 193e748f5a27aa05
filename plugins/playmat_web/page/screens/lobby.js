// A table between games: who is here, which game, and under what rules.

import { h } from "../dom.js";
import { button, controlButton } from "./buttons.js";
import { gameCards } from "./games.js";
import { icon } from "./icons.js";
import { invitation } from "./invitation.js";
import { LOGO, sentence } from "./notices.js";
import { placeList, seatNotices, standInButton } from "./places.js";
import { houseRules } from "./rules.js";
import { makeRuleButton, nextProposal } from "./sentences.js";

/** @import {App} from "../app.js" */
/** @import {Form, Table} from "../net/types.js" */

/** @param {App} app @param {Table} table @param {Form} form */
export function lobbyScreen(app, table, form) {
  const addBot = () => app.send({ type: "bot" });
  return h(
    "main.lobby",
    { key: "lobby" },
    h(
      "header",
      {},
      h("a", { href: "./", "aria-label": "Home" }, LOGO),
      h("h1", {}, table.title),
      button([icon("help"), "How to play"], () => app.open("help"), { class: "quiet" }),
    ),
    h(
      "div.columns",
      {},
      h(
        "div.column",
        {},
        h(
          "section.panel",
          {},
          h(
            "header",
            {},
            h("h2", {}, "Players"),
            table.is_host && table.bots.length > 0 && button("Add a bot", addBot),
          ),
          placeList(app, table),
          seatNotices(app, table),
          app.invitation && invitation(app.invitation),
        ),
      ),
      h(
        "div.column",
        {},
        h("section.panel", {}, h("h2", {}, "Game"), gameCards(app, table, form.rows)),
        h("section.panel", {}, houseRules(app, table, form)),
        h(
          "p.buttons",
          {},
          button("Keep or share", () => app.open("share"), { class: "quiet" }),
          table.controls.map((control) => controlButton(app, { ...control, key: "" })),
        ),
      ),
    ),
    footer(app, table, form),
  );
}

/** @param {App} app @param {Table} table @param {Form} form */
function footer(app, table, form) {
  const hasProblem = form.rows.some((row) => row.problem);
  const status = app.isStarting ? "Starting…" : table.status;
  return h(
    "footer",
    {},
    nextProposal(app, table),
    table.requests.length > 0
      ? button("Somebody asks for a seat", () => app.open("places"), { class: "request-call" })
      : h("p", { role: "status", class: hasProblem ? "problem" : "help" }, sentence(status)),
    makeRuleButton(app, table, form),
    table.is_host && startButton(app, table, hasProblem),
    table.can_stand_in && standInButton(app, table),
  );
}

/** Bots take the seats that are still empty. @param {App} app @param {Table} table @param {boolean} hasProblem */
function startButton(app, { can_start: canStart, places, bots }, hasProblem) {
  const empty = places.filter((place) => place.free).length;
  const needsBots = !canStart && !hasProblem && empty > 0 && bots.length > 0;
  const whom = empty === 1 ? "a bot" : `${empty} bots`;
  return button(needsBots ? `Start with ${whom}` : "Start", () => app.begin({ type: "start", with_bots: needsBots }), {
    key: "start",
    class: "main",
    disabled: app.isStarting || (!canStart && !needsBots),
  });
}
