"""A row of dice on a panel."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.scene.geometry import Box, Point
from playmat.scene.panels import Field, Panel
from playmat.scene.pieces import FELT, IVORY, die, seat_colour
from playmat.support.text import who

_PLACE = 1.6
_SIDE = 0.8 * _PLACE
_NAME_WIDTH = 2 * _PLACE


def dice_tray(
    id: str, numbers: Sequence[int | None], *, at: Point = (0, 0), seat: int | None = None, secret: bool = False
) -> Panel:
    """Returns a row of dice, blank for `None`, with its top left corner `at` that place. The first die is `ID-0`.

    With a `seat` it begins with that player's name. If it is also `secret`, it holds that seat's secrets.
    """
    if secret and seat is None:
        raise ValueError("a secret tray of dice needs the `seat` whose secret it is")
    left = 0 if seat is None else _NAME_WIDTH
    width = left + _PLACE * max(1, len(numbers))
    fields = [Field((0, 0, width, _PLACE), colour=FELT)]
    if seat is not None:
        fields.append(Field((0, 0, left, _PLACE), who(seat), colour=seat_colour(seat)))
    for index, number in enumerate(numbers):
        box = Box.around((left + (index + 0.5) * _PLACE, _PLACE / 2), _SIDE, _SIDE)
        if number is None:
            fields.append(Field(box, id=f"{id}-{index}", colour=IVORY, name="blank die"))
        else:
            fields.append(Field(box, id=f"{id}-{index}", colour=IVORY, face=die(number)))
    return Panel(id, Box(*at, width, _PLACE), fields, seat=seat if secret else None, name="dice")
