"""How each game of a check begins. Half of them follow made-up earlier games."""

from __future__ import annotations

from typing import Any

import attrs

from playmat.engine.rules import Rules
from playmat.model.dice import Dice, derive
from playmat.model.state import PastGame
from playmat.play.match import Match


@attrs.frozen
class Opening:
    rules: Rules
    position: dict[str, Any] | None
    seed: int
    earlier: tuple[PastGame, ...] = ()

    def match(self) -> Match:
        return Match(self.rules, self.seed, self.position, earlier=self.earlier)


def made_up_games(seed: int, seats: int) -> tuple[PastGame, ...]:
    """Returns the earlier games for a seed, which are none for half of all seeds.

    Most rules look only at the last game, so any ten seeds in a row put each kind of game last once.
    """
    if seed % 4 not in (1, 2):
        return ()
    dice = Dice(derive(seed, "earlier"))
    everybody = dice.shuffled(range(seats))
    all_but_one = everybody[: max(1, seats - 1)]
    kinds = [
        PastGame(everybody, everybody[:1], "conceded"),
        PastGame(everybody, everybody[:2], "tie", is_tie=seats > 1),
        PastGame(all_but_one, (), "conceded"),  # The winner has left the table.
        PastGame(all_but_one, all_but_one[:1], "conceded"),  # A loser has left.
        PastGame(everybody, everybody[-1:], "conceded"),
    ]
    before = [dice.choice(kinds) for _ in range(dice.randint(0, 3))]
    last = kinds[seed // 2 % len(kinds)]
    return (*before, last)
