// Keeps a set-up or passes it on, as a link or as a match file, and takes one in.

import { h } from "../dom.js";
import { carriedBy, linkTo } from "../fragment.js";
import { button } from "./buttons.js";

/** @import {App} from "../app.js" */
/** @import {Form, Table} from "../net/types.js" */

const LARGEST_FILE = 8192;
const TOO_LARGE = "This set-up is too large to pass on: the limit is 8,192 bytes.";

/** @param {App} app @param {Table} table @param {Form} form */
export function sharing(app, table, { file }) {
  return [
    h(
      "p.help",
      {},
      "A set-up holds the game, its rules and the players, in up to 8 KB. Any playmat server can use it.",
    ),
    file ? keeping(app, table, file) : h("p.problem", {}, TOO_LARGE),
    table.is_host && [h("h3", {}, "Use another set-up"), pasteBox(app), uploadButton(app)],
  ];
}

/** Has the server fill the form in. @param {App} app @param {string} file In the letters of a link. */
export function load(app, file) {
  if (file.length > Math.ceil((LARGEST_FILE * 4) / 3)) return app.complain(TOO_LARGE);
  app.send({ type: "load", file });
  app.open(null);
}

/** @param {App} app @param {Table} table @param {string} file */
function keeping(app, { title }, file) {
  const link = linkTo(new URL(".", app.invitation?.link ?? location.href).href, { file });
  const copy = () => {
    /** @type {HTMLInputElement} */ (document.getElementById("set-up-link")).select();
    // A page on plain http has no `navigator.clipboard`.
    if (document.execCommand("copy")) app.tell("The link has been copied.");
  };
  const base64 = file.replaceAll("-", "+").replaceAll("_", "/");
  return [
    h(
      "div.inline",
      {},
      h("input", { id: "set-up-link", type: "text", readonly: true, value: link, "aria-label": "Link to this set-up" }),
      button("Copy link", copy),
    ),
    h(
      "a.button",
      { href: `data:application/toml;base64,${base64}`, download: `${title.toLowerCase()}.toml` },
      "Download a match file",
    ),
  ];
}

/** @param {App} app */
function pasteBox(app) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const pasted = `${new FormData(/** @type {HTMLFormElement} */ (event.target)).get("link")}`;
    const { file } = carriedBy(pasted.trim());
    if (file) load(app, file);
    else app.complain(`"${pasted.slice(0, 40)}" is not a link to a set-up.`);
  };
  const label = "Paste a link";
  return h(
    "form.inline",
    { onsubmit },
    h("input", {
      type: "text",
      name: "link",
      required: true,
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
    }),
    h("button", {}, "Use it"),
  );
}

/** @param {App} app */
function uploadButton(app) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const [chosen] = target.files ?? [];
    if (!chosen) return;
    // One byte past the limit is enough for the file to be refused.
    const bytes = new Uint8Array(await chosen.slice(0, LARGEST_FILE + 1).arrayBuffer());
    target.value = "";
    const base64 = btoa(String.fromCharCode(...bytes));
    load(app, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  };
  const choose = () => document.getElementById("match-file")?.click();
  return [
    button("Upload a match file", choose),
    h("input", { id: "match-file", type: "file", hidden: true, onchange }),
  ];
}
