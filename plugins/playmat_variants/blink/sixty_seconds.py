"""After a minute, whoever has the fewest cards wins."""

import playmat
from playmat_blink import Table

variant = playmat.Variant("sixty-seconds", title="Sixty seconds", games=["blink"])


@playmat.rule
def on_start(step: playmat.Step[Table]) -> None:
    step.start_timer("time-up", 60_000 + (step.state.time_left("countdown") or 0))


@playmat.rule
def on_timer(step: playmat.Step[Table], timer: str, rules: playmat.Rules) -> None:
    if timer == "time-up":
        left = {side[0]: sum(map(step.table.cards_left, side)) for side in rules.sides(step.state)}
        step.end([seat for seat, cards in left.items() if cards == min(left.values())], "time-up")


@playmat.rule
def note(state: playmat.State[Table]) -> str:
    return f"Seconds left: {min(60, (state.time_left('time-up') or 0) // 1000)}"


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} After a minute, the fewest cards win."


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    if isinstance(subject, playmat.Result) and subject.reason == "time-up":
        return f"{subject.headline}: fewest cards when time ran out"
    return result
