"""Standing rules: the board, the dice, and how a pawn starts."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from playmat import State
from playmat_snakes_and_ladders.phrases.declaration import MOST_DICE, phrases
from playmat_snakes_and_ladders.table import START, Table

Jumps = Mapping[int, int]
Dice = tuple[int, ...]

# The board


@phrases.rule(
    "The board has {number:20..200=50} squares",
    "The first to square {number} wins",
    "The first to {number} wins",
    hook="last_square",
    sets="squares",
)
def board_size(number: int) -> int:
    return number


@phrases.rule("There are no snakes", hook="jumps")
def no_snakes(result: Jumps) -> Jumps:
    return {start: end for start, end in result.items() if end > start}


@phrases.rule("There are no ladders", hook="jumps")
def no_ladders(result: Jumps) -> Jumps:
    return {start: end for start, end in result.items() if end < start}


@phrases.rule(
    "Snakes and ladders change places",
    "Players go up snakes and down ladders",
    "Snakes go up and ladders go down",
    hook="jumps",
)
def upside_down(result: Jumps) -> Jumps:
    return {end: start for start, end in result.items()}


@phrases.rule(
    "A ladder or a snake leads from square {start:1..199=28} to square {end:1..200=84}",
    "There is a ladder from {start} to {end}",
    "There is a snake from {start} to {end}",
    "A ladder leads from {start} to {end}",
    "A snake leads from {start} to {end}",
    hook="jumps",
    sets="jump from {start}",
)
def further_jump(start: int, end: int, result: Jumps) -> Jumps:
    return {**result, start: end}


@phrases.rule("{player} [is|are] safe from snakes", "{player} [ignores|ignore] snakes", hook="leads_to")
def safe_from_snakes(seat: int, square: int, player: int | None, result: int) -> int:
    return max(square, result) if seat == player else result


@phrases.rule("{player} may not climb ladders", "{player} [ignores|ignore] ladders", hook="leads_to")
def no_climbing(seat: int, square: int, player: int | None, result: int) -> int:
    return min(square, result) if seat == player else result


@phrases.rule("A player who rolls {roll} is safe from snakes", "Snakes do not count after {roll}", hook="leads_to")
def roll_is_safe(state: State[Table], square: int, roll: Collection[Dice], result: int) -> int:
    return max(square, result) if tuple(sorted(state.table.dice)) in roll else result


# Starting


@phrases.rule("Everybody starts on square {number:1..99=1}", hook="first_square", sets="first square")
def all_start_on(number: int) -> int:
    return number


@phrases.rule(
    "{player} [starts|start] on square {number:1..99=20}", hook="first_square", sets="first square of {player}"
)
def head_start(seat: int, player: int | None, number: int, result: int) -> int:
    return number if seat == player else result


@phrases.rule(
    "A player needs {roll} to start",
    "A player must roll {roll} to start",
    "Everybody needs {roll} to start",
    "You need {roll} to start",
    hook="distance",
    sets="roll to start",
)
def needs_to_start(state: State[Table], seat: int, dice: Dice, roll: Collection[Dice], result: int) -> int:
    is_waiting = state.table.squares[seat] == START and tuple(sorted(dice)) not in roll
    return 0 if is_waiting else result


# The dice


@phrases.rule(
    f"Everybody rolls {{number:2..{MOST_DICE}}} dice",
    "The game is played with {number} dice",
    "Players roll {number} dice",
    hook="dice_count",
    sets="dice",
)
def all_roll(number: int) -> int:
    return number


@phrases.rule(f"{{player}} [rolls|roll] {{number:2..{MOST_DICE}}} dice", hook="dice_count", sets="dice of {player}")
def one_rolls(seat: int, player: int | None, number: int, result: int) -> int:
    return number if seat == player else result


@phrases.rule("Whoever is last rolls an extra die", "The player in last place rolls an extra die", hook="dice_count")
def last_rolls_more(state: State[Table], seat: int, result: int) -> int:
    return min(result + 1, MOST_DICE) if state.table.lead_of(seat, over=min) < 0 else result


@phrases.rule("Rolling {roll=a one} moves a player backwards", hook="distance")
def backwards(dice: Dice, roll: Collection[Dice], result: int) -> int:
    return -abs(result) if tuple(sorted(dice)) in roll else result


@phrases.rule("Rolling {roll} moves a player twice as far", "{roll:rolls} count double", hook="distance")
def twice_as_far(dice: Dice, roll: Collection[Dice], result: int) -> int:
    return 2 * result if tuple(sorted(dice)) in roll else result
