"""How often variants and standing sentences come into play."""

import attrs
import pytest

import playmat
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial


def played(game, seats=2, games=2, counts_rules=True, **rules):
    setup = playmat.Setup(game, [f"Bot {seat}:random" for seat in range(seats)], seed=1, **rules)
    tally = Tally(setup, rotate=False)
    batch = Trial.of([setup], rotate=False, counts_rules=counts_rules).play(range(games))
    assert batch.failure is None
    for (outcome,) in batch.games:
        tally.add(outcome)
    return tally


def uses(tally):
    return {rule.words: rule.mean if rule.measure else None for rule in tally.rules_in_play()}


def test_a_rule_counts_when_it_changes_play_and_not_otherwise():
    wild, never = "Stars go on anything.", "When a player plays 10 red stars in a row, they win."
    rules = {"variants": ["hints", "handicap"], "house_rules": [wild, never]}
    found = uses(played("blink", **rules))
    assert 0 < found.pop(wild) <= 10  # There are ten stars.
    assert list(found.values()) == [0, 1, 0]
    assert list(uses(played("blink", counts_rules=False, **rules)).values()) == [None, None, None, 0]


def test_a_ban_counts_when_it_rules_an_action_out():
    (rule,) = played("blink", variants=["no-colour"]).rules_in_play()
    assert (rule.name, rule.share) == ("no-colour", 1)
    assert rule.mean > 10


def test_a_rule_that_the_set_up_needs_is_not_counted():
    assert list(uses(played("blink", seats=3, games=1)).values()) == [None]


class Plain:
    """A table that cannot be compared with `==`."""

    def __init__(self, count):
        self.count = count


@pytest.fixture
def counting():
    """A game of six moves with scores, whose table is `Plain`."""

    @attrs.frozen
    class Count(playmat.Action):
        def apply(self, step):
            step.table = Plain(step.table.count + 1)
            step.next_turn()

    rules = {
        "set_up": lambda: Plain(0),
        "scores": lambda: [0, 0],
        "position": lambda state: {"count": state.table.count},
        "outcome": lambda state: playmat.Result([0], "done") if state.table.count >= 6 else None,
    }
    return playmat.Game("counting", actions=[Count], rules=rules)


def test_points_count_when_they_are_gained_and_a_timer_when_it_does_something(counting):
    def on_timer(step):
        step.table = Plain(step.table.count + 1)

    variants = [
        playmat.Variant("bonus", rules={"scores": lambda state, result: [int(state.table.count >= 3), result[1]]}),
        playmat.Variant("nudge", rules={"on_start": lambda step: step.start_timer("nudge", 10), "on_timer": on_timer}),
        playmat.Variant("idle", rules={"on_start": lambda step: step.start_timer("idle", 10**6)}),
    ]
    assert uses(played(counting, variants=variants)) == {"Bonus": 1, "Nudge": 1, "Idle": 0}
