"""Standing rules for what may be played: wild cards, matches, bans and the last card."""

from __future__ import annotations

from playmat import Action, Rules, State, This
from playmat.scene import PlayingCard
from playmat_crazy_eights.phrases.declaration import Likeness, Pattern, phrases
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import Play


def _reason(this: This) -> str:
    return this.text[0].lower() + this.text[1:].removesuffix(".")


# Wild cards


@phrases.rule("{cards=jacks} [is|are] wild too", "{cards} [is|are] wild", hook="is_wild")
def wild_too(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result or card in cards


@phrases.rule(
    "{cards=jacks} [is|are] wild instead of eights",
    "Only {cards} [is|are] wild",
    "{cards}, not eights, [changes|change] the suit",
    hook="is_wild",
)
def wild_instead(card: PlayingCard, cards: Pattern) -> bool:
    return card in cards


@phrases.rule("{cards=eights} [is|are] not wild", hook="is_wild", forbids=True)
def not_wild(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result and card not in cards


@phrases.rule("{cards=eights} [does|do] not change the suit", "{cards} [does|do] not name a suit", hook="names_suit")
def names_no_suit(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result and card not in cards


# What fits


@phrases.rule("{cards=aces} [goes|go] on anything", "{cards} may be played on anything", hook="fits")
def goes_on_anything(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result or card in cards


@phrases.rule("{player} may play {cards=picture cards} on anything", hook="fits")
def anything_for_one(seat: int, card: PlayingCard, player: int | None, cards: Pattern, result: bool) -> bool:
    return result or (seat == player and card in cards)


@phrases.rule("Anything goes on {cards=tens}", "Any card goes on {cards}", hook="fits")
def open_to_all(state: State[Table], cards: Pattern, result: bool) -> bool:
    return result or state.table.top in cards


@phrases.rule("{cards=sixes} may be played on {tops:cards=nines}", "{cards} [goes|go] on {tops}", hook="fits")
def goes_on(state: State[Table], card: PlayingCard, cards: Pattern, tops: Pattern, result: bool) -> bool:
    return result or (card in cards and state.table.top in tops)


@phrases.rule("A card of {likeness=the same colour} fits too", "Cards of {likeness} match too", hook="fits")
def fits_too(state: State[Table], card: PlayingCard, likeness: Likeness, result: bool) -> bool:
    table = state.table
    return result or likeness(card, PlayingCard(table.top.rank, table.suit))


@phrases.rule(
    "A player may go on with cards of {likeness=the next rank in the suit}",
    "A player may play several cards of {likeness}",
    hook="follows_on",
)
def goes_on_with(state: State[Table], card: PlayingCard, likeness: Likeness, result: bool) -> bool:
    return result or likeness(card, state.table.top)


@phrases.rule("After {first:card=a seven} a player may go on with cards of {likeness=the same suit}", hook="follows_on")
def goes_on_after(state: State[Table], card: PlayingCard, first: Pattern, likeness: Likeness, result: bool) -> bool:
    table = state.table
    return result or (not first.isdisjoint(table.pile[-table.turn.played :]) and likeness(card, table.top))


# Bans


@phrases.rule(
    "{cards=eights} may not be played on {tops:cards=eights}",
    "{cards} [cannot|can't] be played on {tops}",
    "{cards} [may not|cannot] go on {tops}",
    hook="veto",
)
def ban(state: State[Table], action: Action, cards: Pattern, tops: Pattern, this: This) -> str | None:
    is_banned = isinstance(action, Play) and action.card in cards and state.table.top in tops
    return _reason(this) if is_banned else None


@phrases.rule("{cards=eights} must follow suit or rank", "{cards} must match", hook="veto")
def must_match(state: State[Table], action: Action, cards: Pattern, this: This) -> str | None:
    if not isinstance(action, Play) or action.card not in cards:
        return None
    return None if action.card.suit == state.table.suit or action.card.rank == state.table.top.rank else _reason(this)


@phrases.rule("{cards=eights} may be played only when nothing else fits", hook="veto")
def last_resort(state: State[Table], seat: int, action: Action, cards: Pattern, this: This, rules: Rules) -> str | None:
    if not isinstance(action, Play) or action.card not in cards or state.table.owed_by(seat):
        return None
    others = (card for card in state.table.hands[seat] if card not in cards)
    return _reason(this) if any(rules.fits(state, seat, card) for card in others) else None


def _final_card(state: State[Table], seat: int, action: Action) -> PlayingCard | None:
    """Returns the card with which the action goes out, if it does."""
    return action.card if isinstance(action, Play) and len(state.table.hands[seat]) == 1 else None


@phrases.rule(
    "The last card may not be {card=an eight}",
    "The last card cannot be {card}",
    "Nobody may [finish|go out] with {card}",
    hook="veto",
)
def may_not_finish(state: State[Table], seat: int, action: Action, card: Pattern, this: This) -> str | None:
    return _reason(this) if _final_card(state, seat, action) in card else None


@phrases.rule("The last card may not be a power card", "The last card cannot be a power card", hook="veto")
def no_power_finish(state: State[Table], seat: int, action: Action, this: This, rules: Rules) -> str | None:
    final = _final_card(state, seat, action)
    return _reason(this) if final and rules.is_power_card(final) else None


@phrases.rule("The last card must be {card=an eight}", "You can only finish with {card}", hook="veto", sets="last card")
def must_finish(state: State[Table], seat: int, action: Action, card: Pattern, this: This) -> str | None:
    final = _final_card(state, seat, action)
    return _reason(this) if final and final not in card else None
