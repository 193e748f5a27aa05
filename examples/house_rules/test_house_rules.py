"""A test for each house rule, the way that you might test your own."""

from pathlib import Path

import pytest

import playmat
from playmat.testing import check, play

GAMES = {
    "rainbow": "blink",
    "underdog": "blink",
    "joker": "blink",
    "golden-tile": "paintbrush",
    "loser-starts": "paintbrush",
}
PILES = [["red-star-3"], ["blue-drop-2"]]


def with_rule(rule):
    return {"variants": [rule], "plugins": [Path(__file__).with_name(rule.replace("-", "_") + ".py")]}


def blink(rule, *hands):
    return playmat.new_match("blink", position={"piles": PILES, "hands": hands}, **with_rule(rule))


def with_brushes_down(rule, **setup):
    match = playmat.new_match("paintbrush", seed=1, **with_rule(rule), **setup)
    for seat in (0, 1):
        match.submit(seat, match.legal_actions(seat)[0])
    return match


@pytest.mark.slow
@pytest.mark.parametrize("rule", GAMES)
def test_random_games_show_no_fault(rule):
    check(GAMES[rule], games=1, **with_rule(rule))


def test_rainbow():
    match = blink("rainbow", ["yellow-flower-5"], ["green-flower-5"])
    assert [len(match.legal_actions(seat)) for seat in (0, 1)] == [2, 0]
    assert match.scene().prompt == "Match colour, shape or count; a yellow card goes on anything"


def test_underdog():
    match = blink("underdog", ["green-flower-4", "green-flower-1"], ["grey-flower-5"])
    assert [len(match.legal_actions(seat)) for seat in (0, 1)] == [2, 0]
    assert ["a higher count fits" in match.scene(seat).prompt for seat in (0, 1)] == [True, False]


def test_joker():
    match = blink("joker", ["blue-joker-1"], ["green-flower-5"])
    assert play(match, (0, "play blue-joker-1 0")).result.winners == (0,)


def test_loser_starts():
    assert with_brushes_down("loser-starts", earlier=[playmat.PastGame([0, 1], winners=[0])]).state.turn == 1


def test_golden_tile():
    tiles = {"0,0": "000.00", "1,0": "000000", "2,0": "111111", "2,1": "000000"}
    match = playmat.new_match("paintbrush", position={"tiles": tiles}, **with_rule("golden-tile"))
    play(match, (0, "move 2,1 2,-1 0"), (1, "move 2,-1 -1,0 0"))
    assert [badge.text for badge in match.scene().badges] == ["5 points", "1 point"]
    assert [mark.text for mark in with_brushes_down("golden-tile").scene().marks] == ["x3"]
