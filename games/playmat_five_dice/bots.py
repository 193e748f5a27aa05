"""Bots that work out the odds of the dice exactly. The stock bots sample twelve rolls, which is too few for five dice.

They ask the rules in force what each roll is worth, and look no further than the end of their own turn.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Generator, Iterator
from typing import NamedTuple

import playmat
from playmat import Action, Plan, Rules, Sight, State
from playmat_five_dice.boxes import DICE, EVERY_ROLL, FACES, UPPER, Box, Dice, upper_row, usually_fits
from playmat_five_dice.scoring import points_in, upper_total
from playmat_five_dice.table import Table
from playmat_five_dice.turns import Keep, Score, allowed_boxes, further_five_earned, rolls_left

_THINKING_MS = 1100  # People need this long to read five dice.
_POSITIONS_FOR_THE_ODDS = len(EVERY_ROLL)
"""Weighing one roll in every box costs about as much as a position."""
_PAR = {
    **{row: 2.2 * face for face, row in enumerate(UPPER, start=1)},
    "three-of-a-kind": 15,
    "four-of-a-kind": 8,
    "full-house": 12,
    "small-straight": 20,
    "large-straight": 16,
    "five-of-a-kind": 9,
    "pair": 8,
    "two-pairs": 12,
}
"""Roughly what a box is worth if it is left for later."""
_PAR_OF_OTHER_BOXES = 20

Values = dict[Dice, float]


class Skill(NamedTuple):
    rolls_ahead: int
    saves_boxes: bool
    """It weighs a score against what the box might bring later."""
    minds_the_bonus: bool
    slips: float = 0
    """How often it keeps dice at random."""
    hasty_slips: float = 0
    """How often it does so when its budget is too small to work out the odds."""


def _think(sight: Sight, skill: Skill) -> Generator[None, None, Plan]:
    keeps = [action for action in sight.actions if isinstance(action, Keep)]
    fills = [action for action in sight.actions if isinstance(action, Score)]
    state = sight.sample() if keeps or fills else None
    is_hasty = sight.budget is not None and sight.budget < _POSITIONS_FOR_THE_ODDS
    if state is None or (keeps and sight.random.random() < (skill.hasty_slips if is_hasty else skill.slips)):
        return Plan(sight.random.choice(keeps or sight.actions), _THINKING_MS)

    if len(keeps) + len(fills) < len(sight.actions):
        # A house rule's own actions cannot be weighed, so they are played as often as chance would have it.
        drawn = sight.random.choice(sight.actions)
        if not isinstance(drawn, Keep | Score):
            return Plan(drawn, _THINKING_MS)

    judge = _Judge(state, sight.seat, sight.rules, skill)
    dice = state.table.dice
    values: dict[Action, float] = {fill: judge.worth(fill.box, tuple(sorted(dice))) for fill in fills}
    if keeps and is_hasty:
        keep = _usual_keep(state, sight.seat, sight.rules)
        if keep in keeps or not fills:
            return Plan(keep if keep in keeps else sight.random.choice(keeps), _THINKING_MS)
    elif keeps:
        of_keeps = yield from judge.values_of_keeps()
        values |= {keep: of_keeps[tuple(sorted(dice[place] for place in keep.places))] for keep in keeps}
    return Plan(max(values, key=lambda action: round(values[action], 6)), _THINKING_MS)


def _usual_keep(state: State[Table], seat: int, rules: Rules) -> Keep:
    """Returns what a player keeps without counting: a run, a full house, or the most of one number.

    Keeping all five is not legal. It means that it is time to fill a box.
    """
    dice = state.table.dice
    open_rows = {box.row for box in rules.open_boxes(state, seat)}
    if rules.lowest_wins():
        return Keep([place for place, face in enumerate(dice) if face <= 2 and dice.index(face) == place])
    if any(row in open_rows and usually_fits(row, tuple(sorted(dice))) for row in ("full-house", "large-straight")):
        return Keep(range(DICE))
    if open_rows & {"small-straight", "large-straight"}:
        run = max(([face for face in range(low, low + 4) if face in dice] for low in (2, 3, 1)), key=len)
        has_useful_pair = any(dice.count(face) > 1 and upper_row(face) in open_rows for face in dice)
        if len(run) == 4 or (len(run) == 3 and not has_useful_pair):
            return Keep([dice.index(face) for face in run])
    best = max(dice, key=lambda face: (dice.count(face) + 1.5 * (upper_row(face) in open_rows), face))
    return Keep([place for place, face in enumerate(dice) if face == best])


class _Judge:
    def __init__(self, state: State[Table], seat: int, rules: Rules, skill: Skill) -> None:
        self._state, self._seat, self._rules, self._skill = state, seat, rules, skill
        self._sheet = state.table.sheets[seat]

    def worth(self, box: Box, dice: Dice) -> float:
        rules = self._rules
        points = points_in(self._state, self._seat, box.row, dice, rules)
        worth: float = points
        if self._skill.saves_boxes and not rules.lowest_wins():
            worth -= _PAR.get(box.row, _PAR_OF_OTHER_BOXES)
        if self._skill.minds_the_bonus and box.row in UPPER:
            worth += self._progress_to_bonus(box, points)
        multiplier: int = rules.columns()[box.column]
        worth = worth * multiplier + further_five_earned(self._sheet, dice, rules)
        return -worth if rules.lowest_wins() else worth

    def _progress_to_bonus(self, box: Box, points: int) -> float:
        """Three of each number just earn the usual bonus, so more is a gain and fewer a loss."""
        target, bonus = self._rules.upper_target(), self._rules.upper_bonus()
        total = upper_total(self._sheet, box.column)
        if total >= target:
            return 0
        if total + points >= target:
            return float(bonus / 2)
        return float((points - 3 * (UPPER.index(box.row) + 1)) * bonus / target)

    def values_of_keeps(self) -> Generator[None, None, Values]:
        """Returns what to expect from keeping any dice, and playing the rest of the turn as well as possible."""
        if_filled: Values = {}
        for dice in EVERY_ROLL:
            boxes = allowed_boxes(self._state, self._seat, dice, self._rules)
            if_filled[dice] = max((self.worth(box, dice) for box in boxes), default=0)
            yield
        values = _expected(if_filled)
        for _ in range(min(self._skill.rolls_ahead, rolls_left(self._state, self._seat, self._rules)) - 1):
            values = _expected(
                {dice: max(if_filled[dice], *map(values.__getitem__, _keeps(dice))) for dice in EVERY_ROLL}
            )
            yield
        return values


def _expected(of_rolls: Values) -> Values:
    """Returns the mean value for any kept dice. It adds one die at a time, so it starts from those that lack one."""
    values = dict(of_rolls)
    for count in reversed(range(DICE)):
        for kept in itertools.combinations_with_replacement(FACES, count):
            values[kept] = sum(values[tuple(sorted((*kept, face)))] for face in FACES) / len(FACES)
    return values


def _keeps(dice: Dice) -> Iterator[Dice]:
    for count in range(DICE):
        yield from itertools.combinations(dice, count)


def _bot(name: str, help: str, skill: Skill) -> playmat.Bot:
    return playmat.Bot(name, functools.partial(_think, skill=skill), help=help, games=["five-dice"])


easy = _bot("easy", "Takes the most points in sight, and often keeps the wrong dice", Skill(1, False, False, 0.4, 0.4))
normal = _bot("normal", "Knows the odds of the next roll", Skill(1, True, False, 0, 0.1))
hard = _bot("hard", "Knows the odds of the whole turn, and plays for the bonus", Skill(5, True, True))
