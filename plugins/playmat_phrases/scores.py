"""Phrases for every game that has a `scores` rule."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import playmat
from playmat import Event, Result, Rules, State, Step, This
from playmat_phrases.general import still_decided
from playmat_phrases.points import POINTS, WATCH, ScoreChanged, add_points

phrases = playmat.Phrases("scores", needs_rule="scores")

Seats = Sequence[int]

# Standing rules


@phrases.rule("The lowest score wins", "Fewest points wins", hook="lowest_wins", sets="best score")
def lowest_wins() -> bool:
    return True


@phrases.rule("The highest score wins", "Most points wins", hook="lowest_wins", sets="best score")
def highest_wins() -> bool:
    return False


@phrases.rule(
    "{player} [starts|start] with {number:1..500=5} extra [point|points]",
    "{player} [starts|start] with {number} [point|points]",
    hook="on_start",
    brings=[POINTS],
    sets="points of {player}",
)
def head_start(step: Step[Any], player: int | None, number: int) -> None:
    if player is not None:
        add_points(step, player, number)


@phrases.rule(
    "{player} [starts|start] with {number:1..500=5} fewer [point|points]",
    hook="on_start",
    brings=[POINTS],
    sets="points of {player}",
)
def handicap(step: Step[Any], player: int | None, number: int) -> None:
    head_start(step, player, -number)


@phrases.rule(
    "The first to {number:2..1000=100} points wins",
    "First to {number} points wins",
    "The first player to {number} points wins",
    hook="outcome",
    sets="race for points",
)
def first_to_wins(state: State[Any], number: int, rules: Rules, result: Result | None) -> Result | None:
    """Of several who get there at once, the highest wins."""
    totals = _side_totals(state, rules)
    if max(totals) < number:
        return result
    return Result([seat for seat, total in enumerate(totals) if total == max(totals)], "house-rule")


def on_timer(step: Step[Any], timer: str, this: This, rules: Rules) -> None:
    if timer == this.name:
        step.end(rules.best_scorers(step.state), "time-up")


def note(state: State[Any], this: This) -> str | None:
    left = state.time_left(this.name)
    if left is None:
        return None
    minutes, seconds = divmod(math.ceil(left / 1000), 60)
    return f"Time left: {minutes}:{seconds:02}"


@phrases.rule(
    "The game ends after {time:10s..60m=10m}",
    "The game lasts {time}",
    hook="on_start",
    also={"on_timer": on_timer, "note": note, "decided": still_decided},
    sets="time limit",
    needs_people=True,
)
def time_limit(step: Step[Any], time: int, this: This) -> None:
    step.start_timer(this.name, time)


# Triggers


@phrases.when("a player reaches {number:1..1000=50} [point|points]", brings=[WATCH])
def reaches(event: Event, number: int) -> bool:
    return isinstance(event, ScoreChanged) and event.before < number <= event.after


@phrases.when(
    "a player reaches exactly {number:1..1000=100} [point|points]",
    "a player has exactly {number} [point|points]",
    "a player lands on exactly {number} [point|points]",
    brings=[WATCH],
)
def reaches_exactly(event: Event, number: int) -> bool:
    return isinstance(event, ScoreChanged) and event.after == number


# Conditions


def _side_totals(state: State[Any], rules: Rules) -> list[int]:
    """Returns each seat's score, with those of its partners added."""
    scores = rules.scores(state)
    totals = {seat: sum(scores[partner] for partner in side) for side in rules.sides(state) for seat in side}
    return [totals[seat] for seat in range(state.seats)]


def _leads(state: State[Any], seat: int, rules: Rules) -> list[int]:
    """Returns by how much the seat's side is doing better than each other side."""
    totals = _side_totals(state, rules)
    leads = [totals[seat] - totals[side[0]] for side in rules.sides(state) if seat not in side]
    if rules.lowest_wins():
        leads = [-lead for lead in leads]
    return leads or [0]


@phrases.condition("they are ahead", "they are winning", "they are in the lead")
def is_ahead(state: State[Any], seat: int, rules: Rules) -> bool:
    return min(_leads(state, seat, rules)) > 0


@phrases.condition("they are behind", "they are losing")
def is_behind(state: State[Any], seat: int, rules: Rules) -> bool:
    return min(_leads(state, seat, rules)) < 0


@phrases.condition("they are last", "they are in last place")
def is_last(state: State[Any], seat: int, rules: Rules) -> bool:
    return max(_leads(state, seat, rules)) < 0


@phrases.condition("they are at least {number:2..500=10} points behind")
def is_far_behind(state: State[Any], seat: int, number: int, rules: Rules) -> bool:
    return min(_leads(state, seat, rules)) <= -number


@phrases.condition("{players} [has|have] at least {number:1..1000=50} [point|points]")
def has_at_least(state: State[Any], players: Seats, number: int, rules: Rules) -> bool:
    scores = rules.scores(state)
    return all(scores[seat] >= number for seat in players)


@phrases.condition("{players} [has|have] fewer than {number:1..1000=50} [point|points]")
def has_fewer(state: State[Any], players: Seats, number: int, rules: Rules) -> bool:
    scores = rules.scores(state)
    return all(scores[seat] < number for seat in players)


# Effects


@phrases.then(
    "{players} [scores|score] {number:1..500} extra [point|points]",
    "{players} [scores|score] {number} [point|points]",
    "{players} [gets|get] {number} [point|points]",
    "{players} [gets|get] {number} extra [point|points]",
    brings=[POINTS],
)
def scores_points(step: Step[Any], players: Seats, number: int) -> None:
    for seat in players:
        add_points(step, seat, number)


@phrases.then("{players=their opponents} [loses|lose] {number:1..500} [point|points]", brings=[POINTS])
def loses_points(step: Step[Any], players: Seats, number: int) -> None:
    scores_points(step, players, -number)


@phrases.then(
    "{players} [goes|go] back to {number:0..1000=50} [point|points]",
    "{players} [drops|drop] to {number} [point|points]",
    brings=[POINTS],
)
def goes_back_to(step: Step[Any], players: Seats, number: int, rules: Rules) -> bool:
    """A score that is no higher than that stays as it is."""
    scores = rules.scores(step.state)
    above = [seat for seat in players if scores[seat] > number]
    for seat in above:
        add_points(step, seat, number - scores[seat])
    return bool(above)


@phrases.then("the game is scored", "the game ends")
def game_is_scored(step: Step[Any], rules: Rules) -> None:
    step.end(rules.best_scorers(step.state), "scored")
