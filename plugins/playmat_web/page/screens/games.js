// The games as cards. The host picks one, and everybody else sees which.

import { h } from "../dom.js";
import { still } from "../draw/still.js";
import { button } from "./buttons.js";
import { sentence } from "./notices.js";

/** @import {App} from "../app.js" */
/** @import {Description} from "../dom.js" */
/** @import {GameCard, Row, Table} from "../net/types.js" */

/** @type {WeakMap<GameCard, Description>} */
const pictures = new WeakMap();

/** @param {App} app @param {Table} table @param {Row[]} rows */
export function gameCards(app, table, rows) {
  const row = rows.find(({ id }) => id === "game");
  const chosen = app.games.find(({ title }) => title === row?.value);
  if (!row || !chosen) return null;
  if (!table.is_host) {
    return h(
      "div.chosen-game",
      {},
      picture(chosen),
      h("div", {}, h("h3", {}, chosen.title), h("p.help", {}, row.help)),
    );
  }
  /** @param {GameCard} game */
  const card = (game) =>
    button([picture(game), h("span", {}, game.title)], () => game === chosen || app.setRow("game", game.title), {
      key: game.title,
      class: "game-card",
      "aria-pressed": `${game === chosen}`,
    });
  return [
    h("div.game-cards", { role: "group", "aria-label": "Games" }, app.games.map(card)),
    h("p.help", {}, row.help),
    row.problem && h("p.problem", {}, sentence(row.problem)),
  ];
}

/** A game with nothing on its table gets its first letter. @param {GameCard} game */
function picture(game) {
  if (!pictures.has(game)) {
    const drawn = game.picture ? still(game.picture) : h("b", { "aria-hidden": "true" }, [...game.title][0]);
    pictures.set(game, h("span.picture", {}, drawn));
  }
  return pictures.get(game);
}
