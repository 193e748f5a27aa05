// How others get to this table: its QR code, its code and its link.

import { h } from "../dom.js";

/** @import {Invitation} from "../net/types.js" */

/** The light border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** @param {Invitation} invitation */
export function invitation({ code, link, qr }) {
  const size = qr.length + 2 * QUIET_ZONE;
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return h(
    "div.invitation",
    {},
    h(
      "svg.qr",
      { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`, role: "img", "aria-label": "QR code of the link" },
      h("path", { d: runs.join("") }),
    ),
    h(
      "div",
      {},
      h("p.help", {}, "Others scan this, or type the code."),
      h("p.code", {}, code),
      h("p.link", {}, link.slice(0, -code.length), h("wbr"), code),
    ),
  );
}
