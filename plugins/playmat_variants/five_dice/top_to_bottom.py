"""The boxes must be filled in order, from Ones down to Chance."""

from collections.abc import Sequence

import playmat
from playmat_five_dice import Box

variant = playmat.Variant(
    "top-to-bottom", group="The sheet", games=["five-dice"], sentence="The boxes are filled from top to bottom"
)


@playmat.rule
def open_boxes(result: Sequence[Box]) -> list[Box]:
    highest: dict[int, Box] = {}
    for box in result:
        highest.setdefault(box.column, box)
    return list(highest.values())


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} Fill the boxes in order, from the top."
