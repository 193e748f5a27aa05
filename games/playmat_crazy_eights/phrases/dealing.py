"""Standing rules for the deal, the first card and the scores."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import Rules, Step
from playmat.scene import PlayingCard
from playmat_crazy_eights.events import Played
from playmat_crazy_eights.phrases.declaration import Pattern, phrases
from playmat_crazy_eights.table import Table, Turn


@phrases.rule(
    "Everybody is dealt {number:1..20=8} [card|cards]",
    "Everybody starts with {number} [card|cards]",
    "Each player starts with {number} [card|cards]",
    "Each player is dealt {number} [card|cards]",
    hook="cards_dealt",
)
def everybody_is_dealt(number: int) -> int:
    return number


@phrases.rule(
    "{player} [is|are] dealt {number:1..20=4} [card|cards]",
    "{player} [starts|start] with {number} [card|cards]",
    hook="cards_dealt",
    sets="hand of {player}",
)
def one_is_dealt(seat: int, player: int | None, number: int, result: int) -> int:
    return number if seat == player else result


@phrases.rule("The game is played with {number:2..3} decks", "Use {number} decks", hook="deck", sets="decks")
def decks(number: int, result: Sequence[PlayingCard]) -> list[PlayingCard]:
    return [*result] * number


@phrases.rule("{cards=picture cards} [is|are] left out", "There are no {cards}", hook="deck")
def left_out(cards: Pattern, result: Sequence[PlayingCard]) -> list[PlayingCard]:
    return [card for card in result if card not in cards]


@phrases.rule("Any card may start the pile", hook="may_start_pile")
def any_start() -> bool:
    return True


@phrases.rule("{cards=twos} may not start the pile", hook="may_start_pile", forbids=True)
def may_not_start(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    return result and card not in cards


@phrases.rule("A power card may not start the pile", hook="may_start_pile", forbids=True)
def no_power_start(card: PlayingCard, rules: Rules, result: bool) -> bool:
    return result and not rules.is_power_card(card)


@phrases.rule(
    "The dealer keeps any power cards that are turned up at the start",
    "The dealer keeps any power cards turned up at the start",
    hook="keeper",
    also={"may_start_pile": no_power_start},
    forbids=True,
)
def dealer_keeps(seats: int) -> int:
    return seats - 1


# It `forbids` so as to come after any rule that says who goes first.
@phrases.rule(
    "The first card counts as played by the dealer", "The first card takes effect", hook="on_start", forbids=True
)
def first_card_counts(step: Step[Table], rules: Rules) -> None:
    dealer = next((seat for seat in range(step.seats) if rules.next_player(step.state, seat) == step.turn), 0)
    step.turn = dealer
    step.table = step.table._replace(turn=Turn(is_over=True))
    step.emit(Played(dealer, step.table.top, covered=None))


@phrases.rule(
    "{cards=aces} left in a hand [costs|cost] {number:0..100=15} [point|points]",
    "{cards} [costs|cost] {number} [point|points]",
    "{cards} [scores|score] {number} [point|points]",
    "{cards} [scores|score] {number}",
    "{cards} [is|are] worth {number} [point|points]",
    hook="card_points",
    sets="points of {cards}",
)
def cost(card: PlayingCard, cards: Pattern, number: int, result: int) -> int:
    return number if card in cards else result
