"""A score sheet with a column for each seat, and the dice beside it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from playmat.scene.geometry import Box
from playmat.scene.looks import Colour
from playmat.scene.panels import Field, Panel
from playmat.scene.pieces import FELT, IVORY, die, seat_colour
from playmat.support.text import shown, who

Rows = Mapping[str, Sequence[object]]
"""For each row's label, what each seat has written there, or `None`."""

_ROW = 0.8
_LABEL_WIDTH, _COLUMN = 3.1, 1.2
_GAP = 0.4
_DIE = 1.6
_OFFER = Colour("pale green", (196, 236, 204), (0, 255, 0))
_STRIPES = (Colour("cream", (253, 250, 240), (255, 255, 255)), Colour("ivory", (240, 234, 218), (255, 255, 255)))
_SUM = Colour("sand", (224, 208, 168), (255, 190, 90))


def score_sheet(
    *sections: Rows,
    dice: Sequence[int | None] = (),
    seat: int | None = None,
    offers: Mapping[str, object] | None = None,
    sums: Collection[str] = (),
) -> tuple[Panel, ...]:
    """Returns a panel for each section, side by side, and one below them for the `dice`.

    `offers` has what `seat` would score in each row that it may fill, and `sums` names the rows that are totals.
    A box's id is its row's label and its seat, as in `Full house/0`, and a die's is `die-0`.
    """
    seats = max((len(scores) for rows in sections for scores in rows.values()), default=0)
    labels = {label for rows in sections for label in rows}
    if not seats:
        raise ValueError("a score sheet needs rows, as in {'Ones': [3, None]}")
    for label in (*(offers or ()), *sums):
        if label not in labels:
            raise ValueError(f"the score sheet has no row {shown(label)}")
    width = _LABEL_WIDTH + _COLUMN * seats
    height = _ROW * (1 + max(map(len, sections)))
    panels = []
    for number, rows in enumerate(sections):
        fields = [_heading(owner) for owner in range(seats)]
        for row, (label, scores) in enumerate(rows.items(), start=1):
            fields.append(Field((0, row * _ROW, width, _ROW), colour=_SUM if label in sums else _STRIPES[row % 2]))
            fields.append(Field((0, row * _ROW, _LABEL_WIDTH, _ROW), label, align="left"))
            for owner, score in enumerate(scores):
                offer = (offers or {}).get(label) if owner == seat else None
                fields.append(_box(label, row, owner, score, offer))
        box = Box(number * (width + _GAP), 0, width, height)
        panels.append(Panel(f"sheet-{number}", box, fields, name="score sheet"))
    if dice:
        whole = Box.holding([panel.box for panel in panels])
        panels.append(_tray(dice, whole.centre[0], whole.bottom + _ROW))
    return tuple(panels)


def _heading(seat: int) -> Field:
    return Field((_LABEL_WIDTH + seat * _COLUMN, 0, _COLUMN, _ROW), who(seat), colour=seat_colour(seat))


def _box(label: str, row: int, seat: int, score: object, offer: object) -> Field:
    colour = None
    if score is not None:
        text = said = str(score)
    elif offer is not None:
        text, said, colour = f"+{offer}", f"would score {offer}", _OFFER
    else:
        text, said = "", "empty"
    box = (_LABEL_WIDTH + seat * _COLUMN, row * _ROW, _COLUMN, _ROW)
    return Field(box, text, id=f"{label}/{seat}", colour=colour, name=f"{label}, {who(seat)}: {said}")


def _tray(numbers: Sequence[int | None], middle: float, top: float) -> Panel:
    side = 0.8 * _DIE
    width = _DIE * len(numbers)
    fields = [Field((0, 0, width, _DIE), colour=FELT)]
    for index, number in enumerate(numbers):
        box = Box.around(((index + 0.5) * _DIE, _DIE / 2), side, side)
        if number is None:
            fields.append(Field(box, id=f"die-{index}", colour=IVORY, name="die that is not thrown yet"))
        else:
            fields.append(Field(box, id=f"die-{index}", colour=IVORY, face=die(number)))
    return Panel("dice", (middle - width / 2, top, width, _DIE), fields, name="dice")
