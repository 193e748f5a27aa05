"""A card that does not match keeps you out for a moment, and for longer each time."""

import attrs

import playmat
from playmat import Refused, State, Step, who
from playmat_blink import Play, Table

GROWTH = 3
"""A card picked blind fits seven times in ten, so with doubling a guesser still wins about one game in six."""


@attrs.frozen
class Options:
    first_ms: int = playmat.option(500, "First time out", least=1, most=600_000)
    longest_ms: int = playmat.option(60_000, "Longest time out", least=1, most=600_000)


@attrs.frozen
class KeptOut(playmat.Event):
    seat: int
    ms: int
    why: str

    def __str__(self) -> str:
        return f"{who(self.seat)}: out for {self.ms / 1000:g} s, as {self.why}"


variant = playmat.Variant(
    "no-guessing",
    title="No guessing",
    games=["blink"],
    options=Options,
    conflicts=["referee"],
    recommended=True,
    memory=(),  # Each seat that has slipped, with how long it was last kept out.
)


@playmat.rule
def punish(
    step: Step[Table],
    seat: int,
    action: playmat.Action,
    refusal: Refused,
    memory: tuple[tuple[int, int], ...],
    options: Options,
) -> bool | None:
    if not isinstance(action, Play) or refusal.code != "mismatch":
        return None
    served = dict(memory)
    served[seat] = min(GROWTH * served.get(seat, 0) or options.first_ms, options.longest_ms)
    step.remember(variant, tuple(served.items()))
    step.start_timer(f"no-guessing-{seat}", served[seat])
    step.emit(KeptOut(seat, served[seat], refusal.message))
    return True


@playmat.rule
def must_wait(state: State[Table], seat: int) -> str | None:
    return None if state.time_left(f"no-guessing-{seat}") is None else "out for a wrong card"


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, KeptOut):
        return f"{who(subject.seat)}: out for {subject.ms / 1000:g} s for a wrong card"
    return result
