// Upright rectangles on the table, in table units.

/** @import {Point} from "./types.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its centre and its size. */

export const CARD = { width: 1, height: 1.4 };
/** Places that are closer than this count as the same, since the server rounds them. */
export const TOLERANCE = 0.01;

/** @param {Point} centre @param {{width: number, height: number}} size @returns {Box} */
export function boxAt([x, y], { width, height }, scale = 1) {
  return { x, y, width: width * scale, height: height * scale };
}

/** Returns the smallest box that holds all the boxes. @param {Box[]} boxes @returns {Box} */
export function around(boxes) {
  if (!boxes.length) return { x: 0, y: 0, width: 1, height: 1 };
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2));
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2));
  const top = Math.min(...boxes.map((box) => box.y - box.height / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height / 2));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Returns how far the point is outside the box, which is negative inside it. @param {Box} box @param {Point} point */
export function gapTo(box, [x, y]) {
  return Math.max(Math.abs(x - box.x) - box.width / 2, Math.abs(y - box.y) - box.height / 2);
}

/** Returns whether all of `inner` lies in `outer`. @param {Box} outer @param {Box} inner */
export function holds(outer, inner) {
  const room = { ...outer, width: outer.width - inner.width, height: outer.height - inner.height };
  return gapTo(room, [inner.x, inner.y]) <= TOLERANCE;
}

/** Returns whether they share more than an edge. @param {Box} first @param {Box} second */
export function overlap(first, second) {
  const reach = { ...first, width: first.width + second.width, height: first.height + second.height };
  return gapTo(reach, [second.x, second.y]) < -TOLERANCE;
}

/** @param {Point} from @param {Point} to */
export function distance(from, to) {
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
}

/** @param {Box} box @returns {Point} */
export function centre({ x, y }) {
  return [x, y];
}
