"""The kinds of slot that any game with the ordinary deck can have."""

from pathlib import Path

import pytest

import playmat

EXAMPLE = Path(__file__).parents[2] / "examples" / "crazy_eights.py"


def read(sentence):
    """Returns what the phrase's function was given, and the sentence as it is shown."""
    phrases, seen = playmat.Phrases("mine", games=["crazy-eights"], playing_cards=True), []

    @phrases.rule("{cards} [is|are] lucky", hook="on_start")
    def lucky(cards, this):
        seen.append((" ".join(sorted(map(str, cards))), this.text))

    @phrases.rule("{suit} beat {ranks}", hook="on_start")
    def beat(suit, ranks, this):
        seen.append(((suit, ranks), this.text))

    playmat.new_match("crazy-eights", seed=1, plugins=[EXAMPLE, phrases], house_rules=[sentence])
    return seen[0]


@pytest.mark.parametrize(
    ("typed", "given", "shown"),
    [
        ("8s are lucky", "8C 8D 8H 8S", "Eights are lucky."),
        ("a red six is lucky", "6D 6H", "Red sixes are lucky."),
        ("jack of diamonds is lucky", "JD", "The jack of diamonds is lucky."),
        ("black aces and the 2 of hearts are lucky", "2H AC AS", "Black aces and the two of hearts are lucky."),
        ("spades beat a queen", ("spades", 12), "Spades beat queens."),
    ],
)
def test_cards_are_read_and_shown(typed, given, shown):
    assert read(typed) == (given, shown)
