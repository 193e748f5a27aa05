// What taps, clicks and drags do. It follows `playmat.ui.Mouse`, but a finger has no wheel and cannot hover: a piece
// that can be turned waits over its target, showing what it would do, until it is tapped again.

import { distance } from "../scene/boxes.js";

/** @import {Camera} from "../scene/camera.js" */
/** @import {Point} from "../scene/types.js" */
/** @import {Held, Selection} from "./selection.js" */

/** @typedef {{part: string | null, start: Point, isDragging: boolean}} Contact A finger or a button that is down. */

const DRAG_PIXELS = 8;
/** In table units: how far a finger may miss a part, and a dragged piece its target. */
const TAP_SLACK = 0.2;
const DROP_SLACK = 0.35;
/** In table units: a hurried tap on a racing card slides, and is still a tap. */
const SLIP = 0.45;
const CLICK_GAP_MS = 330;
const WHEEL_NOTCH_PIXELS = 50;

export class Pointer {
  /** The contacts, by pointer id. @type {Map<number, Contact>} */
  #contacts = new Map();
  /** The run of clicks on one tile. */
  #clicks = { tile: "", count: 0, timer: 0 };
  #wheelPixels = 0;
  #selection;
  #camera;
  #control;

  /** @param {Selection} selection @param {Camera} camera @param {(name: string) => void} control */
  constructor(selection, camera, control) {
    this.#selection = selection;
    this.#camera = camera;
    this.#control = control;
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const start = this.#placeOf(event);
    this.#selection.byKeys = false;
    this.#contacts.set(event.pointerId, { part: this.#partAt(start), start, isDragging: false });
  }

  /** @param {PointerEvent} event */
  move(event) {
    const selection = this.#selection;
    const contact = this.#contacts.get(event.pointerId);
    const point = this.#placeOf(event);
    if (contact && distance(point, contact.start) * this.#camera.zoom > DRAG_PIXELS) this.#startDrag(contact);
    if (contact?.isDragging) {
      selection.aim(this.#targetAt(point), point);
    } else if (event.pointerType === "mouse") {
      selection.byKeys = false;
      selection.focus = this.#partAt(point);
      selection.aim(selection.focus, point);
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    this.#contacts.delete(event.pointerId);
    const { held } = this.#selection;
    const point = this.#placeOf(event);
    const isMouse = event.pointerType === "mouse";
    if (contact.isDragging) {
      if (held) this.#endDrag(held, contact, point, isMouse);
    } else if (held?.carry.turns && this.#isDragging) {
      // A second finger turns the piece that the first one drags.
      this.#selection.turn(1);
    } else if (distance(point, contact.start) < SLIP || this.#partAt(point) === contact.part) {
      this.tap(contact.part, isMouse);
    }
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    if (this.#contacts.get(event.pointerId)?.isDragging) this.#selection.putBack();
    this.#contacts.delete(event.pointerId);
  }

  /** Turns the piece in hand. A touchpad sends fractions of a notch. @param {WheelEvent} event */
  wheel(event) {
    if (!this.#selection.held) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheelPixels += isInPixels ? event.deltaY : event.deltaY * WHEEL_NOTCH_PIXELS;
    if (Math.abs(this.#wheelPixels) < WHEEL_NOTCH_PIXELS) return;
    this.#selection.turn(Math.sign(this.#wheelPixels));
    this.#wheelPixels = 0;
  }

  /** @param {string | null} part The id of what is tapped, or `null` for the bare mat. */
  tap(part, isMouse = false) {
    const selection = this.#selection;
    const { held, view, layout, waitingCarry } = selection;
    if (!part) {
      selection.putBack();
    } else if (held && part in held.carry.targets) {
      const isFirstLook = !isMouse && held.carry.turns && held.target !== part;
      selection.aim(part);
      if (!isFirstLook) selection.drop();
    } else if (isMouse && this.#countClick(part) > 1) {
      selection.putBack();
    } else if (part !== held?.piece && selection.gestureOf(part)) {
      selection.use(part);
    } else if (held) {
      selection.putBack();
    } else if (view.waiting && waitingCarry && part in waitingCarry.targets) {
      selection.lift(view.waiting);
      if (selection.held) this.tap(part, isMouse);
    } else {
      selection.favour(layout.parts.get(part)?.within ?? part);
    }
  }

  get #isDragging() {
    return [...this.#contacts.values()].some((contact) => contact.isDragging);
  }

  /** Lifts the piece on which the contact began. If there is none, it drags the piece in hand. @param {Contact} contact */
  #startDrag(contact) {
    if (this.#isDragging) return;
    const selection = this.#selection;
    const { held } = selection;
    const { part } = contact;
    const isOnHeldPiece = held && part && (part === held.piece || part in held.carry.targets);
    if (part && !isOnHeldPiece) selection.lift(part);
    contact.isDragging = selection.held !== null;
  }

  /** @param {Held} held @param {Contact} contact @param {Point} point @param {boolean} isMouse */
  #endDrag(held, contact, point, isMouse) {
    const selection = this.#selection;
    selection.aim(this.#targetAt(point));
    const isSlippedTap = held.carry.quick && contact.part === held.piece && distance(point, contact.start) < SLIP;
    const waitsToBeTurned = !isMouse && held.carry.turns && held.target;
    if (isSlippedTap) selection.use(held.piece);
    else if (!waitsToBeTurned) selection.drop();
  }

  /**
   * Returns how many clicks in a row the part has had, if it is a tile. Two undo and three reset, once it is clear
   * that no more will come.
   * @param {string} part
   */
  #countClick(part) {
    const { layout, view } = this.#selection;
    if (!layout.isTile(part) || view.presses[part]) return 0;
    const clicks = this.#clicks;
    clicks.count = clicks.tile === part ? clicks.count + 1 : 1;
    clicks.tile = part;
    clearTimeout(clicks.timer);
    clicks.timer = setTimeout(() => {
      if (clicks.count > 1 && !this.#contacts.size) this.#control(clicks.count === 2 ? "undo" : "reset");
      clicks.count = 0;
    }, CLICK_GAP_MS);
    return clicks.count;
  }

  /** @param {Point} point */
  #partAt(point) {
    const { layout, picks, held, waitingCarry } = this.#selection;
    const targets = Object.keys((held?.carry ?? waitingCarry)?.targets ?? {});
    return layout.partMeant(point, [...picks, ...targets], TAP_SLACK);
  }

  /** A piece that is brought back to where it lay has no target. @param {Point} point */
  #targetAt(point) {
    const { layout, held } = this.#selection;
    return held && layout.partAt(point, [held.piece, ...Object.keys(held.carry.targets)], DROP_SLACK);
  }

  /** Returns where the event is, in table units. @param {MouseEvent} event */
  #placeOf(event) {
    const { left, top } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    return this.#camera.toTable([event.clientX - left, event.clientY - top]);
  }
}
