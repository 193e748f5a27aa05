// Colours, glyphs and the patterns that tell colours apart.

import { h } from "../dom.js";

/** @import {Colour, Glyph, Point} from "../scene/types.js" */

/** `Colour.pattern` 1 to 5, in a cell of 12 by 12: dots, level stripes, upright stripes, a grid, slanting stripes. */
const PATTERNS = [
  "M2.4 6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0 -7.2 0",
  "M0 4h12v4H0z",
  "M4 0h4v12H4z",
  "M0 4.6h12v2.8H0zM4.6 0v12h2.8V0z",
  "M0 9l9-9h3v3l-9 9H0zM0 0h3L0 3zM12 12H9l3-3z",
];

/** @type {Colour} */
const DARK_INK = { name: "black", rgb: [10, 14, 22], pattern: 0 };
/** @type {Colour} */
const LIGHT_INK = { name: "white", rgb: [255, 255, 255], pattern: 0 };
/** Patterns are sized for a shape that is 2 across. Scaled by this, they suit one in SVG units. */
const PATTERN_SCALE = 49;

/** @type {WeakMap<Glyph, string>} */
const paths = new WeakMap();

/** Returns the colour for CSS. @param {Colour} colour @param {number} brightness The share of its light that is kept. */
export function css(colour, brightness = 1) {
  return `rgb(${colour.rgb.map((channel) => Math.round(channel * brightness))})`;
}

/** Returns whether a pattern over the colour should be dark. @param {Colour} colour */
export function isLight({ rgb: [red, green, blue] }) {
  return 0.3 * red + 0.6 * green + 0.1 * blue > 148;
}

/** Returns the contrast ratio as WCAG defines it, from 1 to 21. @param {Colour} first @param {Colour} second */
export function contrast(first, second) {
  const luminances = [luminance(first), luminance(second)];
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** @param {Colour} ground */
export function prefersDarkInk(ground) {
  return contrast(ground, DARK_INK) > contrast(ground, LIGHT_INK);
}

/** Returns the ink that is easier to read on that ground, for CSS. @param {Colour} ground */
export function inkOn(ground) {
  return css(prefersDarkInk(ground) ? DARK_INK : LIGHT_INK);
}

/** @param {Colour} colour */
function luminance({ rgb }) {
  const [red, green, blue] = rgb.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Returns the glyph's path, which lies within -1 to 1. @param {Glyph} glyph */
export function glyphPath(glyph) {
  const path = paths.get(glyph) ?? glyph.outline.map((polygon) => `M${clockwise(polygon).join(" ")}z`).join("");
  paths.set(glyph, path);
  return path;
}

/** Polygons that ran opposite ways would leave a hole where they overlap. @param {Point[]} polygon */
function clockwise(polygon) {
  let area = 0;
  for (const [index, [x, y]] of polygon.entries()) {
    const [nextX, nextY] = polygon[(index + 1) % polygon.length];
    area += x * nextY - nextX * y;
  }
  return area < 0 ? [...polygon].reverse() : polygon;
}

/**
 * Returns the colour's pattern over a path within -1 to 1. The style sheet shows it only while patterns are on.
 * @param {string} d @param {Colour | null} colour
 */
export function patternOver(d, colour) {
  if (!colour) return null;
  const number = colour.pattern % (PATTERNS.length + 1);
  if (number === 0) return null;
  return h("path.pattern", { d, fill: `url(#pattern-${number}-${isLight(colour) ? "dark" : "light"})` });
}

/** Returns the same for a rectangle in SVG units. @param {number} width @param {number} height @param {Colour | null} colour */
export function patternOverRectangle(width, height, colour) {
  const right = width / 2 / PATTERN_SCALE;
  const bottom = height / 2 / PATTERN_SCALE;
  const pattern = patternOver(`M${-right} ${-bottom}H${right}V${bottom}H${-right}z`, colour);
  return pattern && h("g", { transform: `scale(${PATTERN_SCALE})` }, pattern);
}

/** Returns a rectangle round the origin. @param {string} tag @param {number} width @param {number} height @param {number} radius */
export function roundedRectangle(tag, width, height, radius, props = {}) {
  return h(tag, { x: -width / 2, y: -height / 2, width, height, rx: radius, ...props });
}

/** Returns the path of a hexagon that stands on a point, for a width across its sides. @param {number} width */
export function hexagon(width) {
  const radius = width / Math.sqrt(3);
  return `M${[30, 90, 150, 210, 270, 330].map((degrees) => polar(radius, degrees)).join(" ")}z`;
}

/** Returns the point at that distance from the origin, clockwise from east. @param {number} radius @param {number} degrees @returns {Point} */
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
  gradient("linearGradient", { id: "back", x2: 0, y2: 1 }, [0, "#4a42a0"], [1, "#2c2670"]),
  gradient("radialGradient", { id: "lamp", cx: 0.64, r: 0.62 }, [0, "#ffffff5c"], [0.5, "#ffffff00"], [1, "#00000040"]),
  Object.entries({ dark: "#000000a6", light: "#ffffffbf" }).map(([shade, fill]) =>
    PATTERNS.map((d, index) => {
      const cell = { width: 12, height: 12, patternUnits: "userSpaceOnUse", patternTransform: "scale(0.026)" };
      return h("pattern", { id: `pattern-${index + 1}-${shade}`, ...cell }, h("path", { d, fill }));
    }),
  ),
);
