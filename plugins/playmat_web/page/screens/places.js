// Who sits where: taking a seat, watching, and what the opener may do with a seat.

import { h } from "../dom.js";
import { recall, remember } from "../storage.js";
import { button } from "./buttons.js";
import { options } from "./form.js";

/** @import {App} from "../app.js" */
/** @import {Place, Table} from "../net/types.js" */

/** For a guest with no place: their name, and the choice to play or watch. @param {App} app @param {Table} table */
export function joining(app, { you, places }) {
  if (you.place !== null) return null;
  const free = places.findIndex((place) => place.free);
  // The opener may have typed their name on the form already.
  const planned = you.opener && free >= 0 && !/^Player \d+$/.test(places[free].name) ? places[free].name : null;
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (free < 0) watch(app);
    else sit(app, free);
  };
  const input = h("input", {
    id: "name",
    type: "text",
    required: true,
    pattern: ".*\\S.*",
    maxlength: 40,
    autocomplete: "nickname",
    enterkeyhint: "go",
    after: (/** @type {HTMLInputElement} */ element) => {
      element.defaultValue = you.name ?? planned ?? recall("name") ?? "";
    },
  });
  return h(
    "form.joining",
    { onsubmit },
    h("label", { for: "name" }, "Your name"),
    input,
    h(
      "p.buttons",
      {},
      h("button.main", {}, free < 0 ? "Watch" : "Take a seat"),
      free >= 0 && button("Just watch", () => watch(app)),
    ),
  );
}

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

/** @param {App} app @param {Table} table @param {Place} place @param {number} index */
function placeRow(app, { you, bots, places }, place, index) {
  const { name, bot, guest, free, present } = place;
  const isOwn = you.place === index;
  const hasChoice = you.place === null && places.filter((other) => other.free).length > 1;
  const shown = guest ?? name;
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => app.send({ type: "bot", place: index, bot: target.value });
  const prompt = h("option", { value: "", disabled: true }, "Bot…");
  return h(
    "li",
    { class: [free && "free", (bot || present) && "present"] },
    h("span.who", {}, h("bdi", {}, shown), h("small", {}, placeState(place, isOwn))),
    free && hasChoice && button("Sit here", () => sit(app, index), { "aria-label": `Sit as ${name}` }),
    isOwn && button("Stand up", () => app.send({ type: "stand" })),
    you.opener &&
      !isOwn && [
        !free &&
          button("Free", () => app.send({ type: "free", place: index }), { "aria-label": `Free the seat of ${shown}` }),
        !bot &&
          bots.length > 0 &&
          h(
            "select",
            { value: "", onchange, "aria-label": `Give the seat of ${shown} to a bot` },
            prompt,
            options(bots),
          ),
      ],
  );
}

/** @param {Place} place @param {boolean} isOwn */
function placeState({ bot, free, present }, isOwn) {
  if (bot) return `${bot} bot`;
  if (free) return "free seat";
  if (isOwn) return "you";
  return present ? "here" : "away";
}

function nameBox() {
  return /** @type {HTMLInputElement} */ (document.getElementById("name"));
}

/** @param {App} app @param {number} place */
function sit(app, place) {
  if (!nameBox().reportValidity()) return;
  const name = nameBox().value.trim();
  remember("name", name);
  app.send({ type: "sit", place, name });
}

/** A name is not needed for this. @param {App} app */
function watch(app) {
  const name = nameBox().value.trim();
  if (name) {
    remember("name", name);
    app.send({ type: "name", name });
  }
  app.isWatching = true;
  app.open(null);
}
