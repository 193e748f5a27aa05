// The house rules in the lobby: those in force for everybody to read, and for the host the rest, folded in groups.

import { h } from "../dom.js";
import { button } from "./buttons.js";
import { form } from "./form.js";
import { sentence } from "./notices.js";
import { makeRuleButton, proposals, sentencesInForce } from "./sentences.js";

/** @import {App} from "../app.js" */
/** @import {Form, Row, Table} from "../net/types.js" */

/** The rows that the lobby shows in ways of its own. */
const SHOWN_ELSEWHERE = ["game", "house rules", "in-force", "start"];

/** A guest can read an offer, but only the host can take it. @param {Row} row @returns {Row} */
function asNote(row) {
  return row.kind === "button" ? { ...row, kind: "note", label: `${row.label}, if the host agrees.` } : row;
}

/** @param {App} app @param {Table} table @param {Form} lobbyForm */
export function houseRules(app, table, lobbyForm) {
  const { is_host: isHost } = table;
  const { rows, house_rules: sentences } = lobbyForm;
  const advisers = rows.filter(({ id }) => id.startsWith("adviser."));
  const advice = rows.filter(({ id }) => id.startsWith("advice."));
  const answers = isHost ? advice : advice.filter((row) => !row.inline).map(asNote);
  /** @param {Row} row */
  const adviserButton = ({ id, label, help }) => button(label, () => app.pressRow(id), { key: id, title: help });
  const others = rows.filter(
    (row) => !(row.group || SHOWN_ELSEWHERE.includes(row.id) || /^(adviser|advice|rule)\./.test(row.id)),
  );
  const inForce = rows.filter(isInForce);
  return [
    h("header", {}, h("h2", {}, "House rules")),
    isHost && advisers.length > 0 && h("div.advisers", {}, advisers.map(adviserButton)),
    answers.length > 0 && h("div.advice", {}, form(app, answers)),
    makeRuleButton(app, table, lobbyForm),
    proposals(app, table),
    inForce.length + sentences.length === 0 && h("p.help", {}, "None in force."),
    inForce.length + sentences.length > 0 &&
      h(
        "ul.in-force",
        { "aria-label": "Rules in force" },
        sentencesInForce(app, table, lobbyForm),
        inForce.map((rule) => ruleInForce(rule, rows)),
      ),
    isHost && [others.length > 0 && form(app, others), groupButtons(app, rows)],
  ];
}

/** The rows of one group. A clash stands at the foot, where it is in sight and moves no switch. @param {App} app @param {Row[]} rows */
export function ruleGroup(app, rows) {
  const own = rows.filter((row) => row.group === app.group && row.kind !== "heading");
  const isUnderItsField = own.some((row) => row.problem && row.kind !== "toggle");
  const problem = !isUnderItsField && rows.find((row) => row.problem)?.problem;
  return [form(app, own), problem && h("p.problem.pinned", { role: "alert" }, sentence(problem))];
}

/** @param {Row} row */
function isInForce({ id, value }) {
  return id.startsWith("variant.") && value === "on";
}

/** @param {Row} rule @param {Row[]} rows */
function ruleInForce(rule, rows) {
  const options = rows.filter(({ id }) => id.startsWith(`options.${rule.id.slice("variant.".length)}.`));
  const problem = [rule, ...options].find((row) => row.problem)?.problem;
  return h(
    "li",
    { key: rule.id },
    h("b", {}, rule.label),
    h("p.help", {}, rule.help),
    h("p.settings", {}, options.map(inWords).filter(Boolean).join(" · ")),
    problem && h("p.problem", {}, sentence(problem)),
  );
}

/** @param {Row} row */
function inWords({ kind, label, value }) {
  if (kind === "toggle") return value === "on" ? label : "";
  return value && `${label}: ${value}`;
}

/** @param {App} app @param {Row[]} rows */
function groupButtons(app, rows) {
  /** @param {Row} heading */
  const groupButton = ({ id, label, group }) => {
    const own = rows.filter((row) => row.group === group);
    const count = own.filter(isInForce).length;
    return button([label, count > 0 && h("small", {}, `${count} on`)], () => app.openGroup(group), {
      key: id,
      class: own.some((row) => row.problem) && "danger",
      "aria-haspopup": "dialog",
    });
  };
  return h(
    "div.groups",
    {},
    h("p.help", {}, "Switch ready-made rules on and off"),
    rows.filter((row) => row.group && row.kind === "heading").map(groupButton),
  );
}
