// What the server says about a table, apart from the game on it. docs/authors/server.md describes the fields.

/**
 * @typedef {{name: string, bot: string | null, guest: string | null, free: boolean, present: boolean,
 *   host: boolean}} Place
 */
/** @typedef {{name: string, label: string, key: string}} Control */
/**
 * @typedef {{showing: "lobby" | "ready" | "table", title: string, places: Place[], watchers: string[],
 *   you: {name: string | null, place: number | null, opener: boolean}, host: {name: string, present: boolean},
 *   is_host: boolean, can_start: boolean, can_stand_in: boolean, bots: string[], fewest: number,
 *   shared_screen: boolean, requests: {number: number, text: string}[], asked_for: number | null, notice: string,
 *   was_unseated: boolean, status: string, unfinished: string, controls: Control[]}} Table
 */
/**
 * @typedef {{id: string, kind: string, label: string, value: string, choices: string[], help: string,
 *   problem: string, indent: number, progress: number | null, group: string, inline: boolean}} Row
 */
/**
 * @typedef {{rows: Row[], house_rules: string[], help: string[][],
 *   file: string | null, remember: object}} Form
 */
/** @typedef {{rows: Row[], focus: string, draft: string, changing: string | null}} Editor */
/** @typedef {{number: number, name: string, sentence: string, is_yours: boolean}} Proposal */
/** @typedef {{proposals: Proposal[], answer: string}} Proposals */
/** @typedef {{title: string, help: string, picture: Message | null}} GameCard */
/** @typedef {{why: string, controls: string[], host: string | null, isAgain: boolean}} Stop */
/** @typedef {{code: string, link: string, qr: string[]}} Invitation */
/** @typedef {{type: string} & Record<string, any>} Message */
/** @typedef {(message: Message) => boolean} Send Returns whether it could be sent. */

export {};
