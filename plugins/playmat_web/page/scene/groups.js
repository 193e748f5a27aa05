// Measures and moves groups of things, which keep their places among each other.

import { around, boxAt, centre, overlap } from "./boxes.js";

/** @import {Point, Thing} from "./types.js" */

/** Returns the box that holds the things. @param {Thing[]} things */
export function measure(things) {
  return around(things.flatMap((thing) => thing.parts[0].box ?? []));
}

/**
 * Returns the things at `scale` times their size, with their middle at `to`.
 * @template {Thing} T
 * @param {T[]} things @param {Point} to
 * @returns {T[]}
 */
export function movedTo(things, to, scale = 1) {
  const from = measure(things);
  /** @param {Point} point @returns {Point} */
  const move = ([x, y]) => [to[0] + (x - from.x) * scale, to[1] + (y - from.y) * scale];
  return things.map((thing) => {
    const parts = thing.parts.map((part) => ({
      ...part,
      box: part.box && boxAt(move(centre(part.box)), part.box, scale),
    }));
    // The empty slots of a hand are drawn too, though they are not parts.
    if ("places" in thing) return { ...thing, scale, parts, places: thing.places.map(move) };
    return { ...thing, scale, parts };
  });
}

/**
 * Returns the groups that must not be pulled apart. Each is a board or a panel, with whatever lies on it.
 * @param {Thing[]} surfaces The cells, tiles and panels. @param {Thing[]} others The things that may lie on them.
 */
export function blocksOf(surfaces, others) {
  /** @type {Map<string | Thing, Thing[]>} */
  const separate = new Map();
  for (const thing of surfaces) {
    const key = thing.grid ?? thing;
    if (!separate.has(key)) separate.set(key, []);
    separate.get(key)?.push(thing);
  }
  /** @type {Thing[][]} */
  let blocks = [];
  for (const group of separate.values()) {
    const touching = blocks.filter((block) => overlap(measure(block), measure(group)));
    blocks = [...blocks.filter((block) => !touching.includes(block)), [...touching.flat(), ...group]];
  }
  for (const thing of others) {
    blocks.find((block) => overlap(measure(block), measure([thing])))?.push(thing);
  }
  return blocks;
}
