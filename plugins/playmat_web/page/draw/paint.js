// Colours, glyphs and the patterns that tell colours apart.

import { h } from "../dom.js";

/** @import {Colour, Glyph, Point} from "../scene/types.js" */

/** By `Colour.pattern`, in a cell of 12 by 12: dots, level stripes, upright stripes, a grid, slanting stripes. */
const PATTERNS = [
  "M2.4 6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0",
  "M0 4h12v4H0z",
  "M4 0h4v12H4z",
  "M0 4.6h12v2.8H0zM4.6 0v12h2.8V0z",
  "M0 9l9-9h3v3l-9 9H0zM0 0h3L0 3zM12 12H9l3-3z",
];

/** @type {WeakMap<Glyph, string>} */
const paths = new WeakMap();

/** @param {Colour} colour @param {number} light The share of its light that is kept. */
export function css(colour, light = 1) {
  return `rgb(${colour.rgb.map((part) => Math.round(part * light))})`;
}

/** @param {Colour} colour */
export function isLight({ rgb: [red, green, blue] }) {
  return 0.3 * red + 0.6 * green + 0.1 * blue > 148;
}

/** A path within -1 to 1. @param {Glyph} glyph */
export function glyphPath(glyph) {
  const path = paths.get(glyph) ?? glyph.outline.map((polygon) => `M${clockwise(polygon).join(" ")}z`).join("");
  paths.set(glyph, path);
  return path;
}

/** Polygons that ran opposite ways would leave a hole where they overlap. @param {Point[]} polygon */
function clockwise(polygon) {
  const area = polygon.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = polygon[(index + 1) % polygon.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return area < 0 ? [...polygon].reverse() : polygon;
}

/**
 * The colour's pattern over a path within -1 to 1. The style sheet shows it only while patterns are on.
 * @param {string} d @param {Colour | null} colour
 */
export function patternOver(d, colour) {
  if (!colour || colour.pattern % 6 === 0) return null;
  return h("path.pattern", { d, fill: `url(#pattern-${colour.pattern % 6}-${isLight(colour) ? "dark" : "light"})` });
}

/** The corners of a hexagon that stands on a point, for a width across its sides. @param {number} width */
export function hexagon(width) {
  const radius = width / Math.sqrt(3);
  return `M${[30, 90, 150, 210, 270, 330].map((degrees) => polar(radius, degrees)).join(" ")}z`;
}

/** @param {number} radius @param {number} degrees @returns {Point} */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [Number((radius * Math.cos(angle)).toFixed(3)), Number((radius * Math.sin(angle)).toFixed(3))];
}

/** @param {string} tag @param {Record<string, unknown>} props @param {[number, string][]} stops */
function gradient(tag, props, ...stops) {
  return h(
    tag,
    props,
    stops.map(([offset, colour]) => h("stop", { offset, "stop-color": colour })),
  );
}

/** What the drawings refer to by id. */
export const DEFINITIONS = h(
  "defs",
  {},
  gradient("linearGradient", { id: "paper", x2: 0, y2: 1 }, [0, "#fffdf7"], [1, "#f0ebe0"]),
  gradient("linearGradient", { id: "back", x2: 0, y2: 1 }, [0, "#4a42a0"], [1, "#2c2670"]),
  gradient("radialGradient", { id: "lamp", cx: 0.64, r: 0.62 }, [0, "#ffffff5c"], [0.5, "#ffffff00"], [1, "#00000040"]),
  Object.entries({ dark: "#000000a6", light: "#ffffffbf" }).map(([shade, fill]) =>
    PATTERNS.map((d, index) => {
      const cell = { width: 12, height: 12, patternUnits: "userSpaceOnUse", patternTransform: "scale(0.026)" };
      return h("pattern", { id: `pattern-${index + 1}-${shade}`, ...cell }, h("path", { d, fill }));
    }),
  ),
);
