"""Typed sentences: what is tolerated, what is refused, and what the message says."""

import json

import pytest

import playmat
from playmat import SetupError


def read(text, players=("Ann", "Ben"), game="blink", **keywords):
    """Returns the sentence in its usual words."""
    setup = playmat.Setup(game, players, house_rules=[text], **keywords)
    return playmat.Contest(setup).summary()["house_rules"][0]


FROZEN = "When a player plays a red card, their opponents are frozen for 2 seconds."


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("stars are wild", "Stars go on anything."),
        ("  STARS\u00a0ARE WILD!!\n", "Stars go on anything."),
        ("A star is wild.", "Stars go on anything."),
        ("5s are wild", "Fives go on anything."),
        ("Gray cards can’t be played on moons", "Grey cards may not be played on crescents."),
        ("Everyone holds four cards", "Everybody holds 4 cards."),
        ("everybody holds a card", "Everybody holds 1 card."),
        ("ann holds five cards", "Ann holds 5 cards."),
        ("Player two holds 5 cards", "Player 2 holds 5 cards."),
        ("The game ends after 120 seconds", "The game ends after 2 minutes."),
        ("The game ends after a minute", "The game ends after 1 minute."),
        ("The game ends after forty-five seconds", "The game ends after 45 seconds."),
        ("The game ends after 1 minute and 30 seconds", "The game ends after 90 seconds."),
        ("The game ends after 1,5 minutes", "The game ends after 90 seconds."),
        ("whenever someone plays a red card then their opponents are frozen for 2s", FROZEN),
        ("If a player plays a red card their opponent is frozen for two seconds", FROZEN),
        (
            "when Ann plays a two or three, Ben takes two cards and Ann is frozen for half a second",
            "When Ann plays a two or a three, Ben takes 2 cards from the middle and Ann is frozen for 0.5 seconds.",
        ),
    ],
)
def test_a_sentence_is_read_as_people_type_it(typed, usual):
    assert read(typed) == usual


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("Stars go on anythng", ['from "anythng"', 'Did you mean "Stars go on anything."']),
        ("Purple cards are wild", ['from "Purple cards are wild"', "go on anything"]),
        ("Everybody holds 40 cards", ['from "40 cards"', "from 1 to 8", '"Everybody holds 8 cards."']),
        ("Everybody holds", ["ends too soon", '"Everybody holds 1 card."']),
        ("Lily holds 5 cards.", ['from "Lily holds 5 cards"', "The players are Ann and Ben."]),
        ("Bem holds 5 cards.", ['Did you mean "Ben holds 5 cards."']),
        ("Player 3 holds 5 cards.", ['from "3 holds 5 cards"']),
        ("When a player plays a red card, their oponents freeze 2 seconds", ['from "oponents', FROZEN]),
        ("When a player plays a red card", ["ends too soon", "When a player plays a red card, "]),
        ("Stars are wild. Everybody holds 4 cards.", ['from "Everybody holds 4 cards"']),
        ("Ann goes first.", ['from "goes first"']),
        ("When nobody can play, they take 1 card.", ["does not say whom it means"]),
        ("__import__('os').system('exit')", ["is not understood", "Did you mean"]),
        ("\x1b[2J???", ["ends too soon"]),
        ("stars and " * 39, ["is not understood"]),
        ("x" * 5000, ["too long", "400 characters"]),
    ],
)
def test_a_sentence_that_is_not_understood_says_where_and_what_is_nearest(typed, parts):
    with pytest.raises(SetupError) as raised:
        read(typed)
    assert [part for part in parts if part not in str(raised.value)] == []
    assert str(raised.value).isprintable()


def test_the_number_of_sentences_is_limited():
    with pytest.raises(SetupError, match="1000 house rules, but the limit is 20"):
        playmat.new_match("blink", house_rules=["Stars are wild"] * 1000)


@pytest.mark.parametrize("given", [[3], {"a": "b"}, [["Stars are wild"]]])
def test_house_rules_must_be_text(given):
    with pytest.raises(SetupError, match="list of sentences"):
        playmat.new_match("blink", house_rules=given)


@pytest.mark.parametrize(
    "name",
    [
        "Mary Ann",
        "O'Neil",
        "Zoë",
        "李",
        "🦊",
        "Red",
        "Everybody",
        "You",
        "Player 1",
        "3",
        "!!!",
        'A "B"',
        "Ann!",
        "<seat 0>",
        "x')+(",
        "a\\",
    ],
)
def test_any_name_can_be_in_a_sentence(name):
    text = read(f"{json.dumps(name, ensure_ascii=False)} holds 5 cards", ["Ann", name])
    assert read(text, ["Ann", name]) == text
    table = playmat.Contest(playmat.Setup("blink", ["Ann", name], house_rules=[text])).match.state.table
    assert [len(table.hand(seat)) for seat in (0, 1)] == [3, 5]


def test_a_word_of_the_grammar_keeps_its_meaning_beside_a_player_of_that_name():
    assert read("Everybody holds 4 cards", ["Ann", "Everybody"]) == "Everybody holds 4 cards."
    assert read("Red holds 4 cards", ["Ann", "Red"]) == '"Red" holds 4 cards.'


@pytest.mark.parametrize(
    ("sentences", "keywords", "named"),
    [
        (["Everybody holds 4 cards.", "Everybody holds 6 cards."], {}, ["holds 4 cards", "holds 6 cards"]),
        (["Ann holds 4 cards.", "Ann holds 6 cards."], {}, ["holds 4 cards", "holds 6 cards"]),
        (["Everybody holds 4 cards."], {"variants": ["hand-of-five"]}, ["holds 4 cards", "the variant hand-of-five"]),
        (["The game ends after 2 minutes."], {"variants": ["sixty-seconds"]}, ["2 minutes", "sixty-seconds"]),
        (["Cards match only by shape."], {"variants": ["no-colour"]}, ["only by shape", "no-colour"]),
        (["The game is played on 4 centre piles."], {"players": ["A", "B", "C"]}, ["4 centre piles", "three-player"]),
        (
            ["The game is played on 4 centre piles.", "The game is played on 5 centre piles."],
            {},
            ["4 centre", "5 centre"],
        ),
        (
            ["The game is played on 4 centre piles."],
            {"variants": ["piles"], "options": {"piles": {"count": 5}}},
            ["4 centre piles", "the variant piles"],
        ),
    ],
)
def test_a_clash_names_both_sides(sentences, keywords, named):
    with pytest.raises(SetupError, match="cannot be played together") as raised:
        playmat.Setup(**{"game": "blink", "players": ["Ann", "Ben"], "house_rules": sentences, **keywords}).rules()
    assert [part for part in named if part not in str(raised.value)] == []


def test_the_same_rule_twice_is_one_rule():
    setup = playmat.Setup("blink", ["A", "B"], house_rules=["Everybody holds 4 cards", "everyone has four cards"])
    assert playmat.Contest(setup).summary()["house_rules"] == ["Everybody holds 4 cards."]


def test_the_players_are_listed_only_where_a_name_may_be_meant():
    with pytest.raises(SetupError, match="go on anything") as raised:
        read("Purple cards are wild")
    assert "The players are" not in str(raised.value)
