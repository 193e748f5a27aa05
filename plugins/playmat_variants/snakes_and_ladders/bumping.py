"""Land on somebody, and they go back to the start."""

import playmat
from playmat import Event, Notice, Rules, Step, who
from playmat_snakes_and_ladders import Landed, Table, put

variant = playmat.Variant(
    "bumping", group="The board", games=["snakes-and-ladders"], sentence="Landing on somebody sends them home"
)


@playmat.rule
def on_event(step: Step[Table], event: Event, rules: Rules) -> None:
    if isinstance(event, Landed):
        for other in event.others:
            if step.table.squares[other] == event.square:
                put(step, other, 0, rules)
                step.emit(Notice(f"Back to the start for {who(other)}"))


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} Land on somebody, and they go back to the start."
