"""Scoring a hand, shooting the moon, and the end of the game."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

import playmat
from playmat import Action, Result, Rules, SetupError, State, Step
from playmat.scene import PlayingCard
from playmat_hearts.table import Table


@attrs.frozen
class Add(Action):
    """The shooter of the moon gives its points to each opponent."""

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        _score_moon(step, seat, self, rules)


@attrs.frozen
class Subtract(Action):
    """The shooter of the moon takes its points off their own score."""

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        _score_moon(step, seat, self, rules)


@attrs.frozen
class MoonShot(playmat.Event):
    seat: int


@attrs.frozen
class HandScored(playmat.Event):
    points: tuple[int, ...]
    """By seat."""


def penalty_cards(cards: Iterable[PlayingCard], rules: Rules) -> list[PlayingCard]:
    return [card for card in cards if rules.card_points(card) > 0]


def end_hand(step: Step[Table], rules: Rules) -> None:
    shooter = rules.moon_shooter(step.state)
    if shooter is None:
        _score_hand(step, {}, rules)
        return
    step.emit(MoonShot(shooter))
    rewards = rules.moon_rewards(step.state)
    if len(rewards) == 1:
        _score_moon(step, shooter, rewards[0], rules)
    else:
        step.table = step.table._replace(leader=shooter)
        step.turn = shooter
        step.enter("moon")


def _score_moon(step: Step[Table], shooter: int, reward: Action, rules: Rules) -> None:
    points = rules.moon_points(step.state)
    if isinstance(reward, Subtract):
        extra = {shooter: -points}
    else:
        extra = {seat: points for side in rules.sides(step.state) if shooter not in side for seat in side}
    _score_hand(step, extra, rules)


def _score_hand(step: Step[Table], extra: dict[int, int], rules: Rules) -> None:
    points = tuple(rules.hand_points(step.state, seat) + extra.get(seat, 0) for seat in range(step.seats))
    totals = tuple(total + gain for total, gain in zip(step.table.totals, points, strict=True))
    step.table = step.table._replace(totals=totals, last_points=points)
    step.emit(HandScored(points))
    step.enter("scores")


@playmat.rule
def on_start(state: State[Table], rules: Rules) -> None:
    deck_points = sum(rules.card_points(card) for card in rules.cards_in_play(state.seats))
    if rules.hand_limit(state) is None and deck_points <= 0:
        raise SetupError(
            f"the cards add up to {deck_points} points, so the game might never end; end it after a number of hands"
        )


@playmat.rule
def scores(state: State[Table]) -> tuple[int, ...]:
    return state.table.totals


@playmat.rule
def lowest_wins() -> bool:
    return True


@playmat.rule
def outcome(state: State[Table], rules: Rules) -> Result | None:
    if state.phase != "scores":
        return None
    target, limit = rules.target_score(state), rules.hand_limit(state)
    if target is not None and max(rules.scores(state)) >= target:
        return Result(rules.best_scorers(state), "target")
    if limit is not None and state.table.number >= limit:
        return Result(rules.best_scorers(state), "last-hand")
    return None


@playmat.rule
def action_cap() -> int:
    """A game to 500 takes about 4,000 actions."""
    return 10_000
