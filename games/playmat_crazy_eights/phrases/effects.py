"""What a house rule can do in Crazy Eights. Once a player has gone out, no cards pass from hand to hand."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import Rules, Step, counted, listed, who
from playmat_crazy_eights.effects import ask, draw_cards, skip_players, swap_hands
from playmat_crazy_eights.phrases.declaration import phrases
from playmat_crazy_eights.table import Cards, Question, Table

Seats = Sequence[int]


@phrases.then(
    "{players=the next player} [draws|draw] {number:1..10=2} [card|cards]",
    "{players} [takes|take] {number} [card|cards]",
    "{players} [picks|pick] up {number} [card|cards]",
)
def draws_cards(step: Step[Table], players: Seats, number: int, rules: Rules) -> str | bool:
    drawn = {seat: draw_cards(step, seat, number, rules) for seat in players}
    if set(drawn.values()) == {number}:
        return True
    return listed(f"{who(seat)} drew {counted(count, 'card')}" for seat, count in drawn.items())


@phrases.then("{players=the next player} [picks|pick] up the pile", "{players} [takes|take] the pile")
def takes_the_pile(step: Step[Table], players: Seats) -> bool:
    """The top card stays. Several players share the rest."""
    table = step.table
    covered = table.pile[:-1]
    for index, seat in enumerate(players):
        table = table.with_hand(seat, table.hands[seat] + covered[index :: len(players)])
    step.table = table._replace(pile=table.pile[-1:])
    return bool(covered)


@phrases.then("the next {number:2..5} players miss a turn", "the next {number} players [are skipped|sit out]")
def several_miss(step: Step[Table], seat: int, number: int, rules: Rules) -> str | bool:
    """With too few players for that, all the others miss one turn."""
    if seat != step.turn:
        return False
    skipped = skip_players(step, min(number, step.seats - 1), rules)
    return f"no turn for {listed(map(who, skipped))}"


@phrases.then("they name a suit", "they change the suit", "they choose a suit")
def names_a_suit(step: Step[Table], seat: int) -> str | bool:
    return ask(step, seat, Question("suit")) and f"{who(seat)} may name a suit"


@phrases.then("they demand a rank", "they name a rank", "they choose a rank")
def demands_a_rank(step: Step[Table], seat: int) -> str | bool:
    return ask(step, seat, Question("rank")) and f"{who(seat)} may demand a rank"


@phrases.then("the suit changes to {suit=hearts}")
def suit_changes(step: Step[Table], suit: str) -> None:
    step.table = step.table._replace(named_suit=suit)


@phrases.then("they swap hands with a player of their choice", "they [swap|trade] hands with any player")
def swaps_with_chosen(step: Step[Table], seat: int) -> str | bool:
    return ask(step, seat, Question("swap")) and f"{who(seat)} must swap hands with somebody"


@phrases.then("a player of their choice draws {number:1..10=2} [card|cards]")
def chosen_draws(step: Step[Table], seat: int, number: int) -> str | bool:
    return ask(step, seat, Question("draw", number)) and f"{who(seat)} may choose who draws {counted(number, 'card')}"


@phrases.then("{players} [swaps|swap] hands with {others:players=the next player}")
def swaps_with(step: Step[Table], players: Seats, others: Seats) -> bool:
    """It takes one player on each side."""
    if step.table.is_finished or len(players) > 1 or len(others) > 1 or players == others:
        return False
    swap_hands(step, players[0], others[0])
    return True


@phrases.then("everybody passes their hand on", "every hand moves round one place", "the players swap hands")
def hands_go_round(step: Step[Table], rules: Rules) -> bool:
    """The hands go in the direction of play."""
    table = step.table
    takers = [rules.next_player(step.state, seat) for seat in range(step.seats)]
    if table.is_finished or len(set(takers)) < step.seats:
        return False
    step.table = table._replace(hands=tuple(table.hands[takers.index(seat)] for seat in range(step.seats)))
    return True


def _spare_cards(step: Step[Table], seat: int, number: int) -> Cards:
    """Takes up to that many cards from the seat's hand by chance, but never its last."""
    hand = step.table.hands[seat]
    cards: Cards = step.random.shuffled(hand)[1 : number + 1]
    step.table = step.table.without(seat, cards)
    return cards


@phrases.then("{players} [gives|give] {number:1..5} [card|cards] to {takers:players=the next player}")
def gives(step: Step[Table], players: Seats, number: int, takers: Seats) -> str | bool:
    if step.table.is_finished:
        return False
    reports = []
    for giver in players:
        for taker in takers:
            cards = _spare_cards(step, giver, number) if giver != taker else ()
            if cards:
                step.table = step.table.with_hand(taker, step.table.hands[taker] + cards)
                reports.append(f"{who(giver)} gave {who(taker)} {counted(len(cards), 'card')}")
    return listed(reports) if reports else False


@phrases.then(
    "{players} [throws|throw] away {number:1..5} [card|cards]", "{players} [discards|discard] {number} [card|cards]"
)
def throws_away(step: Step[Table], players: Seats, number: int) -> str | bool:
    """The cards go under the stock, unseen."""
    reports = []
    for seat in players:
        if cards := _spare_cards(step, seat, number):
            step.table = step.table._replace(stock=cards + step.table.stock)
            reports.append(f"{who(seat)} threw away {counted(len(cards), 'card')}")
    return listed(reports) if reports else False


@phrases.then("{players} [gets|get] a new hand")
def new_hand(step: Step[Table], players: Seats, rules: Rules) -> None:
    """The old hand goes under the stock."""
    for seat in players:
        hand = step.table.hands[seat]
        step.table = step.table.with_hand(seat, ())._replace(stock=hand + step.table.stock)
        draw_cards(step, seat, len(hand), rules)
