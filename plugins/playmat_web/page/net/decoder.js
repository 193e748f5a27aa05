// Makes whole views out of what the server sends: art comes once, and a view says only what has changed.

/** @import {Colour, Glyph, Preview, Thing, View} from "../scene/types.js" */
/** @import {Message} from "./types.js" */

export class Decoder {
  /** @type {Map<string, Glyph>} */
  #glyphs = new Map();
  /** @type {Map<string, Colour>} */
  #colours = new Map();
  /** @type {View | null} */
  #last = null;

  /** @param {Message} message @returns {View} */
  view({ type, art, sounds, ...changes }) {
    this.#learn(art);
    if (changes.things) changes.things = this.#things(changes.things);
    for (const key of ["badges", "marks"]) {
      if (changes[key]) changes[key] = this.#coloured(changes[key]);
    }
    // An id such as "constructor" must not find what every object inherits.
    for (const key of ["presses", "carries", "keys"]) {
      if (changes[key]) Object.setPrototypeOf(changes[key], null);
    }
    this.#last = /** @type {View} */ ({ ...this.#last, ...changes });
    return this.#last;
  }

  /** @param {Message} message @returns {Preview} */
  preview({ art, things, badges, text }) {
    this.#learn(art);
    return { things: things && this.#things(things), badges: badges && this.#coloured(badges), text };
  }

  /** @param {{glyphs?: Record<string, Glyph>, colours?: Record<string, Colour>} | undefined} art */
  #learn(art) {
    for (const [key, glyph] of Object.entries(art?.glyphs ?? {})) this.#glyphs.set(key, glyph);
    for (const [key, colour] of Object.entries(art?.colours ?? {})) this.#colours.set(key, colour);
  }

  /** @param {any[]} things @returns {Thing[]} */
  #things(things) {
    const known = new Map(this.#last?.things.map((thing) => [thing.id, thing]));
    return things.map((thing) => (typeof thing === "string" ? known.get(thing) : this.#thing(thing)));
  }

  /** @param {any} thing */
  #thing(thing) {
    if (thing.kind === "tile") {
      return { ...thing, faces: thing.faces.map(this.#colour), emblem: this.#glyph(thing.emblem) };
    }
    if (thing.cards) return { ...thing, cards: thing.cards.map(this.#card) };
    return { ...thing, face: this.#face(thing.face), colour: this.#colour(thing.colour) };
  }

  /** @param {any[]} items */
  #coloured(items) {
    return items.map((item) => ({ ...item, colour: this.#colour(item.colour) }));
  }

  /** @param {any} card */
  #card = (card) => card && { ...card, kind: "card", face: this.#face(card.face) };

  /** @param {any} face */
  #face = (face) => face && { ...face, glyph: this.#glyph(face.glyph), colour: this.#colour(face.colour) };

  /** @param {unknown} key */
  #glyph = (key) => this.#glyphs.get(`${key}`) ?? null;

  /** @param {unknown} key */
  #colour = (key) => this.#colours.get(`${key}`) ?? null;
}
