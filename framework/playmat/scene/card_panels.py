"""Cards that lie on a panel: a trick, and a grid of face-down cards."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence

from playmat.scene.card_tables import Faced
from playmat.scene.geometry import Box
from playmat.scene.looks import Colour, Face, Glyph
from playmat.scene.outlines import arc, ring
from playmat.scene.panels import Field, Panel, Picture
from playmat.scene.pieces import FELT, IVORY
from playmat.support.text import who

_BACK = Colour("indigo", (74, 66, 160), (60, 0, 255))
_GOLD = Colour("gold", (240, 200, 110), (255, 190, 0))
_EMBLEM = Face(Glyph("emblem", (arc(0.42, range(0, 360, 90)), *ring(0.72, 0.62)), "◆"), _GOLD)
_EMPTY_PLACE = Colour("dark green", (22, 72, 56), (0, 40, 0))

# A trick must fit between the hands of a card table.
_TRICK_CARD, _NAME_HEIGHT = (0.78, 1.09), 0.36
_ROOMY_PITCH, _TIGHT_PITCH = 1.7, 1.1
_GRID_CARD, _GRID_PITCH = (1.0, 1.4), (1.2, 1.6)


def trick(cards: Mapping[int, Faced], *, seats: int, viewer: int | None) -> Panel:
    """Returns the middle of a `card_table` that has no piles, with each seat's card before it, by its name.

    The id of a seat's place is `trick-0`.
    """
    if not 2 <= seats <= 6 or not set(cards) <= set(range(seats)):
        raise ValueError(f"a trick has a card for each of two to six seats; got {seats} seats, and cards of {[*cards]}")
    far = seats - 1 if seats <= 4 else seats - 3
    # Clockwise from the viewer, as the column from the middle and whether it is on the near side.
    places = [(column - (far - 1) / 2, False) for column in range(far)]
    if seats > 4:
        places = [(-1, True), *places, (1, True)]
    places = [(0, True), *places]
    pitch = _ROOMY_PITCH if seats <= 4 else _TIGHT_PITCH
    width = pitch * (3 if seats > 4 else far)
    half = _TRICK_CARD[1] + _NAME_HEIGHT
    fields = [Field((0, 0, width, 2 * half), colour=FELT)]
    for seat in range(seats):
        column, is_near = places[(seat - (viewer or 0)) % seats]
        x, way = width / 2 + column * pitch, 1 if is_near else -1
        name_box = Box.around((x, half + way * (half - _NAME_HEIGHT / 2)), pitch, _NAME_HEIGHT)
        card_box = Box.around((x, half + way * (_TRICK_CARD[1] / 2 + 0.02)), *_TRICK_CARD)
        fields.append(Field(name_box, who(seat)))
        if seat in cards:
            fields.append(Field(card_box, id=f"trick-{seat}", face=cards[seat].face, colour=IVORY))
        else:
            fields.append(Field(card_box, id=f"trick-{seat}", colour=_EMPTY_PLACE, name="no card yet"))
    return Panel("trick", Box.around((0, 0), width, 2 * half), fields, name="trick")


def card_grid(cards: Sequence[Faced | Face | Picture | None], *, columns: int, face_up: Collection[int] = ()) -> Panel:
    """Returns the cards row by row, with `None` for one that has gone. Only those at the indices `face_up` show.

    The id of a place is `card-0`.
    """
    if columns < 1 or not cards:
        raise ValueError(f"a grid needs cards and columns, got {len(cards)} cards and {columns} columns")
    across, down = _GRID_PITCH
    whole = Box(0, 0, across * columns, down * math.ceil(len(cards) / columns))
    fields = [Field(whole, colour=FELT)]
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        box, place = Box.around(((column + 0.5) * across, (row + 0.5) * down), *_GRID_CARD), f"card-{index}"
        if card is None:
            fields.append(Field(box, id=place, colour=_EMPTY_PLACE, name="no card"))
        elif index not in face_up:
            name = f"face-down card in column {column + 1}, row {row + 1}"
            fields.append(Field(box, id=place, colour=_BACK, face=_EMBLEM, name=name))
        elif isinstance(card, Picture):
            fields.append(Field(box, id=place, colour=IVORY, picture=card))
        else:
            fields.append(Field(box, id=place, colour=IVORY, face=card if isinstance(card, Face) else card.face))
    return Panel("cards", whole, fields, name="cards")
