"""After a minute, whoever has the fewest cards wins."""

import playmat
from playmat_blink import Table, end_on_fewest_cards, start_clock

variant = playmat.Variant("sixty-seconds", title="Sixty seconds", group="How it ends", games=["blink"])


@playmat.rule
def on_start(step: playmat.Step[Table]) -> None:
    start_clock(step, "time-up", 60_000)


@playmat.rule
def on_timer(step: playmat.Step[Table], timer: str, rules: playmat.Rules) -> None:
    if timer == "time-up":
        end_on_fewest_cards(step, rules)


@playmat.rule
def note(state: playmat.State[Table]) -> str:
    seconds = (state.time_left("time-up") or 0) // 1000
    return f"Seconds left: {min(seconds, 60)}"


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} After a minute, the fewest cards win."
