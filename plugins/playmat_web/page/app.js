// All that the page knows, and how each message from the server changes it.

import { linkTo, takeFromAddress } from "./fragment.js";
import { draftAt, keepDraft, keepRule, madeRules } from "./made_rules.js";
import { Mat } from "./mat.js";
import { Decoder } from "./net/decoder.js";
import { Link } from "./net/link.js";
import { load } from "./screens/share.js";
import { Sound } from "./sound.js";
import { noteVisit, recall, remember, visits } from "./storage.js";

/** @import {Editor, Form, GameCard, Invitation, Message, Proposals, Send, Stop, Table} from "./net/types.js" */

/** @typedef {"help" | "menu" | "places" | "you" | "rules" | "editor" | "share" | "quit" | "new-game" | "concede" | "leave"} Sheet */

const FLASH_MS = 5000;

export class App {
  /** @type {Invitation | null} */
  invitation = null;
  /** @type {Table | null} */
  table = null;
  /** The lobby's form. @type {Form | null} */
  form = null;
  /** The rule that this guest is making. @type {Editor | null} */
  editor = null;
  /** @type {Proposals} */
  proposals = { proposals: [], answer: "" };
  /** @type {GameCard[]} */
  games = [];
  /** The group of rules that was opened last. */
  group = "";
  /** What came with the page's link. */
  carried = takeFromAddress();
  /** For the holder of the console's link, on the home page. @type {{code: string, names: string[]}[] | null} */
  openTables = null;
  /** A table, a seat or a game has been asked for, and has yet to come. */
  isStarting = false;
  /** The server has answered this page. */
  isWelcome = false;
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
  /** What has just happened at the table. */
  news = "";
  /** The connection is down, and the page is trying to connect again. */
  isLost = false;
  /** What is known of why. @type {import("./net/link.js").Outage} */
  outage = "brief";
  /** The guest has chosen to watch without giving a name. */
  isWatching = false;
  settings = { patterns: Boolean(recall("patterns")), muted: Boolean(recall("muted")) };
  /** The server has said, since its last `welcome`, whether this guest has an editor. */
  #knowsOfEditor = false;
  #decoder = new Decoder();
  #sound = new Sound();
  #flashTimer = 0;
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

  /** Whether the guest has yet to give a name, or to choose to watch without one. */
  get isArriving() {
    return this.table?.you.name === null && !this.isWatching;
  }

  /** Whether the game is on the screen, rather than the lobby. */
  get isPlaying() {
    return Boolean(this.table && this.mat && !this.ending && this.table.showing !== "lobby" && !this.isArriving);
  }

  /** @type {Send} */
  send = (message) => this.#link.send(message);

  /** Uses one of the table's controls, but asks first before one that ends a game. @param {string} name */
  control = (name) => {
    if (!this.table?.controls.some((control) => control.name === name)) return;
    if (name === "quit" || name === "concede") this.open(name);
    else if (name === "menu" && this.table.unfinished) this.open("new-game");
    else this.use(name);
  };

  /** Uses a control without asking. @param {string} name */
  use(name) {
    this.send({ type: "control", name });
    this.mat?.selection.putBack();
    this.open(null);
  }

  /** Sends a message that leads to another screen. @param {Message} message */
  begin(message) {
    this.isStarting = this.send(message);
    this.redraw();
  }

  /** @param {string} row @param {string} value */
  setRow(row, value) {
    this.send({ type: "form-set", row, value });
    this.redraw();
  }

  /** @param {string} row */
  pressRow(row) {
    this.send({ type: "form-press", row });
  }

  /** Asks for an editor. @param {import("./made_rules.js").Draft} [from] */
  makeRule(from) {
    this.send({ type: "rule-open", made: madeRules(), ...from });
  }

  stopMakingRule() {
    this.send({ type: "rule-close" });
    keepDraft(this.code, null);
    this.open(null);
  }

  /** It is offered again under "Add a rule", so a slip of the finger loses nothing. @param {string} sentence */
  removeRule(sentence) {
    keepRule(sentence);
    this.send({ type: "rule-remove", sentence });
  }

  /** @param {Sheet | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    this.redraw();
  }

  /** @param {string} group */
  openGroup(group) {
    this.group = group;
    this.open("rules");
  }

  /** @param {boolean} isWatching */
  watch(isWatching) {
    this.isWatching = isWatching;
    this.open(null);
  }

  /** Says for a moment what cannot be done. @param {string} text */
  complain(text) {
    this.#flash(text, "");
  }

  /** Says for a moment what has happened. @param {string} text */
  tell(text) {
    this.#flash("", text);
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
        this.isWelcome = true;
        this.#knowsOfEditor = false;
        this.isStarting = false;
        if (!this.code && this.carried.key) this.send({ type: "host-key", key: this.carried.key });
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
        this.form = /** @type {Form & Message} */ (message);
        return this.#followForm();
      case "editor":
        return this.#takeEditor(message.editor);
      case "rule-made":
        return keepRule(message.sentence);
      case "proposals":
        this.proposals = /** @type {Proposals & Message} */ (message);
        return;
      case "games":
        this.games = message.games;
        return;
      case "tables":
        this.openTables = message.tables;
        return;
      case "news":
        return this.tell(message.text);
      case "opened":
        noteVisit(message.code, { token: message.token });
        return location.assign(linkTo(message.code, { joins: true, file: this.carried.file }));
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
    const { key } = this.carried;
    if (key && this.stop && !controls.includes("quit")) this.send({ type: "host-key", key });
    this.mat?.selection.abandon();
  }

  /** @param {Table} table */
  #takeTable(table) {
    if (this.code && table.title !== this.table?.title) noteVisit(this.code, { title: table.title });
    const before = this.table;
    this.table = table;
    if (table.showing !== before?.showing) this.sheet = null;
    this.isStarting = false;
    this.#followForm();
    if (!before) this.#useWhatWasCarried(table);
    const hasNewSeat = table.you.place !== null && before?.you.place === null;
    const hasAnswered = before?.requests.length && !table.requests.length;
    if (this.sheet === "places" && (hasNewSeat || hasAnswered)) this.sheet = null;
    // Somebody who expected a seat in a game is told why they have none.
    const hasNewReason = table.was_unseated && table.notice !== before?.notice;
    const hasJustCome = table.you.place === null && before?.you.name === null;
    if (table.showing !== "lobby" && table.you.name && (hasNewReason || hasJustCome)) this.sheet = "places";
  }

  #followForm() {
    const { table, form } = this;
    if (table?.showing !== "lobby" || !form) return;
    if (table.you.opener) remember("set-up", form.remember);
  }

  /** A table that was put away while this phone slept has no editor, so the page asks for it again. @param {Editor | null} editor */
  #takeEditor(editor) {
    const draft = !editor && !this.#knowsOfEditor && draftAt(this.code);
    this.#knowsOfEditor = true;
    this.editor = editor;
    if (draft) this.makeRule(draft);
    else keepDraft(this.code, editor);
    if (editor) this.sheet = "editor";
    else if (this.sheet === "editor") this.sheet = null;
  }

  /** @param {Table} table */
  #useWhatWasCarried({ you }) {
    const { key, joins, file } = this.carried;
    this.carried = {};
    if (key) this.send({ type: "host-key", key });
    if (joins && you.place === null && recall("name")) this.begin({ type: "sit", name: recall("name") });
    if (file) load(this, file);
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
    this.isStarting = false;
    if (final) {
      this.ending = { code, text };
      this.sheet = null;
      this.isLost = false;
      if (["no-table", "closed"].includes(code)) noteVisit(this.code, null);
      return;
    }
    this.complain(text);
  }

  /** @param {string} problem @param {string} news */
  #flash(problem, news) {
    this.problem = problem;
    this.news = news;
    clearTimeout(this.#flashTimer);
    if (problem || news) this.#flashTimer = setTimeout(() => this.#flash("", ""), FLASH_MS);
    this.redraw();
  }
}
