"""Standing rules: the rolls, the boxes, what they score, and the bonuses."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from playmat import Result, Rules, State
from playmat_five_dice.boxes import LOWER, PAIRS, UPPER, Box, Dice
from playmat_five_dice.phrases.declaration import phrases
from playmat_five_dice.table import Table

Rows = Collection[str]

# Rolling


@phrases.rule(
    "Everybody has {number:1..6=4} [roll|rolls] in a turn",
    "Everybody gets {number} [roll|rolls]",
    "Everybody has {number} [roll|rolls]",
    "A turn has {number} [roll|rolls]",
    hook="rolls_allowed",
    sets="rolls",
)
def all_have_rolls(number: int) -> int:
    return number


@phrases.rule(
    "{player} [has|have] {number:1..6=4} [roll|rolls] in a turn",
    "{player} [gets|get] {number} [roll|rolls]",
    hook="rolls_allowed",
    sets="rolls of {player}",
)
def one_has_rolls(seat: int, player: int | None, number: int, result: int) -> int:
    return number if seat == player else result


# What a box scores


@phrases.rule(
    "{box} scores {number:0..500=30}",
    "{box} scores {number} [point|points]",
    "{box} is worth {number}",
    "{box} is worth {number} [point|points]",
    "{box} is a flat {number}",
    hook="points",
    sets="points for {box}",
)
def fixed_points(row: str, box: Rows, number: int, result: int) -> int:
    return number if row in box else result


@phrases.rule(
    "{box} scores the total of the dice", "{box} scores the sum of the dice", hook="points", sets="points for {box}"
)
def total_of_dice(row: str, dice: Dice, box: Rows, result: int) -> int:
    return sum(dice) if row in box else result


@phrases.rule(
    "{box=four of a kind} scores the total of the dice plus {number:1..100=10}",
    "{box} scores the sum of the dice plus {number}",
    hook="points",
    sets="points for {box}",
)
def total_and_more(row: str, dice: Dice, box: Rows, number: int, result: int) -> int:
    return sum(dice) + number if row in box else result


@phrases.rule(
    "{box=three of a kind} scores only the matching dice",
    "{box} counts only the matching dice",
    hook="points",
    sets="points for {box}",
)
def matching_dice(row: str, dice: Dice, box: Rows, result: int) -> int:
    """Three of a kind counts three dice and four of a kind four, even if more are alike."""
    if row not in box or row in UPPER:
        return result
    count, face = max((dice.count(face), face) for face in dice)
    return face * {"three-of-a-kind": 3, "four-of-a-kind": 4}.get(row, count)


@phrases.rule("{box=chance} scores double", "{box} counts double", hook="points")
def doubled(row: str, box: Rows, result: int) -> int:
    return 2 * result if row in box else result


@phrases.rule("{box=any box} scores double on the first roll", "{box} counts double on the first roll", hook="points")
def doubled_at_once(state: State[Table], row: str, dice: Dice, box: Rows, result: int) -> int:
    is_first_roll = state.table.rolls == 1 and dice == tuple(sorted(state.table.dice))
    return 2 * result if row in box and is_first_roll else result


@phrases.rule("{roll=five of a kind} counts as {box=a full house}", hook="fits")
def counts_as(row: str, dice: Dice, roll: Collection[Dice], box: Rows, result: bool) -> bool:
    return result or (row in box and dice in roll)


# Bonuses and jokers


@phrases.rule(
    "The upper bonus is {number:0..200=50}",
    "The upper bonus is {number} [point|points]",
    "The bonus is {number}",
    hook="upper_bonus",
    sets="upper bonus",
)
def upper_bonus_is(number: int) -> int:
    return number


@phrases.rule("There is no upper bonus", hook="upper_bonus", sets="upper bonus")
def no_upper_bonus() -> int:
    return 0


@phrases.rule(
    "The upper bonus needs {number:1..105=60} [point|points]",
    "The upper bonus needs {number}",
    "The bonus needs {number}",
    hook="upper_target",
    sets="upper target",
)
def upper_target_is(number: int) -> int:
    return number


@phrases.rule(
    "Each further five of a kind adds {number:0..500=50}",
    "Each further five of a kind scores {number}",
    "Each extra five of a kind adds {number}",
    hook="further_five_bonus",
    sets="further five",
)
def further_five_adds(number: int) -> int:
    return number


@phrases.rule("A further five of a kind earns no bonus", hook="further_five_bonus", sets="further five")
def no_further_five_bonus() -> int:
    return 0


@phrases.rule("There are no jokers", "There is no joker rule", hook="is_joker", sets="jokers")
def no_jokers() -> bool:
    return False


@phrases.rule("A joker may go in any box", hook="joker_boxes", sets="jokers")
def free_jokers(boxes: Sequence[Box]) -> Sequence[Box]:
    return boxes


# The sheet


@phrases.rule("There is no box for {box=chance}", "{box} is left out", hook="rows", forbids=True)
def left_out(box: Rows, result: Sequence[str]) -> list[str]:
    return [row for row in result if row not in box]


@phrases.rule("There is a box for {addition=two pairs}", hook="rows")
def added(addition: Rows, result: Sequence[str]) -> list[str]:
    """The new boxes head the lower half."""
    pairs = [row for row in PAIRS if row in addition or row in result]
    return [*(row for row in result if row in UPPER), *pairs, *(row for row in result if row not in UPPER + PAIRS)]


@phrases.rule("Only the upper half is played", "Only the upper section is played", hook="rows", forbids=True)
def upper_half_only(result: Sequence[str]) -> list[str]:
    return left_out(LOWER + PAIRS, result)


@phrases.rule("{box=an upper box} must be filled first", "{box} is filled first", hook="open_boxes")
def filled_first(box: Rows, result: Sequence[Box]) -> Sequence[Box]:
    return [empty for empty in result if empty.row in box] or result


@phrases.rule("{box=chance} must be filled last", "{box} is filled last", hook="open_boxes")
def filled_last(box: Rows, result: Sequence[Box]) -> Sequence[Box]:
    return [empty for empty in result if empty.row not in box] or result


@phrases.rule("The boxes are filled from bottom to top", hook="open_boxes", like="top-to-bottom")
def bottom_to_top(result: Sequence[Box]) -> list[Box]:
    return list({box.column: box for box in result}.values())


@phrases.rule(
    "The game ends after {number:1..39=7} [round|rounds]",
    "The game lasts {number} [round|rounds]",
    hook="outcome",
    sets="rounds",
)
def short_game(state: State[Table], number: int, rules: Rules, result: Result | None) -> Result | None:
    if result is None and all(len(sheet.written) >= number for sheet in state.table.sheets):
        return Result(rules.best_scorers(state), "last-round")
    return result
