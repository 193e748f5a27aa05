// All that the page knows, and how each message from the server changes it.

import { Mat } from "./mat.js";
import { Decoder } from "./net/decoder.js";
import { Link } from "./net/link.js";
import { Sound } from "./sound.js";
import { noteVisit, recall, remember, visits } from "./storage.js";

/** @import {Invitation, Message, Row, Send, Stop, Table} from "./net/types.js" */

/** @typedef {"help" | "menu" | "places" | "quit" | "concede"} Sheet */

const PROBLEM_MS = 5000;

export class App {
  /** @type {Invitation | null} */
  invitation = null;
  /** @type {Table | null} */
  table = null;
  /** The start screen's form. @type {Row[] | null} */
  rows = null;
  /** @type {Mat | null} */
  mat = null;
  /** What lies over the screen. @type {Sheet | null} */
  sheet = null;
  /** Why the server has closed the connection for good. @type {{code: string, text: string} | null} */
  ending = null;
  /** Why the table cannot run, and what this guest may do about it. @type {Stop | null} */
  stop = null;
  /** The server is playing a long log back, and will show the table after that. */
  isOpening = false;
  /** What the server says about saving the table, by subject, until it is dismissed. @type {Map<string, string>} */
  notices = new Map();
  /** What the server has just refused. */
  problem = "";
  /** The connection is down, and the page is trying to connect again. */
  isLost = false;
  /** What is known of why. @type {import("./net/link.js").Outage} */
  outage = "brief";
  /** The guest has chosen not to take a free place. */
  isWatching = false;
  settings = { patterns: Boolean(recall("patterns")), muted: Boolean(recall("muted")) };
  #decoder = new Decoder();
  #sound = new Sound();
  #problemTimer = 0;
  #link;

  /** @param {string} code The table's, or "" on the home page. @param {() => void} redraw */
  constructor(code, redraw) {
    this.code = code;
    this.redraw = redraw;
    this.#link = new Link(code ? `ws/${code}` : "ws", {
      hello: () => ({ type: "hello", ...this.#stored() }),
      hear: (message) => {
        this.#hear(message);
        redraw();
      },
      lost: (outage) => {
        this.outage = outage;
        this.isLost = true;
        this.mat?.selection.abandon();
        redraw();
      },
    });
  }

  /** Whether the game is on the screen, rather than the form or the places. */
  get isPlaying() {
    const { table } = this;
    if (!table || !this.mat || this.ending || !["ready", "table"].includes(table.showing)) return false;
    return this.isWatching || table.you.place !== null || !table.places.some((place) => place.free);
  }

  /** @type {Send} */
  send = (message) => this.#link.send(message);

  /** Uses one of the table's controls, but asks first before one that cannot be taken back. @param {string} name */
  control = (name) => {
    if (!this.table?.controls.some((control) => control.name === name)) return;
    if ((name === "quit" || name === "concede") && this.sheet !== name) return this.open(name);
    this.send({ type: "control", name });
    this.mat?.selection.putBack();
    this.open(null);
  };

  /** @param {Sheet | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.redraw();
  }

  /** @param {"patterns" | "muted"} setting */
  toggle(setting) {
    this.settings[setting] = !this.settings[setting];
    remember(setting, this.settings[setting]);
    this.redraw();
  }

  /** Returns what the browser has stored for `hello`: a table's token, or the last set-up. */
  #stored() {
    return this.code ? { token: visits()[this.code]?.token } : { remember: recall("set-up") ?? undefined };
  }

  /** @param {Message} message */
  #hear(message) {
    switch (message.type) {
      case "welcome":
        this.#decoder = new Decoder();
        this.#sound.cues = message.sounds;
        this.invitation = message.code && { code: message.code, link: message.link, qr: message.qr };
        this.isLost = this.isOpening = false;
        this.stop = null;
        return this.mat?.selection.abandon();
      case "opening":
      case "stopped":
        return this.#takeHalt(message);
      case "notice":
        return message.text ? this.notices.set(message.about, message.text) : this.notices.delete(message.about);
      case "token":
        return noteVisit(this.code, { token: message.token });
      case "table":
        return this.#takeTable(/** @type {Table & Message} */ (message));
      case "form":
        this.rows = message.rows;
        return;
      case "opened":
        noteVisit(message.code, { token: message.token });
        remember("set-up", message.remember);
        return location.assign(message.code);
      case "view":
        return this.#takeView(message);
      case "answer":
        return this.mat?.selection.hear(message.id, message.ok);
      case "preview":
        return this.mat?.selection.previews.hear(message.id, this.#decoder.preview(message));
      case "error":
        return this.#takeError(message);
    }
  }

  /** The table is not running: it is being opened, or it has stopped. @param {Message} message */
  #takeHalt(message) {
    this.isOpening = message.type === "opening";
    const { why, controls, host, again: isAgain } = message;
    this.stop = this.isOpening ? null : { why, controls, host, isAgain };
    this.isLost = false;
    this.table = this.sheet = null;
    this.mat?.selection.abandon();
  }

  /** @param {Table} table */
  #takeTable(table) {
    if (this.code && table.title !== this.table?.title) noteVisit(this.code, { title: table.title });
    if (table.showing !== this.table?.showing) this.sheet = null;
    // A watcher stays with the game when a place comes free.
    if (this.isPlaying && table.you.place === null && this.table?.you.place === null) this.isWatching = true;
    this.table = table;
  }

  /** @param {Message} message */
  #takeView(message) {
    const view = this.#decoder.view(message);
    this.mat ??= new Mat(view, this);
    this.mat.take(view);
    if (!this.settings.muted) for (const cue of message.sounds ?? []) this.#sound.play(cue);
  }

  /** @param {Message} error */
  #takeError({ code, text, final }) {
    if (final) {
      this.ending = { code, text };
      this.sheet = null;
      this.isLost = false;
      if (["no-table", "closed"].includes(code)) noteVisit(this.code, null);
      return;
    }
    this.problem = text;
    clearTimeout(this.#problemTimer);
    this.#problemTimer = setTimeout(() => {
      this.problem = "";
      this.redraw();
    }, PROBLEM_MS);
  }
}
