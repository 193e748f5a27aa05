// Rows of the lobby's form. The server decides them, and hears of each change.

import { h } from "../dom.js";
import { button } from "./buttons.js";
import { sentence } from "./notices.js";
import { bringIntoView } from "./scrolling.js";

/** @import {App} from "../app.js" */
/** @import {Row} from "../net/types.js" */

/** @param {App} app @param {Row[]} rows */
export function form(app, rows) {
  return h(
    "div.form",
    {},
    rows.map((row) =>
      h(
        "div.row",
        {
          key: row.id,
          "data-row": row.id,
          class: [row.kind === "toggle" && "toggle", row.indent > 0 && "indented", row.inline && "in-line"],
          after: /^advice\..+\.offer\./.test(row.id) ? bringIntoView : null,
        },
        field(app, row),
        (row.help || row.problem) &&
          h(
            "div.about",
            { id: aboutId(row) },
            row.help && h("p.help", {}, row.help),
            row.problem && row.kind !== "toggle" && h("p.problem", { role: "alert" }, sentence(row.problem)),
          ),
      ),
    ),
  );
}

/** @param {Row} row */
function aboutId(row) {
  return `about-${encodeURIComponent(row.id)}`;
}

/** @param {App} app @param {Row} row */
function field(app, row) {
  const { id, kind, label, value } = row;
  const about = {
    "aria-describedby": (row.help || row.problem) && aboutId(row),
    "aria-invalid": !!row.problem && "true",
  };
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    // It is shown at once, and the server's answer then has the last word.
    if (kind === "toggle") row.value = target.checked ? "on" : "off";
    else row.value = target.value;
    app.setRow(id, row.value);
  };
  /** @param {string} tag @param {object} props @param {import("../dom.js").Child} children */
  const labelled = (tag, props, children = null) =>
    h("label", {}, h("span", {}, label), h(tag, { ...props, ...about, onchange }, children));
  switch (kind) {
    case "heading":
      return h("h3", {}, label);
    case "choice":
      return labelled("select", { value }, options(row.choices));
    case "toggle":
      return labelled("input", { type: "checkbox", checked: value === "on" });
    case "text":
      return labelled("input", { type: "text", value, maxlength: 1000, autocomplete: "off", autocapitalize: "none" });
    case "button":
      return button(label, () => app.pressRow(id));
    default:
      return [
        h("p", { role: "status" }, label),
        row.progress !== null && h("progress", { value: row.progress, "aria-label": label }),
      ];
  }
}

/** @param {string[]} choices */
export function options(choices) {
  return choices.map((choice) => h("option", { key: choice, value: choice }, choice));
}
