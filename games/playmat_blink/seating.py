"""Where things stand on a Blink table, for the `seating` hook."""

import attrs

from playmat.scene import Point

ROW_DISTANCE = 1.7
"""How far a seat's row usually is from the middle of the table."""
_PILE_SPACING = 1.7
_GAP_BETWEEN_ROWS = 0.8


@attrs.frozen
class Seating:
    """Places in table units, for a viewer in seat 0."""

    rows: tuple[Point, ...]
    """The middle of each seat's row, which holds its draw pile and its hand."""
    piles: tuple[Point, ...]
    rings: bool = False
    """Pile `i` lies between seats `i` and `i + 1`, so the piles go round with the viewer's seat."""


def row_places(seating: Seating, seats: int, near_seat: int, row_width: float) -> list[Point]:
    """Returns the middle of each seat's row, for a viewer in `near_seat`."""
    rows = seating.rows if len(seating.rows) >= seats else _along_two_sides(seats, row_width)
    return [rows[(seat - near_seat) % seats] for seat in range(seats)]


def pile_places(seating: Seating, count: int, near_seat: int) -> list[Point]:
    """Returns the place of each centre pile, for a viewer in `near_seat`."""
    if len(seating.piles) < count or (count == 1 and not seating.rings):
        return _centred_row(count, _PILE_SPACING, y=0)
    if seating.rings:
        return [seating.piles[(pile - near_seat) % count] for pile in range(count)]
    return list(seating.piles[:count])


def _along_two_sides(seats: int, row_width: float) -> list[Point]:
    """Returns places for more seats than the `seating` rule knows of, clockwise from the bottom right."""
    far_seats = seats // 2
    near_side = _centred_row(seats - far_seats, row_width + _GAP_BETWEEN_ROWS, y=ROW_DISTANCE)
    far_side = _centred_row(far_seats, row_width + _GAP_BETWEEN_ROWS, y=-ROW_DISTANCE)
    return [*reversed(near_side), *far_side]


def _centred_row(count: int, spacing: float, y: float) -> list[Point]:
    return [((index - (count - 1) / 2) * spacing, y) for index in range(count)]
