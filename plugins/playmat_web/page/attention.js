// Calls a player back to a page that is in the background.

/** @import {App} from "./app.js" */

/** @type {Record<string, string | undefined>} */
const CALLS = { play: "Your turn", ready: "Are you ready?", answer: "A question for you" };
const BUZZ_MS = [120, 80, 120];

let lastCall = "";

/** Sets the page's title, and vibrates if something new is wanted of somebody who is not looking. @param {App} app */
export function callForAttention(app) {
  const call = wanted(app);
  const title = app.code && app.table ? `${app.table.title} · playmat` : "playmat";
  document.title = call ? `● ${call} · ${title}` : title;
  // A browser refuses, with an error, to vibrate for a page that has never been touched.
  const mayVibrate = navigator.userActivation?.hasBeenActive ?? true;
  if (call && call !== lastCall && document.hidden && mayVibrate) navigator.vibrate?.(BUZZ_MS);
  lastCall = call;
}

/** @param {App} app */
function wanted({ table, mat, isPlaying }) {
  if (table?.requests.length) return "Somebody asks for a seat";
  const awaited = mat?.selection.view.awaited;
  return isPlaying && awaited?.you ? (CALLS[awaited.what] ?? "") : "";
}
