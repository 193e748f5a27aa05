"""Draws boards of squares or of hex cells, and the pieces on them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from playmat.scene import Face, Point, Scene, Spot, Square, Tile
from playmat_pyglet import faces, theme
from playmat_pyglet.fonts import Fonts
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import Layout, View
from playmat_pyglet.motion import Pose, glide, shares
from playmat_pyglet.shapes import Shape, box, outline, symbol
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import Tint

Cell = Square | Spot

_LAGS = (0.11, 0.11, 0.06, 0.05)  # A piece's pose: x, y, how far it has grown, and how high it is lifted.
_IN_HAND = (0.03, 0.03, *_LAGS[2:])
_PLAIN_SQUARE, _PLAIN_SPOT = (12, 26, 38, 235), (58, 92, 110, 255)
_WOOD = (44, 32, 28, 255)
_MOST_CHANGES = 4  # More cells than this changing at once is no move that could be pointed out.


class Cells:
    def __init__(self) -> None:
        self._scene = Scene()
        self._cells: dict[str, Cell] = {}
        self._poses: dict[str, Pose] = {}
        """Of the pieces that are not at rest, by their cells."""
        self._taken: list[tuple[Cell, Pose]] = []
        self._changed: list[str] = []
        """The cells of the last move."""
        self._board: tuple[View | None, list[Shape]] = (None, [])

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> list[Shape]:
        """What is returned lies over everything else: the pieces in the air."""
        layout = state.layout
        if state.scene is not self._scene:
            self._take_in(state.scene, layout)
        if not self._cells:
            return []
        if self._board[0] != layout.view:
            self._board = layout.view, list(self._grounds(layout))
        frame.add(*self._board[1])
        frame.next_layer()
        frame.add(*self._highlights(state))
        frame.next_layer()
        return self._draw_pieces(frame, state, seconds)

    def _take_in(self, scene: Scene, layout: Layout) -> None:
        """A scene names cells and not pieces, so a piece that has left one and come to another is taken to be one."""
        before, self._cells = self._cells, {cell.id: cell for cell in _drawn_cells(scene, self._cells)}
        self._scene, self._board = scene, (None, [])
        changed = [name for name, cell in self._cells.items() if name in before and before[name].face != cell.face]
        left = {name: before[name] for name in changed if before[name].face and not self._cells[name].face}
        poses = {name: self._poses.pop(name, (*layout.places[name], 1, 0)) for name in left}
        for name in changed:
            if face := self._cells[name].face:
                source = next((one for one, was in left.items() if was.face and was.face.colour == face.colour), None)
                self._poses[name] = poses[left.pop(source).id] if source else (*layout.places[name], 0.2, 0)
        self._taken += [(cell, poses[name]) for name, cell in left.items()]
        if changed or before.keys() != self._cells.keys():
            self._changed = changed if len(changed) <= _MOST_CHANGES and self._is_board() else []

    def _is_board(self) -> bool:
        """Otherwise the cells are loose things, such as dice."""
        return all(len({cell.cell[axis] for cell in self._cells.values()}) > 2 for axis in (0, 1))

    def _grounds(self, layout: Layout) -> Iterator[Shape]:
        zoom, cells = layout.view.zoom, self._cells.values()
        is_inlaid = self._is_board() and all(isinstance(cell, Square) and cell.colour for cell in cells)
        if is_inlaid:
            edge = Rect.holding(map(layout.rect, self._cells)).grown(7)
            yield box(edge, 8, _WOOD, rim=theme.faded(theme.GOLD, 0.35))
        for cell in cells:
            rect, tint = layout.rect(cell.id), _ground(cell)
            if isinstance(cell, Spot):
                yield symbol(theme.HEXAGON, rect.centre, zoom * 0.535, tint)
            elif is_inlaid:
                yield box(rect.grown(0.3), 0, tint)
            elif cell.colour:
                rect = rect.grown(-0.06 * zoom)
                yield box(rect.moved(0, zoom * 0.035), zoom * 0.16, theme.mixed(tint, theme.BLACK, 0.45))
                yield box(rect, zoom * 0.16, tint, foot=theme.mixed(tint, theme.BLACK, 0.08))
            else:
                rect = rect.grown(-0.04 * zoom)
                yield box(rect, zoom * 0.12, tint, foot=(7, 16, 26, 235), rim=theme.EDGE, rim_width=2)

    def _highlights(self, state: WindowState) -> Iterator[Shape]:
        """The last move, what may be played, and what is pointed at."""
        selection, layout, held = state.selection, state.layout, state.selection.held
        if held:
            is_private = selection.is_private(held.gesture)
            hinted, pointed = set(held.gesture.hints or ()), [held.piece, held.target]
        else:
            is_private = selection.is_private(selection.gestures.of(selection.focus))
            hinted, pointed = {one.pick or "" for one in state.scene.gestures if one.hints}, [selection.focus]
        for name in () if state.scene.marks else self._changed:
            yield _lit(self._cells[name], layout, theme.faded(theme.GOLD, 0.45), 0.14)
        for name in () if held and is_private else sorted(hinted & self._cells.keys()):
            yield _lit(self._cells[name], layout, theme.faded(theme.HINT, 0.8), 0.2 if held else 0)
        for one in () if is_private else pointed:
            if one in self._cells and (held or selection.gestures.of(one)):
                yield _lit(self._cells[one], layout, theme.GOLD, 0.16)

    def _draw_pieces(self, frame: Frame, state: WindowState, seconds: float) -> list[Shape]:
        layout, held, aloft = state.layout, state.selection.held, list[Shape]()
        in_hand = held.piece if held and not state.selection.is_private(held.gesture) else None
        poses, by = {}, shares(seconds, _IN_HAND if held else _LAGS)
        for name, cell in self._cells.items():
            if cell.face:
                goal = resting = (*layout.places[name], 1, 0)
                if held and name == in_hand:
                    place = layout.view.to_table(held.point) if held.point else layout.places[held.target or name]
                    goal = (*place, 1, 1)
                pose = glide(self._poses.get(name, resting), goal, by)
                shapes = _piece(cell.face, _ground(cell), pose, layout.view, frame.fonts, state.patterns)
                if pose == resting:
                    frame.add(*shapes)
                else:
                    poses[name] = pose
                    aloft += shapes
        self._poses = poses
        fading = shares(seconds, (0.16,) * 4)
        self._taken = [(cell, glide(pose, (*pose[:2], 0, 0), fading)) for cell, pose in self._taken if pose[2] > 0.1]
        for cell, pose in self._taken:
            if cell.face:
                frame.add(*_piece(cell.face, _ground(cell), pose, layout.view, frame.fonts, state.patterns))
        return aloft


def _drawn_cells(scene: Scene, drawn: Iterable[str]) -> Iterator[Cell]:
    """Among tiles, a bare spot is only somewhere to aim. One that could be pressed stays drawn while it cannot."""
    has_tiles = any(isinstance(thing, Tile) and thing.cell is not None for thing in scene.things)
    aims = {target for gesture in scene.gestures[:1] for target in gesture.targets}
    pressed = {gesture.pick for gesture in scene.gestures} | (set(drawn) - aims)
    for thing in scene.things:
        if isinstance(thing, Square) or (
            isinstance(thing, Spot) and (not has_tiles or thing.colour or thing.face or thing.id in pressed)
        ):
            yield thing


def _ground(cell: Cell) -> Tint:
    return theme.solid(cell.colour.rgb) if cell.colour else _PLAIN_SPOT if isinstance(cell, Spot) else _PLAIN_SQUARE


def _lit(cell: Cell, layout: Layout, tint: Tint, fill: float) -> Shape:
    zoom = layout.view.zoom
    if isinstance(cell, Spot):
        return outline(layout.point(cell.id), zoom * 0.96, tint)
    return box(layout.rect(cell.id).grown(-0.04 * zoom), zoom * 0.12, theme.faded(tint, fill), rim=tint, rim_width=2)


@lru_cache(1024)
def _piece(face: Face, ground: Tint, pose: Pose, view: View, fonts: Fonts, patterns: bool) -> tuple[Shape, ...]:
    x, y, grown, lift = pose
    centre: Point = view.to_window((x, y))
    size = view.zoom * grown * (1 + 0.16 * lift)
    # A new piece spins in, as a thrown die does.
    surface = faces.Surface(fonts, centre, size, (1 - grown) * math.pi / 3)
    shapes = tuple(faces.piece(face, surface, ground, patterns))
    if lift < 0.05:
        return shapes
    shadow = Rect.around((centre[0], centre[1] + size * 0.12 * lift), size * 0.7, size * 0.7)
    return box(shadow, size, theme.faded(theme.BLACK, 0.5 * lift), blur=size * 0.15), *shapes
