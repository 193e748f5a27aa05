"""Draws who is playing: a badge for each seat."""

from __future__ import annotations

from playmat.scene import Badge, Point, Scene
from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle, capitalised
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box, symbol
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import Tint

_GAP, _KEY_ROOM = 8, 29


def seat_tint(state: WindowState, seat: int) -> Tint:
    """Returns the colour that the game gives the seat, or else the one that goes with its keys."""
    colour = next((badge.colour for badge in state.scene.badges if badge.seat == seat), None)
    if colour:
        return theme.solid(colour.rgb)
    return (
        theme.PEOPLE[state.keys[seat].number % len(theme.PEOPLE)]
        if seat in state.keys
        else theme.BOTS[_bot_number(state, seat) % len(theme.BOTS)]
    )


def _bot_number(state: WindowState, seat: int) -> int:
    return len([earlier for earlier in range(seat) if earlier not in state.keys])


def down_column(scene: Scene, column: Rect) -> dict[int, Rect]:
    """Returns a place for each badge that has none on the table."""
    seats = [badge.seat for badge in scene.badges if badge.at is None]
    pitch = min(84, column.height / max(1, len(seats)))
    return {
        seat: Rect(column.left, column.top + row * pitch, column.width, max(1, pitch - _GAP))
        for row, seat in enumerate(seats)
    }


def along_row(scene: Scene, row: Rect) -> dict[int, Rect]:
    pitch = min(250, (row.width + _GAP) / max(1, len(scene.badges)))
    left = row.centre[0] - (pitch * len(scene.badges) - _GAP) / 2
    return {
        badge.seat: Rect(left + at * pitch, row.top, max(1, pitch - _GAP), row.height)
        for at, badge in enumerate(scene.badges)
    }


def draw_badges(frame: Frame, state: WindowState, places: dict[int, Rect]) -> None:
    preview = state.selection.preview()
    after = {badge.seat: badge.text for badge in preview.badges} if isinstance(preview, Scene) else {}
    for badge in state.scene.badges:
        if badge.at:
            _draw_pill(frame, state, badge, badge.at)
        else:
            _draw_listed(frame, state, badge, places[badge.seat], after.get(badge.seat, badge.text))


def _draw_plate(frame: Frame, state: WindowState, badge: Badge, rect: Rect, radius: float) -> None:
    """Draws a badge's background, lit for the seat to move, and a sign in its colour: a crown for a winner."""
    tint, won = seat_tint(state, badge.seat), badge.seat in (state.scene.winners or ())
    if won or state.scene.turn == badge.seat:
        light = theme.GOLD if won else tint
        frame.add(box(rect.grown(1), radius, theme.faded(light, 0.5), blur=11))
        frame.add(box(rect, radius, theme.SHEET, rim=light, rim_width=2))
    else:
        frame.add(box(rect, radius, theme.PLATE, rim=theme.EDGE, rim_width=1))
    centre = rect.left + 23, rect.centre[1]
    pattern = badge.colour.pattern if badge.colour and state.patterns else 0
    if won:
        glyph, size = theme.CROWN, 12
    elif _lock(state, badge):
        glyph, size = theme.PADLOCK, 12
    else:
        glyph, size = theme.DISC, 10
    frame.add(symbol(glyph, centre, size, tint, pattern=pattern))


def _lock(state: WindowState, badge: Badge) -> str:
    return next((capitalised(str(lock)) for lock in state.scene.locks if lock.seat == badge.seat), "")


def _team(badge: Badge) -> str:
    return "" if badge.side is None else f"Team {badge.side + 1}"


def _draw_team(frame: Frame, badge: Badge, right: float, middle: float) -> None:
    if badge.side is not None:
        centre = right - frame.tag_width(_team(badge)) / 2, middle
        frame.tag(_team(badge), centre, theme.TEAMS[badge.side % len(theme.TEAMS)])


def _draw_pill(frame: Frame, state: WindowState, badge: Badge, at: Point) -> None:
    """Draws a badge on the mat. It has one line, or two where its neighbours are close."""
    player, fonts, centre = state.viewer.players[badge.seat], frame.fonts, state.layout.view.to_window(at)
    hands = [state.layout.rect(hand.id) for hand in state.hands_of(badge.seat)]
    row = (
        other.at for other in state.scene.badges if other.at and other is not badge and abs(other.at[1] - at[1]) < 0.5
    )
    fixed = 56 + (frame.tag_width(_team(badge)) + 4 if _team(badge) else 0)
    widths = [abs(x - at[0]) for x, _ in row]
    for panel in state.layout.things.panels:
        if panel.box.top < at[1] < panel.box.bottom:
            widths.append(2 * min(abs(panel.box.left - at[0]), abs(panel.box.right - at[0])))
    room = max(60, min([620, *(width * state.layout.view.zoom - 6 for width in widths)]) - fixed)
    status = ("" if hands else _lock(state, badge)) or badge.text
    name = fonts.cut(player.name, TextStyle.STRONG, min(200, room))
    text = fonts.cut(" · ".join(filter(None, (status, player.bot and f"{player.bot} bot"))), TextStyle.BODY, 400)
    indent = fonts.width(name, TextStyle.STRONG) + 10
    if indent + fonts.width(text, TextStyle.BODY) <= room:
        style, width, spread = TextStyle.BODY, indent + fonts.width(text, TextStyle.BODY), 0
    else:
        text = text if fonts.width(text, TextStyle.SMALL) <= room else fonts.cut(status, TextStyle.SMALL, room)
        style, width, spread, indent = TextStyle.SMALL, max(indent - 10, fonts.width(text, TextStyle.SMALL)), 8, 0
    rect = Rect.around(centre, fixed + width, 32 + spread)
    for hand in hands if _shows_keys(state, badge.seat) else ():  # The keys lie between the two.
        if rect.overlaps(hand.grown(_KEY_ROOM)) and not hand.top < centre[1] < hand.bottom:
            top = hand.bottom + _KEY_ROOM if centre[1] > hand.top else hand.top - _KEY_ROOM - rect.height
            rect = rect._replace(top=top)
    _draw_plate(frame, state, badge, rect, 20)
    frame.write(name, TextStyle.STRONG, (rect.left + 42, rect.centre[1] - spread))
    frame.write(text, style, (rect.left + 42 + indent, rect.centre[1] + spread), theme.QUIET)
    _draw_team(frame, badge, rect.right - 7, rect.centre[1])


def _shows_keys(state: WindowState, seat: int) -> bool:
    is_open = any(card and card.face for hand in state.hands_of(seat) for card in hand.cards)
    return seat in state.keys and (is_open or state.viewer.real_time)


def _draw_listed(frame: Frame, state: WindowState, badge: Badge, rect: Rect, text: str) -> None:
    """`text` is what the badge would say after the move in hand."""
    player, lock = state.viewer.players[badge.seat], _lock(state, badge)
    docked = any(tile.cell is None and tile.seat == badge.seat for tile in state.selection.gestures.tiles.values())
    left, room = rect.left + 44, rect.width - (112 if docked else 54)
    _draw_plate(frame, state, badge, rect, 14)
    text, tint = (text, theme.TEXT) if text == badge.text else (f"→ {text}", theme.HINT)
    level = f"{player.bot} bot" if player.bot else ""
    if rect.height < 54:  # There is room for two lines.
        text, level = " · ".join(filter(None, (text, level))), ""
    style = TextStyle.BODY if frame.fonts.width(text[:99], TextStyle.BODY) <= room else TextStyle.SMALL
    lines = [
        (player.name, TextStyle.STRONG, theme.TEXT),
        *((line, style, tint) for line in frame.fonts.wrap(text, style, room, 1 if lock else 2)),
        *((line, TextStyle.SMALL, theme.ALARM) for line in frame.fonts.wrap(lock, TextStyle.SMALL, room, 2)),
        (level, TextStyle.SMALL, theme.QUIET),
    ]
    lines = [line for line in lines if line[0]][: max(1, int(rect.height // 18))]
    pitch = min(21, (rect.height - 6) / len(lines))
    for row, (words, style, tint) in enumerate(lines):
        frame.write(words, style, (left, rect.centre[1] + (row - (len(lines) - 1) / 2) * pitch), tint, room=room)
    _draw_team(frame, badge, rect.right - (70 if docked else 10), rect.top + 3)
