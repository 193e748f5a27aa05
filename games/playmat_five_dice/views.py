"""The score sheet and the dice, and the picture on the ready screen."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Rules, State, who
from playmat.scene import SEAT_COLOURS, Badge, Choice, Gesture, Mark, Panel, Pick, Scene, score_sheet
from playmat_five_dice import scoring
from playmat_five_dice.boxes import DICE, UPPER, Box, title
from playmat_five_dice.table import Table
from playmat_five_dice.turns import Score, allowed_boxes, rolls_left

_UPPER_BONUS, _OTHER_POINTS, _TOTAL = "Bonus", "Extra points", "Total"
_MOST_COLUMNS = 3

Column = tuple[int, int]
"""A seat, and one of its columns."""


@playmat.rule
def scene(state: State[Table], viewer: int | None, rules: Rules) -> Scene:
    table, seat = state.table, state.turn or 0
    shown = _shown_columns(state, viewer, rules)
    box_ids = {
        (owner, Box(row, column)): f"{title(row)}/{place}"
        for place, (owner, column) in enumerate(shown)
        for row in rules.rows()
    }
    gestures = [Gesture(seat, str(Score(box)), id) for (owner, box), id in box_ids.items() if owner == seat]
    die_ids = [f"die-{place}" for place in range(DICE)]
    choices = []
    if not table.dice:
        gestures += [Gesture(seat, "roll", id) for id in die_ids]
        gestures.append(Gesture(seat, "roll", label="Roll"))
    elif left := rolls_left(state, seat, rules):
        places = {id: place for place, id in enumerate(die_ids)}
        keep = Pick(places, least=0, most=DICE, start=[die_ids[place] for place in table.kept])
        choices.append(Choice(seat, "keep {places}", {"places": keep}, label=f"Roll again ({left} left)"))
    marks = [Mark(box_ids[table.latest])] if table.latest in box_ids and not table.dice else []
    return Scene(
        _sheet(state, shown, rules),
        tuple(gestures),
        tuple(Badge(owner, colour=SEAT_COLOURS[owner]) for owner in range(state.seats)),
        prompt=f"{who(seat)}: {_what_to_do(state, seat, rules)}",
        marks=tuple(marks),
        choices=choices,
    )


def _shown_columns(state: State[Table], viewer: int | None, rules: Rules) -> list[Column]:
    """Where players have several columns, there is room only for those of the player whose turn it is."""
    count, mover = len(rules.columns()), state.turn or 0
    if count > 1:
        return [(mover, column) for column in range(count)]
    if state.seats <= _MOST_COLUMNS or state.result:
        return [(seat, 0) for seat in range(state.seats)]
    # More columns would leave a phone with boxes too small to tap. The badges have everybody's total.
    own = mover if viewer is None else viewer
    other = (mover - 1) % state.seats if own == mover else mover
    return [(own, 0), (other, 0)]


def _what_to_do(state: State[Table], seat: int, rules: Rules) -> str:
    if not state.table.dice:
        return "roll the dice"
    if not rolls_left(state, seat, rules):
        return "fill a box"
    return "pick dice to keep, or fill a box"


def _sheet(state: State[Table], shown: Sequence[Column], rules: Rules) -> tuple[Panel, ...]:
    table = state.table
    upper: dict[str, Sequence[object]] = {}
    lower: dict[str, Sequence[object]] = {}
    for row in rules.rows():
        half = upper if row in UPPER else lower
        half[title(row)] = [table.sheets[seat].written.get(Box(row, column)) for seat, column in shown]
    sums = []
    if upper and rules.upper_bonus():
        progress = f"Sum (need {rules.upper_target()})"
        upper[progress] = [scoring.upper_total(table.sheets[seat], column) for seat, column in shown]
        upper[_UPPER_BONUS] = [scoring.upper_bonus_earned(table.sheets[seat], column, rules) for seat, column in shown]
        sums += [progress, _UPPER_BONUS]
    totals = _totals(state, shown, rules)
    sections = [upper, lower | totals] if upper and lower else [upper | lower | totals]

    multipliers = rules.columns()
    headings = [(seat, who(seat)) for seat, _ in shown]
    if len(multipliers) > 1:
        headings = [(seat, f"×{multipliers[column]}") for seat, column in shown]
    dice = table.dice or [None] * DICE
    offers = _offers(state, rules)
    return score_sheet(*sections, dice=dice, seat=state.turn, offers=offers, sums=[*sums, *totals], columns=headings)


def _totals(state: State[Table], shown: Sequence[Column], rules: Rules) -> dict[str, Sequence[object]]:
    """Points that are in no box, for a further five of a kind or from a house rule, count in the first column."""
    scores, every_column = rules.scores(state), range(len(rules.columns()))
    others, totals = [], []
    for seat, column in shown:
        in_columns = [scoring.column_total(state.table.sheets[seat], number, rules) for number in every_column]
        others.append(scores[seat] - sum(in_columns) if column == 0 else 0)
        totals.append(in_columns[column] + others[-1])
    return {_OTHER_POINTS: others, _TOTAL: totals} if any(others) else {_TOTAL: totals}


def _offers(state: State[Table], rules: Rules) -> dict[str, object]:
    """Returns what the dice would score in each box that may take them, for each of the player's columns."""
    seat, dice = state.turn, tuple(sorted(state.table.dice))
    if seat is None or not dice or state.result:
        return {}
    allowed, columns = allowed_boxes(state, seat, dice, rules), range(len(rules.columns()))
    offers: dict[str, object] = {}
    for row in dict.fromkeys(box.row for box in allowed):
        points = scoring.points_in(state, seat, row, dice, rules)
        offers[title(row)] = [points if Box(row, column) in allowed else None for column in columns]
    return offers


@playmat.rule
def illustration(state: State[Table], rules: Rules) -> Scene | None:
    dice = (3, 3, 3, 5, 5)
    rows = [row for row in ("threes", "fives", "full-house") if row in rules.rows()]
    if not rows:
        return None
    offers = {title(row): scoring.points_in(state, 0, row, dice, rules) for row in rows}
    panels = score_sheet({label: [None] for label in offers}, dice=dice, seat=0, offers=offers)
    return Scene(panels, prompt="The sheet shows what the dice would score in each box. Choose one.")
