// What the server says about a table, apart from the game on it. docs/authors/server.md describes the fields.

/** @typedef {{name: string, bot: string | null, guest: string | null, free: boolean, present: boolean}} Place */
/** @typedef {{name: string, label: string, key: string}} Control */
/**
 * @typedef {{showing: "menu" | "lobby" | "ready" | "table", title: string, places: Place[], watchers: string[],
 *   you: {name: string | null, place: number | null, opener: boolean}, bots: string[], can_start: boolean,
 *   controls: Control[]}} Table
 */
/**
 * @typedef {{id: string, kind: string, label: string, value: string, choices: string[], help: string,
 *   problem: string, indent: number, progress: number | null}} Row
 */
/** @typedef {{why: string, controls: string[], host: string | null, isAgain: boolean}} Stop */
/** @typedef {{code: string, link: string, qr: string[]}} Invitation */
/** @typedef {{type: string} & Record<string, any>} Message */
/** @typedef {(message: Message) => boolean} Send Returns whether it could be sent. */

export {};
