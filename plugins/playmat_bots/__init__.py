"""Bots for any game. They search when there are turns, and race by reflex when there are none."""

from functools import partial

import playmat
from playmat import Plan, Sight
from playmat_bots.choosing import choose
from playmat_bots.effort import Effort
from playmat_bots.explorer import Search
from playmat_bots.reflex import NORMAL_SPOT_MS, Pace, react

_TURN_MS = 700  # This is long enough for people to follow the game.


def _think(sight: Sight, *, pace: Pace, effort: Effort | None) -> Plan | Search[Plan]:
    if sight.real_time:
        return react(sight, pace)
    return _take_turn(sight, effort)


def _take_turn(sight: Sight, effort: Effort | None) -> Search[Plan]:
    """Searches with that effort. With none, it chooses at random."""
    if effort is None:
        return Plan(sight.random.choice(sight.actions), _TURN_MS)
    action = yield from choose(sight, effort.within(sight.budget))
    return Plan(action, _TURN_MS)


def _stock_bot(name: str, help: str, pace: Pace, effort: Effort | None) -> playmat.Bot:
    return playmat.Bot(name, partial(_think, pace=pace, effort=effort), help=help)


_easy = _stock_bot(
    "easy",
    "Slow, and looks at a few moves",
    Pace(spot_ms=5600, follow_up_ms=2000, hand_ms=700),
    Effort(unaided=200, trials=200, advised=0, evaluated=12, shortlisted=0, turns=1, share=0.25, slips=0.35),
)
_normal = _stock_bot(
    "normal",
    "A fair match for most people",
    Pace(spot_ms=NORMAL_SPOT_MS, follow_up_ms=450, hand_ms=180),
    Effort(unaided=6000, trials=6000, advised=1500, evaluated=1200, shortlisted=24, turns=4, share=0.75, slips=0.08),
)
_hard = _stock_bot(
    "hard",
    "Quick, and looks well ahead",
    Pace(spot_ms=1400, follow_up_ms=400, hand_ms=160),
    Effort(
        unaided=40_000,
        trials=20_000,
        advised=8000,
        evaluated=10_000,
        shortlisted=3000,
        turns=40,
        outside_shortlist=1000,
        share=1,
        slips=0.01,
    ),
)
_random = _stock_bot("random", "Any legal action", Pace(spot_ms=NORMAL_SPOT_MS, follow_up_ms=3000, hand_ms=300), None)
