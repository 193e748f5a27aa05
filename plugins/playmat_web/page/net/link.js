// A socket that comes back. A phone that slept or changed network gets no close, so silence counts as one.

/** @import {Message} from "./types.js" */

const SILENCE_MS = 6000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2500;
/** After this many failures in a row, waiting is unlikely to be enough. */
const FAILURES_BEFORE_ADVICE = 5;

/** The server writes it into the page, and refuses a socket from a page of any other version. */
const VERSION = document.querySelector("meta[name=playmat-page]")?.getAttribute("content");

/** @typedef {"brief" | "no-server" | "no-socket"} Outage With "no-socket", the server answers all but the socket. */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #heardAt = 0;
  #failures = 0;
  #ended = false;
  /** Counts the tries to connect, so that a late answer to an earlier one is ignored. */
  #tries = 0;
  #isServerUp = true;
  #url;
  #listener;

  /**
   * @param {string} path Relative to the page.
   * @param {{hello: () => Message, hear: (message: Message) => void, lost: (outage: Outage) => void}} listener
   */
  constructor(path, listener) {
    this.#url = new URL(`${path}?page=${VERSION}`, location.href).href.replace(/^http/, "ws");
    this.#listener = listener;
    for (const event of ["online", "pageshow", "visibilitychange"])
      addEventListener(event, () => this.#reconnectIfStale());
    addEventListener("pagehide", () => this.#closeSocket());
    this.#connect();
  }

  /** Returns whether it could be sent. @param {Message} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #connect() {
    this.#closeSocket();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#restartSilenceTimer();
  }

  /** @param {Message} message */
  #hear(message) {
    this.#restartSilenceTimer();
    if (message.type === "ping") {
      this.#failures = 0;
      this.send({ type: "pong", n: message.n });
      return;
    }
    if (message.type === "reload") return reloadOnce();
    if (message.type === "error" && message.final) {
      this.#ended = true;
      this.#closeSocket();
    }
    this.#listener.hear(message);
  }

  #restartSilenceTimer() {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  /** The waits are uneven, so that the pages of a restarted server do not all come back at once. */
  #retry() {
    this.#closeSocket();
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures);
    this.#failures += 1;
    // The first try is a socket, since a request might wait on a kept connection that is as dead as the last socket.
    const connect = this.#failures === 1 ? () => this.#connect() : () => this.#connectIfServerIsUp();
    this.#timer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
    this.#listener.lost(this.#outage);
  }

  /** After each socket that fails, Firefox holds the next one back for longer, up to a minute. It does not for HTTP. */
  async #connectIfServerIsUp() {
    this.#closeSocket();
    const tries = this.#tries;
    const isUp = await isServerUp();
    if (tries !== this.#tries) return;
    // The failures so far were the server's, and say nothing about sockets.
    if (isUp && !this.#isServerUp) this.#failures = 0;
    this.#isServerUp = isUp;
    if (isUp) this.#connect();
    else this.#retry();
  }

  /** @returns {Outage} */
  get #outage() {
    if (this.#failures < FAILURES_BEFORE_ADVICE) return "brief";
    return this.#isServerUp ? "no-socket" : "no-server";
  }

  /** Runs when the page wakes. Timers stand still while a phone sleeps, but the date does not. */
  #reconnectIfStale() {
    const isAlive = this.#socket && Date.now() - this.#heardAt < SILENCE_MS;
    if (this.#ended || document.hidden || isAlive) return;
    this.#connect();
    this.#listener.lost(this.#outage);
  }

  #closeSocket() {
    this.#tries += 1;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}

async function isServerUp() {
  try {
    const response = await fetch("healthz", { cache: "no-store", signal: AbortSignal.timeout(SILENCE_MS) });
    return response.ok;
  } catch {
    return false;
  }
}

/** If a cache on the way serves this version again, the page shows the error that follows, and does not loop. */
function reloadOnce() {
  if (history.state?.reloadedFrom === VERSION) return;
  history.replaceState({ reloadedFrom: VERSION }, "");
  location.reload();
}
