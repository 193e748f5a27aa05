"""Bots for any game. They search when there are turns, and race by reflex when there are none."""

from collections.abc import Generator
from functools import partial

import playmat
from playmat import Plan, Sight
from playmat_bots.choosing import Effort, choose
from playmat_bots.reflex import USUAL_MS, Pace, react

_TURN_MS = 700  # Long enough for people to follow the game.


def _think(pace: Pace, effort: Effort | None, sight: Sight) -> Plan | Generator[None, None, Plan]:
    return react(sight, pace) if sight.real_time else _take_turn(sight, effort)


def _take_turn(sight: Sight, effort: Effort | None) -> Generator[None, None, Plan]:
    if effort is None:
        return Plan(sight.random.choice(sight.actions), _TURN_MS)
    return Plan((yield from choose(sight, effort)), _TURN_MS)


_easy = playmat.Bot(
    "easy",
    partial(_think, Pace(5600, 2000, 700), Effort(unaided=200, evaluated=12, shortlisted=0, turns=1)),
    help="Slow, and looks at a few moves",
)
_normal = playmat.Bot(
    "normal",
    partial(_think, Pace(USUAL_MS, 450, 180), Effort(unaided=6000, evaluated=1200, shortlisted=24, turns=4)),
    help="A fair match for most people",
)
_hard = playmat.Bot(
    "hard",
    partial(
        _think, Pace(1400, 400, 160), Effort(unaided=40_000, evaluated=10_000, shortlisted=3000, turns=40, others=1000)
    ),
    help="Quick, and looks well ahead",
)
_random = playmat.Bot("random", partial(_think, Pace(USUAL_MS, 3000, 300), None), help="Any legal action")
