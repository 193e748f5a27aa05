"""Rectangles. As in a scene, x runs to the right and y down."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from playmat.scene import Point


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> Rect:
        return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @staticmethod
    def holding(rects: Iterable[Rect]) -> Rect:
        """The least that holds them all. There must be at least one."""
        lefts, tops, rights, bottoms = zip(*[(*rect[:2], rect.right, rect.bottom) for rect in rects], strict=True)
        return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def grown(self, by: float) -> Rect:
        return Rect(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, x: float, y: float) -> Rect:
        return Rect(self.left + x, self.top + y, self.width, self.height)

    def split_off_bottom(self, height: float) -> tuple[Rect, Rect]:
        """What is left, and the strip."""
        return self._replace(height=self.height - height), self._replace(top=self.bottom - height, height=height)

    def split_off_right(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self._replace(width=self.width - width - gap), self._replace(left=self.right - width, width=width)

    def meets(self, other: Rect) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
