"""Draws the people's keys on the table: one by each card, and one at the pile that they favour."""

from __future__ import annotations

import math
from collections.abc import Iterator

from playmat.scene import Card, Hand, Point
from playmat_pyglet import theme
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.seats import seat_tint
from playmat_pyglet.shapes import symbol
from playmat_pyglet.state import WindowState

_KEYCAP_SIZE = 24
Direction = tuple[int, int]


def draw_keys(frame: Frame, state: WindowState) -> None:
    locked = {lock.seat for lock in state.scene.locks}
    keycaps: list[Rect] = []
    for seat in state.keys:
        if seat in locked:
            continue
        for hand in state.hands_of(seat):
            for key, centre in _slot_keys(state, hand):
                frame.keycap(key, centre, seat_tint(state, seat))
                keycaps.append(Rect.around(centre, _KEYCAP_SIZE, _KEYCAP_SIZE))
    if state.scene.winners is None:
        _draw_pile_keys(frame, state, keycaps)


def _draw_pile_keys(frame: Frame, state: WindowState, keycaps: list[Rect]) -> None:
    """Draws each person's pile key beside their favourite pile, clear of the cards and the other keys."""
    layout = state.layout
    holders = [pile.id for pile in layout.things.piles] + [hand.id for hand in layout.things.hands if hand.places]
    taken = keycaps + [layout.rect(holder) for holder in holders]
    for seat, keys in state.keys.items():
        pile, hands = state.selection.favourite(seat), state.hands_of(seat)
        if pile and pile in layout.places and hands:
            spots = list(_key_spots(layout.rect(pile), layout.point(hands[0].id), layout.view.x))
            edge, outwards = _first_free(spots, taken)
            taken.append(_key_room(edge, outwards))
            _draw_pile_key(frame, keys.pile, edge, outwards, seat_tint(state, seat))


def _first_free(spots: list[tuple[Point, Direction]], taken: list[Rect]) -> tuple[Point, Direction]:
    for edge, outwards in spots:
        room = _key_room(edge, outwards)
        if not any(room.overlaps(rect) for rect in taken):
            return edge, outwards
    # Cards crowd the pile on every side, so the key lies on its edge.
    (x, y), outwards = spots[0]
    return (x - 30 * outwards[0], y), outwards


def outer_edge(state: WindowState, hand: Hand, place: Point) -> Point:
    """Returns the point just outside a card of the hand, on the side away from the middle of the table."""
    outwards = 1 if hand.places[0][1] >= 0 else -1
    x, y = state.layout.view.to_window((place[0], place[1] + 0.7 * outwards))
    has_rows = hand.places[0][1] != hand.places[-1][1]
    return x, y + (1 if has_rows else 13) * outwards - 1


def _slot_keys(state: WindowState, hand: Hand) -> Iterator[tuple[str, Point]]:
    """Yields each key with its place, which is by the middle of what shows of its card."""
    for slot, (x, y) in enumerate(hand.places):
        key = state.slot_keys.get((hand.id, slot))
        if not key or not _is_in_play(state, hand.cards[slot]):
            continue
        showing = 1.0
        if slot + 1 < len(hand.places):
            next_x, next_y = hand.places[slot + 1]
            if next_y == y and 0 < next_x - x < 1:
                showing = next_x - x
        yield key, outer_edge(state, hand, (x - (1 - showing) / 2, y))


def _is_in_play(state: WindowState, card: Card | None) -> bool:
    """In a race an empty slot keeps its key, as it fills at once. A covered card is waiting for its owner's turn."""
    if card is None:
        return state.viewer.real_time
    return bool(card.face or state.selection.gestures.of(card.id))


def _key_spots(pile: Rect, hand: Point, middle: float) -> Iterator[tuple[Point, Direction]]:
    """Yields points on the pile's edge, each with the way out. The first is on the outside and towards the hand."""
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


def _key_room(edge: Point, outwards: Direction) -> Rect:
    """Returns the room that a pile's key and its pointer take."""
    across, down = outwards
    return Rect.around(
        (edge[0] + 24 * across, edge[1] + 24 * down), _KEYCAP_SIZE + 20 * abs(across), _KEYCAP_SIZE + 20 * abs(down)
    )


def _draw_pile_key(frame: Frame, key: str, edge: Point, outwards: Direction, tint: theme.Tint) -> None:
    (x, y), (across, down) = edge, outwards
    frame.add(symbol(theme.POINTER, (x + across * 13, y + down * 13), 7, tint, angle=math.atan2(-down, -across)))
    if key:
        frame.keycap(key, (x + across * 32, y + down * 32 - 1), tint)
