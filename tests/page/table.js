// The page's input code on one view, with no server and no drawing.

import "./document.js";
import { readFileSync } from "node:fs";
import { onKey } from "../../plugins/playmat_web/page/input/keyboard.js";
import { Pointer } from "../../plugins/playmat_web/page/input/pointer.js";
import { Selection } from "../../plugins/playmat_web/page/input/selection.js";
import { Decoder } from "../../plugins/playmat_web/page/net/decoder.js";
import { centre } from "../../plugins/playmat_web/page/scene/boxes.js";
import { Camera } from "../../plugins/playmat_web/page/scene/camera.js";
import { Layout } from "../../plugins/playmat_web/page/scene/layout.js";

const MAT = { setPointerCapture() {}, getBoundingClientRect: () => ({ left: 0, top: 0 }) };
const VIEWS = readJson("views.json");

export function readJson(name) {
  return JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
}

/** Returns the view of a scene in scripts.json. */
export function viewOf(scene) {
  return new Decoder().view(structuredClone(VIEWS[scene]));
}

export function layOut(view) {
  return new Layout(view, false, new Set());
}

export class Table {
  /** The messages for the server. */
  sent = [];
  #camera = new Camera();
  #pointer;
  #pointerType;

  constructor(scene, pointerType = "touch") {
    const view = viewOf(scene);
    const send = (message) => this.sent.push(message) > 0;
    this.selection = new Selection(view, layOut(view), send, () => {});
    this.#camera.resize(800, 600);
    this.#camera.follow(this.selection.layout);
    this.#pointer = new Pointer(this.selection, this.#camera, () => {});
    this.#pointerType = pointerType;
  }

  /** The actions that have been sent. A press counts as the action for the target that it prefers. */
  get attempts() {
    const plays = this.sent.filter(({ type }) => type === "attempt" || type === "press");
    return plays.map((play) => play.action ?? play.template.replace("{target}", play.targets[play.prefer]));
  }

  key(key) {
    const app = { mat: this, isPlaying: true, table: { showing: "table", controls: [] }, redraw() {} };
    onKey(app, { key, shiftKey: key !== key.toLowerCase(), preventDefault() {} });
  }

  tap(part) {
    this.drag(part, part);
  }

  drag(piece, target) {
    if (this.#pointerType === "mouse") this.#pointer.move(this.#eventAt(piece));
    this.#pointer.down(this.#eventAt(piece));
    this.#pointer.move(this.#eventAt(target));
    this.#pointer.up(this.#eventAt(target));
  }

  #eventAt(part) {
    const [clientX, clientY] = this.#camera.toMat(centre(this.selection.layout.boxes.get(part)));
    return { clientX, clientY, button: 0, pointerId: 1, pointerType: this.#pointerType, currentTarget: MAT };
  }
}
