"""Real-time play at a human pace."""

from __future__ import annotations

import attrs

from playmat import Plan, Sight

NORMAL_SPOT_MS = 3000
"""How long `normal` takes to spot a move in a game that sets no pace."""


@attrs.frozen
class Pace:
    """How long a bot usually takes."""

    spot_ms: int
    """To find a move on a table that has just changed."""
    follow_up_ms: int
    """To find each further move of a run, while play is stopped."""
    hand_ms: int
    """To carry out a move that it has found."""
    notice_ms: int = 300
    """To see that a move has just become impossible."""

    def scaled(self, factor: float) -> Pace:
        """Returns the pace for a slower or a quicker game. A slow game gives more time to look, but not to move."""
        hand_factor = min(1, factor)
        return Pace(
            spot_ms=round(self.spot_ms * factor),
            follow_up_ms=round(self.follow_up_ms * factor),
            hand_ms=round(self.hand_ms * hand_factor),
            notice_ms=round(self.notice_ms * hand_factor),
        )


def react(sight: Sight, pace: Pace) -> Plan:
    """Plans a random legal action after a human delay.

    Like a person, the bot goes on looking while play is stopped, and then has its moves ready.
    """
    dice, game_pace_ms = sight.random, sight.pace
    if game_pace_ms is not None:
        pace = pace.scaled(game_pace_ms / NORMAL_SPOT_MS)
    # The variation is mostly near 1, and now and then 2. One legal action is harder to spot than one of four.
    variation = 0.35 + dice.random() * 0.55 + dice.random() * dice.random() * 1.2
    difficulty = 0.8 + 0.45 / len(sight.actions)
    is_prepared = sight.studied_ms >= pace.spot_ms + sight.run * pace.follow_up_ms
    looking_ms = 0 if is_prepared else pace.spot_ms * (variation * difficulty)
    moving_ms = pace.hand_ms * (0.8 + 0.6 * dice.random())
    return Plan(dice.choice(sight.actions), int(max(moving_ms, looking_ms)), pace.notice_ms)
