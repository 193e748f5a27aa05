"""Crazy Eights, with art of its own and a plain row of places for each hand."""

from typing import NamedTuple

import attrs

import playmat
from playmat.scene import Badge, Card, Colour, Face, Gesture, Glyph, Hand, Pile, Scene

RED, BLACK = Colour("red", (210, 40, 50), (255, 0, 0)), Colour("black", (30, 30, 40), (0, 0, 255), 1)
SUITS = {
    "c": (
        Glyph("club", (((0, -1), (0.9, 0.3), (0.2, 0.3), (0.4, 1), (-0.4, 1), (-0.2, 0.3), (-0.9, 0.3)),), "♣"),
        BLACK,
    ),
    "d": (Glyph("diamond", (((0, -1), (0.7, 0), (0, 1), (-0.7, 0)),), "♦", "blink"), RED),
    "h": (Glyph("heart", (((0, -0.4), (0.5, -0.9), (1, -0.3), (0, 1), (-1, -0.3), (-0.5, -0.9)),), "♥"), RED),
    "s": (Glyph("spade", (((0, -1), (0.9, 0.7), (-0.9, 0.7)),), "♠", "blink"), BLACK),
}
DECK = [f"{rank}{suit}" for suit in SUITS for rank in range(1, 14)]
PLACES = 16


class Table(NamedTuple):
    hands: tuple
    stock: tuple
    top: str
    suit: str


def playable(table, seat):
    return [card for card in table.hands[seat] if card[-1] == table.suit or card[:-1] in ("8", table.top[:-1])]


def can_draw(table, seat):
    return bool(table.stock) and len(table.hands[seat]) < PLACES


def with_hand(table, seat, hand):
    return table._replace(hands=(*table.hands[:seat], tuple(hand), *table.hands[seat + 1 :]))


@attrs.frozen
class Play(playmat.Action):
    card: str
    suit: str

    def apply(self, step, seat):
        table = with_hand(step.table, seat, (card for card in step.table.hands[seat] if card != self.card))
        step.table = table._replace(top=self.card, suit=self.suit)
        step.next_turn()


@attrs.frozen
class Draw(playmat.Action):
    def allowed(self, state, seat):
        return can_draw(state.table, seat)

    def apply(self, step, seat):
        table = step.table
        step.table = with_hand(table, seat, (*table.hands[seat], table.stock[0]))._replace(stock=table.stock[1:])


@attrs.frozen
class Pass(playmat.Action):
    def allowed(self, state, seat):
        return not (can_draw(state.table, seat) or playable(state.table, seat))

    def apply(self, step):
        step.next_turn()


game = playmat.Game("old-eights", players=[2, 3, 4], secrets=True, actions=[Play, Draw, Pass])


@playmat.rule
def set_up(step):
    deck = step.random.shuffled(DECK)
    hands = tuple(deck[5 * seat : 5 * seat + 5] for seat in range(step.seats))
    return Table(hands, deck[5 * step.seats : -1], deck[-1], deck[-1][-1])


@playmat.rule
def actions(state, seat):
    return [
        Play(card, suit) for card in playable(state.table, seat) for suit in (SUITS if card[:-1] == "8" else card[-1])
    ]


@playmat.rule
def outcome(state):
    table, fewest = state.table, min(map(len, state.table.hands))
    if fewest and any(can_draw(table, seat) or playable(table, seat) for seat in range(state.seats)):
        return None
    return playmat.Result([seat for seat, hand in enumerate(table.hands) if len(hand) == fewest], "fewest")


@playmat.rule
def view(state, seat):
    return {"hand": list(state.table.hands[seat]), "top": state.table.top, "suit": state.table.suit}


@playmat.rule
def disguise(step, seat):
    table = step.table
    others = [card for one, hand in enumerate(table.hands) if one != seat for card in hand]
    cards = iter(step.random.shuffled([*others, *table.stock]))
    hands = tuple(hand if one == seat else tuple(next(cards) for _ in hand) for one, hand in enumerate(table.hands))
    step.table = table._replace(hands=hands, stock=tuple(cards))


def face_up(card):
    return Card(card, Face(*SUITS[card[-1]], int(card[:-1])))


@playmat.rule
def scene(state, viewer):
    table = state.table
    things = [
        Pile("stock", (-0.7, 0), len(table.stock), (Card("back"),)),
        Pile("pile", (0.7, 0), 1, (face_up(table.top),)),
    ]
    badges = []
    for seat, hand in enumerate(table.hands):
        y = (2.2, -2.2, -4.8, -7.4)[(seat - (viewer or 0)) % state.seats]
        cards = [face_up(card) if seat == viewer else Card(f"back-{seat}-{n}") for n, card in enumerate(hand)]
        places = tuple((1.1 * (n - (PLACES - 1) / 2), y) for n in range(PLACES))
        things.append(Hand(f"hand-{seat}", seat, places, (*cards, *[None] * (PLACES - len(cards)))))
        badges.append(Badge(seat, f"{len(hand)} cards", at=(0, y + (1.25 if y > 0 else -1.25))))
    # A click plays an eight in its own suit, and there is no gesture for the other suits, or to draw or pass.
    held = table.hands[viewer] if viewer == state.turn else ()
    gestures = tuple(Gesture(viewer, f"play {card} {card[-1]}", card) for card in held)
    return Scene(tuple(things), gestures, tuple(badges), prompt=f"Follow {SUITS[table.suit][0].name}s")
