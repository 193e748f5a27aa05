"""Draws who is playing: a badge for each seat, and the keys and buttons of the people."""

from __future__ import annotations

import math

from playmat import ui
from playmat.scene import Badge, Point, Scene
from playmat_pyglet import theme
from playmat_pyglet.fonts import Style
from playmat_pyglet.frame import BUTTON_HEIGHT, Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box, symbol
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import Tint

_GAP = 8


def seat_tint(state: WindowState, seat: int) -> Tint:
    """The colour that the game gives the seat, or else the one that goes with its keys."""
    colour = next((badge.colour for badge in state.scene.badges if badge.seat == seat), None)
    if colour:
        return theme.solid(colour.rgb)
    return theme.PEOPLE[state.keys[seat].number % len(theme.PEOPLE)] if seat in state.keys else theme.BOT


def panels(scene: Scene, column: Rect) -> dict[int, Rect]:
    """Down the column, a place for each badge that has none on the table."""
    seats = [badge.seat for badge in scene.badges if badge.at is None]
    pitch = min(84, column.height / max(1, len(seats)))
    return {
        seat: Rect(column.left, column.top + row * pitch, column.width, max(1, pitch - _GAP))
        for row, seat in enumerate(seats)
    }


def draw_badges(frame: Frame, state: WindowState, places: dict[int, Rect]) -> None:
    preview = state.selection.preview()
    after = {badge.seat: badge.text for badge in preview.badges} if isinstance(preview, Scene) else {}
    for badge in state.scene.badges:
        if badge.at:
            _draw_pill(frame, state, badge, state.layout.view.to_window(badge.at))
        else:
            _draw_panel(frame, state, badge, places[badge.seat], after.get(badge.seat, badge.text))


def _draw_plate(frame: Frame, state: WindowState, badge: Badge, rect: Rect, radius: float) -> None:
    """The badge's ground, lit for the seat to move, and its colour, crowned for a winner."""
    tint, won = seat_tint(state, badge.seat), badge.seat in (state.scene.winners or ())
    light = theme.GOLD if won else tint if state.scene.turn == badge.seat else None
    if light:
        frame.add(box(rect.grown(1), radius, theme.faded(light, 0.5), blur=11))
    frame.add(
        box(rect, radius, theme.SHEET if light else theme.PANEL, rim=light or theme.EDGE, rim_width=1 + bool(light))
    )
    centre = rect.left + 23, rect.centre[1]
    pattern = badge.colour.pattern if badge.colour and state.patterns else 0
    frame.add(symbol(theme.CROWN if won else theme.DISC, centre, 12 if won else 10, tint, pattern=pattern))


def _draw_pill(frame: Frame, state: WindowState, badge: Badge, centre: Point) -> None:
    player, fonts = state.viewer.players[badge.seat], frame.fonts
    name = fonts.cut(player.name, Style.STRONG, 150)
    text = fonts.cut(" · ".join(filter(None, (player.bot and f"{player.bot} bot", badge.text))), Style.BODY, 260)
    rect = Rect.around(centre, 70 + fonts.width(name, Style.STRONG) + fonts.width(text, Style.BODY), 32)
    _draw_plate(frame, state, badge, rect, 18)
    width = frame.write(name, Style.STRONG, (rect.left + 42, centre[1]))
    frame.write(text, Style.BODY, (rect.left + 54 + width, centre[1]), theme.QUIET)


def _draw_panel(frame: Frame, state: WindowState, badge: Badge, rect: Rect, text: str) -> None:
    player = state.viewer.players[badge.seat]
    docked = any(tile.cell is None and tile.seat == badge.seat for tile in state.selection.gestures.tiles.values())
    left, room = rect.left + 44, rect.width - (112 if docked else 54)
    _draw_plate(frame, state, badge, rect, 14)
    lines = [
        (player.name, Style.STRONG, theme.TEXT),
        (text, Style.BODY, theme.TEXT) if text == badge.text else (f"→ {text}", Style.BODY, theme.HINT),
        (f"{player.bot} bot" if player.bot else "", Style.SMALL, theme.QUIET),
    ]
    lines = [line for line in lines if line[0]][: max(1, int(rect.height // 21))]
    for row, (words, style, tint) in enumerate(lines):
        frame.write(words, style, (left, rect.centre[1] + (row - (len(lines) - 1) / 2) * 21), tint, room=room)


def draw_keys(frame: Frame, state: WindowState) -> None:
    """A key by each slot of a person's hand, and their pile key by the pile that they favour."""
    table = state.layout
    for seat, keys in state.keys.items():
        tint = seat_tint(state, seat)
        hands = [hand for hand in state.selection.gestures.hands if hand.seat == seat and hand.places]
        for hand in hands:
            for slot, (x, y) in enumerate(hand.places):
                if key := state.slot_keys.get((hand.id, slot)):
                    outwards = 1 if y >= 0 else -1
                    across, down = table.view.to_window((x, y + 0.7 * outwards))
                    frame.keycap(key, (across, down + 13 * outwards - 1), tint)
        pile = state.selection.favourite(seat)
        if hands and pile in table.places and state.scene.winners is None:
            _draw_pile_key(frame, keys.pile, table.rect(pile), table.point(hands[0].id), table.view.x, tint)


def _draw_pile_key(frame: Frame, key: str, pile: Rect, hand: Point, middle: float, tint: Tint) -> None:
    """It points at the pile from the outside of the table or, for a pile on the middle line, from the hand's side."""
    x, y = pile.centre
    central = abs(x - middle) < pile.width / 4
    side = math.copysign(1, hand[0] - x if central else x - middle)
    down = y if central and abs(hand[0] - x) > pile.width else y + math.copysign(pile.height * 0.3, hand[1] - y)
    edge = x + side * pile.width / 2
    frame.add(symbol(theme.POINTER, (edge + side * 13, down), 7, tint, angle=math.pi if side > 0 else 0))
    if key:
        frame.keycap(key, (edge + side * 32, down - 1), tint)


def button_rows(frame: Frame, state: WindowState, room: float) -> list[list[tuple[ui.Button, float]]]:
    """The people's buttons in rows, each with its width."""
    rows: list[list[tuple[ui.Button, float]]] = []
    used = 0.0
    for button in state.buttons:
        width = min(room, frame.button_width(button.label, button.key))
        if not rows or used + width > room:
            rows.append([])
            used = 0
        rows[-1].append((button, width))
        used += width + _GAP
    return rows


def rows_height(rows: int) -> float:
    return rows * (BUTTON_HEIGHT + _GAP)


def draw_buttons(frame: Frame, state: WindowState, area: Rect) -> None:
    rows = button_rows(frame, state, area.width)
    for number, row in enumerate(rows):
        left = area.centre[0] - (sum(width + _GAP for *_, width in row) - _GAP) / 2
        top = area.centre[1] - rows_height(len(rows)) / 2 + rows_height(number) + _GAP / 2
        for (name, label, key, seat), width in row:
            lit = state.selection.focus == name and not state.selection.is_private(state.selection.gestures.of(name))
            rect = Rect(left, top, width, BUTTON_HEIGHT)
            frame.button(rect, label, key, name, lit=lit, tint=seat_tint(state, seat or 0))
            left += width + _GAP
