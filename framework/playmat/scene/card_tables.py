"""The scene of a card game: seats round the table, their hands, and piles in the middle."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from playmat.scene.cards import Card, Hand, Pile
from playmat.scene.geometry import Point
from playmat.scene.hands import fan
from playmat.scene.looks import Face
from playmat.scene.scenes import Badge, Gesture, Scene
from playmat.scene.templates import fill
from playmat.scene.things import Thing
from playmat.support.text import counted

# The table is about as wide as it is tall, so that it suits an upright phone and a wide screen alike.
_NEAR_SPAN, _FAR_SPAN = 6.6, 1.0
_ROW = 2.3
_SEAT_PITCH, _PILE_PITCH = 2.75, 1.3
_PILES_IN_A_ROW = 6
_BADGE_GAP = 1.2


class Faced(Protocol):
    """A card of any deck. `str(card)` is its notation."""

    @property
    def face(self) -> Face: ...


Cards = Sequence[Faced]


class _Place(NamedTuple):
    at: Point
    span: float


def card_table(
    viewer: int | None,
    *,
    hands: Sequence[Cards] = (),
    stacks: Sequence[Cards] = (),
    face_down: Mapping[str, Cards] | None = None,
    face_up: Mapping[str, Cards] | None = None,
    action: str = "",
    onto: Sequence[str] = (),
    presses: Mapping[str, str] | None = None,
    status: Sequence[str] = (),
    prompt: str = "",
) -> Scene:
    """Two to six seats, each with one of `hands` or of face-down `stacks` or both, and named piles, top card last.

    The viewer sits at the bottom, and only the viewer's hand is face up. A card of it attempts `action`, where
    `{card}` and `{index}` stand for the card, and `{target}` for the pile of `onto` to which it is carried.
    `presses` gives the action for a press on a pile, which gets a button too. All are for the viewer.
    """
    seats, face_down, face_up = max(len(hands), len(stacks)), face_down or {}, face_up or {}
    if not 1 <= seats <= 6:
        raise ValueError(f"a card table takes hands or stacks for up to six seats, got {seats}")
    if unknown := [name for name in (*onto, *(presses or {})) if name not in face_down and name not in face_up]:
        raise ValueError(f"there is no pile {unknown[0]!r} in face_down or face_up")
    if "{target}" in action and not onto:
        raise ValueError(f"the action {action!r} needs `onto`, the piles that {{target}} may stand for")
    ids, stock = _Ids(), next(iter(face_down), None)
    piles = _piles(face_down, face_up, ids)
    things: list[Thing] = [*piles]
    badges: list[Badge] = []
    gestures: list[Gesture] = []
    beside = _PILE_PITCH if hands and stacks else 0
    places = _places(seats, piles, beside)
    for owner in range(seats):
        (x, y), span = places[(owner - (viewer or 0)) % seats]
        held, stack = hands[owner] if hands else (), stacks[owner] if stacks else ()
        if stacks:
            left = x - (span + beside) / 2 if hands else x
            things.append(Pile(f"stack-{owner}", (left, y), len(stack), _back(f"stack-{owner}", stack), owner))
        is_own = owner == viewer
        slots = fan(len(held), (x + beside / 2, y), span if is_own else min(span, 0.3 * len(held)), wraps=is_own)
        if hands:
            cards = [
                Card(ids.of(card), card.face, stock) if is_own else Card(f"back-{owner}-{slot}", None, stock)
                for slot, card in enumerate(held)
            ]
            things.append(Hand(f"hand-{owner}", owner, slots, tuple(cards)))
            if is_own and action:
                gestures += _plays(owner, action, held, cards, onto)
        count = len(held) + len(stack)
        text = status[owner] if status else counted(count, "card")
        is_nearest_seat = y > 0 and x == 0
        lowest_row = max((slot_y for _, slot_y in slots), default=y)
        badges.append(Badge(owner, text, at=(x, lowest_row + _BADGE_GAP if is_nearest_seat else y - _BADGE_GAP)))
    if viewer is not None:
        gestures += [Gesture(viewer, verb, pile, label=verb.capitalize()) for pile, verb in (presses or {}).items()]
    return Scene(tuple(things), tuple(gestures), tuple(badges), prompt=prompt)


class _Ids:
    """A face-up card's id is its notation. With several decks, later copies are numbered."""

    def __init__(self) -> None:
        self._copies: dict[str, int] = {}

    def of(self, card: Faced) -> str:
        copy = self._copies[str(card)] = self._copies.get(str(card), 0) + 1
        return str(card) if copy == 1 else f"{card}#{copy}"


def _piles(face_down: Mapping[str, Cards], face_up: Mapping[str, Cards], ids: _Ids) -> list[Pile]:
    tops = {name: _back(name, cards) for name, cards in face_down.items()}
    tops |= {name: tuple(Card(ids.of(card), card.face) for card in cards[-1:]) for name, cards in face_up.items()}
    across, sizes = min(len(tops), _PILES_IN_A_ROW), {**face_down, **face_up}
    return [
        Pile(name, (_PILE_PITCH * (n % across - (across - 1) / 2), _ROW * (n // across)), len(sizes[name]), cards)
        for n, (name, cards) in enumerate(tops.items())
    ]


def _back(pile: str, cards: Cards) -> tuple[Card, ...]:
    return (Card(f"back-{pile}"),) if cards else ()


def _places(seats: int, piles: Sequence[Pile], beside: float) -> list[_Place]:
    """Clockwise from the bottom: up to three across the table and two at its sides, with room `beside` each hand."""
    right, bottom = (max((pile.at[axis] for pile in piles), default=0) for axis in (0, 1))
    across = seats - 1 if seats <= 4 else seats - 3
    span = _NEAR_SPAN / 2 if across == 1 else _FAR_SPAN
    far = [_Place(((_SEAT_PITCH + beside) * (n - (across - 1) / 2), -_ROW), span) for n in range(across)]
    if seats > 4:
        side = max(_SEAT_PITCH, right + 2) + beside / 2
        far = [_Place((-side, 0.2), _FAR_SPAN), *far, _Place((side, 0.2), _FAR_SPAN)]
    return [_Place((0, bottom + _ROW), _NEAR_SPAN - beside), *far]


def _plays(seat: int, action: str, held: Cards, cards: Sequence[Card], onto: Sequence[str]) -> Iterator[Gesture]:
    for index, (card, shown) in enumerate(zip(held, cards, strict=True)):
        template = fill(action, card=card, index=index, target="{target}")
        yield Gesture(seat, template, shown.id, {pile: pile for pile in onto})
