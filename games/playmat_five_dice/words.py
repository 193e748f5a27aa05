"""The game in the players' words."""

from __future__ import annotations

import playmat
from playmat import Acted, Result, Rolled, Rules, State, who
from playmat_five_dice.boxes import UPPER, title
from playmat_five_dice.table import Table
from playmat_five_dice.turns import Keep, Roll, Score


@playmat.rule
def instructions(state: State[Table], rules: Rules) -> str:
    rolls = min(rules.rolls_allowed(state, seat) for seat in range(state.seats))
    rolling = "Roll five dice once."
    if rolls > 1:
        rolling = f"Roll five dice up to {rolls} times, keeping any that you like between rolls."
    sentences = [rolling, "Then fill one empty box on your sheet, even if it scores 0."]
    if rules.upper_bonus() and set(UPPER).intersection(rules.rows()):
        sentences.append(f"{rules.upper_target()} or more in Ones to Sixes earns a bonus of {rules.upper_bonus()}.")
    sentences.append("A small straight is four numbers in a row, and a large one five.")
    sentences.append("A full house is three of one number and two of another.")
    sentences.append(f"When the sheets are full, the {'lowest' if rules.lowest_wins() else 'highest'} total wins.")
    return " ".join(sentences)


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    match subject:
        case Roll():
            return "Roll"
        case Keep():
            return "Roll again"
        case Score(box):
            return title(box.row)
        case Acted(_, Roll() | Keep() | Score()):
            return ""  # The events that follow say it, with the numbers.
        case Rolled(seat, numbers):
            return _roll_in_words(seat, numbers, state.table.kept)
        case Result(reason="sheets-full") if state.seats == 1:
            return f"{who(0)} scored {subject.scores[0]}" if subject.scores else None
    return None


def _roll_in_words(seat: int, numbers: tuple[int, ...], places_kept: tuple[int, ...]) -> str:
    kept = " ".join(str(number) for place, number in enumerate(numbers) if place in places_kept)
    rolled = " ".join(str(number) for place, number in enumerate(numbers) if place not in places_kept)
    return f"{who(seat)} kept {kept} and rolled {rolled}" if kept else f"{who(seat)} rolled {rolled}"
