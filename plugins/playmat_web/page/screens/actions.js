// The buttons under the mat. Each kind has a place of its own, so that one which comes or goes never pushes another
// under a finger: Pause at the left, Undo at the right, the way on between them, and the rest in a row above.

import { h } from "../dom.js";
import { TURN_KEY } from "../input/keyboard.js";
import { gameButtonProps } from "../scene/choices.js";
import { button, controlButton } from "./buttons.js";
import { icon } from "./icons.js";
import { sentence } from "./notices.js";
import { seatButtons } from "./places.js";

/** @import {App} from "../app.js" */
/** @import {Held, Selection} from "../input/selection.js" */
/** @import {Control, Table} from "../net/types.js" */
/** @import {View} from "../scene/types.js" */

/** @typedef {"above" | "left" | "middle" | "right"} Place */

/** The controls that are not here stay in the menu, out of reach of a stray thumb. @type {Record<string, Place>} */
const PLACES = {
  pause: "left",
  undo: "right",
  ready: "middle",
  resume: "middle",
  next: "middle",
  again: "middle",
  reveal: "middle",
  allow: "middle",
  refuse: "middle",
  skip: "above",
  menu: "above",
  replay: "above",
};
/** @type {Record<string, Place>} */
const PLACES_IN_REPLAY = {
  back: "above",
  step: "above",
  slower: "above",
  faster: "above",
  pause: "left",
  resume: "left",
  next: "left",
  again: "left",
  "leave-replay": "right",
};

/** @param {App} app @param {Table} table @param {Selection} selection */
export function actions(app, table, selection) {
  const { view, held } = selection;
  const isReplay = view.awaited.what === "watch";
  // A card in a race is in hand only for a moment.
  const isHolding = held && !held.carry.quick;
  /** @param {Place} place */
  const controlsAt = (place) =>
    table.controls
      .filter((control) => !isHolding && placeOf(control, view) === place)
      .map((control) => controlButton(app, control, { "data-repeats": isReplay && place === "above" }));
  return h(
    "div.actions",
    { class: [isReplay && "replay", isHolding && "holding"] },
    h("div.about-seats", {}, seatButtons(app, table)),
    h("div.above", {}, controlsAt("above")),
    h("div.left", {}, controlsAt("left")),
    h(
      "div.middle",
      {},
      isHolding ? pieceButtons(app, selection, held) : gameButtons(app, selection),
      controlsAt("middle"),
    ),
    h("div.right", {}, controlsAt("right")),
  );
}

/** @param {Control} control @param {View} view @returns {Place | undefined} */
function placeOf({ name }, { awaited, stage }) {
  if (awaited.what === "watch") return PLACES_IN_REPLAY[name];
  const isUnderWay = stage === "running" || stage === "paused";
  return name === "menu" && isUnderWay ? undefined : PLACES[name];
}

/** @param {App} app @param {Selection} selection */
function gameButtons(app, selection) {
  return selection.view.buttons.map((offered) => {
    const press = redrawing(app, () => selection.use(offered.id));
    return button(sentence(offered.label), press, gameButtonProps(selection.view, offered));
  });
}

/** @param {App} app @param {Selection} selection @param {Held} held */
function pieceButtons(app, selection, { carry, target }) {
  /** @param {"turn-left" | "turn-right"} name @param {string} label @param {number} way */
  function turnButton(name, label, way, shortcut = "") {
    const turn = redrawing(app, () => selection.turn(way));
    return button(icon(name), turn, { key: name, "aria-label": label, "data-repeats": true, shortcut, class: "game" });
  }
  const putBack = redrawing(app, () => selection.putBack());
  const putDown = redrawing(app, () => selection.drop());
  return [
    button("Put back", putBack, { key: "put-back", shortcut: "escape" }),
    carry.turns && [
      turnButton("turn-left", "Turn left", -1),
      turnButton("turn-right", "Turn right", 1, TURN_KEY),
      button("Put down", putDown, { key: "put-down", shortcut: "enter", class: "main", disabled: !target }),
    ],
  ];
}

/** @param {App} app @param {() => void} action */
function redrawing(app, action) {
  return () => {
    action();
    app.redraw();
  };
}
