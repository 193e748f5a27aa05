"""The course of the game: rolling, keeping, filling a box, and the end."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import attrs

import playmat
from playmat import Action, Event, Refused, Result, Rolled, Rules, SetupError, State, Step, who
from playmat_five_dice import scoring
from playmat_five_dice.boxes import DICE, FIVE_OF_A_KIND, Box, Dice, title
from playmat_five_dice.table import Sheet, Table


@attrs.frozen
class Scored(Event):
    """A box was filled, with `points` before its column multiplies them."""

    seat: int
    box: Box
    points: int
    rolls: int
    rolls_left: int

    def __str__(self) -> str:
        return f"{who(self.seat)} scored {self.points} in {title(self.box.row)}"


@attrs.frozen
class BonusEarned(Event):
    seat: int
    points: int
    is_upper: bool
    """It is the bonus for the upper half, and not for a further five of a kind."""

    def __str__(self) -> str:
        reason = "the upper half" if self.is_upper else "another five of a kind"
        return f"A bonus of {self.points} for {reason}"


def rolls_left(state: State[Table], seat: int, rules: Rules) -> int:
    table = state.table
    left: int = rules.rolls_allowed(state, seat) + table.sheets[seat].spare_rolls - table.rolls
    return max(0, left)


def allowed_boxes(state: State[Table], seat: int, dice: Dice, rules: Rules) -> Sequence[Box]:
    boxes: Sequence[Box] = rules.open_boxes(state, seat)
    if rules.is_joker(state, seat, dice):
        boxes = rules.joker_boxes(boxes, dice[0])
    return boxes


def further_five_earned(sheet: Sheet, dice: Dice, rules: Rules) -> int:
    if not scoring.is_further_five(sheet, dice, rules):
        return 0
    has_scored_one = any(points for box, points in sheet.written.items() if box.row == FIVE_OF_A_KIND)
    bonus: int = rules.further_five_bonus() if has_scored_one else 0
    return bonus


def _roll(step: Step[Table], seat: int, kept: tuple[int, ...], rules: Rules) -> None:
    table = step.table
    thrown = iter(rules.throw(step, DICE - len(kept)))
    dice = tuple([table.dice[place] if place in kept else next(thrown) for place in range(DICE)])
    step.table = Table(table.sheets, dice, table.rolls + 1, kept, table.latest)
    step.emit(Rolled(seat, dice))


@attrs.frozen
class Roll(Action):
    """The first roll of a turn."""

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        step.enter("choosing")
        _roll(step, seat, (), rules)


def _in_order(places: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(places))


@attrs.frozen
class Keep(Action):
    """Keeps the dice at those places, from 0, and rolls the others again."""

    places: tuple[int, ...] = attrs.field(converter=_in_order)

    def check(self, state: State[Table], seat: int, rules: Rules) -> None:
        if not rolls_left(state, seat, rules):
            raise Refused("no-rolls", "you have no rolls left, so fill a box")
        if self.places == tuple(range(DICE)):
            raise Refused("all-kept", "to keep all five dice, fill a box")
        if self.places not in _PLACES_TO_KEEP:
            raise Refused("illegal", f"the dice are 0 to {DICE - 1}, and each can be kept once")

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        _roll(step, seat, self.places, rules)


_PLACES_TO_KEEP = [places for count in range(DICE) for places in itertools.combinations(range(DICE), count)]
_EVERY_KEEP = [Keep(places) for places in _PLACES_TO_KEEP]


@attrs.frozen
class Score(Action):
    box: Box

    def check(self, state: State[Table], seat: int, rules: Rules) -> None:
        table = state.table
        if self.box not in scoring.every_box(rules):
            raise Refused("illegal", "the sheet has no such box")
        if self.box in table.sheets[seat].written:
            raise Refused("box-filled", "that box is filled")
        if not table.dice:
            raise Refused("not-rolled", "roll the dice first")
        if self.box not in rules.open_boxes(state, seat):
            raise Refused("box-closed", "another box must be filled first")
        if self.box not in allowed_boxes(state, seat, table.dice, rules):
            raise Refused("box-closed", "a joker goes in its own upper box, or if that is filled in a lower one")

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        state, table = step.state, step.table
        before, dice = table.sheets[seat], tuple(sorted(table.dice))
        points = scoring.points_in(state, seat, self.box.row, dice, rules)
        extra = further_five_earned(before, dice, rules)
        after = Sheet({**before.written, self.box: points}, before.extra + extra)
        step.table = Table(table.with_sheet(seat, after).sheets, latest=(seat, self.box))
        step.emit(Scored(seat, self.box, points, table.rolls, rolls_left(state, seat, rules)))
        if extra:
            step.emit(BonusEarned(seat, extra, is_upper=False))
        upper_bonus = scoring.upper_bonus_earned(after, self.box.column, rules)
        if upper_bonus > scoring.upper_bonus_earned(before, self.box.column, rules):
            step.emit(BonusEarned(seat, upper_bonus, is_upper=True))
        step.enter("rolling")
        step.next_turn()


_score_in = functools.lru_cache(maxsize=256, typed=True)(Score)
"""A search lists these again and again, so each is made only once."""


@playmat.rule
def set_up(step: Step[Any], rules: Rules) -> Table:
    if not scoring.every_box(rules):
        raise SetupError("the house rules leave no box on the score sheet")
    return Table((Sheet(),) * step.seats)


@playmat.rule
def actions(state: State[Table], seat: int, rules: Rules) -> list[Action]:
    dice = state.table.dice
    if not dice:
        return [Roll()]
    keeps = _EVERY_KEEP if rolls_left(state, seat, rules) else []
    return [*keeps, *map(_score_in, allowed_boxes(state, seat, dice, rules))]


def _seats_with_empty_boxes(state: State[Table], rules: Rules) -> list[int]:
    boxes = len(rules.rows()) * len(rules.columns())
    return [seat for seat, sheet in enumerate(state.table.sheets) if len(sheet.written) < boxes]


@playmat.rule
def settle(step: Step[Table], rules: Rules) -> None:
    """With extra or missed turns some sheets are full before others, and their players are passed over."""
    unfinished = _seats_with_empty_boxes(step.state, rules)
    for _ in range(step.seats):
        if not unfinished or step.turn in unfinished:
            return
        step.next_turn()


@playmat.rule
def scores(state: State[Table], rules: Rules) -> list[int]:
    columns = range(len(rules.columns()))
    return [
        sheet.extra + sum(scoring.column_total(sheet, column, rules) for column in columns)
        for sheet in state.table.sheets
    ]


@playmat.rule
def outcome(state: State[Table], rules: Rules) -> Result | None:
    if _seats_with_empty_boxes(state, rules):
        return None
    return Result(rules.best_scorers(state), "sheets-full")


@playmat.rule
def action_cap(state: State[Table], rules: Rules) -> int:
    return max(2000, 12 * state.seats * len(scoring.every_box(rules)))
