"""What a seat is shown of Blink. The view and the scene are both built from `Seen`, never from the table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import attrs

import playmat
from playmat import Rules, State, Step
from playmat import scene as show
from playmat_blink.cards import Card
from playmat_blink.seating import Seating, pile_places, row_places
from playmat_blink.table import Cards, Table
from playmat_blink.teaching import shared_match_text

# Lengths are in table units. A card is one unit wide.
_CARD_SPACING = 1.16
_GAP_AFTER_DRAW_PILE = 0.3
_BADGE_DISTANCE = 1.25

_BANNERS = {"stall": "Nobody can play", "offer": "Stuck: choose a card to give up"}


@attrs.frozen
class Seen:
    """All that one viewer may know of the table."""

    tops: tuple[Cards, ...]
    """The last two cards of each centre pile, or none while they are face down."""
    pile_sizes: tuple[int, ...]
    slots: tuple[tuple[Card | None, ...], ...]
    draw_sizes: tuple[int, ...]
    chosen: tuple[int, ...]
    """The seats that have chosen a card in a stall."""
    own_offer: Card | None


def _seen_by(viewer: int | None, table: Table) -> Seen:
    return Seen(
        tops=tuple(pile[-2:] if table.face_up else () for pile in table.piles),
        pile_sizes=tuple(len(pile) for pile in table.piles),
        slots=table.slots,
        draw_sizes=tuple(len(pile) for pile in table.draw),
        chosen=tuple(seat for seat, _ in table.offers),
        own_offer=next((card for seat, card in table.offers if seat == viewer), None),
    )


@playmat.rule
def disguise(step: Step[Table], seat: int) -> None:
    """Shuffles all the face-down cards together, and chooses again for each other seat that has chosen a card."""
    table = step.table
    face_down = table.draw if table.face_up else table.draw + table.piles
    shuffled = iter(step.random.shuffled(card for pile in face_down for card in pile))

    def dealt_again(piles: tuple[Cards, ...]) -> tuple[Cards, ...]:
        return tuple(tuple(next(shuffled) for _ in pile) for pile in piles)

    draw_piles = dealt_again(table.draw)
    centre_piles = table.piles if table.face_up else dealt_again(table.piles)
    offers = []
    for chooser, card in table.offers:
        if chooser != seat:
            card = step.random.choice(table.hand(chooser))
        offers.append((chooser, card))
    step.table = table._replace(draw=draw_piles, piles=centre_piles, offers=tuple(offers))


@playmat.rule
def view(state: State[Table], seat: int) -> dict[str, Any]:
    seen = _seen_by(seat, state.table)
    return {
        "tops": [str(cards[-1]) if cards else None for cards in seen.tops],
        "pile_sizes": list(seen.pile_sizes),
        "hands": [[str(card) for card in slots if card] for slots in seen.slots],
        "draw_sizes": list(seen.draw_sizes),
        "chosen": list(seen.chosen),
        "offer": str(seen.own_offer) if seen.own_offer else None,
    }


@playmat.rule
def scene(state: State[Table], viewer: int | None, rules: Rules) -> show.Scene:
    seen = _seen_by(viewer, state.table)
    seats = range(state.seats)
    near_seat = viewer or 0
    slot_count = max(max(len(seen.slots[seat]), rules.hand_size(state, seat)) for seat in seats)
    seating = rules.seating(_row_width(slot_count))
    reach = [rules.reach(state, seat) for seat in seats]

    things: list[show.Thing] = list(_centre_piles(seen, seating, near_seat, reach, rules))
    gestures = []
    badges = []
    for seat, middle in enumerate(row_places(seating, state.seats, near_seat, _row_width(slot_count))):
        things += _draw_pile_and_hand(seen, seat, middle, slot_count, rules)
        gestures += _gestures(state.phase, seen, seat, reach[seat])
        badges.append(_badge(seen, seat, middle))
    banner = _BANNERS.get(state.phase, "")
    return show.Scene(tuple(things), tuple(gestures), tuple(badges), banner, _prompt(state, seen, viewer, rules))


def _row_width(slot_count: int) -> float:
    return slot_count * _CARD_SPACING + _GAP_AFTER_DRAW_PILE + 1


def _centre_piles(
    seen: Seen, seating: Seating, near_seat: int, reach: Sequence[Sequence[int]], rules: Rules
) -> Iterator[show.Pile]:
    seats = len(seen.slots)
    for pile, place in enumerate(pile_places(seating, len(seen.tops), near_seat)):
        origin = f"draw-{pile % seats}"
        cards = tuple(show.Card(str(card), rules.face(card), origin) for card in seen.tops[pile])
        if not cards:
            cards = (show.Card(f"back-pile-{pile}", None, origin),)
        users = tuple(seat for seat in range(seats) if pile in reach[seat])
        shared_by = users if len(users) < seats else ()
        yield show.Pile(f"pile-{pile}", place, seen.pile_sizes[pile], cards, shared_by=shared_by)


def _draw_pile_and_hand(
    seen: Seen, seat: int, middle: show.Point, slot_count: int, rules: Rules
) -> tuple[show.Pile, show.Hand]:
    x, y = middle
    left = x - (_row_width(slot_count) - 1) / 2
    backs = (show.Card(f"back-draw-{seat}"),) if seen.draw_sizes[seat] else ()
    draw_pile = show.Pile(f"draw-{seat}", (left, y), seen.draw_sizes[seat], backs, seat)

    places = tuple((left + _GAP_AFTER_DRAW_PILE + _CARD_SPACING * (slot + 1), y) for slot in range(slot_count))
    cards: list[show.Card | None] = [None] * slot_count
    for slot, card in enumerate(seen.slots[seat]):
        if card:
            cards[slot] = show.Card(str(card), rules.face(card), draw_pile.id)
    return draw_pile, show.Hand(f"hand-{seat}", seat, places, tuple(cards))


def _badge(seen: Seen, seat: int, middle: show.Point) -> show.Badge:
    """Returns the seat's badge, which lies on the outer side of its row."""
    hand = [card for card in seen.slots[seat] if card]
    status = f"{seen.draw_sizes[seat] + len(hand)} left"
    if seat in seen.chosen:
        status += ", has chosen"
    x, y = middle
    outwards = _BADGE_DISTANCE if y > 0 else -_BADGE_DISTANCE
    return show.Badge(seat, status, at=(x, y + outwards))


def _gestures(phase: str, seen: Seen, seat: int, reach: Sequence[int]) -> list[show.Gesture]:
    hand = [str(card) for card in seen.slots[seat] if card]
    if phase == "offer" and seat not in seen.chosen:
        return [show.Gesture(seat, f"offer {card}", card, secret=True) for card in hand]
    if phase in ("race", "stall"):
        piles = {f"pile-{pile}": str(pile) for pile in reach}
        return [show.Gesture(seat, f"play {card} {{target}}", card, piles) for card in hand]
    return []


def _prompt(state: State[Table], seen: Seen, viewer: int | None, rules: Rules) -> str:
    if state.phase in ("countdown", "race"):
        return shared_match_text(state, rules) if viewer is None else rules.match_text(state, viewer)
    if seen.own_offer:
        return f"You chose the {rules.card_name(seen.own_offer)}"
    return ""
