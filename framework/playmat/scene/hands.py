"""Where the cards of a hand lie: side by side while there is room, then in a fan, then in several rows."""

from __future__ import annotations

import math
from statistics import fmean

import attrs

from playmat.scene.cards import Hand, Pile
from playmat.scene.geometry import Point
from playmat.scene.scenes import Scene
from playmat.scene.things import Thing

ROW_PITCH = 1.8
_PITCH = 1.12
_LEAST_PITCH = 0.55  # The corner of each card still shows, and a finger can hit it.
_MOST_SLOTS = 9
_WIDEST = 9.3
"""From the first place of a row to the last: nine slots with a little room between them."""


def fan(count: int, centre: Point, span: float, *, wraps: bool = True) -> tuple[Point, ...]:
    """Places within `span` of each other. Further rows go below the first, whose middle is `centre`."""
    most_gaps = int(round(span / _LEAST_PITCH, 6))  # As floats, 6.6 / 0.55 is just under 12.
    rows = math.ceil(count / (most_gaps + 1)) if wraps else 1
    across = math.ceil(count / max(rows, 1))
    pitch = min(_PITCH, span / max(across - 1, 1))
    left = centre[0] - pitch * (across - 1) / 2
    return tuple((left + pitch * (slot % across), centre[1] + ROW_PITCH * (slot // across)) for slot in range(count))


def with_hands_fitted(scene: Scene) -> Scene:
    """The scene with each overlong row of cards fanned or wrapped, so that it does not shrink the whole table."""
    for index, thing in enumerate(scene.things):
        if isinstance(thing, Hand) and _is_overlong(thing):
            scene = _fitted(scene, index)
    return scene


def _is_overlong(hand: Hand) -> bool:
    if len(hand.places) <= _MOST_SLOTS:
        return False
    xs, ys = zip(*hand.places, strict=True)
    return bool(min(ys) == max(ys) and max(xs) - min(xs) > _WIDEST)


def _fitted(scene: Scene, index: int) -> Scene:
    hand = scene.things[index]
    assert isinstance(hand, Hand)
    xs, y = [x for x, _ in hand.places], hand.places[0][1]
    piles = [thing.at for thing in scene.things if isinstance(thing, Pile) and thing.seat is None]
    if piles:
        middle_x, middle_y = fmean(at[0] for at in piles), fmean(at[1] for at in piles)
    else:
        middle_x, middle_y = fmean(xs), 0
    # It stays within the room that it had, as near to the middle of the table as it can.
    x = max(min(xs) + _WIDEST / 2, min(middle_x, max(xs) - _WIDEST / 2))
    # Empty slots at the end share one place, so that cards overlap only when they must.
    used = max((slot + 1 for slot, card in enumerate(hand.cards) if card), default=0)
    places = fan(min(len(xs), max(used + 1, _MOST_SLOTS)), (x, y), _WIDEST)
    places += places[-1:] * (len(xs) - len(places))
    # Further rows grow away from the middle, and push what lies beyond them.
    growth = places[-1][1] - y
    if y < middle_y:
        growth = -growth

    def pushed(point: Point) -> Point:
        is_beyond = (point[1] - y) * growth > 0
        return (point[0], point[1] + growth) if is_beyond else point

    def moved(thing: Thing) -> Thing:
        if thing is hand:
            return attrs.evolve(hand, places=tuple((across, down + min(growth, 0)) for across, down in places))
        return thing if thing.grid else thing.moved(pushed)

    badges = tuple(attrs.evolve(badge, at=badge.at and pushed(badge.at)) for badge in scene.badges)
    return attrs.evolve(scene, things=tuple(map(moved, scene.things)), badges=badges)
