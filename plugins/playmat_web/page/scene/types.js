// A view of the game, once its art has been looked up. docs/authors/server.md describes the fields, apart from
// `scale`, which the page adds where it regroups a table.

/** @import {Box} from "./boxes.js" */

/** @typedef {[number, number]} Point */
/** @typedef {{name: string, rgb: [number, number, number], pattern: number}} Colour */
/** @typedef {{name: string, outline: Point[][]}} Glyph */
/** @typedef {{glyph: Glyph, colour: Colour, count: number, text: string, name: string}} Face */

/**
 * Something that a gesture or a mark can name. `within` is the id of the thing that it lies on, and `box` is `null`
 * where the page chooses the place.
 * @typedef {{id: string, name: string, box: Box | null, within: string | null}} Part
 */
/**
 * What every kind of thing has. Its first part is the whole of it, and `grid` is set if it lies on a board.
 * @typedef {{id: string, parts: Part[], seat?: number | null, grid?: "squares" | "hexes", scale?: number}} BaseThing
 */

/** @typedef {{id: string, face: Face | null, origin: string | null}} Card */
/** @typedef {BaseThing & {kind: "pile", size: number, cards: Card[], shared_by: number[]}} Pile */
/** @typedef {BaseThing & {kind: "hand", seat: number, places: Point[], cards: (Card | null)[]}} Hand */
/** @typedef {BaseThing & {kind: "tile", cell: Point | null, faces: (Colour | null)[], emblem: Glyph | null}} Tile */
/** @typedef {BaseThing & {kind: "spot" | "square", cell: Point, face: Face | null, colour: Colour | null}} Cell */

/** @typedef {[left: number, top: number, width: number, height: number]} Rectangle */
/**
 * `picture` is the URL of a PNG image.
 * @typedef {{box: Rectangle, id: string, text: string, name: string, face: Face | null, picture: string | null,
 *   colour: Colour | null, align: "left" | "centre" | "right"}} Field
 */
/** @typedef {{start: Point, end: Point, colour: Colour | null, width: number}} Line */
/** @typedef {BaseThing & {kind: "panel", box: Rectangle, fields: Field[], lines: Line[]}} Panel */

/** @typedef {Pile | Hand | Tile | Cell | Panel} Thing */

/** @typedef {{seat: number, template: string, hints: string[] | null, picked?: boolean | null}} Press */
/** @typedef {{id: string, label: string, key: string, seat: number, disabled: boolean, picked: boolean}} GameButton */
/**
 * @typedef {Press & {targets: Record<string, string>, turns: boolean, allowed_turns: number[] | null,
 *   quick: boolean, aim: string | null}} Carry
 */
/** @typedef {{seat: number, text: string, colour: Colour | null, at: Point | null, side: number | null}} Badge */
/** @typedef {{thing: string, text: string, colour: Colour | null}} Mark */
/** @typedef {{seat: number, reason: string, seconds: number | null, text: string}} Lock */

/** @typedef {{names: (string | null)[], wins: number[], winner: string | null, note: string}} Pairing */
/** @typedef {{rounds: Pairing[][], titles: string[], current: [number, number] | null}} Bracket */
/** @typedef {{title: string, columns: string[], rows: string[][], current: string[]}} Standings */

/**
 * @typedef {object} View
 * @property {Thing[]} things
 * @property {Badge[]} badges
 * @property {Mark[]} marks
 * @property {Lock[]} locks
 * @property {string} banner
 * @property {string} prompt
 * @property {string} caption
 * @property {string[]} notes
 * @property {string[]} moves
 * @property {number | null} turn
 * @property {number | null} countdown
 * @property {number[] | null} winners
 * @property {Bracket | null} bracket
 * @property {Standings | null} standings
 * @property {{name: string, bot: string | null}[]} players
 * @property {number[]} seats
 * @property {string} stage
 * @property {{what: string, who: string[], you: boolean}} awaited
 * @property {boolean} real_time
 * @property {Record<string, Press | undefined>} presses
 * @property {Record<string, Carry | undefined>} carries
 * @property {string | null} waiting
 * @property {GameButton[]} buttons
 * @property {Record<string, string>} keys
 * @property {string | null} favourite
 * @property {string | null} pile_key
 * @property {{text: string, kind: string} | null} message
 * @property {[string, string][]} briefing
 * @property {[string, string][]} key_help
 * @property {[string, string][]} touch_help
 */

/** @typedef {{things: Thing[] | null, badges: Badge[] | null, text: string}} Preview */

export {};
