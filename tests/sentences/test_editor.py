"""Making a rule on the start screen, by pressing buttons only."""

import random

import pytest

import playmat
import playmat.testing
from playmat import Setup, SetupError
from playmat.ui import RuleEditor, SetupForm

PLAYERS = ["Ann", "Lily"]


def press(form, *labels):
    for label in labels:
        rows = [row for row in form.rows if row.kind == "button" and row.label == label]
        assert rows, f"no {label!r} among {[row.label for row in form.rows]}"
        form.press(rows[-1].id)


def settled(form):
    """Returns the rows by id, once the trial games are over."""
    while any(row.progress is not None for row in form.rows):
        form.poll()
    return {row.id: row for row in form.rows}


def form_for(game="blink", **keywords):
    return SetupForm(setup=Setup(game, PLAYERS, **keywords))


def test_an_example_is_changed_part_by_part():
    form = form_for()
    press(form, "Add a rule", "When a player plays a red card, their opponents are frozen for 2 seconds.")
    press(form, "a red card", "a star", "their opponents", "Lily", "2 seconds", "5 seconds")
    assert "A star: 10 of the 60 cards." in [row.label for row in form.rows]
    press(form, "Only if…", "They are behind", "And also…", "The centre piles are shuffled", "Add this rule")
    assert form.setup.house_rules == (
        "When a player plays a star and they are behind, "
        "Lily is frozen for 5 seconds and the centre piles are shuffled.",
    )


def test_a_gift_is_not_offered_from_everybody_to_everybody():
    form = form_for()
    press(form, "Add a rule", "Start from nothing", "When another 20 seconds has gone by…")
    assert "Everybody gives 1 card to Ann" in [row.label for row in form.rows]


def test_a_rule_is_made_from_nothing_and_then_changed_and_removed():
    form = form_for("paintbrush")
    press(form, "Add a rule", "Start from nothing", "When a player makes a brush…", "They move again", "Add this rule")
    press(form, "Change", "a player", "Lily", "Keep this rule")
    assert form.setup.house_rules == ("When Lily makes a brush, they move again.",)
    press(form, "Remove")
    assert form.setup.house_rules == ()


def test_a_slot_can_hold_several_kinds_of_card():
    editor = RuleEditor(Setup("blink", PLAYERS), "Stars go on anything.")
    press(editor, "Stars", "Add another to it…", "fives", "Keep this rule")
    assert editor.sentence == "Stars and fives go on anything."


def test_back_gives_up_and_changes_nothing():
    form = form_for()
    before = form.rows
    press(form, "Add a rule", "Stars go on anything.", "Stars", "Back", "Back", "Back")
    assert form.rows == before


@pytest.mark.slow
def test_the_rules_that_were_made_are_offered_again_next_time():
    first = form_for()
    press(first, "Add a rule", "Stars go on anything.", "Stars", "drops", "Add this rule")
    for form, is_offered in ((form_for(), True), (SetupForm(local=False), False), (form_for("paintbrush"), False)):
        press(form, "Add a rule")
        assert ("Drops go on anything." in [row.label for row in form.rows]) == is_offered


@pytest.mark.slow
def test_a_rule_follows_a_renamed_player_and_is_marked_when_they_leave():
    form = SetupForm(setup=Setup("paintbrush", ["Ann", "Ben", "Lily"], house_rules=["lily starts"]))
    for typed in ("Lil", "", "R", "Red"):
        form.set("player.2.name", typed)
    assert form.setup.house_rules == ("Red goes first.",)
    form.set("count", "2")
    assert form.setup is None
    assert settled(form)["rule.change.0"].problem == "This rule is about Red, who is not playing"


def test_a_rule_that_clashes_says_so_and_cannot_be_added():
    form = form_for(variants=["hand-of-five"])
    press(form, "Add a rule", "Everybody holds 4 cards.", "Add this rule")
    assert settled(form)["rule.done"].problem == "This rule cannot be played together with Hand of five."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "sentence", "warning"),
    [
        ("blink", "Stars go on anything.", ""),
        ("blink", "When a player plays a red card, they take 1 card from the middle.", ""),
        ("blink", "When a player tries a wrong card, they take 1 card from the middle.", ""),
        ("blink", "When a player plays a card, they win.", "ended almost at once"),
        ("blink", "Everybody holds 3 cards.", "never came into play"),
        ("blink", "When a player plays 10 red stars in a row, they win.", "never came into play"),
        pytest.param("blink", "When a player plays a card, they take 2 cards.", "never ended", marks=pytest.mark.slow),
        pytest.param("paintbrush", "When a player makes a brush, they move again.", "", marks=pytest.mark.slow),
        pytest.param("paintbrush", "The game ends after 1 move.", "ended almost at once", marks=pytest.mark.slow),
    ],
)
def test_trial_games_warn_of_a_rule_that_spoils_the_game(game, sentence, warning):
    problem = settled(RuleEditor(Setup(game, PLAYERS), sentence))["rule.trial"].problem
    assert warning in problem
    assert bool(problem) == bool(warning)


# Properties of all that the picker can build


def games():
    return [game.name for game in SetupForm(local=False).games.values()]


def setup_of(game, **keywords):
    count = playmat.new_match(game).rules.seats
    return Setup(game, [*PLAYERS, "Red", "Player 2"][: max(count, 2)], **keywords)


def build_at_random(setup, chance, presses=8):
    """Presses buttons at random, and returns the sentence as its parts showed it."""
    editor = RuleEditor(setup)
    if chance.random() < 0.7:
        editor.press("rule.new")
    while True:
        ids = [row.id for row in editor.rows if row.kind == "button" and row.id not in ("rule.back", "rule.done")]
        choices = [id for id in ids if id.startswith("rule.choice")]
        presses -= 1
        if presses < 0 and any(row.id == "rule.done" for row in editor.rows):
            shown = " ".join(row.label for row in editor.rows if row.id.startswith(("rule.part", "rule.word")))
            return shown.replace(" then ", ", ", 1) + "."
        editor.press(chance.choice(choices or ids))


def usual_words(setup, sentence):
    """Raises `SetupError` if the sentence has no reading, or two."""
    try:
        return playmat.Contest(Setup(setup.game, setup.players, house_rules=[sentence])).summary()["house_rules"]
    except SetupError as error:
        if "understood" in str(error) or "two ways" in str(error) or "whom" in str(error):
            raise
        return [sentence]  # It was read, but cannot be played, as with a deck that has no cards left.


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize("count", [1, pytest.param(40, marks=pytest.mark.slow)])
def test_what_the_picker_builds_reads_back_as_itself_alone(game, count):
    setup, chance = setup_of(game), random.Random(count)
    for _ in range(count):
        sentence = build_at_random(setup, chance)
        assert usual_words(setup, sentence) == [sentence]


@pytest.mark.slow
@pytest.mark.parametrize("game", games())
def test_random_sets_of_three_pass_check_or_are_refused_with_a_reason(game):
    seats = playmat.new_match(game).rules.seats
    setup, chance, checked = Setup(game, [f"Player {seat + 1}" for seat in range(seats)]), random.Random(1), 0
    for _ in range(6):
        sentences = [build_at_random(setup, chance, presses=4) for _ in range(3)]
        try:
            playmat.testing.check(game, house_rules=sentences, games=1)
            checked += 1
        except SetupError as error:
            assert "understood" not in str(error)
    assert checked >= 3
