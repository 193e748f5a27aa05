// A view of the game, once its art has been looked up. docs/authors/server.md describes the fields, apart from
// `scale`, which the page adds where it regroups a table.

/** @typedef {[number, number]} Point */
/** @typedef {{name: string, rgb: [number, number, number], pattern: number}} Colour */
/** @typedef {{name: string, outline: Point[][]}} Glyph */
/** @typedef {{glyph: Glyph, colour: Colour, count: number, text: string, name: string}} Face */

/** @typedef {{kind: "card", id: string, face: Face | null, origin: string | null}} Card */
/**
 * @typedef {{kind: "pile", id: string, at: Point, size: number, cards: Card[], seat: number | null,
 *   shared_by: number[], scale?: number}} Pile
 */
/** @typedef {{kind: "hand", id: string, seat: number, places: Point[], cards: (Card | null)[], scale?: number}} Hand */
/**
 * @typedef {{kind: "tile", id: string, cell: Point | null, faces: (Colour | null)[], emblem: Glyph | null,
 *   seat: number | null}} Tile
 */
/** @typedef {({kind: "spot"} | {kind: "square"}) & {id: string, cell: Point, face: Face | null, colour: Colour | null}} Cell */
/** @typedef {Pile | Hand | Tile | Cell} Thing */

/** @typedef {{seat: number, template: string, hints: string[] | null}} Press */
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
 * @property {number | null} turn
 * @property {number | null} countdown
 * @property {number[] | null} winners
 * @property {Bracket | null} bracket
 * @property {Standings | null} standings
 * @property {{name: string, bot: string | null}[]} players
 * @property {number[]} seats
 * @property {string} stage
 * @property {boolean} real_time
 * @property {Record<string, Press | undefined>} presses
 * @property {Record<string, Carry | undefined>} carries
 * @property {string | null} waiting
 * @property {{id: string, label: string, key: string, seat: number}[]} buttons
 * @property {Record<string, string>} keys
 * @property {string | null} favourite
 * @property {string | null} pile_key
 * @property {{text: string, kind: string} | null} message
 * @property {[string, string][]} briefing
 * @property {[string, string][]} key_help
 */

/** @typedef {{things: Thing[] | null, badges: Badge[] | null, text: string}} Preview */

export {};
