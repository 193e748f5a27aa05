// What taps, clicks and drags do. It follows `playmat.ui.Mouse`, but a finger has no wheel and cannot hover: a piece
// that can be turned waits over its target, showing what it would do, until it is tapped again.

/** @import {Camera} from "../scene/camera.js" */
/** @import {Point} from "../scene/types.js" */
/** @import {Selection} from "./selection.js" */

/** @typedef {{thing: string | null, start: Point, isDragging: boolean}} Contact */

const DRAG_PIXELS = 8;
/** In table units: how far a finger may miss a thing, and a dragged piece its target. */
const TAP_SLACK = 0.2;
const DROP_SLACK = 0.35;
/** In table units: a hurried tap on a racing card slides, and is still a tap. */
const SLIP = 0.45;
const CLICK_GAP_MS = 330;
const WHEEL_NOTCH = 50;

export class Pointer {
  /** The fingers or the button that are down, by pointer id. @type {Map<number, Contact>} */
  #contacts = new Map();
  #clicks = { tile: "", count: 0, timer: 0 };
  #wheel = 0;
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
    const start = this.#point(event);
    this.#selection.byKeys = false;
    this.#contacts.set(event.pointerId, { thing: this.#thingAt(start), start, isDragging: false });
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [selection, contact, point] = [this.#selection, this.#contacts.get(event.pointerId), this.#point(event)];
    if (contact && distance(point, contact.start) * this.#camera.zoom > DRAG_PIXELS) this.#drag(contact);
    if (contact?.isDragging) {
      selection.aim(this.#targetAt(point), point);
    } else if (event.pointerType === "mouse") {
      Object.assign(selection, { byKeys: false, focus: this.#thingAt(point) });
      selection.aim(selection.focus, point);
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const [selection, contact, point] = [this.#selection, this.#contacts.get(event.pointerId), this.#point(event)];
    if (!contact) return;
    this.#contacts.delete(event.pointerId);
    const isMouse = event.pointerType === "mouse";
    const { held } = selection;
    if (contact.isDragging && held) {
      selection.aim(this.#targetAt(point));
      if (held.carry.quick && distance(point, contact.start) < SLIP) selection.use(held.piece);
      else if (isMouse || !held.carry.turns || !held.target) selection.drop();
    } else if (held?.carry.turns && this.#isDragging) {
      selection.turn(1);
    } else if (
      !contact.isDragging &&
      (distance(point, contact.start) < SLIP || this.#thingAt(point) === contact.thing)
    ) {
      this.tap(contact.thing, isMouse);
    }
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    if (this.#contacts.get(event.pointerId)?.isDragging) this.#selection.putBack();
    this.#contacts.delete(event.pointerId);
  }

  /** A touchpad sends fractions of a notch. @param {WheelEvent} event */
  wheel(event) {
    if (!this.#selection.held) return;
    event.preventDefault();
    this.#wheel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_NOTCH;
    if (Math.abs(this.#wheel) < WHEEL_NOTCH) return;
    this.#selection.turn(Math.sign(this.#wheel));
    this.#wheel = 0;
  }

  /** @param {string | null} thing */
  tap(thing, isMouse = false) {
    const selection = this.#selection;
    const { held, view } = selection;
    const waiting = view.carries[view.waiting ?? ""];
    if (held && thing && thing in held.carry.targets) {
      const isFirstLook = held.carry.turns && held.target !== thing;
      selection.aim(thing);
      if (!isFirstLook) selection.drop();
    } else if (thing && isMouse && this.#isRepeatedClick(thing)) {
      selection.putBack();
    } else if (thing && thing !== held?.piece && selection.gestureOf(thing)) {
      selection.use(thing);
    } else if (held) {
      selection.putBack();
    } else if (thing && view.waiting && waiting && thing in waiting.targets) {
      selection.lift(view.waiting);
      this.tap(thing);
    } else if (thing && selection.layout.things.get(thing)?.kind === "pile") {
      selection.favour(thing);
    }
  }

  get #isDragging() {
    return [...this.#contacts.values()].some((contact) => contact.isDragging);
  }

  /** @param {Contact} contact */
  #drag(contact) {
    const [selection, { thing }] = [this.#selection, contact];
    if (this.#isDragging || !thing) return;
    const isHeld = selection.held && (thing === selection.held.piece || thing in selection.held.carry.targets);
    if (!isHeld) selection.lift(thing);
    contact.isDragging = Boolean(isHeld) || selection.held?.piece === thing;
  }

  /** Two clicks on a tile undo and three reset, once it is clear that no more will come. @param {string} tile */
  #isRepeatedClick(tile) {
    const [clicks, { layout, view }] = [this.#clicks, this.#selection];
    if (layout.things.get(tile)?.kind !== "tile" || view.presses[tile]) return false;
    clearTimeout(clicks.timer);
    Object.assign(clicks, { tile, count: clicks.tile === tile ? clicks.count + 1 : 1 });
    clicks.timer = setTimeout(() => {
      if (clicks.count > 1 && !this.#contacts.size) this.#control(clicks.count === 2 ? "undo" : "reset");
      clicks.count = 0;
    }, CLICK_GAP_MS);
    return clicks.count > 1;
  }

  /** @param {Point} point */
  #thingAt(point) {
    const { layout, view, picks, held } = this.#selection;
    const others = view.things.filter((thing) => thing.kind !== "hand").map((thing) => thing.id);
    const active = [...picks, ...Object.keys(held?.carry.targets ?? {})];
    const found = layout.thingAt(point, [...active, ...others]);
    // A tile may lie on a cell of a board, and it is the one that can be used that is meant.
    const usable = layout.thingAt(point, active, TAP_SLACK);
    if (!found || !usable) return found ?? usable;
    const [one, other] = [layout.box(found), layout.box(usable)];
    return one.x === other.x && one.y === other.y ? usable : found;
  }

  /** A piece that is brought back to where it lay has no target. @param {Point} point */
  #targetAt(point) {
    const { layout, held } = this.#selection;
    return held && layout.thingAt(point, [held.piece, ...Object.keys(held.carry.targets)], DROP_SLACK);
  }

  /** @param {MouseEvent} event */
  #point(event) {
    const { left, top } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    return this.#camera.toTable([event.clientX - left, event.clientY - top]);
  }
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
