// The playing surface: it lays a view out, draws its things, and hands pointer events on.

import { h } from "./dom.js";
import { badgesOnTable } from "./draw/badges.js";
import { Cards } from "./draw/cards.js";
import { Cells } from "./draw/cells.js";
import { drawLabels } from "./draw/labels.js";
import { glide, UNIT } from "./draw/motion.js";
import { elementId } from "./draw/pieces.js";
import { Tiles } from "./draw/tiles.js";
import { Pointer } from "./input/pointer.js";
import { Selection } from "./input/selection.js";
import { Camera } from "./scene/camera.js";
import { Layout } from "./scene/layout.js";
import { upright } from "./scene/upright.js";

/** @import {Send} from "./net/types.js" */
/** @import {View} from "./scene/types.js" */

/** In table units: a table of cards up to this wide always keeps the scene's own places. */
const WIDEST_UPRIGHT = 5.5;

export class Mat {
  #camera = new Camera();
  #cards = new Cards();
  #cells = new Cells();
  #tiles = new Tiles();
  /** The spots that are pressed rather than aimed at. @type {Set<string>} */
  #board = new Set();
  #view;
  #observer;
  #listeners;
  /** @type {Element | null} */
  #element = null;

  /** @param {View} view @param {{send: Send, redraw: () => void, control: (name: string) => void}} app */
  constructor(view, { send, redraw, control }) {
    this.#view = view;
    this.selection = new Selection(view, this.#layOut(view), send, redraw);
    this.#listeners = listeners(new Pointer(this.selection, this.#camera, control), this.selection, redraw);
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#camera.resize(contentRect.width, contentRect.height);
      this.take(this.#view);
      redraw();
    });
  }

  /** @param {View} view */
  take(view) {
    const spots = view.things.filter((thing) => thing.kind === "spot").map(({ id }) => id);
    this.#board = new Set(spots.filter((id) => view.presses[id] || this.#board.has(id)));
    const shown = this.#regrouped(view) ?? view;
    this.#view = view;
    this.selection.take(shown, this.#layOut(shown));
    this.#camera.follow(this.selection.layout);
  }

  draw() {
    const [selection, camera] = [this.selection, this.#camera];
    const { countdown } = selection.view;
    return h(
      "div.mat",
      { after: this.#watch },
      camera.width > 0 && [this.#things(), badgesOnTable(selection, camera)],
      countdown !== null && h("div.countdown", { key: `countdown ${countdown}`, role: "timer" }, `${countdown}`),
    );
  }

  /** The view regrouped for an upright screen, if it is too wide and that makes it larger. @param {View} view */
  #regrouped(view) {
    const [camera, layout] = [this.#camera, this.#layOut(view)];
    const other = innerHeight > innerWidth && layout.bounds.width > WIDEST_UPRIGHT ? upright(view) : null;
    return other && camera.zoomFor(this.#layOut(other)) > camera.zoomFor(layout) ? other : null;
  }

  /** @param {View} view */
  #layOut(view) {
    return new Layout(view, innerHeight > innerWidth, this.#board);
  }

  #things() {
    const [selection, { x, y, zoom }] = [this.selection, this.#camera];
    const { places, cards } = this.#cards.draw(selection);
    const { cells, pieces } = this.#cells.draw(selection);
    const chosen = selection.byKeys && selection.focus;
    return h(
      "svg.things",
      {
        id: "things",
        role: "group",
        "aria-label": "Table. Arrows choose, Enter plays.",
        "aria-activedescendant": chosen && elementId(chosen),
        tabindex: 0,
        class: selection.held && "holding",
        ...this.#listeners,
      },
      h(
        "g",
        { after: glide({ x: x / UNIT, y: y / UNIT, scale: zoom / UNIT }, { lag: 110 }) },
        [cells, places, this.#tiles.draw(selection), pieces, cards].map((layer) => h("g", {}, layer)),
        drawLabels(selection, zoom),
      ),
    );
  }

  /** @param {Element} element */
  #watch = (element) => {
    if (element === this.#element) return;
    this.#element = element;
    this.#observer.disconnect();
    this.#observer.observe(element);
  };
}

/** @param {Pointer} pointer @param {Selection} selection @param {() => void} redraw */
function listeners(pointer, selection, redraw) {
  /** @type {Record<string, (event: any) => void>} */
  const all = {
    onpointerdown: (event) => pointer.down(event),
    onpointermove: (event) => pointer.move(event),
    onpointerup: (event) => pointer.up(event),
    onpointercancel: (event) => pointer.cancel(event),
    // Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap.
    ontouchmove: (event) => event.cancelable && event.preventDefault(),
    onwheel: (event) => pointer.wheel(event),
    oncontextmenu: (event) => {
      event.preventDefault();
      if (event.button === 2 && event.pointerType !== "touch") selection.turn(1);
    },
    // A screen reader clicks with no pointer.
    onclick: (event) => event.detail || pointer.tap(event.target.closest("[data-id]")?.dataset.id ?? null),
  };
  /** @param {(event: Event) => void} listener @returns {(event: Event) => void} */
  const redrawing = (listener) => (event) => {
    listener(event);
    redraw();
  };
  return Object.fromEntries(Object.entries(all).map(([name, listener]) => [name, redrawing(listener)]));
}
