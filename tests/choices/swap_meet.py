"""A game with every kind of choice: pass three cards, ask a player for a card, or bid on steppers."""

import itertools

import attrs

import playmat
from playmat.scene import DECK, Choice, Pick, PlayingCard, Stepper, card_table

FACES = {"twos": 2, "threes": 3, "fours": 4}


@attrs.frozen
class Pass(playmat.Action):
    cards: tuple[PlayingCard, ...] = attrs.field(converter=lambda cards: tuple(sorted(cards)))

    def apply(self, step, seat):
        hands = list(step.table)
        hands[seat] = tuple(card for card in hands[seat] if card not in self.cards)
        hands[(seat + 1) % step.seats] += self.cards
        step.table = tuple(hands)
        step.next_turn()


@attrs.frozen
class Ask(playmat.Action):
    seat: int
    suit: str

    def apply(self, step):
        step.next_turn()


@attrs.frozen
class Bid(playmat.Action):
    count: int
    face: int

    def apply(self, step, seat):
        step.end([seat], "bid")


game = playmat.Game("swap-meet", players=[2, 3], secrets=True, actions=[Pass, Ask, Bid])


@playmat.rule
def set_up(step):
    return tuple(DECK[seat::4] for seat in range(step.seats))


@playmat.rule
def actions(state, seat):
    return [
        *(Pass(cards) for cards in itertools.combinations(state.table[seat], 3)),
        *(Ask(other, suit) for other in range(state.seats) if other != seat for suit in ("red", "black")),
        *(Bid(count, face) for count in (2, 3) for face in FACES.values()),
    ]


@playmat.rule
def view(state, seat):
    return {"hand": [str(card) for card in state.table[seat]]}


@playmat.rule
def disguise():
    pass


@playmat.rule
def scene(state, viewer):
    table = card_table(viewer, hands=state.table)
    if viewer != state.turn:
        return table
    others = {playmat.who(other): other for other in range(state.seats) if other != viewer}
    choices = [
        Choice(viewer, "pass {cards}", {"cards": Pick(state.table[viewer], 3)}),
        Choice(viewer, "ask {seat} {suit}", {"seat": Pick(others), "suit": Pick(["red", "black"])}),
        Choice(viewer, "bid {count} {face}", {"count": Stepper("Dice", range(1, 4)), "face": Stepper("Of", FACES)}),
    ]
    return attrs.evolve(table, choices=choices)
