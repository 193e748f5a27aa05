"""Rectangles in the window. As in a scene, x runs to the right and y down."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.scene import Box, Point


class Rect(Box):
    """A scene's `Box` with the operations that laying out a window needs."""

    __slots__ = ()

    @staticmethod
    def around(centre: Point, width: float, height: float) -> Rect:
        return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @staticmethod
    def holding(boxes: Sequence[Box]) -> Rect:
        return Rect(*Box.holding(boxes))

    def grown(self, by: float) -> Rect:
        """Returns it larger by so much on each side."""
        return Rect(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, x: float, y: float) -> Rect:
        return Rect(self.left + x, self.top + y, self.width, self.height)

    def split_off_bottom(self, height: float) -> tuple[Rect, Rect]:
        """Returns what is left, and the strip at the bottom."""
        return self._replace(height=self.height - height), self._replace(top=self.bottom - height, height=height)

    def split_off_right(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        """Returns what is left, and the column at the right."""
        return self._replace(width=self.width - width - gap), self._replace(left=self.right - width, width=width)

    def overlaps(self, other: Rect) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
