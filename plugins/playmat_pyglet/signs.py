"""Draws what a scene points out on the table: marks, locked hands, and whose piles are whose."""

from __future__ import annotations

from collections import Counter

from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle, capitalised
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.keycaps import outer_edge
from playmat_pyglet.seats import seat_tint
from playmat_pyglet.shapes import box, outline, stroke, symbol
from playmat_pyglet.state import WindowState


def draw_pile_links(frame: Frame, state: WindowState) -> None:
    """Draws a line in a seat's colour from its hand to each pile that it may play on, where not all seats may."""
    layout = state.layout
    hands = {hand.seat: hand.id for hand in layout.things.hands if hand.places}
    for pile in layout.things.piles:
        for seat in pile.shared_by:
            if seat in hands:
                tint = theme.faded(seat_tint(state, seat), 0.6)
                frame.add(stroke(layout.point(hands[seat]), layout.point(pile.id), 0.11 * layout.view.zoom, tint))


def draw_owners(frame: Frame, state: WindowState) -> None:
    """Draws a dot on the edge of a pile for each seat that may play on it, where not all seats may."""
    for pile in state.layout.things.piles:
        for number, seat in enumerate(pile.shared_by):
            rect = state.layout.rect(pile.id)
            centre = rect.centre[0] + 17 * (number - (len(pile.shared_by) - 1) / 2), rect.bottom + 1
            frame.add(box(Rect.around(centre, 15, 15), 8, seat_tint(state, seat), rim=theme.INK, rim_width=2))


def draw_marks(frame: Frame, state: WindowState) -> None:
    """Marks on one part nest, and their labels lie one under another."""
    layout = state.layout
    marks = [mark for mark in state.scene.marks if mark.thing in layout.places]
    if not marks:
        return
    hexes = {*layout.things.tiles, *(spot.id for spot in layout.things.spots)}
    # A picked card shows that by itself, and a ring would cross its neighbours in a fan.
    raised_cards = state.selection.gestures.picked & state.selection.gestures.cards.keys()
    rings: Counter[str] = Counter()
    labels: Counter[str] = Counter()
    tags = []
    for mark in marks:
        rect = layout.rect(mark.thing)
        tint = theme.solid(mark.colour.rgb) if mark.colour else theme.GOLD
        ring = rings[mark.thing]
        rings[mark.thing] += 1
        if mark.thing in hexes:
            frame.add(outline(rect.centre, rect.width + 4 - 9 * ring, tint, thickness=4, fill=0))
        elif mark.thing not in raised_cards:
            frame.add(box(rect.grown(3 + 4 * ring), 0.13 * layout.view.zoom, theme.CLEAR, rim=tint, rim_width=3))
        if mark.text:
            tags.append((mark.text, (rect.centre[0], rect.top - 4 + 22 * labels[mark.thing]), tint))
            labels[mark.thing] += 1
    frame.next_layer()
    for text, centre, tint in tags:
        frame.tag(text, centre, tint)


def draw_locks(frame: Frame, state: WindowState) -> None:
    """A locked hand is dimmed, but can still be read. Why it is locked stands in place of its keys."""
    for lock in state.scene.locks:
        for hand in state.hands_of(lock.seat):
            rect = state.layout.rect(hand.id)
            frame.add(box(rect.grown(4), 12, (10, 14, 30, 80), rim=theme.ALARM, rim_width=2))
            y = outer_edge(state, hand, hand.places[-1])[1] if lock.seat in state.keys else rect.centre[1]
            words = frame.fonts.cut(capitalised(str(lock)), TextStyle.KEY, max(rect.width, 380))
            plate = Rect.around((rect.centre[0], y), frame.fonts.width(words, TextStyle.KEY) + 42, 24)
            frame.add(box(plate, 12, theme.ALARM), symbol(theme.PADLOCK, (plate.left + 17, y), 8, theme.INK))
            frame.write(words, TextStyle.KEY, (plate.left + 30, y), theme.INK)
