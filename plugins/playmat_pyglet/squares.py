"""Draws the squares of a grid."""

from __future__ import annotations

from playmat.scene import Square
from playmat_pyglet import theme
from playmat_pyglet.cards import face_marks
from playmat_pyglet.frame import Frame
from playmat_pyglet.motion import Pose, glide, shares
from playmat_pyglet.shapes import box
from playmat_pyglet.state import WindowState

_LAGS = (0.06, 0.05)  # How far its mark has grown, and how lit it is.


class Squares:
    def __init__(self) -> None:
        self._poses: dict[str, Pose] = {}

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> None:
        zoom, held, by = state.layout.view.zoom, state.selection.held, shares(seconds, _LAGS)
        hinted = held.gesture.hints or () if held else {one.pick for one in state.scene.gestures if one.hints}
        for square in state.scene.things:
            if not isinstance(square, Square):
                continue
            pointed = square.id in (held.piece, held.target) if held else state.selection.focus == square.id
            pointed = pointed and not state.selection.is_private(
                held.gesture if held else state.selection.gestures.presses.get(square.id)
            )
            goal = (float(square.face is not None), float(pointed))
            grown, lit = self._poses[square.id] = glide(self._poses.get(square.id, goal), goal, by)
            rect = state.layout.rect(square.id).grown(-0.04 * zoom)
            rim = theme.mixed(theme.faded(theme.HINT, 0.7) if square.id in hinted else theme.EDGE, theme.GOLD, lit)
            fill = theme.mixed((12, 26, 38, 235), (34, 62, 80, 235), lit)
            frame.add(box(rect, zoom * 0.12, fill, foot=(7, 16, 26, 235), rim=rim, rim_width=2))
            if square.face:
                glow = theme.faded(theme.solid(square.face.colour.rgb), 0.22 * grown)
                frame.add(box(rect.grown(-0.2 * zoom), zoom, glow, blur=0.18 * zoom))
                size = zoom * grown * (1 if square.face.count == 1 else 0.68)
                frame.add(*face_marks(square.face, rect.centre, size, state.patterns))
