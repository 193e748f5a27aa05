"""Blink's standing rules: what fits, how many cards are held, and when the game ends."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playmat import Rules, State, Step, This
from playmat_blink.cards import Card
from playmat_blink.deal import with_head_start
from playmat_blink.effects import end_on_fewest_cards, start_clock
from playmat_blink.matching import Way
from playmat_blink.phrases.declaration import phrases
from playmat_blink.phrases.patterns import Pattern
from playmat_blink.table import Table

# What fits


def match_text(this: This, result: str) -> str:
    """The prompt shows the sentence itself."""
    return f"{result}. {this.text.removesuffix('.')}"


@phrases.rule(
    "{cards=stars} go on anything",
    "{cards} [is|are] wild",
    "{cards} goes on anything",
    hook="matches",
    also=[match_text],
)
def wild(card: Card, cards: Pattern, result: bool) -> bool:
    return result or card in cards


@phrases.rule("Anything goes on {cards=fives}", "Any card goes on {cards}", hook="matches", also=[match_text])
def open_to_all(top: Card, cards: Pattern, result: bool) -> bool:
    return result or top in cards


@phrases.rule(
    "{cards=red cards} may be played on {tops:cards=yellow cards}",
    "{cards} [goes|go] on {tops}",
    "{cards} can be played on {tops}",
    hook="matches",
    also=[match_text],
)
def goes_on(card: Card, top: Card, cards: Pattern, tops: Pattern, result: bool) -> bool:
    return result or (card in cards and top in tops)


@phrases.rule("{player} may play {cards=stars} on anything", hook="matches", also=[match_text])
def wild_for_one(seat: int, card: Card, player: int | None, cards: Pattern, result: bool) -> bool:
    return result or (seat == player and card in cards)


@phrases.rule(
    "{cards=red cards} may not be played on {tops:cards=blue cards}",
    "{cards} [cannot|can't] be played on {tops}",
    "{cards} [may not|cannot] go on {tops}",
    "{cards} can't go on {tops}",
    hook="matches",
    also=[match_text],
    forbids=True,
)
def ban(card: Card, top: Card, cards: Pattern, tops: Pattern, result: bool) -> bool:
    return result and not (card in cards and top in tops)


@phrases.rule("{cards=red cards} may not be played on {banned:pile}", hook="matches", also=[match_text], forbids=True)
def ban_on_pile(card: Card, pile: int | None, cards: Pattern, banned: int, result: bool) -> bool:
    return result and not (pile == banned and card in cards)


def _one_way(likeness: str) -> list[Way]:
    return [Way.same(likeness)]


@phrases.rule(
    "Cards match only by {likeness=shape}",
    "Only {likeness} counts",
    hook="matches",
    also={"ways_to_match": _one_way},
    like="matching",
)
def only_by(card: Card, top: Card, likeness: str) -> bool:
    return bool(getattr(card, likeness) == getattr(top, likeness))


@phrases.rule("{player} may not match by {likeness=colour}", hook="matches", also=[match_text], forbids=True)
def not_by_for_one(seat: int, card: Card, top: Card, player: int | None, likeness: str, result: bool) -> bool:
    """A card that shares nothing with the top card fits by some other rule, and is left alone."""
    shared = [name for name in ("colour", "shape", "count") if getattr(card, name) == getattr(top, name)]
    return result and not (seat == player and shared == [likeness])


# The deal


@phrases.rule(
    "Everybody holds {number:1..8=4} [card|cards]",
    "Everybody has {number} [card|cards]",
    "Each player holds {number} [card|cards]",
    hook="hand_size",
)
def everybody_holds(number: int) -> int:
    return number


@phrases.rule("{player} [holds|hold] {number:1..8=5} [card|cards]", hook="hand_size", sets="hand of {player}")
def one_holds(seat: int, player: int | None, number: int, result: int) -> int:
    return number if seat == player else result


@phrases.rule(
    "{player} [starts|start] with {number:1..25=10} fewer [card|cards]", hook="shares", sets="share of {player}"
)
def head_start(player: int | None, number: int, result: Sequence[int]) -> Sequence[int]:
    return result if player is None else with_head_start(result, player, number)


@phrases.rule("Everybody is dealt {number:5..30=15} cards", "Everybody starts with {number} cards", hook="shares")
def everybody_is_dealt(seats: int, number: int) -> list[int]:
    return [number] * seats


@phrases.rule("{cards=brown cards} are left out", "There are no {cards}", hook="deck")
def left_out(cards: Pattern, result: Sequence[Card]) -> list[Card]:
    return [card for card in result if card not in cards]


# The end


def on_timer(step: Step[Table], timer: str, this: This, rules: Rules) -> None:
    if timer == this.name:
        end_on_fewest_cards(step, rules)


def note(state: State[Table], time: int, this: This) -> str | None:
    left = state.time_left(this.name)
    return None if left is None else f"Seconds left: {math.ceil(min(left, time) / 1000)}"


def instructions(result: str) -> str:
    return f"{result} If time runs out, the fewest cards win."


@phrases.rule(
    "The game ends after {time:5s..60m=2m}",
    "The game lasts {time}",
    hook="on_start",
    also=[on_timer, note, instructions],
    sets="time limit",
    like="sixty-seconds",
    needs_people=True,
)
def time_limit(step: Step[Table], time: int, this: This) -> None:
    start_clock(step, this.name, time)


def _late_start(step: Step[Table], player: int | None, time: int, this: This) -> None:
    if player is not None:
        start_clock(step, this.name, time)


@phrases.rule(
    "{player} [starts|start] {time:1s..1m=5s} late",
    hook="must_wait",
    also={"on_start": _late_start},
    sets="start of {player}",
)
def starts_late(state: State[Table], seat: int, player: int | None, this: This) -> str | None:
    if seat == player and state.time_left(this.name) is not None:
        return "giving the others a head start"
    return None
