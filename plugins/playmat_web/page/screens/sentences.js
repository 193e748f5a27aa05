// The lobby's house rules that are sentences: those in force, those that are proposed, and the way to make one.

import { h } from "../dom.js";
import { button } from "./buttons.js";
import { icon } from "./icons.js";
import { sentence } from "./notices.js";

/** @import {App} from "../app.js" */
/** @import {Form, Proposal, Table} from "../net/types.js" */

/** Returns an item for the list of the rules in force for each. @param {App} app @param {Table} table @param {Form} form */
export function sentencesInForce(app, { is_host: isHost }, { rows, house_rules: sentences }) {
  return sentences.map((text, index) => {
    const problem = rows.find(({ id }) => id === `rule.change.${index}`)?.problem;
    // Its key changes with the list, so that the next rule's Remove is never taken for the one that was tapped.
    return h(
      "li.own",
      { key: `${index} of ${sentences.length}: ${text}` },
      h("b", {}, text),
      problem && h("p.problem", {}, sentence(problem)),
      isHost &&
        h(
          "p.buttons",
          {},
          button("Change", () => app.makeRule({ draft: "", changing: text }), { class: "quiet" }),
          button("Remove", () => app.removeRule(text), { class: "quiet" }),
        ),
    );
  });
}

/** @param {App} app @param {Table} table @param {Form} form */
export function makeRuleButton(app, { is_host: isHost }, { rows }) {
  const hasRoom = rows.some(({ id }) => id === "rule.add");
  return button([icon("plus"), isHost ? "Add a rule" : "Propose a rule"], () => app.makeRule(), {
    key: "make rule",
    class: "make-rule",
    disabled: !hasRoom,
    "aria-haspopup": "dialog",
  });
}

/** The proposals that wait, and what became of this guest's last one. @param {App} app @param {Table} table */
export function proposals(app, table) {
  const { proposals: all, answer } = app.proposals;
  const waiting = all.filter((proposal) => proposal !== foremost(app, table));
  return h(
    "div.proposals",
    { key: `proposals ${waiting.map(({ number }) => number)}` },
    answer && h("p.notice-text", { role: "status" }, answer),
    waiting.map((proposal) => proposalCard(app, table, proposal)),
  );
}

/** One proposal stands in the footer, and the rest with the rules. @param {App} app @param {Table} table */
export function nextProposal(app, table) {
  const proposal = foremost(app, table);
  return proposal && proposalCard(app, table, proposal);
}

/** Returns a guest's own latest proposal, or else the oldest. @param {App} app @param {Table} table */
function foremost(app, table) {
  const all = app.proposals.proposals;
  const own = table.is_host ? [] : all.filter((proposal) => proposal.is_yours);
  return own.at(-1) ?? all.at(0);
}

/** @param {App} app @param {Table} table @param {Proposal} proposal */
function proposalCard(app, table, { number, name, sentence: text, is_yours: isYours }) {
  /** @param {boolean} accept */
  const settle = (accept) => () => app.send({ type: "rule-settle", proposal: number, accept });
  const withdraw = () => app.send({ type: "rule-withdraw", proposal: number });
  return h(
    "div.proposal",
    { key: number, role: "group", "aria-label": `${name}'s proposal` },
    h("p.help", {}, isYours ? `Your proposal is waiting for ${table.host.name}` : `${name} proposes`),
    h("b", {}, text),
    table.is_host &&
      h("p.buttons", {}, button("Decline", settle(false)), button("Accept", settle(true), { class: "main" })),
    isYours && !table.is_host && h("p.buttons", {}, button("Withdraw", withdraw, { class: "quiet" })),
  );
}
