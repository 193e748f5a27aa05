"""A card that does not match keeps you out for a moment, and for longer each time."""

import attrs

import playmat
from playmat import Refused, State, Step, who
from playmat_blink import Play, Table

GROWTH = 3
"""Each time out is this many times the last.

A card picked blind fits seven times in ten, so with mere doubling a guesser still wins about one game in six.
"""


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
    group="Wrong cards",
    games=["blink"],
    options=Options,
    conflicts=["referee"],
    recommended=True,
    memory=(),  # Each seat that has played a wrong card, with how long it was last kept out.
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
    time_outs = dict(memory)
    ms = GROWTH * time_outs[seat] if seat in time_outs else options.first_ms
    ms = min(ms, options.longest_ms)
    time_outs[seat] = ms
    step.remember(variant, tuple(time_outs.items()))
    step.start_timer(f"no-guessing-{seat}", ms)
    step.emit(KeptOut(seat, ms, refusal.message))
    return True


@playmat.rule
def must_wait(state: State[Table], seat: int) -> str | None:
    if state.time_left(f"no-guessing-{seat}") is not None:
        return "out for a wrong card"
    return None


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, KeptOut):
        return f"{who(subject.seat)}: out for {subject.ms / 1000:g} s for a wrong card"
    return result
