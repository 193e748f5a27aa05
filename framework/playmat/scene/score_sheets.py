"""A score sheet with a column for each seat, and the dice beside it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import attrs

from playmat.scene.dice_trays import dice_tray
from playmat.scene.geometry import Box
from playmat.scene.looks import Colour
from playmat.scene.panels import Field, Panel
from playmat.scene.pieces import seat_colour
from playmat.support.text import shown, who

Rows = Mapping[str, Sequence[object]]
"""For each row's label, what each seat has written there, or `None`."""

_ROW, _LABEL_HEIGHT = 1.0, 0.72
_LABEL_WIDTH, _COLUMN = 3.1, 1.2
_GAP = 0.4
_OFFER = Colour("pale green", (196, 236, 204), (0, 255, 0))
_EMPTY_OFFER = Colour("pale grey", (228, 228, 226), (160, 160, 160))
_STRIPES = (Colour("cream", (253, 250, 240), (255, 255, 255)), Colour("ivory", (240, 234, 218), (255, 255, 255)))
_SUM = Colour("sand", (224, 208, 168), (255, 190, 90))


def score_sheet(
    *sections: Rows,
    dice: Sequence[int | None] = (),
    seat: int | None = None,
    offers: Mapping[str, object] | None = None,
    sums: Collection[str] = (),
    columns: Sequence[tuple[int, str]] | None = None,
) -> tuple[Panel, ...]:
    """Returns a panel for each section, side by side, and one below them for the `dice`.

    `offers` has what `seat` would score in each row that it may fill, and `sums` names the rows that are totals.
    A box's id is its row's label and its seat, as in `Full house/0`, and a die's is `die-0`.

    Where a seat has several columns, `columns` has the seat and the heading of each. An offer may then be a list,
    with an item or `None` for each of the seat's columns, and a box's id ends in the number of its column.
    """
    seats = max((len(scores) for rows in sections for scores in rows.values()), default=0)
    labels = {label for rows in sections for label in rows}
    if not seats:
        raise ValueError("a score sheet needs rows, as in {'Ones': [3, None]}")
    for label in (*(offers or ()), *sums):
        if label not in labels:
            raise ValueError(f"the score sheet has no row {shown(label)}")
    columns = columns or [(owner, who(owner)) for owner in range(seats)]
    if len(columns) != seats:
        raise ValueError(f"the score sheet has {seats} columns, but `columns` names {len(columns)}")
    own_places = [place for place, (owner, _) in enumerate(columns) if owner == seat]
    width = _LABEL_WIDTH + _COLUMN * seats
    height = _ROW * (1 + max(map(len, sections)))
    panels = []
    for number, rows in enumerate(sections):
        fields = [_heading(place, *column) for place, column in enumerate(columns)]
        for row, (label, scores) in enumerate(rows.items(), start=1):
            fields.append(Field((0, row * _ROW, width, _ROW), colour=_SUM if label in sums else _STRIPES[row % 2]))
            fields.append(
                Field(
                    Box.around((_LABEL_WIDTH / 2, (row + 0.5) * _ROW), _LABEL_WIDTH, _LABEL_HEIGHT), label, align="left"
                )
            )
            offered = _by_place((offers or {}).get(label), own_places)
            for place, score in enumerate(scores):
                fields.append(_box(label, row, place, columns[place][1], score, offered.get(place)))
        box = Box(number * (width + _GAP), 0, width, height)
        panels.append(Panel(f"sheet-{number}", box, fields, name="score sheet"))
    if dice:
        whole = Box.holding([panel.box for panel in panels])
        panels.append(_tray(dice, whole.centre[0], whole.bottom + _GAP))
    return tuple(panels)


def _by_place(offer: object, places: Sequence[int]) -> dict[int, object]:
    if isinstance(offer, list):
        return dict(zip(places, offer, strict=False))
    return dict.fromkeys(places, offer)


def _heading(place: int, seat: int, text: str) -> Field:
    return Field((_LABEL_WIDTH + place * _COLUMN, 0, _COLUMN, _ROW), text, colour=seat_colour(seat))


def _box(label: str, row: int, place: int, heading: str, score: object, offer: object) -> Field:
    colour = None
    if score is not None:
        text = said = str(score)
    elif offer is not None:
        text, said, colour = f"+{offer}", f"would score {offer}", _OFFER if offer else _EMPTY_OFFER
    else:
        text, said = "", "empty"
    box = (_LABEL_WIDTH + place * _COLUMN, row * _ROW, _COLUMN, _ROW)
    return Field(box, text, id=f"{label}/{place}", colour=colour, name=f"{label}, {heading}: {said}")


def _tray(numbers: Sequence[int | None], middle: float, top: float) -> Panel:
    tray = dice_tray("die", numbers)
    return attrs.evolve(tray, id="dice", box=tray.box._replace(left=middle - tray.box.width / 2, top=top))
