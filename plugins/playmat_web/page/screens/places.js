// Who sits where, what each guest may do with a seat, and the requests for one.

import { h } from "../dom.js";
import { button } from "./buttons.js";
import { options } from "./form.js";
import { icon } from "./icons.js";

/** @import {App} from "../app.js" */
/** @import {Place, Table} from "../net/types.js" */

/** @param {App} app @param {Table} table */
export function placeList(app, table) {
  return [
    h(
      "ol.places",
      {},
      table.places.map((place, index) => placeRow(app, table, place, index)),
    ),
    table.watchers.length > 0 &&
      h(
        "p.help",
        {},
        "Watching: ",
        table.watchers.map((name, index) => [index > 0 && ", ", h("bdi", {}, name)]),
      ),
  ];
}

/** Why this guest has no seat and how to get one, and the requests that the host must answer. @param {App} app @param {Table} table */
export function seatNotices(app, table) {
  const { you, notice, asked_for: askedFor } = table;
  const maySit = you.place === null && askedFor === null && (table.showing === "lobby" || you.name === null);
  return [
    notice && h("p.notice-text", { role: "status" }, notice),
    askedFor !== null && button("Stop waiting", () => app.send({ type: "stand" })),
    maySit && button("Take a seat", () => sit(app, table, null), { class: "main" }),
  ];
}

/** @param {App} app @param {Table} table */
export function requests(app, table) {
  return table.requests.map(({ number, text }) => {
    /** @param {boolean} allow */
    const settle = (allow) => () => app.send({ type: "settle", request: number, allow });
    return h(
      "div.request",
      { key: number },
      h("p", {}, text),
      table.showing !== "lobby" && h("p.help", {}, "They will see whatever that seat holds. Check who is asking."),
      h("p.buttons", {}, button("Say no", settle(false)), button("Give the seat", settle(true), { class: "main" })),
    );
  });
}

/** The buttons for a game's screen, which are there only while something has to be done about a seat. @param {App} app @param {Table} table */
export function seatButtons(app, table) {
  const open = () => app.open("places");
  const isShort = table.places.some(({ bot, present, free }) => !bot && !present && !(free && table.shared_screen));
  if (table.requests.length) return button("Somebody asks for a seat", open, { key: "request", class: "main" });
  if (table.can_stand_in) return standInButton(app, table);
  return isShort && (table.is_host || table.you.place === null) && button("Seats", open, { key: "seats" });
}

/** @param {App} app @param {Table} table */
export function standInButton(app, { host }) {
  return button(`Stand in for ${host.name}`, () => app.send({ type: "stand-in" }), { key: "stand-in", class: "main" });
}

/** @param {App} app @param {Table} table @param {number | null} place */
function sit(app, { you }, place) {
  if (you.name === null) app.watch(false);
  else app.send({ type: "sit", place });
}

/** @param {App} app @param {Table} table @param {Place} place @param {number} index */
function placeRow(app, table, place, index) {
  const isLobby = table.showing === "lobby";
  const isUnnamed = isLobby && place.free && /^(Player|You)( \d+)*$/.test(place.name);
  return h(
    "li",
    { class: [place.free && "free", place.bot && "bot", place.present && "present"] },
    h(
      "span.avatar",
      { "aria-hidden": "true" },
      place.bot ? icon("bot") : !place.free && [...place.name][0].toUpperCase(),
    ),
    h(
      "span.who",
      {},
      h("bdi", {}, isUnnamed ? "Empty seat" : place.name),
      h("small", {}, placeState(table, place, index)),
    ),
    isLobby ? lobbyControls(app, table, place, index) : gameControls(app, table, place, index),
  );
}

/** @param {Table} table @param {Place} place @param {number} index */
function placeState({ you, showing, shared_screen: hasSharedScreen }, { bot, free, present, host }, index) {
  if (bot) return `${bot} bot`;
  if (free && hasSharedScreen) return "at the big screen";
  if (free) return showing === "lobby" ? "waiting for somebody to join" : "empty seat";
  return [you.place === index && "you", host && "host", !present && "away"].filter(Boolean).join(" · ") || "here";
}

/** Whether this guest may give the seat away. A stand-in may not, from under somebody. @param {Table} table @param {Place} place */
function mayGive({ is_host: isHost, you, showing }, { present, bot }) {
  return isHost && (you.opener || !(present || (bot && showing !== "lobby")));
}

/** @param {App} app @param {Table} table @param {Place} place @param {number} index */
function lobbyControls(app, table, place, index) {
  if (table.you.place === index) return button("Change", () => app.open("you"), { class: "quiet" });
  if (!mayGive(table, place)) return null;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => app.send({ type: "bot", place: index, bot: target.value });
  const isNeeded = place.free && table.places.length <= table.fewest;
  const remove = () => app.send({ type: "free", place: index });
  return [
    place.bot &&
      h("select", { value: place.bot, onchange, "aria-label": `How ${place.name} plays` }, options(table.bots)),
    !isNeeded && button(icon("close"), remove, { class: "plain", "aria-label": `Remove ${place.name}` }),
  ];
}

/** @param {App} app @param {Table} table @param {Place} place @param {number} index */
function gameControls(app, table, place, index) {
  const { you, bots } = table;
  if (you.place === index) return bots.length > 0 && button("Leave", () => app.open("leave"));
  const mayAsk = you.place === null && table.asked_for === null && !place.present;
  const toBot = () => app.send({ type: "bot", place: index });
  const free = () => app.send({ type: "free", place: index });
  return [
    mayAsk && button("Sit here", () => sit(app, table, index), { "aria-label": `Take over from ${place.name}` }),
    mayGive(table, place) && [
      !place.bot && bots.length > 0 && button("Bot", toBot, { "aria-label": `Give ${place.name}'s seat to a bot` }),
      !place.free && button("Free", free, { "aria-label": `Free ${place.name}'s seat` }),
    ],
  ];
}
