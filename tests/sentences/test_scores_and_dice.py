"""The phrases that any game with scores or dice has."""

import attrs
import pytest

import playmat
from playmat.ui import SetupForm


@attrs.frozen
class Add(playmat.Action):
    points: int

    def apply(self, step, seat):
        totals = list(step.table)
        totals[seat] += self.points
        step.table = tuple(totals)
        step.emit(playmat.Rolled(seat, (self.points,)))
        step.next_turn()


RULES = {
    "set_up": lambda step: (0,) * step.seats,
    "actions": lambda: [Add(points) for points in range(7)],
    "scores": lambda state: state.table,
}
GAME = playmat.Game("adding", players=3, actions=[Add], rules=RULES)
PHRASES = playmat.Phrases("adding", games=["adding"])


@PHRASES.choices("roll")
def rolls(rules):
    return [playmat.SlotChoice("6", "a six", {(6,)}, plural="sixes")]


def play(sentences, *points, plugins=()):
    match = playmat.new_match("adding", house_rules=sentences, plugins=[GAME, PHRASES, *plugins])
    for number in points:
        match.submit(match.state.turn, Add(number))
    return match


def scores(match):
    return list(match.rules.scores(match.state))


@pytest.mark.parametrize(
    ("sentence", "points", "expected"),
    [
        ("Player 2 starts with 20 extra points.", [1], [1, 20, 0]),
        ("Player 2 starts with 20 fewer points.", [1], [1, -20, 0]),
        ("When a player rolls a six, their opponents lose 2 points.", [6, 5], [6, 3, -2]),
        ("When a player rolls two sixes running, they score 100 points.", [6, 6, 0, 6, 0, 0, 6, 6], [118, 12, 0]),
        ("When a player reaches 5 points, they score 10 extra points.", [4, 6, 0, 0, 1], [4, 17, 0]),
        ("When a player reaches exactly 5 points, they go back to 1 point.", [5, 6], [1, 6, 0]),
        ("When a player rolls a six and they are ahead, they score 10 points.", [6, 6], [16, 6, 0]),
        ("When a player rolls a six and they have at least 7 points, they lose 1 point.", [1, 6, 0, 6], [6, 6, 0]),
        ("When a player rolls a six and they have fewer than 7 points, they lose 1 point.", [1, 6, 0, 6], [7, 5, 0]),
    ],
)
def test_points(sentence, points, expected):
    assert scores(play([sentence], *points)) == expected


@pytest.mark.parametrize(
    ("condition", "lowest_wins", "expected"),
    [
        ("they are ahead", False, [0, 0, 1]),
        ("they are ahead", True, [1, 0, 0]),
        ("they are behind", False, [1, 1, 0]),
        ("they are last", False, [1, 0, 0]),
        ("they are last", True, [0, 0, 1]),
        ("they are at least 35 points behind", False, [1, 0, 0]),
    ],
)
def test_who_leads_follows_which_score_wins(condition, lowest_wins, expected):
    starts = ["Player 2 starts with 20 points.", "Player 3 starts with 50 points."]
    best = "The lowest score wins." if lowest_wins else "The highest score wins."
    match = play([*starts, best, f"When a player rolls a six and {condition}, they score 1 point."], 6, 6, 6)
    assert [score - plain for score, plain in zip(scores(match), [6, 26, 56], strict=True)] == expected


def test_endings():
    assert play(["The first to 5 points wins."], 4, 5).state.result.winners == (1,)
    scored = "When a player rolls a six, the game is scored."
    assert play([scored], 4, 6).state.result.winners == (1,)
    assert play([scored, "The lowest score wins."], 4, 6).state.result.winners == (2,)


@pytest.mark.slow
def test_a_game_without_scores_has_no_such_phrases():
    with pytest.raises(playmat.SetupError, match="understood"):
        playmat.new_match("blink", house_rules=["The lowest score wins."])


def test_a_games_own_phrase_takes_the_place_of_the_general_one():
    own = playmat.Phrases("own", games=["adding"])
    own.condition("they are behind", id="always")(lambda: True)
    match = play(["When a player rolls a six and they are behind, they score 1 point."], 6, plugins=[own])
    assert scores(match) == [7, 0, 0]


def test_blink_and_paintbrush_come_before_other_games():
    assert list(SetupForm(plugins=[GAME], local=False).games)[:3] == ["Blink", "Paintbrush", "Adding"]
