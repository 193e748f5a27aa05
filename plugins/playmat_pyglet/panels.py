"""Draws panels: sheets of paper with fields and lines on them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playmat.scene import Field, Line, Panel
from playmat_pyglet import theme
from playmat_pyglet.fields import Contents, field_contents
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.layout import Layout
from playmat_pyglet.motion import Pose, glide, glide_shares
from playmat_pyglet.shapes import Shape, box, stroke
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import Tint

_SHEET: Tint = (247, 242, 229, 255)
_PENCIL: Tint = (150, 144, 132, 255)
# These are darker than the theme's signs, which are meant for the dark cloth.
_HINT: Tint = (16, 158, 98, 255)
_FOCUS: Tint = (236, 148, 0, 255)
_REFUSAL: Tint = (222, 52, 40, 255)
_GLIDE_SECONDS, _CARRY_SECONDS = 0.14, 0.03
_CORNER = 0.06  # Of a field, in table units.


class _Drawing(NamedTuple):
    """The shapes of one panel, without its moving fields. The highlights go between the two."""

    ground: list[Shape]
    content_layers: list[list[Shape]]


class Panels:
    """A field that keeps its id and changes its place, such as a pawn on a track, glides there."""

    def __init__(self) -> None:
        self._poses: dict[str, Pose] = {}
        """Where each field with an id is just now, in table units."""
        self._drawings: list[_Drawing] = []
        self._drawn_for: tuple[object, ...] = ()

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> list[Shape]:
        """Returns the shapes of the moving fields, which must lie over everything else."""
        layout = state.layout
        panels = layout.things.panels
        moving = self._move_fields(state, seconds)
        drawn_for = (layout.things, layout.view, frame.fonts, state.patterns, set(moving))
        if drawn_for != self._drawn_for:
            self._drawn_for = drawn_for
            self._drawings = [_drawing(frame, state, panel, moving) for panel in panels]
        for panel, drawing in zip(panels, self._drawings, strict=True):
            frame.add(*drawing.ground, *_highlights(state, panel))
            for layer in drawing.content_layers:
                frame.next_layer()
                frame.add(*layer)
            frame.next_layer()
        lifted_shapes: list[Shape] = []
        for field in moving.values():
            lifted_shapes += _moving_field(frame, state, field, self._poses[field.id])
        return lifted_shapes

    def _move_fields(self, state: WindowState, seconds: float) -> dict[str, Field]:
        """Returns the fields that are away from their places, by id."""
        layout, held = state.layout, state.visibly_held
        shares = glide_shares(seconds, (_CARRY_SECONDS if held else _GLIDE_SECONDS,) * 2)
        poses, moving = {}, {}
        for panel in layout.things.panels:
            for field in panel.fields:
                if not field.id:
                    continue
                home = goal = layout.places[field.id]
                if held and held.piece == field.id and held.point:
                    goal = layout.view.to_table(held.point)
                poses[field.id] = glide(self._poses.get(field.id, goal), goal, shares)
                if poses[field.id] != home:
                    moving[field.id] = field
        self._poses = poses
        return moving


def _drawing(frame: Frame, state: WindowState, panel: Panel, moving: dict[str, Field]) -> _Drawing:
    view = state.layout.view
    sheet = view.rect_of(panel.box).grown(4)
    ground = [
        box(sheet.moved(0, 4), 10, theme.faded(theme.BLACK, 0.5), blur=8),
        box(sheet, 10, _SHEET, rim=theme.faded(theme.BLACK, 0.25)),
    ]
    coloured: list[tuple[Rect, Tint]] = []
    contents: list[tuple[Rect, Contents]] = []
    for field in panel.fields:
        if field.id in moving:
            continue
        rect = view.rect_of(field.box).moved(panel.box.left * view.zoom, panel.box.top * view.zoom)
        if field.colour:
            coloured.append((rect, theme.solid(field.colour.rgb)))
            ground.append(box(rect.grown(-0.5), _CORNER * view.zoom, theme.solid(field.colour.rgb)))
        if field.text or field.face or field.picture:
            under = next((tint for area, tint in reversed(coloured) if area.contains(rect.centre)), _SHEET)
            contents.append((rect, field_contents(field, rect, under, frame.fonts, state.patterns)))
    ground += [_line(state.layout, panel, line) for line in panel.lines]
    return _Drawing(ground, _in_layers(contents))


def _line(layout: Layout, panel: Panel, line: Line) -> Shape:
    start, end = (layout.view.to_window((panel.box.left + x, panel.box.top + y)) for x, y in (line.start, line.end))
    tint = theme.solid(line.colour.rgb) if line.colour else _PENCIL
    return stroke(start, end, max(1, line.width * layout.view.zoom), tint)


def _in_layers(contents: Sequence[tuple[Rect, Contents]]) -> list[list[Shape]]:
    """Returns few layers, in which a field still lies over each earlier one that it overlaps."""
    layers: list[list[Shape]] = [[], []]
    taken: list[Rect] = []
    for rect, (artwork, lettering) in contents:
        inner = rect.grown(-0.5)  # Fields that only touch can share a layer.
        if any(inner.overlaps(other) for other in taken):
            layers += [[], []]
            taken = []
        taken.append(inner)
        layers[-2] += artwork
        layers[-1] += lettering
    return layers


def _moving_field(frame: Frame, state: WindowState, field: Field, pose: Pose) -> list[Shape]:
    view = state.layout.view
    rect = Rect.around(view.to_window((pose[0], pose[1])), field.box.width * view.zoom, field.box.height * view.zoom)
    ground = theme.solid(field.colour.rgb) if field.colour else _SHEET
    shapes = []
    # Bare text needs a slip of paper under it, since it may pass over the dark cloth.
    if field.colour or field.text:
        shapes.append(box(rect, _CORNER * view.zoom, ground, rim=_PENCIL))
    artwork, lettering = field_contents(field, rect, ground, frame.fonts, state.patterns)
    return [*shapes, *artwork, *lettering]


def _highlights(state: WindowState, panel: Panel) -> Iterator[Shape]:
    """Yields a rim for each part that can be used, in a colour if it is legal, pointed at or just refused."""
    layout = state.layout
    hinted, pointed_at = state.hinted(), state.pointed_at()
    corner = _CORNER * layout.view.zoom
    for part in (panel.id, *(field.id for field in panel.fields if field.id)):
        if part in state.refused:
            fill, rim, rim_width = theme.faded(_REFUSAL, 0.3), _REFUSAL, 3
        elif part in state.selection.gestures.picked:
            fill, rim, rim_width = theme.faded(theme.GOLD, 0.7), _FOCUS, 5 if part in pointed_at else 1
        elif part in pointed_at:
            fill, rim, rim_width = theme.faded(theme.GOLD, 0.4), _FOCUS, 3
        elif part in hinted:
            fill, rim, rim_width = theme.faded(_HINT, 0.14), _HINT, 2
        elif state.selection.gestures.of(part):
            fill, rim, rim_width = theme.CLEAR, _PENCIL, 1
        else:
            continue
        yield box(layout.rect(part).grown(-1), corner, fill, rim=rim, rim_width=rim_width)
