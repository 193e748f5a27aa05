"""Points and rectangles, in table units: x to the right and y down."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Move = Callable[[Point], Point]
"""Says where a point goes."""


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> Box:
        """The box of that size with that centre."""
        return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @staticmethod
    def holding(boxes: Sequence[Box]) -> Box:
        """The smallest box that holds all of one or more boxes."""
        left, top = min(box.left for box in boxes), min(box.top for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return Box(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2
