// A house rule being made. The sentence stays at the top and the last buttons at the foot, and what is between scrolls.

import { h } from "../dom.js";
import { button } from "./buttons.js";
import { sentence } from "./notices.js";

/** @import {App} from "../app.js" */
/** @import {Child, Props} from "../dom.js" */
/** @import {Editor, Row} from "../net/types.js" */

/** @param {App} app @param {Editor} editor @returns {[string, Child]} */
export function ruleEditor(app, editor) {
  /** @param {string[]} names */
  const named = (...names) => editor.rows.filter(({ id }) => names.includes(id.split(".")[1]));
  const words = named("word", "part");
  const [done] = named("done");
  const middle = named("none", "new", "made", "example", "list", "choice", "tip", "more", "fact");
  // Each list has its own element, so that it begins at its top and no button in it seems to move.
  const step = JSON.stringify(editor.rows.filter(({ id }) => id !== "rule.trial").map((row) => row.label));
  return [
    named("title")[0].label,
    [
      words.length > 0 &&
        h(
          "div.sentence",
          { key: `sentence ${editor.draft}`, role: "group", "aria-label": "Your rule" },
          words.map((row) => (row.kind === "button" ? rowButton(app, row) : h("span", {}, row.label))),
        ),
      h(
        "div.options",
        { key: step, after: showChosen },
        middle.map((row) => option(app, row)),
        done && verdict(done, named("trial")[0]),
      ),
      h(
        "footer",
        { key: `footer ${step}`, after: (/** @type {Element} */ footer) => moveFocus(footer, editor.focus) },
        rowButton(app, named("back")[0]),
        done && rowButton(app, done, { class: "main", disabled: Boolean(done.problem) }),
      ),
    ],
  ];
}

/** @param {App} app @param {Row} row */
function option(app, row) {
  if (row.kind === "heading") return h("h3", {}, row.label);
  if (row.kind === "note") return h("p", { class: row.id.startsWith("rule.fact") ? "fact" : "help" }, row.label);
  const isAddition = row.id === "rule.new" || row.id.startsWith("rule.more");
  return rowButton(app, row, { class: [row.inline ? "chip" : "entry", isAddition && "addition"] });
}

/** @param {App} app @param {Row} row @param {Props} props */
function rowButton(app, { id, label, help, value }, props = {}) {
  return button([label, help && h("small", {}, help)], () => app.send({ type: "rule-press", row: id }), {
    key: id,
    "data-row": id,
    "aria-current": value === "on" && "true",
    ...props,
  });
}

/** Says why the rule cannot be added, or else what the trial games make of it. @param {Row} done @param {Row} [trial] */
function verdict(done, trial) {
  /** @param {string} kind @param {Child[]} words */
  const saying = (kind, ...words) => h("p.verdict", { key: "verdict", role: "status", class: kind }, words);
  if (!trial) return saying("problem", sentence(done.problem));
  if (trial.progress !== null) return saying("trying", h("span.spinner"), `${trial.label}…`);
  if (trial.problem) return saying("warning", `${trial.label}. ${trial.problem}`);
  return saying("fine", trial.label);
}

/** The lists that have been scrolled to their present choice. @type {WeakSet<Element>} */
const scrolled = new WeakSet();

/** @param {Element} list */
function showChosen(list) {
  if (!scrolled.has(list)) list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  scrolled.add(list);
}

/** A key that presses a button takes that button away, so the focus needs a new place. @param {Element} footer @param {string} id */
function moveFocus(footer, id) {
  if (document.activeElement !== document.body) return;
  const target = footer.parentElement?.querySelector(`[data-row="${id}"]`);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
