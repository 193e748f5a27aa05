"""Draws the people's keys on the table: one by each card, and one at the pile that they favour."""

from __future__ import annotations

import math
from collections.abc import Iterator

from playmat.scene import Card, Hand, Pile, Point
from playmat_pyglet import theme
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.seats import seat_tint
from playmat_pyglet.shapes import symbol
from playmat_pyglet.state import WindowState

_CAP = 24
Direction = tuple[int, int]


def draw_keys(frame: Frame, state: WindowState) -> None:
    layout, locked = state.layout, {lock.seat for lock in state.scene.locks}
    taken: list[Rect] = []
    for seat in state.keys:
        for hand in () if seat in locked else state.hands_of(seat):
            for key, centre in _slot_keys(state, hand):
                frame.keycap(key, centre, seat_tint(state, seat))
                taken.append(Rect.around(centre, _CAP, _CAP))
    favoured = [(seat, pile) for seat in state.keys if (pile := state.selection.favourite(seat)) in layout.places]
    if not favoured or state.scene.winners is not None:
        return
    crowd = (thing.id for thing in state.scene.things if isinstance(thing, Pile | Hand))
    taken += [layout.rect(thing) for thing in crowd if thing in layout.places]
    for seat, pile in favoured:
        if pile and (hands := state.hands_of(seat)):
            spots = list(_beside(layout.rect(pile), layout.point(hands[0].id), layout.view.x))
            # Where cards crowd it on every side, it lies on the edge of its pile.
            fallback = (spots[0][0][0] - 30 * spots[0][1][0], spots[0][0][1]), spots[0][1]
            edge, outwards = next((one for one in spots if not any(map(_room(*one).meets, taken))), fallback)
            taken.append(_room(edge, outwards))
            _draw_pile_key(frame, state.keys[seat].pile, edge, outwards, seat_tint(state, seat))


def outer_edge(state: WindowState, hand: Hand, place: Point) -> Point:
    """Just outside the card at a place of the hand, on the side away from the middle of the table."""
    outwards = 1 if hand.places[0][1] >= 0 else -1
    x, y = state.layout.view.to_window((place[0], place[1] + 0.7 * outwards))
    has_rows = hand.places[0][1] != hand.places[-1][1]
    return x, y + (1 if has_rows else 13) * outwards - 1


def _slot_keys(state: WindowState, hand: Hand) -> Iterator[tuple[str, Point]]:
    for slot, (x, y) in enumerate(hand.places):
        if (key := state.slot_keys.get((hand.id, slot))) and _is_in_play(state, hand.cards[slot]):
            following = hand.places[slot + 1 : slot + 2]
            showing = next((after - x for after, down in following if down == y and 0 < after - x < 1), 1)
            yield key, outer_edge(state, hand, (x - (1 - showing) / 2, y))


def _is_in_play(state: WindowState, card: Card | None) -> bool:
    """In a race an empty slot keeps its key, as it fills at once. A covered card is waiting for its owner's turn."""
    return bool(card.face or state.selection.gestures.of(card.id)) if card else state.viewer.real_time


def _beside(pile: Rect, hand: Point, middle: float) -> Iterator[tuple[Point, Direction]]:
    """Points on the pile's edge, each with the way out. The best is on the outside of the table, towards the hand."""
    x, y = pile.centre
    is_central = abs(x - middle) < pile.width / 4
    side = int(math.copysign(1, hand[0] - x if is_central else x - middle))
    near = int(math.copysign(1, hand[1] - y))
    for across in (side, -side):
        yield (x + across * pile.width / 2, y + near * pile.height * 0.3), (across, 0)
    yield (x, y + near * pile.height / 2), (0, near)
    for down in (0, -near):
        for across in (side, -side):
            yield (x + across * pile.width / 2, y + down * pile.height * 0.3), (across, 0)


def _room(edge: Point, outwards: Direction) -> Rect:
    across, down = outwards
    return Rect.around((edge[0] + 24 * across, edge[1] + 24 * down), _CAP + 20 * abs(across), _CAP + 20 * abs(down))


def _draw_pile_key(frame: Frame, key: str, edge: Point, outwards: Direction, tint: theme.Tint) -> None:
    (x, y), (across, down) = edge, outwards
    frame.add(symbol(theme.POINTER, (x + across * 13, y + down * 13), 7, tint, angle=math.atan2(-down, -across)))
    if key:
        frame.keycap(key, (x + across * 32, y + down * 32 - 1), tint)
