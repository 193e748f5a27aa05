// What the player points at and holds, and the attempts that come of it. It follows `playmat.ui.Selection`.

import { centre, distance, TOLERANCE } from "../scene/boxes.js";
import { Previews } from "./previews.js";

/** @import {Message, Send} from "../net/types.js" */
/** @import {Layout} from "../scene/layout.js" */
/** @import {Carry, Point, View} from "../scene/types.js" */

/**
 * A piece on its way to a target. `point` is where a pointer has it. `turn` is in sixths clockwise, and is not
 * wrapped round, so that the piece keeps spinning one way.
 * @typedef {{piece: string, carry: Carry, point: Point | null, target: string | null, turn: number}} Held
 */
/**
 * A piece whose attempt the server has yet to answer: the attempt's id, when it was sent, and where the piece went.
 * @typedef {{id: number, at: number, target: string | null, turn: number}} Sent
 */

/** A refused piece gets this long to be seen on its way, and then glows for this long. */
const BOUNCE_MS = 130;
const GLOW_MS = 500;

/** Returns the turn wrapped round, from 0 to 5. @param {number} turn */
export function sixth(turn) {
  return ((turn % 6) + 6) % 6;
}

/** Returns the targets that are not known to be illegal. @param {Carry} carry */
export function openTargets(carry) {
  return carry.hints ?? Object.keys(carry.targets);
}

export class Selection {
  /** @type {Held | null} */
  held = null;
  /** What the mouse or the arrow keys point at. @type {string | null} */
  focus = null;
  /** Whether it was the keys that put the focus there. */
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
   * Goes on with a new view. Another player's move must not knock a card out of the hand that drags it.
   * @param {View} view @param {Layout} layout
   */
  take(view, layout) {
    if (view.things !== this.view.things) this.previews.forget();
    for (const piece of this.sent.keys()) {
      const hasMoved = distance(centre(this.layout.box(piece)), centre(layout.box(piece))) > TOLERANCE;
      if (hasMoved) this.sent.delete(piece);
    }
    this.view = view;
    this.layout = layout;
    this.held = this.held && stillHeld(this.held, view);
    this.#preview();
  }

  /** The gesture of the tile that waits beside the board, if there is one. */
  get waitingCarry() {
    return this.view.carries[this.view.waiting ?? ""];
  }

  /** The ids of all that starts a gesture. */
  get picks() {
    return Object.keys({ ...this.view.carries, ...this.view.presses });
  }

  /** @param {string | null} thing */
  gestureOf(thing) {
    return this.view.carries[thing ?? ""] ?? this.view.presses[thing ?? ""];
  }

  /** Does what a tap or a key does to a thing: presses it, plays it where it fits, or lifts it. @param {string} thing */
  use(thing) {
    const press = this.view.presses[thing];
    const carry = this.view.carries[thing];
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
    this.held = { piece, carry, point: null, target: null, turn: carry.turns ? Math.min(...legalTurns(carry)) : 0 };
    this.previews.forget();
    this.#preview();
  }

  /** Holds the piece in hand over a thing, which becomes its target if it can be one. @param {string | null} thing @param {Point | null} point */
  aim(thing, point = null) {
    if (!this.held) return;
    this.held.point = point;
    this.held.target = thing && thing in this.held.carry.targets ? thing : null;
    this.#preview();
  }

  /** Turns the piece in hand to the next turn that the rules allow. @param {number} way 1 for clockwise, or -1. */
  turn(way) {
    const { held } = this;
    if (!held?.carry.turns) return;
    const legal = legalTurns(held.carry).map(sixth);
    do {
      held.turn += way;
    } while (!legal.includes(sixth(held.turn)));
    this.#preview();
  }

  /** Puts the piece in hand down on its target, or else back where it came from. */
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

  /** Makes that pile the one for a card that fits several, or with `null` the next. @param {string | null} pile */
  favour(pile) {
    const { favourite, seats } = this.view;
    if (favourite) this.#send({ type: "favour", seat: seats[0], pile });
  }

  /** Takes the server's answer to an attempt. @param {number} id @param {boolean} isAccepted */
  hear(id, isAccepted) {
    const [piece, sent] = [...this.sent].find(([, attempt]) => attempt.id === id) ?? [];
    if (!piece || !sent) return;
    if (isAccepted) {
      this.sent.delete(piece);
      this.#preview();
    } else {
      setTimeout(() => this.#bounce(piece), sent.at + BOUNCE_MS - performance.now());
    }
  }

  /** Puts everything back, since the link is gone and no answers will come. */
  abandon() {
    this.sent.clear();
    this.putBack();
  }

  /** Brings a refused piece back, and makes it glow. @param {string} piece */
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
    this.#lastId += 1;
    const id = this.#lastId;
    if (this.#send({ ...message, id })) this.sent.set(piece, { id, at: performance.now(), target, turn });
    // In a race, one thumb may tap while the other drags.
    if (this.held?.piece === piece || !this.held?.carry.quick) this.putBack();
  }

  /** Asks what dropping the tile in hand would lead to. */
  #preview() {
    const { held } = this;
    // The last preview stays until the move is answered.
    if (!held && this.sent.size) return;
    this.previews.want(held && this.layout.isTile(held.piece) ? questionAbout(held) : null);
  }
}

/** Returns the piece in hand with its gesture in the new view, or `null` if that has gone. @param {Held} held @param {View} view */
function stillHeld(held, view) {
  const carry = view.carries[held.piece];
  if (carry?.template !== held.carry.template) return null;
  if (held.target && !(held.target in carry.targets)) return null;
  return { ...held, carry };
}

/** @param {Carry} carry */
function legalTurns(carry) {
  return carry.allowed_turns?.length ? carry.allowed_turns : [0, 1, 2, 3, 4, 5];
}

/** Returns the attempt to preview, or `null` if there is none. @param {Held} held */
function questionAbout({ carry, target, turn }) {
  // A tile that can go nowhere says why as soon as it is lifted.
  const canGoNowhere = carry.hints?.length === 0;
  const aimedAt = target ?? (canGoNowhere ? Object.keys(carry.targets)[0] : null);
  if (!aimedAt) return null;
  return { seat: carry.seat, action: actionOf(carry, aimedAt, turn), turn };
}

/** @param {Carry} carry @param {string} target @param {number} turn */
function actionOf({ template, targets }, target, turn) {
  // With a function as the replacement, a "$" in the word is not read as a pattern.
  return template.replaceAll("{target}", () => targets[target]).replaceAll("{turn}", `${sixth(turn)}`);
}
