"""What a seat is shown of Blink. The view and the scene are both built from `Seen`, never from the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

import playmat
from playmat import Rules, State
from playmat import scene as show
from playmat_blink.cards import Card
from playmat_blink.seating import Seating
from playmat_blink.table import Cards, Table
from playmat_blink.teaching import what_fits

_PITCH = 1.16
_PILE_PITCH = 1.7
_DRAW_GAP = 0.3


@attrs.frozen
class Seen:
    tops: tuple[Cards, ...]
    """The last two cards of each centre pile, or none while they are face down."""
    pile_sizes: tuple[int, ...]
    slots: tuple[tuple[Card | None, ...], ...]
    draw_sizes: tuple[int, ...]
    chosen: tuple[int, ...]
    own_offer: Card | None


def _seen(table: Table, viewer: int | None) -> Seen:
    return Seen(
        tops=tuple(pile[-2:] if table.face_up else () for pile in table.piles),
        pile_sizes=tuple(map(len, table.piles)),
        slots=table.slots,
        draw_sizes=tuple(map(len, table.draw)),
        chosen=tuple(seat for seat, _ in table.offers),
        own_offer=next((card for seat, card in table.offers if seat == viewer), None),
    )


@playmat.rule
def disguise(step: playmat.Step[Table], seat: int) -> None:
    table = step.table
    hidden = table.draw if table.face_up else table.draw + table.piles
    cards = iter(step.random.shuffled(card for pile in hidden for card in pile))
    piles = tuple(tuple(next(cards) for _ in pile) for pile in hidden)
    offers = tuple((one, card if one == seat else step.random.choice(table.hand(one))) for one, card in table.offers)
    step.table = table._replace(draw=piles[: step.seats], piles=piles[step.seats :] or table.piles, offers=offers)


@playmat.rule
def view(state: State[Table], seat: int) -> dict[str, Any]:
    seen = _seen(state.table, seat)
    return {
        "tops": [str(cards[-1]) if cards else None for cards in seen.tops],
        "pile_sizes": list(seen.pile_sizes),
        "hands": [[str(card) for card in held if card] for held in seen.slots],
        "draw_sizes": list(seen.draw_sizes),
        "chosen": list(seen.chosen),
        "offer": seen.own_offer and str(seen.own_offer),
    }


@playmat.rule
def scene(state: State[Table], viewer: int | None, rules: Rules) -> show.Scene:
    seen, seats, near = _seen(state.table, viewer), state.seats, viewer or 0
    slots = max(*map(len, seen.slots), *(rules.hand_size(state, seat) for seat in range(seats)))
    width = slots * _PITCH + _DRAW_GAP + 1
    seating = rules.seating(width)
    if len(seating.rows) < seats:
        raise ValueError(f"the seating rule has no place for {seats} seats")

    reach = [rules.reach(state, seat) for seat in range(seats)]
    things: list[show.Thing] = []
    for pile, (cards, at) in enumerate(zip(seen.tops, _pile_places(seating, len(seen.tops), near), strict=True)):
        origin = f"draw-{pile % seats}"
        shown = tuple(show.Card(str(card), rules.face(card), origin) for card in cards)
        shown = shown or (show.Card(f"back-pile-{pile}", None, origin),)
        users = tuple(seat for seat in range(seats) if pile in reach[seat])
        shared_by = users if len(users) < seats else ()
        things.append(show.Pile(f"pile-{pile}", at, seen.pile_sizes[pile], shown, shared_by=shared_by))
    badges = []
    for seat, held in enumerate(seen.slots):
        x, y = seating.rows[(seat - near) % seats]
        left, size = x - (width - 1) / 2, seen.draw_sizes[seat]
        backs = (show.Card(f"back-draw-{seat}"),) if size else ()
        places = tuple((left + _DRAW_GAP + _PITCH * (slot + 1), y) for slot in range(slots))
        hand = [show.Card(str(card), rules.face(card), f"draw-{seat}") if card else None for card in held]
        things.append(show.Pile(f"draw-{seat}", (left, y), size, backs, seat))
        things.append(show.Hand(f"hand-{seat}", seat, places, (*hand, *[None] * (slots - len(held)))))
        status = f"{size + len(held) - held.count(None)} left" + (", has chosen" if seat in seen.chosen else "")
        badges.append(show.Badge(seat, status, at=(x, y + (1.25 if y > 0 else -1.25))))

    gestures = tuple(gesture for seat in range(seats) for gesture in _gestures(state, seen, seat, reach[seat]))
    banner = {"stall": "Nobody can play", "offer": "Stuck: choose a card to give up"}.get(state.phase, "")
    prompt = f"You chose the {rules.card_name(seen.own_offer)}" if seen.own_offer else ""
    if state.phase in ("countdown", "race"):
        prompt = what_fits(state, rules) if viewer is None else rules.match_text(state, viewer)
    return show.Scene(tuple(things), gestures, tuple(badges), banner, prompt)


def _pile_places(seating: Seating, count: int, near: int) -> list[show.Point]:
    if len(seating.piles) < count or (count == 1 and not seating.rings):
        return [((pile - (count - 1) / 2) * _PILE_PITCH, 0) for pile in range(count)]
    return [seating.piles[(pile - near) % count if seating.rings else pile] for pile in range(count)]


def _gestures(state: State[Table], seen: Seen, seat: int, reach: Sequence[int]) -> list[show.Gesture]:
    hand = [str(card) for card in seen.slots[seat] if card]
    if state.phase == "offer":
        return [show.Gesture(seat, f"offer {card}", card, secret=True) for card in hand if seat not in seen.chosen]
    if state.phase in ("race", "stall"):
        piles = {f"pile-{pile}": str(pile) for pile in reach}
        return [show.Gesture(seat, f"play {card} {{target}}", card, piles) for card in hand]
    return []
