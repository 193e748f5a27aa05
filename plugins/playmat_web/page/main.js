// Starts the page, and draws the screen that its state calls for.

import { App } from "./app.js";
import { callForAttention } from "./attention.js";
import { h, patch } from "./dom.js";
import { DEFINITIONS } from "./draw/paint.js";
import { onKey } from "./input/keyboard.js";
import { dropSecondTaps } from "./input/second_tap.js";
import { homeScreen } from "./screens/home.js";
import { lobbyScreen } from "./screens/lobby.js";
import { arrivalScreen } from "./screens/name.js";
import { alerts, endScreen, waitScreen } from "./screens/notices.js";
import { sheet } from "./screens/sheets.js";
import { stoppedScreen } from "./screens/stopped.js";
import { tableScreen } from "./screens/table.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const code = location.pathname.match(/\/([a-z0-9]+)$/i)?.[1].toUpperCase() ?? "";
const app = new App(code, redraw);
let isDrawQueued = false;

function redraw() {
  if (!isDrawQueued) queueMicrotask(draw);
  isDrawQueued = true;
}

function draw() {
  isDrawQueued = false;
  callForAttention(app);
  // Closing the dialog, before it is removed, gives the focus back to where it was.
  if (!app.sheet) root.querySelector("dialog")?.close();
  root.classList.toggle("patterns", app.settings.patterns);
  patch(root, describePage());
}

/** Returns all that the page should show. The browser tests draw it afresh, and compare that with the page. */
export function describePage() {
  return [h("svg.definitions", { "aria-hidden": "true" }, DEFINITIONS), screen(), sheet(app), alerts(app)];
}

function screen() {
  const { table, mat, ending } = app;
  if (!code) return homeScreen(app);
  if (ending) return endScreen(ending);
  if (app.stop) return stoppedScreen(app, app.stop);
  if (app.isOpening) return waitScreen("Opening the table where it was left…");
  if (table && app.isArriving && !app.isStarting) return arrivalScreen(app, table);
  if (table && mat && app.isPlaying) return tableScreen(app, table, mat);
  if (table?.showing === "lobby" && app.form && !app.isArriving) return lobbyScreen(app, table, app.form);
  return waitScreen(`Joining ${code}…`);
}

dropSecondTaps();
// A link that differs only after its "#" does not load the page again by itself.
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => onKey(app, event));
redraw();
