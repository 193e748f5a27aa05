"""House rules that are made, proposed and answered in a lobby, through the messages of its pages."""

import json

import pytest

from playmat_web import limits
from playmat_web.protocol import Denied, parse
from web.test_lobby import change, gather

STARS = "Stars go on anything."
FROZEN = "When a player plays a red card, their opponents are frozen for 2 seconds."


def holds(count):
    return f"Everybody holds {count} cards."


def ends(minutes):
    return f"The game ends after {minutes} minutes."


def rows(phone):
    return {row["id"]: row for row in phone.editor["rows"]}


def labels(phone):
    return [row["label"] for row in phone.editor["rows"]]


def tap(phone, *wanted):
    for label in wanted:
        phone.send("rule-press", row=[row["id"] for row in phone.editor["rows"] if row["label"] == label][-1])


def make(phone, sentence):
    phone.send("rule-open", draft=sentence)
    phone.send("rule-press", row="rule.done")


def waiting(phone):
    return [(proposal["name"], proposal["sentence"]) for proposal in phone.proposals["proposals"]]


def settle(host, accept):
    host.send("rule-settle", proposal=host.proposals["proposals"][0]["number"], accept=accept)


def test_the_host_makes_a_rule_while_people_arrive_and_it_is_played(virtual):
    table = virtual("blink")
    ann, ben = gather(table, "Ann", "Ben")
    ann.send("rule-open")
    tap(ann, FROZEN, "a red card")
    table.phone().send("sit", name="Cy")
    assert ben.editor is None and ben.form["game"]["value"] == "Blink"
    tap(ann, "a star", "Add this rule")
    rule = FROZEN.replace("a red card", "a star")
    assert ann.editor is None and ben.lobby["house_rules"] == ann.rules_made == [rule]
    ann.send("start")
    table.restart()
    assert rule in dict(table.phone(ben.token).view["briefing"])["House rules"]


def test_a_game_gets_its_rules_back_after_another_game_and_a_restart(virtual):
    table = virtual("blink")
    ann, lily = gather(table, "Ann", "Lily")
    make(ann, STARS)
    ann.send("form-set", row="variant.handicap", value="on")
    ann.send("form-set", row="options.handicap.seat", value="Lily")
    ann.send("form-set", row="game", value="Paintbrush")
    assert ann.lobby["house_rules"] == []
    ann.send("start")
    ann.control("ready")
    lily.control("ready")
    ann.control("concede")
    table.restart()
    ann = table.phone(table.opener_token)
    ann.control("menu")
    ann.send("form-set", row="game", value="Blink")
    assert ann.lobby["house_rules"] == [STARS]
    assert "Who is helped: Lily." in dict(ann.lobby["help"])["Head start"].split("\n")


@pytest.mark.slow
def test_a_rule_is_changed_in_its_place_and_removed_by_the_host_alone(virtual):
    ann, ben = gather(virtual("blink"), "Ann", "Ben")
    make(ann, holds(4))
    make(ann, STARS)
    ann.send("rule-open", changing=holds(4))
    tap(ann, "4", "5", "Keep this rule")
    assert ben.lobby["house_rules"] == [holds(5), STARS]
    assert "Only Ann" in ben.refused("rule-remove", sentence=STARS)
    ben.send("rule-open", changing=STARS, draft=ends(2))
    tap(ben, "Propose this rule")
    for _ in range(2):
        ann.send("rule-remove", sentence=holds(5))
    assert ben.lobby["house_rules"] == [STARS]


@pytest.mark.slow
def test_a_warning_comes_by_itself_and_moves_no_row(virtual):
    table = virtual("blink")
    ann, _ = gather(table, "Ann", "Ben")
    make(ann, "Brown cards are left out.")
    ann.send("rule-open", draft=FROZEN.replace("red", "brown"))
    before = list(rows(ann))
    table.run_until(lambda: rows(ann)["rule.trial"]["progress"] is None)
    assert "never came into play" in rows(ann)["rule.trial"]["problem"] and list(rows(ann)) == before


@pytest.mark.slow
@pytest.mark.parametrize(("accept", "verb", "in_force"), [(True, "accepted", [STARS]), (False, "declined", [])])
def test_everybody_sees_a_proposal_and_its_guest_is_told_the_answer_on_waking(virtual, accept, verb, in_force):
    table = virtual("blink")
    ann, ben, cy = gather(table, "Ann", "Ben", "Cy")
    ben.send("rule-open")
    tap(ben, STARS, "Propose this rule")
    assert waiting(ann) == waiting(cy) == [("Ben", STARS)] and not ann.lobby["house_rules"]
    assert "Only Ann" in ben.refused("rule-settle", proposal=0, accept=True)
    cy.send("rule-withdraw", proposal=0)
    ben.leave()
    settle(ann, accept)
    assert cy.lobby["house_rules"] == in_force and not waiting(cy) and cy.news[-1] == f"Ann {verb} Ben's rule."
    assert table.phone(ben.token).proposals["answer"] == f"Ann {verb} your rule: {STARS}"
    table.restart()
    assert table.phone(cy.token).lobby["house_rules"] == in_force


@pytest.mark.slow
def test_a_proposal_that_clashes_is_not_accepted_and_an_open_editor_learns_of_the_clash(virtual):
    table = virtual("blink")
    ann, ben, cy = gather(table, "Ann", "Ben", "Cy")
    make(ben, holds(4))
    cy.send("rule-open", draft=holds(6))
    make(ann, holds(5))
    assert holds(5) in ann.refused("rule-settle", proposal=0, accept=True)
    assert ann.lobby["house_rules"] == [holds(5)] and ann.table["can_start"] and waiting(ann)
    table.run_until(lambda: rows(cy)["rule.done"]["problem"])
    assert holds(5) in cy.refused("rule-press", row="rule.done") and cy.editor["draft"] == holds(6)


@pytest.mark.slow
def test_a_guest_is_told_when_a_proposal_lapses_and_their_editor_follows_the_game(virtual):
    table = virtual("blink")
    ann, ben = gather(table, "Ann", "Ben")
    make(ben, STARS)
    ben.send("rule-open", draft=FROZEN)
    change(ann, game="Paintbrush")
    assert not waiting(ann) and ben.proposals["answer"].startswith("The game was changed")
    tap(ben, "When a player makes a brush, they move again.", "Propose this rule")
    ann.send("start")
    assert ben.news[-1] == "The game began before your rule was answered."


def test_rules_made_before_are_offered_where_they_can_be_said_and_other_text_is_ignored(virtual):
    table = virtual("blink")
    ann, _ = gather(table, "Ann", "Ben")
    odd = ["The first to 4 brushes wins.", "__import__('os')", "stars " * 1000, "\ud800", ""]
    ann.send("rule-open", made=[*odd, holds(7)], draft="{0.__class__}", changing="<b>")
    assert [row["label"] for id, row in rows(ann).items() if id.startswith("rule.made.")] == [holds(7)]
    ann.send("rule-press", row="rule.done")
    ann.send("form-press", row="rule.add")
    assert not ann.errors and not ann.lobby["house_rules"] and "game" in ann.form
    for made in ([7], [STARS] * (limits.RULES_MADE_BEFORE + 1)):
        with pytest.raises(Denied, match="at most 30 strings"):
            parse(json.dumps({"type": "rule-open", "made": made}))


def test_a_phone_that_wakes_finds_its_editor_as_it_was(virtual):
    table = virtual("blink")
    _, ben = gather(table, "Ann", "Ben")
    ben.send("rule-open", draft=FROZEN)
    tap(ben, "2 seconds")
    ben.leave()
    assert table.phone(ben.token).editor == ben.editor and "Change it to" in labels(ben)


@pytest.mark.slow
def test_proposals_are_limited_in_number_and_rate(virtual, monkeypatch):
    monkeypatch.setattr(limits, "PROPOSALS_PER_TABLE", 3)
    monkeypatch.setattr(limits, "PROPOSALS", limits.Rate(1 / 5, 3))
    table = virtual("blink")
    ann, ben, cy = gather(table, "Ann", "Ben", "Cy")
    assert "Give your name" in table.phone().refused("rule-open")
    make(ben, STARS)
    make(ben, holds(4))
    assert "You have 2 proposals" in ben.refused("rule-open")
    make(cy, STARS)
    assert "proposed already" in cy.errors[-1]["text"]
    make(cy, ends(2))
    assert "3 proposals to answer" in cy.refused("rule-open")
    ben.send("rule-withdraw", proposal=0)
    make(cy, ends(3))
    assert "too quickly" in cy.errors[-1]["text"] and len(waiting(ann)) == 2
    table.run(5000)
    tap(cy, "Propose this rule")
    assert len(waiting(ann)) == 3


@pytest.mark.slow
def test_editors_are_limited_in_number_and_rate(virtual, monkeypatch):
    monkeypatch.setattr(limits, "EDITORS_PER_TABLE", 1)
    monkeypatch.setattr(limits, "EDITOR_BUILDS", limits.Rate(1, 3))
    monkeypatch.setattr(limits, "EDITOR_PRESSES", limits.Rate(1, 1))
    table = virtual("blink")
    ann, ben, cy = gather(table, "Ann", "Ben", "Cy")
    ben.send("rule-open")
    assert "making rules already" in cy.refused("rule-open")
    ben.leave()
    cy.send("rule-open")
    ann.send("rule-open")
    assert cy.editor and ann.editor and "too quickly" in ann.refused("rule-open")
    tap(cy, "Start from nothing")
    assert "too quickly" in cy.refused("rule-press", row="rule.back")
