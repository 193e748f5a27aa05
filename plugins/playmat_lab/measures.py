"""What is measured in a game. Each measure is a whole number, 1 or 0 for something that happened or did not."""

from __future__ import annotations

from typing import Literal, NamedTuple

from playmat_lab.trial import Outcome


class Measure(NamedTuple):
    kind: Literal["seat", "player", "result", "length", "ending", "event"]
    name: str

    @property
    def is_share(self) -> bool:
        return self.kind not in ("length", "event")

    def text(self, mean: float, signed: bool = False) -> str:
        """A mean over games, with its unit."""
        sign = "+" if signed and mean else ""
        if self.is_share:
            return f"{mean:{sign}.1%}"
        if self == TIME:
            return f"{mean / 1000:{sign},.1f} s"
        return f"{mean:{sign},.1f}" if self == ACTIONS else f"{mean:{sign},.3f}"


TIES = Measure("result", "ties")
UNFINISHED = Measure("result", "unfinished")
NO_WINNER = Measure("result", "no_winner")
ACTIONS = Measure("length", "actions")
TIME = Measure("length", "time_ms")


def measure(outcome: Outcome) -> dict[Measure, int]:
    """A measure that is left out is 0."""
    found = {Measure("event", name): count for name, count in outcome.events.items()}
    found |= {ACTIONS: outcome.actions, TIME: outcome.time_ms, Measure("ending", outcome.reason): 1}
    if outcome.is_win:
        for seat in outcome.winners:
            found |= {Measure("seat", str(seat)): 1, Measure("player", outcome.players[seat].name): 1}
        return found
    return found | {TIES if outcome.winners else UNFINISHED if outcome.reason == "unfinished" else NO_WINNER: 1}
