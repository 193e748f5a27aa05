"""A game with a hand of 16, in which pointing at a card changes nothing."""

import attrs

import playmat
from playmat.scene import DECK, PlayingCard, card_table

HAND = DECK[::3][:16]


@attrs.frozen
class Point(playmat.Action):
    card: PlayingCard

    def apply(self, step):
        pass


game = playmat.Game("big-hand", players=2, actions=[Point])


@playmat.rule
def set_up(step):
    return 0


@playmat.rule
def actions(state):
    return [Point(card) for card in HAND]


@playmat.rule
def scene(state, viewer):
    return card_table(viewer, hands=[HAND, HAND], face_down={"stock": DECK}, action="point {card}")
