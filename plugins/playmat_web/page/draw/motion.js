// Moves SVG elements smoothly towards where they belong. It asks for frames only while something is moving.

/** @typedef {{x: number, y: number, angle: number, scale: number, up: number}} Pose `up` is 0 for face down. */
/** @typedef {{pose: Pose, goal: Pose, lag: number}} Motion */

/** SVG units to a table unit. Browsers draw text badly at font sizes below 1. */
export const UNIT = 100;

/** @type {Pose} */
const AT_REST = { x: 0, y: 0, angle: 0, scale: 1, up: 1 };
/** @type {[keyof Pose, number][]} */
const CLOSE_ENOUGH = [
  ["x", 0.002],
  ["y", 0.002],
  ["angle", 0.1],
  ["scale", 0.001],
  ["up", 0.01],
];

/** @type {WeakMap<Element, Motion>} */
const motions = new WeakMap();
/** @type {Map<Element, Motion>} */
const moving = new Map();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** When the last frame was drawn, or 0 while nothing moves. */
let lastFrame = 0;

/**
 * Returns a function for the `after` prop (see dom.js) that glides an element to `to`, in table units. `from` is where
 * it starts if it is new, and `lag` the milliseconds in which it goes about two thirds of the way.
 * @param {Partial<Pose>} to @param {{from?: Partial<Pose>, lag?: number}} how
 * @returns {(element: Element) => void}
 */
export function glide(to, { from = {}, lag = 55 } = {}) {
  return (element) => {
    const goal = { ...AT_REST, ...to };
    const known = motions.get(element);
    const start = known?.pose ?? { ...goal, ...from };
    const jumps = reducedMotion.matches || lag === 0;
    const motion = { pose: jumps ? { ...goal } : start, goal, lag };
    motions.set(element, motion);
    if (!known || known.pose !== motion.pose) place(element, motion.pose);
    if (hasArrived(motion)) {
      moving.delete(element);
      return;
    }
    if (!lastFrame) {
      lastFrame = performance.now();
      requestAnimationFrame(step);
    }
    moving.set(element, motion);
  };
}

/** Returns the transform for an element that stays at a place. @param {number[]} place In table units. */
export function placed([x, y], scale = 1) {
  return `translate(${x * UNIT} ${y * UNIT}) scale(${scale})`;
}

function step() {
  const now = performance.now();
  for (const [element, motion] of moving) {
    const share = 1 - Math.exp((lastFrame - now) / motion.lag);
    for (const [axis] of CLOSE_ENOUGH) motion.pose[axis] += (motion.goal[axis] - motion.pose[axis]) * share;
    if (hasArrived(motion)) {
      Object.assign(motion.pose, motion.goal);
      moving.delete(element);
    }
    place(element, motion.pose);
  }
  lastFrame = moving.size ? now : 0;
  if (moving.size) requestAnimationFrame(step);
}

/** @param {Motion} motion */
function hasArrived({ pose, goal }) {
  return CLOSE_ENOUGH.every(([axis, enough]) => Math.abs(goal[axis] - pose[axis]) < enough);
}

/** @param {Element} element @param {Pose} pose */
function place(element, { x, y, angle, scale, up }) {
  // A card is turned over by narrowing it to its edge and widening it again.
  const squeeze = Math.max(0.02, Math.abs(Math.cos(up * Math.PI)));
  const transform = `translate(${x * UNIT} ${y * UNIT}) rotate(${angle}) scale(${scale * squeeze} ${scale})`;
  element.setAttribute("transform", transform);
  element.toggleAttribute("data-down", up < 0.5);
}
