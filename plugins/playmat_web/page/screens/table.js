// The game's screen: a heading, the mat, what is going on, and the buttons.

import { h } from "../dom.js";
import { badgesBeside } from "../draw/badges.js";
import { actions } from "./actions.js";
import { button } from "./buttons.js";
import { help } from "./help.js";
import { icon } from "./icons.js";
import { latestMoves, unlistedMessage } from "./moves.js";
import { sentence } from "./notices.js";
import { bracket, standings } from "./series.js";

/** @import {App} from "../app.js" */
/** @import {Selection} from "../input/selection.js" */
/** @import {Mat} from "../mat.js" */
/** @import {Table} from "../net/types.js" */
/** @import {View} from "../scene/types.js" */

/** @param {App} app @param {Table} table @param {Mat} mat */
export function tableScreen(app, table, mat) {
  const { selection } = mat;
  const { view } = selection;
  const isReady = table.showing === "ready";
  const series = (view.standings && standings(view.standings)) || (view.bracket && bracket(view.bracket));
  const hasMat = !series && (!isReady || view.things.length > 0);
  const [others, own] = [false, true].map((isOwn) => (series || isReady ? [] : badgesBeside(selection, isOwn)));
  return h(
    "main.table",
    {
      key: "table",
      class: [
        isReady && "ready",
        app.isLost && "cut-off",
        !hasMat && !series && "bare",
        others.length + own.length > 0 && "seated",
      ],
    },
    heading(app, table, view),
    h("div.seats.others", {}, others),
    series || (hasMat && mat.draw()),
    h("div.seats.own", {}, own),
    status(selection, app.sheet ? "" : app.news),
    isReady && h("div.rules", { tabindex: 0, role: "group", "aria-label": "How to play" }, help(view)),
    actions(app, table, selection),
  );
}

/** @param {App} app @param {Table} table @param {View} view */
function heading(app, { title, you }, { banner, caption, winners }) {
  const about = [you.place === null && "Watching", caption].filter(Boolean).join(" · ");
  return h(
    "header",
    { class: banner && "with-banner" },
    h("h1", {}, title),
    h(
      "div.banner",
      { role: "status" },
      banner && h("p", { key: banner, class: [winners?.length && "won", banner.length > 44 && "long"] }, banner),
    ),
    h(
      "nav",
      {},
      button(icon("help"), () => app.open("help"), { "aria-label": "Help", title: "Help (F1)", class: "plain" }),
      button(icon("menu"), () => app.open("menu"), { "aria-label": "Menu", title: "Menu", class: "plain" }),
    ),
    about && h("p.caption", {}, about),
  );
}

/**
 * Why the move in hand would be refused, news of the table, the latest message, or the prompt; then the notes.
 * @param {Selection} selection @param {string} news
 */
function status({ view, previews, held }, news) {
  const preview = held && previews.latest;
  const lock = view.locks.find(({ seat }) => view.seats.includes(seat));
  const refusal = preview && !preview.things ? preview.text : lock?.text;
  const message = news ? { text: news, kind: "notice" } : unlistedMessage(view);
  const { text, kind } = refusal ? { text: refusal, kind: "refusal" } : (message ?? { text: view.prompt, kind: "" });
  return h(
    "div.status",
    {},
    h("p.said", { role: "status", class: kind }, kind ? sentence(text) : text),
    view.notes.map((note) => h("p.note", {}, note)),
    view.stage !== "set-up" && latestMoves(view),
  );
}
