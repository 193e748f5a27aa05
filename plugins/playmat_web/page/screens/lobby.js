// A table's page before play: the lobby, and the start screen.

import { h } from "../dom.js";
import { button, controlButton } from "./buttons.js";
import { form } from "./form.js";
import { invitation } from "./invitation.js";
import { LOGO, waitScreen } from "./notices.js";
import { joining, placeList } from "./places.js";

/** @import {App} from "../app.js" */
/** @import {Table} from "../net/types.js" */

/** @param {App} app @param {Table} table */
export function lobbyScreen(app, table) {
  const { you, places } = table;
  const isJoining = you.place === null && (!app.isWatching || places.some((place) => place.free));
  const start = () => app.send({ type: "start" });
  return h(
    "main.sheets.lobby",
    { key: "lobby" },
    h("header", {}, h("a", { href: "./", "aria-label": "Home" }, LOGO), h("h1", {}, table.title)),
    h("section.panel", {}, h("h2", {}, "Players"), isJoining && joining(app, table), placeList(app, table)),
    app.invitation && h("section.panel", {}, h("h2", {}, "Invite"), invitation(app.invitation)),
    h(
      "p.buttons.controls",
      {},
      table.showing === "lobby" && table.controls.map((control) => controlButton(app, { ...control, key: "" })),
    ),
    table.showing === "lobby" &&
      h(
        "footer",
        {},
        h("p.help", { role: "status" }, progress(app, table)),
        you.opener && button("Start", start, { class: "main", disabled: !table.can_start }),
      ),
  );
}

/** @param {App} app @param {Table} table */
function progress({ isWatching }, { you, places, can_start: canStart }) {
  const free = places.filter((place) => place.free).length;
  const watching = isWatching && you.place === null ? "You are watching. " : "";
  if (canStart) return `${watching}Everybody is here.`;
  if (free) return `${watching}Waiting for ${free} more ${free > 1 ? "players" : "player"}.`;
  return `${watching}Waiting for ${you.opener ? "those who are away" : "whoever opened the table to start"}.`;
}

/** @param {App} app @param {Table} table */
export function menuScreen(app, table) {
  if (!table.you.opener || !app.rows) return waitScreen("The next game is being chosen…");
  const back = table.controls.filter((control) => control.name === "close-menu");
  return h(
    "main.sheets",
    { key: "menu" },
    h(
      "header",
      {},
      LOGO,
      h("h1", {}, "Next game"),
      back.map((control) => controlButton(app, { ...control, key: "" })),
    ),
    h("section.panel", {}, form(app, app.rows)),
  );
}
