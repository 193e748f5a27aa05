"""What is measured in a game. Each measure is a number, 1 or 0 for something that happened or did not."""

from __future__ import annotations

from typing import Literal, NamedTuple

from playmat_lab.trial import Outcome

Kind = Literal[
    "seat", "player", "result", "length", "ending", "event", "score", "rule",
    "spread", "lead", "behind", "skill", "choice", "effect",
]  # fmt: skip


class Measure(NamedTuple):
    kind: Kind
    name: str

    @property
    def is_share(self) -> bool:
        return self.kind in ("seat", "player", "result", "ending", "behind", "skill", "choice")

    def text(self, mean: float, signed: bool = False) -> str:
        """Returns a mean over games as text, with its unit."""
        sign = "+" if signed and mean else ""
        if self.is_share:
            return f"{mean:{sign}.1%}"
        if self == TIME:
            return f"{mean / 1000:{sign},.1f} s"
        if self == ACTIONS or self.kind in ("score", "spread"):
            return f"{mean:{sign},.1f}"
        return f"{mean:{sign},.2f}" if self.kind in ("lead", "effect") else f"{mean:{sign},.3f}"


TIES = Measure("result", "ties")
UNFINISHED = Measure("result", "unfinished")
NO_WINNER = Measure("result", "no_winner")
ACTIONS = Measure("length", "actions")
TIME = Measure("length", "time_ms")


def measure_game(outcome: Outcome) -> dict[Measure, float]:
    """Returns the measures of one game. A measure that is left out is 0."""
    values: dict[Measure, float] = {Measure("event", name): count for name, count in outcome.events.items()}
    for seat, score in enumerate(outcome.scores):
        values[Measure("score", f"of seat {seat}")] = score
    values |= {Measure("rule", sentence): count for sentence, count in outcome.rules_used}
    for name, count in outcome.rule_effects:
        values[Measure("effect", name)] = count
    values[ACTIONS] = outcome.actions
    values[TIME] = outcome.time_ms
    values[Measure("ending", outcome.reason)] = 1
    if outcome.is_win:
        for seat in outcome.winners:
            values[Measure("seat", str(seat))] = 1
            values[Measure("player", outcome.players[seat].name)] = 1
    elif outcome.winners:
        values[TIES] = 1
    elif outcome.reason == "unfinished":
        values[UNFINISHED] = 1
    else:
        values[NO_WINNER] = 1
    return values
