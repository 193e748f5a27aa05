"""Draws cards, piles and hands."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from playmat.scene import Card, Face, Pile, Point, Scene
from playmat_pyglet import faces, theme
from playmat_pyglet.fonts import Fonts, TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect, between
from playmat_pyglet.layout import CARD, Layout, View, is_fan
from playmat_pyglet.motion import glide, glide_shares
from playmat_pyglet.shapes import Shape, box, symbol
from playmat_pyglet.state import WindowState

# The seconds by which each number of a card's pose lags behind its goal.
_LAGS = (0.05, 0.05, 0.07, 0.05, 0.09, 0.06, 0.1, 0.05, 0.05)
_SLOW_LAGS = (0.11, 0.11, *_LAGS[2:])  # Outside a race, so that moves can be followed.
_BOUNCE_MS = 110
_CORNER = 0.1
_BACK, _BACK_FOOT = (74, 66, 160, 255), (44, 38, 112, 255)
_PAPER_FOOT = (240, 235, 224, 255)
_RISE = 0.17  # How far a card in a fan moves up when it is pointed at, and any card when it is picked.
_FIRST_LIFTED_DEPTH = 1000


class _Pose(NamedTuple):
    """Where a card is and how it looks. Each number glides by itself, and those after `angle` run from 0 to 1."""

    x: float
    y: float
    angle: float = 0
    lift: float = 0
    face_up: float = 0
    hint_glow: float = 0
    refusal_glow: float = 0
    focus_glow: float = 0
    picked: float = 0

    @property
    def place(self) -> Point:
        return self.x, self.y


class Cards:
    def __init__(self) -> None:
        self._poses: dict[str, _Pose] = {}
        self._scene = Scene()
        self._covered: dict[Point, tuple[Card, _Pose]] = {}
        """Cards that the scene no longer has, but that show until the one that covers them has landed."""

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> None:
        if state.scene is not self._scene:
            self._on_new_scene(state)
        _draw_under_cards(frame, state)
        by_depth = self._move(state, seconds)
        view = state.layout.view
        for depth in sorted(by_depth):
            frame.next_layer()
            for card, pose in by_depth[depth]:
                frame.add(*_card(card.face, pose, view, frame.fonts, state.patterns))
                if state.patterns and card.face and not card.face.text and pose.face_up > 0.95:
                    at = view.to_window((pose.x, pose.y - 0.57))
                    frame.write(card.face.colour.name, TextStyle.KEY, at, theme.INK, room=view.zoom * 0.9, anchor=0.5)

    def _move(self, state: WindowState, seconds: float) -> dict[int, list[tuple[Card, _Pose]]]:
        """Moves each card towards its goal. Returns the cards with their poses, by the depth at which they lie."""
        shares = glide_shares(seconds, _LAGS if state.viewer.real_time or state.selection.held else _SLOW_LAGS)
        by_depth: dict[int, list[tuple[Card, _Pose]]] = {}
        poses, landing_places = {}, set()
        for number, (card, depth, angle) in enumerate(_lying(state.layout)):
            goal = _goal(state, card, angle)
            pose = poses[card.id] = _Pose(*glide(self._poses.get(card.id, goal), goal, shares))
            distance = math.dist(pose.place, goal.place)
            if distance > 0.05:
                landing_places.add(goal.place)
            is_shuffling_along = card.id in state.layout.fanned and distance < 0.6
            if distance > pose.lift and not is_shuffling_along:
                pose = pose._replace(lift=min(1.0, distance))
            if pose.lift > 0.05:
                # Cards in the air may overlap, so each needs a layer of its own.
                depth = _FIRST_LIFTED_DEPTH + number
            by_depth.setdefault(depth, []).append((card, pose))
        self._poses = poses
        self._covered = {place: covered for place, covered in self._covered.items() if place in landing_places}
        by_depth[-1] = list(self._covered.values())
        return by_depth

    def _on_new_scene(self, state: WindowState) -> None:
        """A new card turns over where one lay face down. Or it slides from its origin, or from where one has gone."""
        before, places = self._scene, state.layout.places
        self._scene = state.scene
        were_face_down = {place for card, place in before.cards() if card.face is None}
        gone = [(card, place) for card, place in before.cards() if card.id not in places and card.id in self._poses]
        gone_face_down = [place for card, place in gone if card.face is None]
        single_tops = {pile.at for pile in state.layout.things.piles if len(pile.cards) == 1}
        self._covered |= {place: (card, self._poses[card.id]) for card, place in gone if place in single_tops}
        for card, place in state.scene.cards():
            if card.id in self._poses:
                continue
            if place in were_face_down:
                self._poses[card.id] = _Pose(*place, lift=1 if card.face else 0)
            elif card.origin and card.origin in places:
                self._poses[card.id] = _Pose(*places[card.origin])
            elif len(gone_face_down) == 1 and place in single_tops:
                self._poses[card.id] = _Pose(*gone_face_down[0])


def _lying(layout: Layout) -> Iterator[tuple[Card, int, float]]:
    """Yields each card with its depth and angle. Those thrown on a pile in the middle lie a little askew."""
    for pile in layout.things.piles:
        for depth, card in enumerate(pile.cards):
            is_askew = pile.seat is None and pile.size > 1 and card.face
            angle = (zlib.crc32(card.id.encode()) % 15 - 7) / 90 if is_askew else 0.0
            yield card, depth, angle
    for hand in layout.things.hands:
        yield from ((card, layout.fanned.get(card.id, 0), 0.0) for card in hand.cards if card)


def _goal(state: WindowState, card: Card, angle: float) -> _Pose:
    """Returns the pose towards which the card glides."""
    layout, selection, held = state.layout, state.selection, state.selection.held
    place = layout.places[card.id]
    gesture = selection.gestures.of(card.id)
    resting = _Pose(*place, angle, face_up=1 if card.face else 0, hint_glow=1 if gesture and gesture.hints else 0)
    if selection.is_private(gesture):
        return resting
    if held and held.piece == card.id:
        if held.point:
            place = layout.view.to_table(held.point)
        elif held.target:
            place = between(place, layout.places[held.target], 0.8)
        return resting._replace(x=place[0], y=place[1], lift=1)
    target, refused_at = state.refused.get(card.id, (None, 0))
    if target and state.now - refused_at < _BOUNCE_MS:
        x, y = between(place, layout.places.get(target, place), 0.75)
        return resting._replace(x=x, y=y, refusal_glow=1.5)
    if card.id in selection.gestures.picked:
        has_focus = selection.by_keys and selection.focus == card.id
        return resting._replace(y=resting.y - _RISE, picked=1, focus_glow=1 if has_focus else 0)
    if gesture and selection.focus == card.id and not held:
        focused = resting._replace(focus_glow=1 if selection.by_keys else 0)
        if card.id in layout.fanned:  # Lifted, it would hide its neighbour.
            return focused._replace(y=resting.y - _RISE)
        return focused._replace(lift=0.7 if selection.by_keys else 0.3)
    return resting


def _draw_under_cards(frame: Frame, state: WindowState) -> None:
    """Draws the marked places of the hands, the bulk of each pile, and a glow under a pile that is a target."""
    layout = state.layout
    for hand in layout.things.hands:
        if not is_fan(hand):
            for place in hand.places:
                frame.add(*_slot(place, 0, layout.view))
    for pile in layout.things.piles:
        _draw_glow(frame, state, pile)
        unseen = pile.size - len(pile.cards)
        frame.add(*_slot(pile.at, min(4, math.ceil(unseen / 6)), layout.view))
        if unseen > 0 and not pile.cards:
            frame.add(*_card(None, _Pose(*pile.at), layout.view, frame.fonts, False))


def _draw_glow(frame: Frame, state: WindowState, pile: Pile) -> None:
    selection = state.selection
    gesture = selection.held.gesture if selection.held else selection.gestures.presses.get(pile.id)
    is_hinted = gesture and pile.id in (gesture.hints or ())
    is_aimed_at = state.visibly_held and state.visibly_held.target == pile.id
    if is_aimed_at or is_hinted or selection.focus == pile.id:
        tint = theme.HINT if is_hinted else theme.TEXT
        frame.add(box(state.layout.rect(pile.id).grown(11), 20, theme.faded(tint, 0.8), blur=10))


@lru_cache(256)
def _card(face: Face | None, pose: _Pose, view: View, fonts: Fonts, patterns: bool) -> tuple[Shape, ...]:
    x, y, angle, lift, face_up, *glows, picked = pose
    centre, size = view.to_window((x, y)), view.zoom * (1 + 0.08 * lift)
    squeeze = max(0.02, abs(math.cos(face_up * math.pi)))
    rect, corner = Rect.around(centre, size * CARD[0] * squeeze, size * CARD[1]), size * _CORNER
    shadow = rect.moved(0, size * (0.03 + 0.09 * lift))
    shapes = [box(shadow, corner, theme.faded(theme.BLACK, 0.45), blur=size * (0.06 + 0.1 * lift), angle=angle)]
    for tint, glow in zip((theme.HINT, theme.ALARM, theme.GOLD), glows, strict=True):
        if glow > 0.02:
            shapes.append(box(rect.grown(size * 0.06), corner * 1.6, theme.faded(tint, glow), blur=7, angle=angle))
    if face and face_up > 0.5:
        paper, foot = (theme.mixed(tint, theme.GOLD, 0.7 * picked) for tint in (theme.PAPER, _PAPER_FOOT))
        shapes.append(box(rect, corner, paper, foot=foot, rim=(0, 0, 0, 70), angle=angle))
        return (*shapes, *faces.card_front(face, faces.Surface(fonts, centre, size, angle, squeeze), patterns))
    inner = Rect.around(centre, size * 0.76 * squeeze, size * 1.16)
    return (
        *shapes,
        box(rect, corner, _BACK, foot=_BACK_FOOT, rim=theme.PAPER, rim_width=size * 0.045, angle=angle),
        box(inner, corner / 2, theme.CLEAR, rim=theme.faded(theme.GOLD, 0.5), angle=angle),
        symbol(theme.ROSETTE, centre, size * 0.3, theme.GOLD, angle=angle, squeeze=squeeze),
    )


@lru_cache(128)
def _slot(at: Point, edges: int, view: View) -> tuple[Shape, ...]:
    """Returns the marked place of a card, with so many edges of a pile showing under it."""
    rect, corner = Rect.around(view.to_window(at), CARD[0] * view.zoom, CARD[1] * view.zoom), _CORNER * view.zoom
    shapes = [box(rect.grown(3), corner + 3, (0, 0, 0, 46), rim=theme.EDGE)]
    for edge in range(edges, 0, -1):
        foot = Rect(rect.left, rect.bottom - 2 * corner + 2.4 * edge, rect.width, 2 * corner)
        shapes.append(box(foot, corner, (226, 220, 208, 255), rim=(0, 0, 0, 90)))
    return tuple(shapes)


def draw_counts(frame: Frame, state: WindowState) -> None:
    """Draws the number of cards on each player's own pile, and on a stock in the middle."""
    for pile in state.layout.things.piles:
        is_stock = pile.size > 1 and not any(card.face for card in pile.cards)
        if pile.size and (is_stock or pile.seat is not None):
            rect = state.layout.rect(pile.id)
            centre = rect.centre[0], rect.bottom - rect.height * 0.16
            frame.add(box(Rect.around(centre, 36, 22), 11, theme.INK, rim=theme.faded(theme.GOLD, 0.6)))
            frame.write(str(pile.size), TextStyle.KEY, centre, anchor=0.5)
