"""Draws cards, piles and hands."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from functools import lru_cache

from playmat.scene import Card, Face, Hand, Pile, Point, Scene
from playmat_pyglet import faces, theme
from playmat_pyglet.fonts import Fonts, Style
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect, between
from playmat_pyglet.layout import CARD, View, is_fan
from playmat_pyglet.motion import Pose, glide, shares
from playmat_pyglet.shapes import Shape, box, symbol
from playmat_pyglet.state import WindowState

# A card's pose: x, y, angle, how high it is lifted, how far it is turned up, and its glows: hint, refusal, focus.
_LAGS = (0.05, 0.05, 0.07, 0.05, 0.09, 0.06, 0.1, 0.05)
_UNHURRIED = (0.11, 0.11, *_LAGS[2:])  # Outside a race, so that moves can be followed.
_NO_GLOWS = (0.0, 0.0, 0.0)
_BOUNCE_MS = 110
_CORNER = 0.1
_BACK, _BACK_FOOT = (74, 66, 160, 255), (44, 38, 112, 255)
_RISE = 0.17  # Of a card in a fan that is pointed at.


class Cards:
    def __init__(self) -> None:
        self._poses: dict[str, Pose] = {}
        self._scene = Scene()
        self._covered: dict[Point, tuple[Card, Pose]] = {}
        """Cards that the scene no longer has, but that show until the one that covers them has landed."""

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> None:
        scene, view = state.scene, state.layout.view
        by = shares(seconds, _LAGS if state.viewer.real_time or state.selection.held else _UNHURRIED)
        if scene is not self._scene:
            self._take_in(state)
        _draw_places(frame, state)
        lying: dict[int, list[tuple[Card, Pose]]] = {}
        poses, awaited = {}, set()
        for number, (card, depth, angle) in enumerate(_lying(scene, state.layout.fanned)):
            goal = _goal(state, card, angle)
            pose = poses[card.id] = glide(self._poses.get(card.id, goal), goal, by)
            flight = math.dist(pose[:2], goal[:2])
            if flight > 0.05:
                awaited.add(goal[:2])
            is_shuffling_along = card.id in state.layout.fanned and flight < 0.6
            lift = max(pose[3], 0 if is_shuffling_along else min(1.0, flight))
            # Cards in the air may overlap, so each needs a layer of its own.
            lying.setdefault(1000 + number if lift > 0.05 else depth, []).append((card, (*pose[:3], lift, *pose[4:])))
        self._poses = poses
        self._covered = {place: one for place, one in self._covered.items() if place in awaited}
        lying[-1] = list(self._covered.values())
        for depth in sorted(lying):
            frame.next_layer()
            for card, pose in lying[depth]:
                frame.add(*_card(card.face, pose, view, frame.fonts, state.patterns))
                if state.patterns and card.face and not card.face.text and pose[4] > 0.95:
                    at = view.to_window((pose[0], pose[1] - 0.57))
                    frame.write(card.face.colour.name, Style.KEY, at, theme.INK, room=view.zoom * 0.9, anchor=0.5)

    def _take_in(self, state: WindowState) -> None:
        """A new card turns over where one lay face down. Or it slides from its origin, or from where one has gone."""
        before, self._scene, places = self._scene, state.scene, state.layout.places
        face_down = {place for card, place in before.cards() if card.face is None}
        gone = [(card, place) for card, place in before.cards() if card.id not in places and card.id in self._poses]
        left = [place for card, place in gone if card.face is None]
        piles = {thing.at for thing in state.scene.things if isinstance(thing, Pile) and len(thing.cards) == 1}
        self._covered |= {place: (card, self._poses[card.id]) for card, place in gone if place in piles}
        for card, place in state.scene.cards():
            if card.id in self._poses:
                continue
            source = places.get(card.origin or "") or (left[0] if len(left) == 1 and place in piles else None)
            if place in face_down:
                self._poses[card.id] = (*place, 0.0, 1.0 if card.face else 0.0, 0.0, *_NO_GLOWS)
            elif source:
                self._poses[card.id] = (*source, 0.0, 0.0, 0.0, *_NO_GLOWS)


def _lying(scene: Scene, fanned: dict[str, int]) -> Iterator[tuple[Card, int, float]]:
    """Each card with its depth and angle. Those thrown on a pile in the middle lie a little askew."""
    for thing in scene.things:
        if isinstance(thing, Pile):
            for depth, card in enumerate(thing.cards):
                askew = thing.seat is None and thing.size > 1 and card.face
                yield card, depth, (zlib.crc32(card.id.encode()) % 15 - 7) / 90 if askew else 0.0
        elif isinstance(thing, Hand):
            yield from ((card, fanned.get(card.id, 0), 0.0) for card in thing.cards if card)


def _goal(state: WindowState, card: Card, angle: float) -> Pose:
    layout, held = state.layout, state.selection.held
    place, lift, refused, focused = layout.places[card.id], 0.0, 0.0, 0.0
    gesture = state.selection.gestures.of(card.id)
    target, refused_at = state.refused.get(card.id, (None, 0))
    if state.selection.is_private(gesture):
        pass
    elif held and held.piece == card.id:
        lift = 1.0
        if held.point:
            place = layout.view.to_table(held.point)
        elif held.target:
            place = between(place, layout.places[held.target], 0.8)
    elif target and state.now - refused_at < _BOUNCE_MS:
        place, refused = between(place, layout.places.get(target, place), 0.75), 1.5
    elif gesture and state.selection.focus == card.id and not held:
        focused = float(state.selection.by_keys)
        if card.id in layout.fanned:  # Lifted, it would hide its neighbour.
            place = place[0], place[1] - _RISE
        else:
            lift = 0.7 if state.selection.by_keys else 0.3
    hinted = 1.0 if gesture and gesture.hints else 0.0
    return (*place, angle, lift, 1.0 if card.face else 0.0, hinted, refused, focused)


@lru_cache(256)
def _card(face: Face | None, pose: Pose, view: View, fonts: Fonts, patterns: bool) -> tuple[Shape, ...]:
    x, y, angle, lift, turned, *glows = pose
    centre, size = view.to_window((x, y)), view.zoom * (1 + 0.08 * lift)
    squeeze = max(0.02, abs(math.cos(turned * math.pi)))
    rect, corner = Rect.around(centre, size * CARD[0] * squeeze, size * CARD[1]), size * _CORNER
    shadow = rect.moved(0, size * (0.03 + 0.09 * lift))
    shapes = [box(shadow, corner, theme.faded(theme.BLACK, 0.45), blur=size * (0.06 + 0.1 * lift), angle=angle)]
    for tint, glow in zip((theme.HINT, theme.ALARM, theme.GOLD), glows, strict=True):
        if glow > 0.02:
            shapes.append(box(rect.grown(size * 0.06), corner * 1.6, theme.faded(tint, glow), blur=7, angle=angle))
    if face and turned > 0.5:
        shapes.append(box(rect, corner, theme.PAPER, foot=(240, 235, 224, 255), rim=(0, 0, 0, 70), angle=angle))
        return (*shapes, *faces.card_front(face, faces.Surface(fonts, centre, size, angle, squeeze), patterns))
    inner = Rect.around(centre, size * 0.76 * squeeze, size * 1.16)
    return (
        *shapes,
        box(rect, corner, _BACK, foot=_BACK_FOOT, rim=theme.PAPER, rim_width=size * 0.045, angle=angle),
        box(inner, corner / 2, theme.CLEAR, rim=theme.faded(theme.GOLD, 0.5), angle=angle),
        symbol(theme.ROSETTE, centre, size * 0.3, theme.GOLD, angle=angle, squeeze=squeeze),
    )


def _draw_places(frame: Frame, state: WindowState) -> None:
    """What lies under the cards: marked places, the bulk of each pile, and a glow under a target."""
    view, held = state.layout.view, state.selection.held
    for thing in state.scene.things:
        if isinstance(thing, Hand) and not is_fan(thing):
            for place in thing.places:
                frame.add(*_place(place, 0, view))
        elif isinstance(thing, Pile):
            aimed = held and held.target == thing.id and not state.selection.is_private(held.gesture)
            gesture = held.gesture if held else state.selection.gestures.presses.get(thing.id)
            hinted = gesture and thing.id in (gesture.hints or ())
            if aimed or hinted or state.selection.focus == thing.id:
                tint = theme.HINT if hinted else theme.TEXT
                frame.add(box(state.layout.rect(thing.id).grown(11), 20, theme.faded(tint, 0.8), blur=10))
            below = thing.size - len(thing.cards)
            frame.add(*_place(thing.at, min(4, math.ceil(below / 6)), view))
            if below > 0 and not thing.cards:
                frame.add(*_card(None, (*thing.at, 0, 0, 0, *_NO_GLOWS), view, frame.fonts, False))


@lru_cache(128)
def _place(at: Point, edges: int, view: View) -> tuple[Shape, ...]:
    rect, corner = Rect.around(view.to_window(at), CARD[0] * view.zoom, CARD[1] * view.zoom), _CORNER * view.zoom
    shapes = [box(rect.grown(3), corner + 3, (0, 0, 0, 46), rim=theme.EDGE)]
    for edge in range(edges, 0, -1):
        foot = Rect(rect.left, rect.bottom - 2 * corner + 2.4 * edge, rect.width, 2 * corner)
        shapes.append(box(foot, corner, (226, 220, 208, 255), rim=(0, 0, 0, 90)))
    return tuple(shapes)


def draw_counts(frame: Frame, state: WindowState) -> None:
    """On each player's own pile, and on a stock in the middle."""
    for pile in state.scene.things:
        if isinstance(pile, Pile) and pile.size:
            is_stock = pile.size > 1 and not any(card.face for card in pile.cards)
            if is_stock or pile.seat is not None:
                rect = state.layout.rect(pile.id)
                centre = rect.centre[0], rect.bottom - rect.height * 0.16
                frame.add(box(Rect.around(centre, 36, 22), 11, theme.INK, rim=theme.faded(theme.GOLD, 0.6)))
                frame.write(str(pile.size), Style.KEY, centre, anchor=0.5)
