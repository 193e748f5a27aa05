// The playing surface: it lays a view out, draws its things, and hands pointer events on.

import { h } from "./dom.js";
import { badgesOnTable } from "./draw/badges.js";
import { Cards } from "./draw/cards.js";
import { Cells } from "./draw/cells.js";
import { drawLabels } from "./draw/labels.js";
import { glide, UNIT } from "./draw/motion.js";
import { drawPanels } from "./draw/panels.js";
import { elementId } from "./draw/parts.js";
import { Tiles } from "./draw/tiles.js";
import { Pointer } from "./input/pointer.js";
import { Selection } from "./input/selection.js";
import { Camera } from "./scene/camera.js";
import { withHandSpread } from "./scene/hands.js";
import { Layout } from "./scene/layout.js";
import { upright, WIDTHS } from "./scene/upright.js";

/** @import {Send} from "./net/types.js" */
/** @import {View} from "./scene/types.js" */

/** A table up to this many table units wide always keeps the scene's own places. */
const WIDEST_UPRIGHT = 5.5;
/** A roomier layout is taken if its things keep this share of their size. */
const AS_LARGE = 0.95;
const CAMERA_LAG_MS = 110;
const RIGHT_BUTTON = 2;

export class Mat {
  camera = new Camera();
  #cards = new Cards();
  #cells = new Cells();
  #tiles = new Tiles();
  /** The things that have been pressable in some view. Cells among them are a board. @type {Set<string>} */
  #board = new Set();
  /** The view as the server sent it, before any regrouping. */
  #view;
  #observer;
  #listeners;
  /** @type {Element | null} */
  #element = null;

  /** @param {View} view @param {{send: Send, redraw: () => void, control: (name: string) => void}} app */
  constructor(view, { send, redraw, control }) {
    this.#view = view;
    this.selection = new Selection(view, this.#layOut(view), send, redraw);
    this.#listeners = listeners(new Pointer(this.selection, this.camera, control), this.selection, redraw);
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.camera.resize(contentRect.width, contentRect.height);
      this.take(this.#view);
      redraw();
    });
  }

  /** Goes on with a new view. @param {View} view */
  take(view) {
    const ids = view.things.map((thing) => thing.id);
    this.#board = new Set(ids.filter((id) => view.presses[id] || this.#board.has(id)));
    this.#view = view;
    const { shown, layout } = this.#largestLayout(view);
    this.selection.take(shown, layout);
    this.camera.follow(layout);
  }

  draw() {
    const { selection, camera } = this;
    const { countdown } = selection.view;
    return h(
      "div.mat",
      { after: this.#watchSize },
      camera.width > 0 && [this.#drawThings(), badgesOnTable(selection, camera)],
      countdown !== null && h("div.countdown", { key: `countdown ${countdown}`, role: "timer" }, `${countdown}`),
    );
  }

  /** Returns the view with its layout, regrouped for the screen's shape unless that makes it smaller. @param {View} view */
  #largestLayout(view) {
    const asSent = this.#measured({ view, scale: 1 });
    if (!isUpright()) {
      const spread = withHandSpread(view);
      const wide = spread && this.#measured({ view: spread, scale: 1 });
      return wide && wide.size >= asSent.size * AS_LARGE ? wide : asSent;
    }
    if (asSent.layout.bounds.width <= WIDEST_UPRIGHT) return asSent;
    const stacks = WIDTHS.flatMap((width) => upright(view, width) ?? []).map((stack) => this.#measured(stack));
    const largest = Math.max(...stacks.map(({ size }) => size));
    const [widest] = stacks.filter(({ size }) => size >= largest * AS_LARGE).reverse();
    return largest > asSent.size ? widest : asSent;
  }

  /** @param {{view: View, scale: number}} arrangement */
  #measured({ view, scale }) {
    const layout = this.#layOut(view);
    return { shown: view, layout, size: this.camera.zoomFor(layout) * scale };
  }

  /** @param {View} view */
  #layOut(view) {
    return new Layout(view, isUpright(), this.#board);
  }

  #drawThings() {
    const { selection } = this;
    const { x, y, zoom } = this.camera;
    const { panels, carriedFields } = drawPanels(selection);
    const { cells, pieces } = this.#cells.draw(selection);
    const { places, cards } = this.#cards.draw(selection);
    const layers = [panels, cells, places, this.#tiles.draw(selection), pieces, cards, carriedFields];
    const chosen = selection.byKeys && selection.layout.parts.get(selection.focus ?? "");
    return h(
      "svg.things",
      {
        id: "things",
        role: "group",
        "aria-label": "Table. Arrows choose, Enter plays.",
        "aria-activedescendant": chosen && elementId(chosen.id),
        tabindex: 0,
        class: selection.held && "holding",
        ...this.#listeners,
      },
      h(
        "g",
        { after: glide({ x: x / UNIT, y: y / UNIT, scale: zoom / UNIT }, { lag: CAMERA_LAG_MS }) },
        layers.map((layer) => h("g", {}, layer)),
        drawLabels(selection, zoom),
      ),
    );
  }

  /** @param {Element} element */
  #watchSize = (element) => {
    if (element === this.#element) return;
    this.#element = element;
    this.#observer.disconnect();
    this.#observer.observe(element);
  };
}

function isUpright() {
  return innerHeight > innerWidth;
}

/** Returns the mat's listeners as props. Each redraws the page. @param {Pointer} pointer @param {Selection} selection @param {() => void} redraw */
function listeners(pointer, selection, redraw) {
  /** @type {Record<string, (event: any) => void>} */
  const handlers = {
    onpointerdown: (event) => pointer.down(event),
    onpointermove: (event) => pointer.move(event),
    onpointerup: (event) => pointer.up(event),
    onpointercancel: (event) => pointer.cancel(event),
    onwheel: (event) => pointer.wheel(event),
    ontouchmove: (event) => {
      // Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap.
      if (event.cancelable) event.preventDefault();
    },
    oncontextmenu: (event) => {
      event.preventDefault();
      if (event.button === RIGHT_BUTTON && event.pointerType !== "touch") selection.turn(1);
    },
    onclick: (event) => {
      // A screen reader clicks with no pointer, and so with a click count of 0.
      if (event.detail === 0) pointer.tap(event.target.closest("[data-id]")?.dataset.id ?? null);
    },
  };
  /** @param {(event: Event) => void} handler @returns {(event: Event) => void} */
  const redrawing = (handler) => (event) => {
    handler(event);
    redraw();
  };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, redrawing(handler)]));
}
