"""What can set a house rule off, beside a roll or a total, and what it can do, beside giving points and turns."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from playmat import Event, State, Step
from playmat_five_dice.phrases.declaration import phrases
from playmat_five_dice.table import Table
from playmat_five_dice.turns import BonusEarned, Scored

Rows = Collection[str]

_MOST_SPARE_ROLLS = 10
"""A rule that gives a roll for a roll would otherwise never let a turn end."""


@phrases.when("a player scores {box}", "a player scores in {box}", "a player gets {box}")
def scores_in(event: Event, box: Rows) -> bool:
    return isinstance(event, Scored) and event.box.row in box and event.points > 0


@phrases.when(
    "a player scores {box} with their first roll",
    "a player scores {box} on the first roll",
    "a player scores {box} in one roll",
)
def scores_at_once(event: Event, box: Rows) -> bool:
    return isinstance(event, Scored) and event.rolls == 1 and scores_in(event, box)


@phrases.when("a player scores nothing", "a player scores a zero", "a player crosses out a box")
def scores_nothing(event: Event) -> bool:
    return isinstance(event, Scored) and event.points == 0


@phrases.when("a player scores at least {number:1..100=25} in one box")
def scores_at_least(event: Event, number: int) -> bool:
    return isinstance(event, Scored) and event.points >= number


@phrases.when("a player earns the upper bonus", "a player gets the upper bonus")
def earns_upper_bonus(event: Event) -> bool:
    return isinstance(event, BonusEarned) and event.is_upper


@phrases.when("a player scores a further five of a kind")
def scores_further_five(event: Event) -> bool:
    return isinstance(event, BonusEarned) and not event.is_upper


@phrases.condition("it is the first roll of the turn", "it is their first roll")
def is_first_roll(state: State[Table]) -> bool:
    return state.table.rolls == 1


@phrases.then(
    "{players} [gets|get] {number:1..3} more [roll|rolls]", "{players} [gets|get] {number} extra [roll|rolls]"
)
def more_rolls(step: Step[Table], players: Sequence[int], number: int) -> bool:
    """They are for the turn in progress, or else for the player's next."""
    takers = [seat for seat in players if step.table.sheets[seat].spare_rolls < _MOST_SPARE_ROLLS]
    for seat in takers:
        step.table = step.table.with_spare_rolls(seat, number)
    return bool(takers)
