"""Real-time play at a human pace."""

from __future__ import annotations

import attrs

from playmat import Plan, Sight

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
    notice: int = 300
    """To see that a move has just become impossible."""

    def scaled(self, factor: float) -> Pace:
        """A slow game gives more time to look, but does not slow the hand."""
        quick = min(1, factor)
        return Pace(*map(round, (self.spot * factor, self.follow * factor, self.hand * quick, self.notice * quick)))


def react(sight: Sight, pace: Pace) -> Plan:
    """Like a person, the bot goes on looking while play is stopped, and then has its moves ready."""
    dice = sight.random
    if (ms := sight.pace) is not None:
        pace = pace.scaled(ms / USUAL_MS)
    # Mostly near 1, now and then twice as long; and one fit is harder to see than four.
    luck = (0.35 + dice.random() * 0.55 + dice.random() * dice.random() * 1.2) * (0.8 + 0.45 / len(sight.actions))
    prepared = sight.studied_ms >= pace.spot + sight.run * pace.follow
    looking = 0 if prepared else pace.spot * luck
    moving = pace.hand * (0.8 + 0.6 * dice.random())
    return Plan(dice.choice(sight.actions), int(max(moving, looking)), pace.notice)
