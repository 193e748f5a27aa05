"""How hard a bot tries, and how a budget holds it back."""

from __future__ import annotations

import functools
import math

import attrs

_BUDGET_THAT_HALVES_SLIPS = 200


@attrs.frozen(kw_only=True)
class Effort:
    """How many positions a bot may try for one action. That depends on the help that the game gives."""

    unaided: int
    """In a tree search, which needs no help from the game."""
    trials: int
    """In trials, where a position costs more and further ones soon tell little."""
    advised: int
    """In trials with a `rule_of_thumb`, whose playouts say far more."""
    evaluated: int
    """In a game with an `evaluate` rule."""
    shortlisted: int
    """In a game that has a `promising` rule too. With 0, the bot ignores that rule."""
    turns: int
    """How many turns it looks ahead with `evaluate`, its own included."""
    outside_shortlist: int = 0
    """How many of the `shortlisted` positions go to a first look at actions that `promising` leaves out."""
    share: float
    """The part of a budget that it uses. This keeps the levels in order under one budget."""
    slips: float
    """How often it acts at random under a budget of 0. This keeps them in order where there is no search to scale."""
    most: float = math.inf
    """The positions that a budget leaves it."""

    @property
    def has_budget(self) -> bool:
        return self.most < math.inf

    @functools.lru_cache(maxsize=64)  # noqa: B019  # The few efforts last as long as the process.
    def within(self, budget: int | None) -> Effort:
        """Returns the effort to make under that budget."""
        if budget is None:
            return self
        most = round(self.share * budget)
        return attrs.evolve(
            self,
            unaided=min(self.unaided, most),
            trials=min(self.trials, most),
            advised=min(self.advised, most),
            evaluated=min(self.evaluated, most),
            shortlisted=min(self.shortlisted, max(most, 1)),
            outside_shortlist=min(self.outside_shortlist, most // 3),
            slips=self.slips / (1 + budget / _BUDGET_THAT_HALVES_SLIPS),
            most=most,
        )
