"""Draws boards of squares or of hex cells, and the pieces on them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from playmat.scene import Face, Point, Scene, Spot, Square
from playmat_pyglet import faces, theme
from playmat_pyglet.fonts import Fonts
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import Layout, View
from playmat_pyglet.motion import Pose, glide, glide_shares
from playmat_pyglet.shapes import Shape, box, outline, symbol
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import Tint

Cell = Square | Spot

_LAGS = (0.11, 0.11, 0.06, 0.05)  # A piece's pose: x, y, how far it has grown, and how high it is lifted.
_CARRIED_LAGS = (0.03, 0.03, *_LAGS[2:])
_PLAIN_SQUARE, _PLAIN_SPOT = (12, 26, 38, 235), (58, 92, 110, 255)
_WOOD = (44, 32, 28, 255)
_MOST_CHANGES = 4  # More cells than this changing at once is no move that could be pointed out.


class Cells:
    def __init__(self) -> None:
        self._scene = Scene()
        self._cells: dict[str, Cell] = {}
        self._poses: dict[str, Pose] = {}
        """The poses of the pieces that are not at rest, by the ids of their cells."""
        self._taken: list[tuple[Cell, Pose]] = []
        self._changed: list[str] = []
        """The cells of the last move."""
        self._board: tuple[View | None, list[Shape]] = (None, [])

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> list[Shape]:
        """Returns the shapes of the pieces in the air, which must lie over everything else."""
        layout = state.layout
        if state.scene is not self._scene:
            self._on_new_scene(layout)
        if not self._cells:
            return []
        if self._board[0] != layout.view:
            self._board = layout.view, list(self._grounds(layout))
        frame.add(*self._board[1])
        frame.next_layer()
        frame.add(*self._highlights(state))
        frame.next_layer()
        return self._draw_pieces(frame, state, seconds)

    def _on_new_scene(self, layout: Layout) -> None:
        before = self._cells
        self._cells = {cell.id: cell for cell in _drawn_cells(layout, before)}
        self._scene, self._board = layout.scene, (None, [])
        changed = [name for name, cell in self._cells.items() if name in before and before[name].face != cell.face]
        self._start_moves(layout, changed, before)
        if changed or before.keys() != self._cells.keys():
            self._changed = changed if len(changed) <= _MOST_CHANGES and self._is_board() else []

    def _start_moves(self, layout: Layout, changed: list[str], before: dict[str, Cell]) -> None:
        """A scene names cells and not pieces. A piece is taken to come from a cell that one of its colour has left."""
        emptied = [before[name] for name in changed if not self._cells[name].face]
        poses = {cell.id: self._poses.pop(cell.id, (*layout.places[cell.id], 1, 0)) for cell in emptied}
        for name in changed:
            face = self._cells[name].face
            if not face:
                continue
            source = next((cell for cell in emptied if cell.face and cell.face.colour == face.colour), None)
            if source:
                emptied.remove(source)
                self._poses[name] = poses[source.id]
            else:
                self._poses[name] = (*layout.places[name], 0.2, 0)
        self._taken += [(cell, poses[cell.id]) for cell in emptied]

    def _is_board(self) -> bool:
        """Returns whether the cells make a board. Otherwise they are loose things, such as dice."""
        return all(len({cell.cell[axis] for cell in self._cells.values()}) > 2 for axis in (0, 1))

    def _grounds(self, layout: Layout) -> Iterator[Shape]:
        zoom, cells = layout.view.zoom, self._cells.values()
        is_inlaid = self._is_board() and all(isinstance(cell, Square) and cell.colour for cell in cells)
        if is_inlaid:
            edge = Rect.holding([layout.rect(cell.id) for cell in cells]).grown(7)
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
        """Yields the signs for the last move, for what may be played, and for what is pointed at."""
        layout = state.layout
        marked = {mark.thing for mark in state.scene.marks}
        for name in self._changed:
            # A game that marks cells says for itself which of them matter.
            if name in marked or not marked:
                yield _highlight(self._cells[name], layout, theme.faded(theme.GOLD, 0.45), 0.14)
        hint_fill = 0.2 if state.selection.held else 0
        for name in sorted(self._cells.keys() & state.hinted()):
            yield _highlight(self._cells[name], layout, theme.faded(theme.HINT, 0.8), hint_fill)
        for name in sorted(self._cells.keys() & state.selection.gestures.picked):
            yield _highlight(self._cells[name], layout, theme.GOLD, 0.6)
        for name in state.pointed_at():
            if name in self._cells:
                yield _highlight(self._cells[name], layout, theme.GOLD, 0.16)

    def _draw_pieces(self, frame: Frame, state: WindowState, seconds: float) -> list[Shape]:
        """Draws the pieces at rest, and returns the shapes of the others."""
        layout, held = state.layout, state.visibly_held
        shares = glide_shares(seconds, _CARRIED_LAGS if state.selection.held else _LAGS)
        poses = {}
        lifted_shapes: list[Shape] = []
        for name, cell in self._cells.items():
            if not cell.face:
                continue
            goal = resting = (*layout.places[name], 1, 0)
            if held and name == held.piece:
                place = layout.view.to_table(held.point) if held.point else layout.places[held.target or name]
                goal = (*place, 1, 1)
            pose = glide(self._poses.get(name, resting), goal, shares)
            shapes = _piece(cell.face, _ground(cell), pose, layout.view, frame.fonts, state.patterns)
            if pose == resting:
                frame.add(*shapes)
            else:
                poses[name] = pose
                lifted_shapes += shapes
        self._poses = poses
        self._draw_taken(frame, state, seconds)
        return lifted_shapes

    def _draw_taken(self, frame: Frame, state: WindowState, seconds: float) -> None:
        """A piece that has been taken shrinks until it is gone."""
        shares = glide_shares(seconds, (0.16,) * 4)
        shrinking = []
        for cell, pose in self._taken:
            x, y, grown, _ = pose
            if cell.face and grown > 0.1:
                pose = glide(pose, (x, y, 0, 0), shares)
                shrinking.append((cell, pose))
                frame.add(*_piece(cell.face, _ground(cell), pose, state.layout.view, frame.fonts, state.patterns))
        self._taken = shrinking


def _drawn_cells(layout: Layout, drawn_before: Iterable[str]) -> Iterator[Cell]:
    """Among tiles, a bare spot is only somewhere to aim. One that could be pressed stays drawn while it cannot."""
    gestures = layout.scene.gestures
    has_tiles = any(tile.cell is not None for tile in layout.things.tiles.values())
    targets = set(gestures[0].targets) if gestures else set()
    pressable = {gesture.pick for gesture in gestures} | (set(drawn_before) - targets)
    yield from layout.things.squares
    for spot in layout.things.spots:
        if not has_tiles or spot.colour or spot.face or spot.id in pressable:
            yield spot


def _ground(cell: Cell) -> Tint:
    if cell.colour:
        return theme.solid(cell.colour.rgb)
    return _PLAIN_SPOT if isinstance(cell, Spot) else _PLAIN_SQUARE


def _highlight(cell: Cell, layout: Layout, tint: Tint, fill: float) -> Shape:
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
