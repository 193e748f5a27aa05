"""Draws a bracket as a tree. A big one is cut into pages, and opens at the pairing that plays next."""

from __future__ import annotations

from playmat.scene import Bracket, Pairing
from playmat_pyglet import theme
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import BUTTON_HEIGHT, Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import box, symbol
from playmat_pyglet.state import WindowState

_COLUMNS, _ROWS = 4, 8
_GUTTER = 40
_LINE = (96, 128, 144, 255)

Page = list[tuple[int, range]]
"""Rounds, each with the pairings of it that are on the page."""


def pages(bracket: Bracket) -> list[Page]:
    sizes = [len(pairings) for pairings in bracket.rounds]
    if not _is_tree(bracket):
        return [
            [(number, range(row, min(size, row + _ROWS)))]
            for number, size in enumerate(sizes)
            for row in range(0, size, _ROWS)
        ]
    found = []
    for first in sorted({0, *range(len(sizes) - _COLUMNS, 0, 1 - _COLUMNS)}):
        rounds = range(first, min(len(sizes), first + _COLUMNS))
        for part in range(parts := sizes[rounds[-1]]):
            page = []
            for number in rounds:
                rows = sizes[number] // parts
                page.append((number, range(part * rows, (part + 1) * rows)))
            found.append(page)
    return found


def _is_tree(bracket: Bracket) -> bool:
    """Returns whether it is a knock-out. Another kind of series is shown a round at a time."""
    return all(len(pairings) == 2**back for back, pairings in enumerate(reversed(bracket.rounds)))


def draw_bracket(frame: Frame, state: WindowState, bracket: Bracket, area: Rect) -> None:
    book = pages(bracket)
    if not (book and book[0]):
        return
    shown = (_opening_page(book, bracket) + state.scrolled) % len(book)
    page = book[shown]
    pitch = min(290, (area.width + _GUTTER) / len(page))
    left = area.centre[0] - (pitch * len(page) - _GUTTER) / 2
    height = min(area.height - 30, 130 * len(page[0][1]))
    top = area.centre[1] - height / 2 + 15
    for column, (number, rows) in enumerate(page):
        x, step = left + column * pitch, height / len(rows)
        title = state.viewer.say(bracket.titles[number])
        frame.write(title, TextStyle.STRONG, (x + (pitch - _GUTTER) / 2, top - 16), theme.QUIET, room=pitch, anchor=0.5)
        for row, pairing in enumerate(rows):
            rect = Rect.around(
                (x + (pitch - _GUTTER) / 2, top + (row + 0.5) * step), pitch - _GUTTER, min(64, step - 8)
            )
            if column:
                _draw_fork(frame, rect, step / 2)
            _draw_pairing(frame, state, bracket.rounds[number][pairing], rect, (number, pairing) == bracket.current)
    if len(book) > 1:
        _draw_page_turners(frame, state, f"Page {shown + 1} of {len(book)}", area)


def _opening_page(book: list[Page], bracket: Bracket) -> int:
    """Returns the last page that shows the pairing that plays next, or else the last page of all."""
    if bracket.current:
        current_round, pairing = bracket.current
        for index in reversed(range(len(book))):
            if pairing in dict(book[index]).get(current_round, ()):
                return index
    return len(book) - 1


def _draw_fork(frame: Frame, rect: Rect, spread: float) -> None:
    x, y = rect.left - _GUTTER / 2, rect.centre[1]
    frame.add(box(Rect.around((x, y), 2, spread + 2), 1, _LINE), box(Rect(x, y - 1, _GUTTER / 2, 2), 0, _LINE))
    for feeder in (y - spread / 2, y + spread / 2):
        frame.add(box(Rect(x - _GUTTER / 2, feeder - 1, _GUTTER / 2, 2), 0, _LINE))


def _draw_pairing(frame: Frame, state: WindowState, pairing: Pairing, rect: Rect, current: bool) -> None:
    if current:
        frame.add(box(rect.grown(1), 10, theme.faded(theme.GOLD, 0.5), blur=10))
    frame.add(box(rect, 10, theme.SHEET, rim=theme.GOLD if current else theme.EDGE, rim_width=2 if current else 1))
    bye, say = len(pairing.names) == 1, state.viewer.say
    pitch = (rect.height - 8) / max(2, len(pairing.names))
    for row, name in enumerate(pairing.names):
        y, won = rect.top + 4 + (row + 0.5) * pitch, name is not None and name == pairing.winner
        if won:
            tint = theme.GOLD
        elif name is None or pairing.winner:
            tint = theme.QUIET
        else:
            tint = theme.TEXT
        score = str(pairing.wins[row]) if any(pairing.wins) and row < len(pairing.wins) else ""
        score = f"{say(pairing.note)}  {score}" if won and pairing.note else score
        taken = frame.write(score, TextStyle.KEY, (rect.right - 12, y), tint, room=rect.width / 2, anchor=1)
        frame.write(say(name or "?"), TextStyle.BODY, (rect.left + 26, y), tint, room=rect.width - 44 - taken)
        if won:
            frame.add(symbol(theme.POINTER, (rect.left + 14, y), 5, tint))
    if bye:
        frame.write("bye", TextStyle.SMALL, (rect.left + 26, rect.top + 4 + 1.5 * pitch), theme.QUIET)


def _draw_page_turners(frame: Frame, state: WindowState, words: str, area: Rect) -> None:
    right = area.right
    for name, label, key in (("later", "Later", "pagedown"), ("earlier", "Earlier", "pageup")):
        width = frame.button_width(label, key)
        rect = Rect(right - width, area.bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
        frame.button(rect, label, key, name, lit=state.selection.focus == name)
        right -= width + 8
    frame.write(words, TextStyle.SMALL, (area.right - 4, area.bottom - BUTTON_HEIGHT - 16), theme.QUIET, anchor=1)
