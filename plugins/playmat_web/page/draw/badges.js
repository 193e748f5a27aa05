// Who is playing: a badge for each seat, on the table where the scene gives it a place, and otherwise beside it.

import { h } from "../dom.js";
import { icon } from "../screens/icons.js";
import { css, patternOver } from "./paint.js";

/** @import {Selection} from "../input/selection.js" */
/** @import {Camera} from "../scene/camera.js" */
/** @import {Badge, Lock, View} from "../scene/types.js" */

const SEAT_COLOURS = ["#ffb86c", "#84d0ff", "#eca0ff", "#beeb78", "#ff9db0", "#bab9f0"];
const DISC = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
/** In pixels: with less room than this, a badge takes two lines. */
const ONE_LINE_WIDTH = 200;
/** In pixels: badges whose heights differ by less than this share a row, and keep a gap between them. */
const ROW_HEIGHT = 36;
const GAP = 6;

/** Returns the colour that the game gives the seat, or else the page's own. @param {View} view @param {number} seat */
export function seatColour(view, seat) {
  const badge = forSeat(view.badges, seat);
  return badge?.colour ? css(badge.colour) : SEAT_COLOURS[(badge?.side ?? seat) % SEAT_COLOURS.length];
}

/** Returns the badges that have a place, each no wider than its neighbours allow. @param {Selection} selection @param {Camera} camera */
export function badgesOnTable(selection, camera) {
  const placed = selection.view.badges.flatMap((badge) => (badge.at ? [{ badge, at: camera.toMat(badge.at) }] : []));
  return placed.map(({ badge, at: [x, y] }) => {
    const inRow = placed.filter((other) => other.badge !== badge && Math.abs(other.at[1] - y) < ROW_HEIGHT);
    const room = Math.min(2 * x, 2 * (camera.width - x), ...inRow.map((other) => Math.abs(other.at[0] - x))) - GAP;
    // It is centred on its place, unless that would take it over the top or the bottom of the mat.
    const translate = `-50% clamp(${-y}px, -50%, ${camera.height - y}px - 100%)`;
    const style = { left: `${x}px`, top: `${y}px`, translate, "max-width": `${room}px` };
    return drawBadge(selection, badge, room < ONE_LINE_WIDTH ? "placed narrow" : "placed", style);
  });
}

/** Returns the badges with no place: the player's `own`, or the others. @param {Selection} selection @param {boolean} own */
export function badgesBeside(selection, own) {
  const { badges, seats } = selection.view;
  const beside = badges.filter((badge) => !badge.at && seats.includes(badge.seat) === own);
  return beside.map((badge) => drawBadge(selection, badge, beside.length > 1 ? "narrow" : "", {}));
}

/** @param {Selection} selection @param {Badge} badge @param {string} kind @param {Record<string, string>} style */
function drawBadge({ view, previews }, badge, kind, style) {
  const { seat, text, side } = badge;
  const player = view.players[seat];
  const lock = forSeat(view.locks, seat);
  const hasWon = view.winners?.includes(seat);
  const previewedText = forSeat(previews.latest?.badges ?? [], seat)?.text ?? text;
  const isChanging = previewedText !== text;
  const score = isChanging ? `→ ${previewedText}` : text;
  // Why a seat must wait is too long for a badge. The status line tells its own player.
  const wait = lock?.seconds && `${lock.seconds} s`;
  const about = [
    view.seats.includes(seat) && "you",
    player?.bot && `${player.bot} bot`,
    side !== null && `team ${side + 1}`,
  ];
  return h(
    "div.badge",
    {
      key: `badge ${seat}`,
      class: [kind, hasWon && "won", lock && "locked", view.turn === seat && "to-move"],
      "aria-current": view.turn === seat && "true",
      style: { ...style, "--seat": seatColour(view, seat) },
    },
    emblem(badge, Boolean(hasWon), lock),
    h(
      "span.words",
      {},
      h("span.who", {}, h("bdi", {}, player?.name), h("small", {}, about.filter(Boolean).join(" · "))),
      h("span.score", { class: isChanging && "changing" }, [score, wait].filter(Boolean).join(" · ")),
    ),
  );
}

/** Returns a crown, a padlock, or else a disc in the seat's colour. @param {Badge} badge @param {boolean} hasWon @param {Lock | undefined} lock */
function emblem({ colour, side }, hasWon, lock) {
  if (hasWon) return icon("crown", "winner");
  if (lock) return icon("lock", lock.reason);
  return h(
    "svg.disc",
    { viewBox: "-1 -1 2 2", "aria-hidden": "true" },
    h("path", { d: DISC }),
    patternOver(DISC, colour),
    side !== null && h("text", { transform: "scale(0.1)", dy: "0.35em" }, `${side + 1}`),
  );
}

/** @template {{seat: number}} T @param {T[]} items @param {number} seat */
function forSeat(items, seat) {
  return items.find((item) => item.seat === seat);
}
