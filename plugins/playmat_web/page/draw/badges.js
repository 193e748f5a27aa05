// Who is playing: a badge for each seat, on the table where the scene gives it a place, and otherwise beside it.

import { h } from "../dom.js";
import { icon } from "../screens/icons.js";
import { css, patternOver } from "./paint.js";

/** @import {Selection} from "../input/selection.js" */
/** @import {Camera} from "../scene/camera.js" */
/** @import {Badge, View} from "../scene/types.js" */

const PEOPLE = ["#ffb86c", "#84d0ff", "#eca0ff", "#beeb78", "#ff9db0", "#bab9f0"];
const DISC = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
/** In pixels: with less room than this, a badge takes two lines. */
const ONE_LINE = 200;

/** The colour that the game gives the seat, or else the page's own. @param {View} view @param {number} seat */
export function seatColour(view, seat) {
  const badge = view.badges.find((one) => one.seat === seat);
  return badge?.colour ? css(badge.colour) : PEOPLE[(badge?.side ?? seat) % PEOPLE.length];
}

/** @param {Selection} selection @param {Camera} camera */
export function badgesOnTable(selection, camera) {
  const placed = selection.view.badges.flatMap((badge) => (badge.at ? [{ badge, at: camera.toMat(badge.at) }] : []));
  return placed.map(({ badge, at: [x, y] }) => {
    const inRow = placed.filter((other) => other.badge !== badge && Math.abs(other.at[1] - y) < 36);
    const room = Math.min(2 * x, 2 * (camera.width - x), ...inRow.map((other) => Math.abs(other.at[0] - x))) - 6;
    const style = { left: `${x}px`, top: `${y}px`, "max-width": `${room}px` };
    return drawBadge(selection, badge, room < ONE_LINE ? "placed narrow" : "placed", style);
  });
}

/** @param {Selection} selection @param {boolean} own Whether those of the player's own seats, or the others. */
export function badgesBeside(selection, own) {
  const { badges, seats } = selection.view;
  const those = badges.filter((badge) => !badge.at && seats.includes(badge.seat) === own);
  return those.map((badge) => drawBadge(selection, badge, those.length > 1 ? "narrow" : "", {}));
}

/** @param {Selection} selection @param {Badge} badge @param {string} kind @param {Record<string, string>} style */
function drawBadge({ view, previews }, { seat, text, colour, side }, kind, style) {
  const player = view.players[seat];
  const lock = view.locks.find((one) => one.seat === seat);
  const hasWon = view.winners?.includes(seat);
  const after = previews.latest?.badges?.find((one) => one.seat === seat)?.text ?? text;
  const about = [
    view.seats.includes(seat) && "you",
    player?.bot && `${player.bot} bot`,
    side !== null && `team ${side + 1}`,
  ];
  const disc = h(
    "svg.disc",
    { viewBox: "-1 -1 2 2", "aria-hidden": "true" },
    h("path", { d: DISC }),
    patternOver(DISC, colour),
    side !== null && h("text", { transform: "scale(0.1)", dy: "0.35em" }, `${side + 1}`),
  );
  return h(
    "div.badge",
    {
      key: `badge ${seat}`,
      class: [kind, hasWon && "won", lock && "locked", view.turn === seat && "to-move"],
      "aria-current": view.turn === seat && "true",
      style: { ...style, "--seat": seatColour(view, seat) },
    },
    hasWon ? icon("crown", "winner") : lock ? icon("lock", "must wait") : disc,
    h(
      "span.words",
      {},
      h("span.who", {}, h("bdi", {}, player?.name), h("small", {}, about.filter(Boolean).join(" · "))),
      h("span.score", { class: after !== text && "changing" }, lock?.text ?? (after === text ? text : `→ ${after}`)),
    ),
  );
}
