"""What a seat is shown of Blink. The view and the scene are both built from `Seen`, never from the table."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import playmat
from playmat import Rules, State, Step
from playmat import scene as show
from playmat_blink.cards import Card
from playmat_blink.seating import pile_places, row_places
from playmat_blink.table import Cards, Table
from playmat_blink.teaching import shared_match_text

# Lengths are in table units. A card is one unit wide.
_CARD_SPACING = 1.16
_GAP_AFTER_DRAW_PILE = 0.3
_BADGE_DISTANCE = 1.25

_BANNERS = {"stall": "Nobody can play", "offer": "Stuck: choose a card to give up"}


class Seen(NamedTuple):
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
    offers = dict(table.offers)
    return Seen(
        tops=tuple([tuple(pile[-2:]) if table.face_up else () for pile in table.piles]),
        pile_sizes=tuple(map(len, table.piles)),
        slots=table.slots,
        draw_sizes=tuple(map(len, table.draw)),
        chosen=tuple(offers),
        own_offer=None if viewer is None else offers.get(viewer),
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
    slot_counts = tuple([max(len(seen.slots[seat]), rules.hand_size(state, seat)) for seat in seats])
    layout = _layout(rules, viewer or 0, len(seen.tops), slot_counts)
    reach = [rules.reach(state, seat) for seat in seats]

    things: list[show.Thing] = []
    for pile, place in enumerate(layout.piles):
        users = [seat for seat in seats if pile in reach[seat]]
        shared_by = tuple(users) if len(users) < len(seats) else ()
        top_cards, size = seen.tops[pile], seen.pile_sizes[pile]
        things.append(_centre_pile(rules, pile, place, size, top_cards, pile % len(seats), shared_by))
    gestures = []
    badges = []
    for seat, row in enumerate(layout.rows):
        hand = _hand(rules, seat, row.slots, tuple(seen.slots[seat]))
        held = [card.id for card in hand.cards if card]
        things += (_draw_pile(seat, row.draw_pile, seen.draw_sizes[seat]), hand)
        gestures += _gestures(state.phase, seen, seat, held, reach[seat])
        badges.append(_badge(seat, seen.draw_sizes[seat] + len(held), seat in seen.chosen, row.badge))
    banner = _BANNERS.get(state.phase, "")
    return show.Scene(tuple(things), tuple(gestures), tuple(badges), banner, _prompt(state, seen, viewer, rules))


class _Row(NamedTuple):
    """The places of what one seat has."""

    draw_pile: show.Point
    slots: tuple[show.Point, ...]
    badge: show.Point


class _Layout(NamedTuple):
    piles: tuple[show.Point, ...]
    rows: tuple[_Row, ...]


def _row_width(slot_count: int) -> float:
    return slot_count * _CARD_SPACING + _GAP_AFTER_DRAW_PILE + 1


# A server builds a scene for each page after each play. What a cached function returns depends on its arguments
# alone, so it is shared by all scenes, and is then quick to compare too.


@functools.lru_cache(maxsize=256)
def _layout(rules: Rules, near_seat: int, pile_count: int, slot_counts: tuple[int, ...]) -> _Layout:
    widest = _row_width(max(slot_counts))
    seating = rules.seating(widest)
    middles = row_places(seating, len(slot_counts), near_seat, widest)
    rows = []
    for (x, y), slot_count in zip(middles, slot_counts, strict=True):
        left = x - (_row_width(slot_count) - 1) / 2
        slots = tuple((left + _GAP_AFTER_DRAW_PILE + _CARD_SPACING * (slot + 1), y) for slot in range(slot_count))
        outwards = _BADGE_DISTANCE if y > 0 else -_BADGE_DISTANCE
        rows.append(_Row((left, y), slots, (x, y + outwards)))
    piles = tuple((x, y) for x, y in pile_places(seating, pile_count, near_seat))
    return _Layout(piles, tuple(rows))


@functools.lru_cache(maxsize=1024)
def _face_up(rules: Rules, card: Card, drawn_by: int) -> show.Card:
    return show.Card(str(card), rules.face(card), f"draw-{drawn_by}")


@functools.lru_cache(maxsize=1024)
def _draw_pile(seat: int, place: show.Point, size: int) -> show.Pile:
    backs = (show.Card(f"back-draw-{seat}"),) if size else ()
    return show.Pile(f"draw-{seat}", place, size, backs, seat)


@functools.lru_cache(maxsize=4096)
def _centre_pile(
    rules: Rules, pile: int, place: show.Point, size: int, tops: Cards, dealt_by: int, shared_by: tuple[int, ...]
) -> show.Pile:
    cards = [_face_up(rules, card, dealt_by) for card in tops]
    if not cards:
        cards = [show.Card(f"back-pile-{pile}", None, f"draw-{dealt_by}")]
    return show.Pile(f"pile-{pile}", place, size, tuple(cards), shared_by=shared_by)


@functools.lru_cache(maxsize=4096)
def _hand(rules: Rules, seat: int, places: tuple[show.Point, ...], slots: tuple[Card | None, ...]) -> show.Hand:
    cards = [_face_up(rules, card, seat) if card else None for card in slots]
    cards += [None] * (len(places) - len(cards))
    return show.Hand(f"hand-{seat}", seat, places, tuple(cards))


@functools.lru_cache(maxsize=1024)
def _badge(seat: int, cards_left: int, has_chosen: bool, place: show.Point) -> show.Badge:
    status = f"{cards_left} left"
    if has_chosen:
        status += ", has chosen"
    return show.Badge(seat, status, at=place)


def _gestures(phase: str, seen: Seen, seat: int, hand: list[str], reach: Sequence[int]) -> list[show.Gesture]:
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
