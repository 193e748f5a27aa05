// Makes whole views out of what the server sends: art comes once, and a view says only what has changed.

/** @import {Colour, Glyph, Part, Preview, Thing, View} from "../scene/types.js" */
/** @import {Message} from "./types.js" */

/** @typedef {{glyphs?: Record<string, Glyph>, colours?: Record<string, Colour>, pictures?: Record<string, string>}} Art */

/** The properties that hold the key of a piece of art, or a list of such keys. */
const ART_PROPERTIES = new Set(["colour", "faces", "glyph", "emblem", "picture"]);
/** The lists of a thing, beside its parts, that come as changes. */
const SHORTENED_LISTS = ["cards", "fields", "lines"];

export class Decoder {
  /** @type {Map<string, Glyph | Colour | string>} */
  #art = new Map();
  /** @type {View | null} */
  #last = null;

  /** Returns the last view with the message's changes. @param {Message} message @returns {View} */
  view({ type, art, sounds, ...changes }) {
    this.#learn(art);
    if (changes.things) changes.things = this.#things(changes.things);
    for (const key of ["badges", "marks"]) {
      if (changes[key]) changes[key] = this.#withArt(changes[key]);
    }
    if (changes.badges) changes.badges = withOldEntries(changes.badges, this.#last?.badges ?? []);
    // An id such as "constructor" must not find what every object inherits.
    for (const byId of [changes.presses, changes.carries, changes.keys]) {
      if (byId) Object.setPrototypeOf(byId, null);
    }
    for (const key of /** @type {const} */ (["presses", "carries"])) {
      for (const [id, sent] of Object.entries(changes[key] ?? {})) {
        const before = this.#last?.[key][id];
        changes[key][id] = sent ? { ...before, ...sent } : before;
      }
    }
    for (const carry of Object.values(changes.carries ?? {})) Object.setPrototypeOf(carry.targets, null);
    this.#last = /** @type {View} */ ({ ...this.#last, ...changes });
    return this.#last;
  }

  /** Returns what a move would lead to, and leaves the last view as it is. @param {Message} message @returns {Preview} */
  preview({ art, things, badges, text }) {
    this.#learn(art);
    return { things: things && this.#things(things), badges: this.#withArt(badges), text };
  }

  /** @param {Art} art */
  #learn({ glyphs = {}, colours = {}, pictures = {} } = {}) {
    for (const [key, entry] of Object.entries({ ...glyphs, ...colours })) this.#art.set(key, entry);
    for (const [key, base64] of Object.entries(pictures)) this.#art.set(key, `data:image/png;base64,${base64}`);
  }

  /** A thing that has not changed comes as its id, and stays the same object. @param {any[]} things @returns {Thing[]} */
  #things(things) {
    const known = new Map(this.#last?.things.map((thing) => [thing.id, thing]));
    return things.map((sent) => (typeof sent === "string" ? known.get(sent) : this.#thing(sent, known.get(sent.id))));
  }

  /** A thing with no `kind` holds only the fields that have changed. @param {any} sent @param {any} before */
  #thing({ parts, ...sent }, before) {
    const thing = { ...(sent.kind ? {} : before), ...this.#withArt(sent) };
    thing.parts = [...parts].map((part, index) =>
      typeof part === "number" ? before.parts[part] : readPart(part, before?.parts[index], index ? thing.id : null),
    );
    for (const list of SHORTENED_LISTS.filter((name) => name in sent)) {
      thing[list] = withOldEntries(thing[list], before?.[list]);
    }
    return thing;
  }

  /** Returns a copy of the value with the art in place of each of its keys. @param {any} value @returns {any} */
  #withArt(value, holdsArt = false) {
    if (Array.isArray(value)) return value.map((entry) => this.#withArt(entry, holdsArt));
    if (holdsArt) return this.#art.get(value) ?? null;
    if (value === null || typeof value !== "object") return value;
    const entries = Object.entries(value).map(([name, entry]) => [
      name,
      this.#withArt(entry, ART_PROPERTIES.has(name)),
    ]);
    return Object.fromEntries(entries);
  }
}

/** A number stands for the entry that had that index before. @param {any[]} entries @param {any[]} before */
function withOldEntries(entries, before) {
  return entries.map((entry) => (typeof entry === "number" ? before[entry] : entry));
}

/**
 * A part that comes without a box lies where the one with its index lay before.
 * @param {[id: string, name: string, box?: number[] | null]} part @param {Part} before @param {string | null} within
 * @returns {Part}
 */
function readPart([id, name, box], before, within) {
  if (box === undefined) return { id, name, box: before.box, within };
  if (box === null) return { id, name, box, within };
  const [left, top, width, height] = box;
  return { id, name, box: { x: left + width / 2, y: top + height / 2, width, height }, within };
}
