// What the player points at and holds, and the attempts that come of it. It follows `playmat.ui.Selection`.

import { Previews } from "./previews.js";

/** @import {Message, Send} from "../net/types.js" */
/** @import {Layout} from "../scene/layout.js" */
/** @import {Carry, Point, View} from "../scene/types.js" */

/**
 * A piece on its way to a target. `point` is where a pointer has it. `turn` is in sixths clockwise, and is not
 * wrapped round, so that the piece keeps spinning one way.
 * @typedef {{piece: string, carry: Carry, point: Point | null, target: string | null, turn: number}} Held
 */
/** @typedef {{id: number, at: number, target: string | null, turn: number}} Sent */

/** A refused piece gets this long to be seen on its way, and then glows for this long. */
const BOUNCE_MS = 130;
const GLOW_MS = 500;

/** From 0 to 5. @param {number} turn */
export function sixth(turn) {
  return ((turn % 6) + 6) % 6;
}

/** The targets that are not known to be illegal. @param {Carry} carry */
export function openTargets(carry) {
  return carry.hints ?? Object.keys(carry.targets);
}

export class Selection {
  /** @type {Held | null} */
  held = null;
  /** What the mouse or the arrow keys point at. @type {string | null} */
  focus = null;
  byKeys = false;
  /** The pieces that are shown where they were sent until the server answers. @type {Map<string, Sent>} */
  sent = new Map();
  /** The pieces that have just come back. @type {Set<string>} */
  refused = new Set();
  #lastId = 0;
  #send;
  #redraw;

  /** @param {View} view @param {Layout} layout @param {Send} send @param {() => void} redraw */
  constructor(view, layout, send, redraw) {
    this.view = view;
    this.layout = layout;
    this.previews = new Previews(send);
    this.#send = send;
    this.#redraw = redraw;
  }

  /**
   * Go on with a new view. Another's move must not knock a card out of the hand that drags it.
   * @param {View} view @param {Layout} layout
   */
  take(view, layout) {
    if (view.things !== this.view.things) this.previews.forget();
    for (const piece of this.sent.keys()) {
      const [before, after] = [this.layout.box(piece), layout.box(piece)];
      if (before.x !== after.x || before.y !== after.y) this.sent.delete(piece);
    }
    Object.assign(this, { view, layout });
    const { held } = this;
    const carry = held && view.carries[held.piece];
    const isSame = held && carry?.template === held.carry.template && (!held.target || held.target in carry.targets);
    this.held = isSame ? { ...held, carry } : null;
    this.#preview();
  }

  /** The ids of all that starts a gesture. */
  get picks() {
    return Object.keys({ ...this.view.carries, ...this.view.presses });
  }

  /** @param {string | null} thing */
  gestureOf(thing) {
    return this.view.carries[thing ?? ""] ?? this.view.presses[thing ?? ""];
  }

  /** What a tap or a key does to a thing: press it, play it where it fits, or lift it. @param {string} thing */
  use(thing) {
    const [press, carry] = [this.view.presses[thing], this.view.carries[thing]];
    if (press) {
      this.#attempt(thing, { type: "attempt", seat: press.seat, action: press.template }, null, 0);
    } else if (carry?.quick) {
      const { seat, template, targets, aim } = carry;
      this.#attempt(thing, { type: "press", seat, template, targets, prefer: aim }, aim, 0);
    } else {
      this.lift(thing);
    }
  }

  /** @param {string} piece */
  lift(piece) {
    const carry = this.view.carries[piece];
    if (!carry || this.sent.has(piece)) return;
    this.held = { piece, carry, point: null, target: null, turn: carry.allowed_turns?.[0] ?? 0 };
    this.previews.forget();
    this.#preview();
  }

  /** @param {string | null} thing @param {Point | null} point */
  aim(thing, point = null) {
    if (!this.held) return;
    Object.assign(this.held, { point, target: thing && thing in this.held.carry.targets ? thing : null });
    this.#preview();
  }

  /** To the next turn that the rules allow. @param {number} way 1 for clockwise, or -1. */
  turn(way) {
    const { held } = this;
    if (!held?.carry.turns) return;
    const allowed = held.carry.allowed_turns;
    const steps = [1, 2, 3, 4, 5].find((step) => !allowed || allowed.includes(sixth(held.turn + way * step)));
    held.turn += way * (steps ?? 0);
    this.#preview();
  }

  /** Let go: on the target, or else back where it came from. */
  drop() {
    const { held } = this;
    if (!held?.target) return this.putBack();
    const action = actionOf(held.carry, held.target, held.turn);
    this.#attempt(held.piece, { type: "attempt", seat: held.carry.seat, action }, held.target, held.turn);
  }

  putBack() {
    this.held = null;
    this.#preview();
  }

  /** Make that pile the one for a card that fits several, or with `null` the next. @param {string | null} pile */
  favour(pile) {
    if (this.view.favourite) this.#send({ type: "favour", seat: this.view.seats[0], pile });
  }

  /** @param {number} id @param {boolean} isAccepted */
  hear(id, isAccepted) {
    const [piece, sent] = [...this.sent].find(([, one]) => one.id === id) ?? [];
    if (!piece || !sent) return;
    if (isAccepted) {
      this.sent.delete(piece);
      this.#preview();
    } else {
      setTimeout(() => this.#bounce(piece), sent.at + BOUNCE_MS - performance.now());
    }
  }

  /** The link is gone, and no answers will come. */
  abandon() {
    this.sent.clear();
    this.putBack();
  }

  /** @param {string} piece */
  #bounce(piece) {
    this.sent.delete(piece);
    this.refused.add(piece);
    this.#preview();
    this.#redraw();
    setTimeout(() => {
      this.refused.delete(piece);
      this.#redraw();
    }, GLOW_MS);
  }

  /** @param {string} piece @param {Message} message @param {string | null} target @param {number} turn */
  #attempt(piece, message, target, turn) {
    // A second tap on a card that has already left would be a second play, and a mistake.
    if (this.sent.get(piece)?.target) return;
    const id = ++this.#lastId;
    if (this.#send({ ...message, id })) this.sent.set(piece, { id, at: performance.now(), target, turn });
    // In a race, one thumb may tap while the other drags.
    if (this.held?.piece === piece || !this.held?.carry.quick) this.putBack();
  }

  #preview() {
    const { held } = this;
    if (!held && this.sent.size) return; // The paint stays until the move is answered.
    if (!held || this.layout.things.get(held.piece)?.kind !== "tile") return this.previews.want(null);
    // A tile that can go nowhere says why as soon as it is lifted.
    const target = held.target ?? (held.carry.hints?.length === 0 ? Object.keys(held.carry.targets)[0] : null);
    const { carry, turn } = held;
    this.previews.want(target ? { seat: carry.seat, action: actionOf(carry, target, turn), turn } : null);
  }
}

/** @param {Carry} carry @param {string} target @param {number} turn */
function actionOf({ template, targets }, target, turn) {
  return template.replaceAll("{target}", () => targets[target]).replaceAll("{turn}", `${sixth(turn)}`);
}
