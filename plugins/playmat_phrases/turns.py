"""Phrases for every game that has turns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import playmat
from playmat import Step
from playmat_phrases import turn_clock
from playmat_phrases.general import still_decided
from playmat_phrases.order import ORDER, order_in

phrases = playmat.Phrases("turns", real_time=False)

_MOST_TURNS_MISSED = 10
"""Nobody owes more turns than this at a time, however long a rule goes on adding to them."""


@phrases.rule(
    "{player} [goes|go] first",
    "{player} [starts|start]",
    "{player} [plays|play] first",
    hook="on_start",
    sets="first player",
)
def goes_first(step: Step[Any], player: int | None) -> None:
    if player is not None and step.turn is not None:
        step.turn = player


@phrases.rule(
    "The loser of the last game goes first",
    "The loser goes first",
    hook="on_start",
    sets="first player",
    needs_people=True,
)
def loser_goes_first(step: Step[Any]) -> None:
    if step.turn is not None and step.state.earlier:
        last_game = step.state.earlier[-1]
        losers = [seat for seat in last_game.seats if seat not in last_game.winners]
        step.turn = losers[0] if losers else step.turn


@phrases.rule("Chance decides who goes first", "A random player goes first", hook="on_start", sets="first player")
def chance_goes_first(step: Step[Any]) -> None:
    if step.turn is not None:
        step.turn = step.random.randint(0, step.seats - 1)


@phrases.rule(
    "A turn lasts {time:1s..60m=30s}",
    "Each turn lasts {time}",
    "Turns last {time}",
    hook="on_turn",
    also={"timed_action": turn_clock.timed_action, "note": turn_clock.note, "decided": still_decided},
    sets="time for a turn",
    needs_people=True,
)
def turn_lasts(step: Step[Any], time: int, this: playmat.This) -> None:
    turn_clock.restart(step, time, this)


@phrases.rule("Play goes the other way round", hook="on_start", brings=[ORDER], sets="direction")
def other_way_round(step: Step[Any]) -> None:
    step.remember(ORDER, order_in(step)._replace(is_reversed=True))


@phrases.when("a player runs out of time", needs_people=True)
def runs_out_of_time(event: playmat.Event) -> bool:
    return isinstance(event, turn_clock.RanOutOfTime)


@phrases.then(
    "{players} [moves|move] again",
    "{players} [plays|play] again",
    "{players} [goes|go] again",
    "{players} [gets|get] another turn",
    "{players} [takes|take] another turn",
    brings=[ORDER],
)
def moves_again(step: Step[Any], players: Sequence[int]) -> None:
    order = order_in(step)
    # However often it is earned within a turn, it is one extra turn.
    step.remember(ORDER, order._replace(extra=tuple(sorted({*order.extra, *players}))))


@phrases.then(
    "{players=the next player} [misses|miss] a turn",
    "{players} [skips|skip] a turn",
    "{players} [misses|miss] a go",
    "{players} [is|are] skipped",
    brings=[ORDER],
)
def misses_a_turn(step: Step[Any], players: Sequence[int]) -> None:
    misses_turns(step, players, 1)


@phrases.then("{players=the next player} [misses|miss] {number:2..5} turns", brings=[ORDER])
def misses_turns(step: Step[Any], players: Sequence[int], number: int) -> None:
    order = order_in(step)
    missed = list(order.missed)
    for seat in players:
        missed += [seat] * min(number, _MOST_TURNS_MISSED - missed.count(seat))
    step.remember(ORDER, order._replace(missed=tuple(missed)))


@phrases.then("play changes direction", "the direction changes", "play reverses", brings=[ORDER])
def changes_direction(step: Step[Any]) -> None:
    order = order_in(step)
    step.remember(ORDER, order._replace(is_reversed=not order.is_reversed, has_just_reversed=True))
