"""Draws the countdown before a race and the confetti after a win."""

from __future__ import annotations

import math
import random

from playmat.scene import Point
from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import Layout
from playmat_pyglet.shapes import box

_DISC = 96
_CONFETTI_SECONDS = 2.6


def _scraps() -> list[tuple[float, float, float]]:
    """Returns, for each scrap of confetti, how fast it is thrown sideways and up, and how fast it spins."""
    generator = random.Random(1)
    return [(generator.uniform(-620, 620), generator.uniform(-260, 200), generator.uniform(3, 11)) for _ in range(70)]


_SCRAPS = _scraps()


def draw_countdown(frame: Frame, layout: Layout, number: int, age: float, area: Rect) -> None:
    disc = Rect.around(_clear_place(layout, area), _DISC, _DISC)
    frame.add(box(disc.grown(4), _DISC, theme.faded(theme.GOLD, 0.35), blur=18))
    if age < 0.6:
        ripple = theme.faded(theme.GOLD, 1 - age / 0.6)
        frame.add(box(disc.grown(44 * math.sqrt(age)), 2 * _DISC, theme.CLEAR, rim=ripple, rim_width=3))
    frame.add(box(disc, _DISC, theme.SHEET, rim=theme.GOLD, rim_width=4))
    frame.write(str(number), TextStyle.HUGE if number < 100 else TextStyle.TITLE, disc.centre, theme.GOLD, anchor=0.5)


def _clear_place(layout: Layout, area: Rect) -> Point:
    """Returns the place nearest the middle where nothing would be covered."""
    x, y = area.centre
    taken = [layout.rect(thing).grown(_DISC / 2 + 22) for thing in layout.places]
    places = ((x - step, y) for step in range(0, int(area.width - _DISC) // 2, 40))
    return next((place for place in places if not any(rect.contains(place) for rect in taken)), (x, y))


def draw_confetti(frame: Frame, start: Point, age: float) -> None:
    if age >= _CONFETTI_SECONDS:
        return
    thrown = (1 - math.exp(-2 * age)) * 0.75
    for number, (sideways, up, spin) in enumerate(_SCRAPS):
        centre = start[0] + sideways * thrown, start[1] - up * thrown + (30 + 4 * spin) * age * age
        tint = theme.faded((theme.GOLD, *theme.PEOPLE)[number % 5], _CONFETTI_SECONDS - age)
        frame.add(box(Rect.around(centre, 11, 1 + 6 * abs(math.cos(spin * age))), 1, tint, angle=number + age * 2))
