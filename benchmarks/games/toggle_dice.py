"""Five dice and thirteen boxes, with no bonuses. Marking a die to keep is a free action, and so is unmarking it."""

from typing import NamedTuple

import attrs

import playmat

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
BOXES = (*UPPER, "three", "four", "house", "small", "large", "five", "chance")


class Table(NamedTuple):
    totals: tuple[int, ...]
    open_boxes: tuple[tuple[str, ...], ...]
    dice: tuple[int, ...] = ()
    kept: frozenset[int] = frozenset()
    rolls: int = 0


def points(box: str, dice: tuple[int, ...]) -> int:
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    if box in ("small", "large"):
        length, worth = (4, 30) if box == "small" else (5, 40)
        return worth if any(set(range(low, low + length)) <= set(dice) for low in (1, 2, 3)) else 0
    most = max(map(dice.count, dice))
    if box == "house":
        return 25 if most == 3 and len(set(dice)) == 2 else 0
    if box == "five":
        return 50 if most == 5 else 0
    return sum(dice) if most >= {"three": 3, "four": 4, "chance": 1}[box] else 0


@attrs.frozen
class Roll(playmat.Action):
    def apply(self, step: playmat.Step[Table]) -> None:
        table = step.table
        dice = tuple(table.dice[die] if die in table.kept else step.random.randint(1, 6) for die in range(5))
        step.table = table._replace(dice=dice, rolls=table.rolls + 1)


@attrs.frozen
class Keep(playmat.Action):
    die: int

    def apply(self, step: playmat.Step[Table]) -> None:
        step.table = step.table._replace(kept=step.table.kept ^ {self.die})


@attrs.frozen
class Score(playmat.Action):
    box: str

    def apply(self, step: playmat.Step[Table], seat: int) -> None:
        totals, open_boxes = list(step.table.totals), list(step.table.open_boxes)
        totals[seat] += points(self.box, step.table.dice)
        open_boxes[seat] = tuple(box for box in open_boxes[seat] if box != self.box)
        step.table = Table(tuple(totals), tuple(open_boxes))
        step.next_turn()


game = playmat.Game("toggle-dice", players=[1, 2], actions=[Roll, Keep, Score])
KEEPS = [Keep(die) for die in range(5)]


@playmat.rule
def set_up(step: playmat.Step[Table]) -> Table:
    return Table((0,) * step.seats, (BOXES,) * step.seats)


@playmat.rule
def actions(state: playmat.State[Table], seat: int) -> list[playmat.Action]:
    table = state.table
    if not table.dice:
        return [Roll()]
    fills = [Score(box) for box in table.open_boxes[seat]]
    return [Roll(), *KEEPS, *fills] if table.rolls < 3 else [*fills]


@playmat.rule
def scores(state: playmat.State[Table]) -> tuple[int, ...]:
    return state.table.totals


@playmat.rule
def outcome(state: playmat.State[Table], rules: playmat.Rules) -> playmat.Result | None:
    return None if any(state.table.open_boxes) else playmat.Result(rules.best_scorers(state), "full")
