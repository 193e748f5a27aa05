"""Crazy Eights for two, with secret hands and no `evaluate`. A player may draw whenever there is a stock."""

from typing import Any, NamedTuple

import attrs

import playmat

SUITS = "CDHS"
DECK = [rank + suit for suit in SUITS for rank in "A23456789TJQK"]


class Table(NamedTuple):
    hands: tuple[tuple[str, ...], ...]
    stock: tuple[str, ...]
    top: str
    suit: str
    passes: int = 0


@attrs.frozen
class Options:
    free_draw: bool = playmat.option(True, "A player may draw while holding a card that fits")
    draw_ends_turn: bool = playmat.option(True, "After drawing one card it is the other player's turn")


def _with_hand(table: Table, seat: int, hand: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return (hand, table.hands[1]) if seat == 0 else (table.hands[0], hand)


@attrs.frozen
class Play(playmat.Action):
    card: str
    suit: str

    def apply(self, step: playmat.Step[Table], seat: int) -> None:
        hand = tuple(card for card in step.table.hands[seat] if card != self.card)
        step.table = Table(_with_hand(step.table, seat, hand), step.table.stock, self.card, self.suit)
        if not hand:
            step.end([seat], "out")
        step.next_turn()


@attrs.frozen
class Draw(playmat.Action):
    def apply(self, step: playmat.Step[Table], seat: int, options: Options) -> None:
        hands, stock, top, suit, _ = table = step.table
        step.table = Table(_with_hand(table, seat, (*hands[seat], stock[0])), stock[1:], top, suit)
        if options.draw_ends_turn:
            step.next_turn()


@attrs.frozen
class Pass(playmat.Action):
    def apply(self, step: playmat.Step[Table]) -> None:
        step.table = step.table._replace(passes=step.table.passes + 1)
        if step.table.passes == 2:
            sizes = [len(hand) for hand in step.table.hands]
            step.end([seat for seat in (0, 1) if sizes[seat] == min(sizes)], "blocked")
        step.next_turn()


game = playmat.Game("crazy-eights", players=2, secrets=True, options=Options, actions=[Play, Draw, Pass])


@playmat.rule
def set_up(step: playmat.Step[Table]) -> Table:
    deck = step.random.shuffled(DECK)
    return Table((deck[:7], deck[7:14]), deck[15:], deck[14], deck[14][1])


@playmat.rule
def actions(state: playmat.State[Table], seat: int, options: Options) -> list[playmat.Action]:
    hands, stock, top, suit, _ = state.table
    listed: list[playmat.Action] = []
    for card in hands[seat]:
        if card[0] == "8":
            listed += [Play(card, named) for named in SUITS]
        elif card[0] == top[0] or card[1] == suit:
            listed.append(Play(card, card[1]))
    if stock and (options.free_draw or not listed):
        listed.append(Draw())
    if not listed:
        return [Pass()]
    return listed


@playmat.rule
def view(state: playmat.State[Table], seat: int) -> dict[str, Any]:
    hands, _, top, suit, _ = state.table
    return {"hand": list(hands[seat]), "sizes": [len(hand) for hand in hands], "top": top, "suit": suit}


@playmat.rule
def disguise(step: playmat.Step[Table], seat: int) -> None:
    table = step.table
    held = len(table.hands[1 - seat])
    unseen = step.random.shuffled(sorted(table.hands[1 - seat] + table.stock))
    step.table = table._replace(hands=_with_hand(table, 1 - seat, unseen[:held]), stock=unseen[held:])
