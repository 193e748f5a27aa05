"""Lets things slide to their new places, so that a move can be followed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from playmat_terminal.canvas import Position


class _Slide(NamedTuple):
    start: Position
    end: Position
    began: int


class Slides:
    def __init__(self) -> None:
        self._slides: dict[str, _Slide] = {}

    def places(
        self, homes: Mapping[str, Position], origins: Mapping[str, Position], now: int, ms: int
    ) -> dict[str, Position]:
        """Returns where each thing is just now. One that is new comes from its origin, unless all are new."""
        before, self._slides = self._slides, {}
        for thing, home in homes.items():
            slide = before.get(thing) or _Slide(origins.get(thing, home) if before else home, home, now)
            self._slides[thing] = slide if slide.end == home else _Slide(slide.end, home, now)
        return {
            thing: on_the_way(slide.start, slide.end, (now - slide.began) / ms) for thing, slide in self._slides.items()
        }


def on_the_way(start: Position, end: Position, progress: float) -> Position:
    # It has left its place in the very first frame, so that a key press shows at once.
    behind = max(0.0, 0.8 - progress)
    return end[0] + round((start[0] - end[0]) * behind), end[1] + round((start[1] - end[1]) * behind)
