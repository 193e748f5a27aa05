"""Real-time play at a human pace."""

from __future__ import annotations

import attrs

from playmat import Plan, Sight

_NOTICE_MS = 300
USUAL_MS = 3000
"""What `normal` takes to spot a move in a game that sets no pace."""


@attrs.frozen
class Pace:
    """Usual times, in milliseconds."""

    spot: int
    """To find a move on a table that has just changed."""
    follow: int
    """To find each further move of a run, while play is stopped."""
    hand: int
    """To carry out a move that is already found."""

    def scaled(self, factor: float) -> Pace:
        return Pace(round(self.spot * factor), round(self.follow * factor), round(self.hand * min(1, factor)))


def react(sight: Sight, pace: Pace) -> Plan:
    """Like a person, the bot goes on looking while play is stopped, and then has its moves ready."""
    dice, factor = sight.random, 1 if (ms := sight.pace) is None else ms / USUAL_MS
    if factor != 1:
        pace = pace.scaled(factor)
    # Mostly near 1, now and then twice as long; and one fit is harder to see than four.
    luck = (0.35 + dice.random() * 0.55 + dice.random() * dice.random() * 1.2) * (0.8 + 0.45 / len(sight.actions))
    prepared = sight.studied_ms >= pace.spot + sight.run * pace.follow
    looking = 0 if prepared else pace.spot * luck
    moving = pace.hand * (0.8 + 0.6 * dice.random())
    return Plan(dice.choice(sight.actions), int(max(moving, looking)), int(_NOTICE_MS * min(1, factor)))
