// Upright rectangles on the table, in table units.

/** @import {Point} from "./types.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its centre and its size. */

export const CARD = { width: 1, height: 1.4 };

/** @param {Point} point @param {{width: number, height: number}} size @returns {Box} */
export function boxAt([x, y], { width, height }, scale = 1) {
  return { x, y, width: width * scale, height: height * scale };
}

/** @param {Box[]} boxes @returns {Box} */
export function around(boxes) {
  if (!boxes.length) return { x: 0, y: 0, width: 1, height: 1 };
  const [left, right] = extent(boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]));
  const [top, bottom] = extent(boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** @param {number[]} numbers */
function extent(numbers) {
  return [Math.min(...numbers), Math.max(...numbers)];
}
