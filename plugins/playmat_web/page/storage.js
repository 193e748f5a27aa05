// What this browser remembers. Where storage is barred or full, it lasts as long as the page.

/** @typedef {{token: string, title?: string}} Visit */

const MOST_VISITS = 20;

/** Servers under different path prefixes share one origin, and so one storage. */
const PREFIX = `playmat ${new URL(".", location.href).pathname} `;

/** The values that could not be stored. @type {Map<string, unknown>} */
const unstored = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** Returns the tables for which the browser holds a token, by their codes, the latest first. @returns {Record<string, Visit>} */
export function visits() {
  return recall("visits") ?? {};
}

/** @param {string} code @param {Partial<Visit> | null} changes `null` forgets the table. */
export function noteVisit(code, changes) {
  const { [code]: visit, ...others } = visits();
  const all = changes ? { [code]: { ...visit, ...changes }, ...others } : others;
  remember("visits", Object.fromEntries(Object.entries(all).slice(0, MOST_VISITS)));
}
