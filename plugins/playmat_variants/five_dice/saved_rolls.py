"""Rolls that you do not use are saved for your later turns."""

import playmat
from playmat import Event, Step
from playmat_five_dice import Scored, Table

variant = playmat.Variant(
    "saved-rolls", group="The dice", games=["five-dice"], sentence="Unused rolls are saved for later turns"
)


@playmat.rule
def on_event(step: Step[Table], event: Event) -> None:
    if isinstance(event, Scored):
        step.table = step.table.with_spare_rolls(event.seat, event.rolls_left)


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} Rolls that you do not use are saved for later."
