"""Draws what a scene points out on the table: marks, locked hands, and whose piles are whose."""

from __future__ import annotations

import math

from playmat.scene import Pile, Spot, Tile
from playmat_pyglet import theme
from playmat_pyglet.fonts import Style, capitalised
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect, between
from playmat_pyglet.keycaps import outer_edge
from playmat_pyglet.seats import seat_tint
from playmat_pyglet.shapes import box, outline, symbol
from playmat_pyglet.state import WindowState


def draw_lanes(frame: Frame, state: WindowState) -> None:
    """Under the cards, a lane in a seat's colour from its hand to each pile that not all may play on."""
    layout = state.layout
    hands = {hand.seat: hand.id for hand in state.selection.gestures.hands if hand.places}
    for pile in state.scene.things:
        for seat in pile.shared_by if isinstance(pile, Pile) else ():
            if seat in hands:
                start, end = layout.point(hands[seat]), layout.point(pile.id)
                lane = Rect.around(between(start, end, 0.5), math.dist(start, end), 0.11 * layout.view.zoom)
                angle = math.atan2(end[1] - start[1], end[0] - start[0])
                frame.add(box(lane, 9, theme.faded(seat_tint(state, seat), 0.6), angle=angle))


def draw_owners(frame: Frame, state: WindowState) -> None:
    """On the edge of each such pile, a dot for each seat that may."""
    for pile in state.scene.things:
        if isinstance(pile, Pile) and pile.shared_by:
            rect = state.layout.rect(pile.id)
            for number, seat in enumerate(pile.shared_by):
                at = rect.centre[0] + 17 * (number - (len(pile.shared_by) - 1) / 2), rect.bottom + 1
                frame.add(box(Rect.around(at, 15, 15), 8, seat_tint(state, seat), rim=theme.INK, rim_width=2))


def draw_marks(frame: Frame, state: WindowState) -> None:
    """Marks on one thing nest, and their labels lie one under another."""
    if not state.scene.marks:
        return
    layout, rings, labels = state.layout, dict[str, int](), dict[str, int]()
    hexes = {thing.id for thing in state.scene.things if isinstance(thing, Tile | Spot)}
    tags = []
    for mark in state.scene.marks:
        if mark.thing in layout.places:
            rect, tint = layout.rect(mark.thing), theme.solid(mark.colour.rgb) if mark.colour else theme.GOLD
            ring = rings[mark.thing] = rings.get(mark.thing, -1) + 1
            if mark.thing in hexes:
                frame.add(outline(rect.centre, rect.width + 4 - 9 * ring, tint, thickness=4, fill=0))
            else:
                frame.add(box(rect.grown(3 + 4 * ring), 0.13 * layout.view.zoom, theme.CLEAR, rim=tint, rim_width=3))
            if mark.text:
                row = labels[mark.thing] = labels.get(mark.thing, -1) + 1
                tags.append((mark.text, (rect.centre[0], rect.top - 4 + 22 * row), tint))
    frame.next_layer()
    for tag in tags:
        frame.tag(*tag)


def draw_locks(frame: Frame, state: WindowState) -> None:
    """A locked hand is dimmed, but can still be read. Why it is locked stands in place of its keys."""
    for lock in state.scene.locks:
        for hand in state.hands_of(lock.seat):
            rect = state.layout.rect(hand.id)
            frame.add(box(rect.grown(4), 12, (10, 14, 30, 80), rim=theme.ALARM, rim_width=2))
            y = outer_edge(state, hand, hand.places[-1])[1] if lock.seat in state.keys else rect.centre[1]
            words = frame.fonts.cut(capitalised(str(lock)), Style.KEY, max(rect.width, 380))
            plate = Rect.around((rect.centre[0], y), frame.fonts.width(words, Style.KEY) + 42, 24)
            frame.add(box(plate, 12, theme.ALARM), symbol(theme.PADLOCK, (plate.left + 17, y), 8, theme.INK))
            frame.write(words, Style.KEY, (plate.left + 30, y), theme.INK)
