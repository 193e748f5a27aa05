// The house rules that were made in this browser, and the one that is half made.

import { recall, remember } from "./storage.js";

/** @typedef {{draft: string, changing: string | null}} Draft */

const MOST_KEPT = 30;
/** They all go in one message, which has a limit. */
const MOST_BYTES = 10_000;

/** Returns their sentences, the latest first. @returns {string[]} */
export function madeRules() {
  return recall("made rules") ?? [];
}

/** @param {string} sentence */
export function keepRule(sentence) {
  const kept = [...new Set([sentence, ...madeRules()])].slice(0, MOST_KEPT);
  while (new Blob(kept).size > MOST_BYTES) kept.pop();
  remember("made rules", kept);
}

/** @param {string} code A table's. @returns {Draft | null} */
export function draftAt(code) {
  const kept = recall("rule draft");
  return kept?.code === code ? { draft: kept.draft, changing: kept.changing } : null;
}

/** @param {string} code @param {Draft | null} work `null` forgets it. */
export function keepDraft(code, work) {
  if (work) remember("rule draft", { code, draft: work.draft, changing: work.changing });
  else if (draftAt(code)) remember("rule draft", null);
}
