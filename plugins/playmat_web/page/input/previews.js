// Asks the server what the move in hand would lead to, one question at a time.

/** @import {Send} from "../net/types.js" */
/** @import {Preview} from "../scene/types.js" */

/** @typedef {{seat: number, action: string, turn: number}} Question */

/** Keeps a held-down key within the server's limit on messages. */
const GAP_MS = 50;

export class Previews {
  /** The last answer. It stays until the next comes, so that the paint does not flicker. @type {(Preview & Question) | null} */
  latest = null;
  /** @type {Question | null} */
  #wanted = null;
  /** @type {Question | null} */
  #asked = null;
  #isBusy = false;
  #id = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Sets the move to preview, or with `null` ends the preview. @param {Question | null} question */
  want(question) {
    this.#wanted = question;
    if (!question) this.forget();
    this.#ask();
  }

  /** Drops the last answer, and any that is on its way. */
  forget() {
    this.latest = null;
    this.#asked = null;
    this.#isBusy = false;
  }

  /** @param {number} id @param {Preview} preview */
  hear(id, preview) {
    if (id !== this.#id || !this.#asked) return;
    this.latest = { ...preview, ...this.#asked };
    setTimeout(() => {
      if (id === this.#id) this.#isBusy = false;
      this.#ask();
    }, GAP_MS);
  }

  #ask() {
    const wanted = this.#wanted;
    if (!wanted || this.#isBusy || wanted.action === this.#asked?.action) return;
    this.#asked = wanted;
    this.#id += 1;
    this.#isBusy = this.#send({ type: "preview", id: this.#id, seat: wanted.seat, action: wanted.action });
  }
}
