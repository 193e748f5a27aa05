"""After a minute, whoever has the fewest cards wins."""

import playmat
from playmat_blink import Table

variant = playmat.Variant("sixty-seconds", title="Sixty seconds", games=["blink"])


@playmat.rule
def on_start(step: playmat.Step[Table]) -> None:
    # The minute starts when the countdown ends. A game from a position has no countdown.
    countdown_ms = step.state.time_left("countdown") or 0
    step.start_timer("time-up", 60_000 + countdown_ms)


@playmat.rule
def on_timer(step: playmat.Step[Table], timer: str, rules: playmat.Rules) -> None:
    if timer != "time-up":
        return
    cards_left = {}
    for side in rules.sides(step.state):
        for seat in side:
            cards_left[seat] = sum(step.table.cards_left(partner) for partner in side)
    fewest = min(cards_left.values())
    step.end([seat for seat, count in cards_left.items() if count == fewest], "time-up")


@playmat.rule
def note(state: playmat.State[Table]) -> str:
    seconds = (state.time_left("time-up") or 0) // 1000
    return f"Seconds left: {min(seconds, 60)}"


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} After a minute, the fewest cards win."


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, playmat.Result) and subject.reason == "time-up":
        return f"{subject.headline}: fewest cards when time ran out"
    return result
