"""What guides the bots: few cards, and a wild one kept for when nothing else fits."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Action, Rules, State
from playmat_crazy_eights.calling import LastCard
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import MakeDraw, NameRank, NameSuit, Play, SwapWith

_WORTH_OF_A_WILD_CARD = 0.7
"""In cards. A wild card is nearly as good as one card fewer, since it saves a draw."""


@playmat.rule
def evaluate(state: State[Table], seat: int, rules: Rules) -> float:
    table = state.table
    burdens = [len(hand) - _WORTH_OF_A_WILD_CARD * sum(map(rules.is_wild, hand)) for hand in table.hands]
    if state.turn is not None:
        burdens[state.turn] += table.owed_by(state.turn)
    own = burdens.pop(seat)
    return float(max(-1000, min(1000, sum(burdens) / len(burdens) - own)))


@playmat.rule
def rule_of_thumb(state: State[Table], seat: int, actions: Sequence[Action], rules: Rules) -> Action | None:
    """Plays whenever it can, wild cards last, and steers towards the suit that it holds most of.

    It keeps cards of one rank together, since they change the suit, and likes a rank that others can hardly match.
    """
    hands, pile = state.table.hands, state.table.pile
    plain_cards = [card for card in hands[seat] if not rules.is_wild(card)]
    suits = [card.suit for card in plain_cards]
    ranks = [card.rank for card in plain_cards]

    def merit(action: Action) -> float:
        match action:
            case LastCard():
                return 1000
            case Play(card) if card in plain_cards:
                played = sum(other.rank == card.rank for other in pile)
                return 100 + suits.count(card.suit) - 1.5 * ranks.count(card.rank) + played
            case Play():
                return 1
            case NameSuit(suit):
                return suits.count(suit)
            case NameRank(rank):
                return ranks.count(rank)
            case SwapWith(other) | MakeDraw(other):
                return -len(hands[other])
        return 0

    return max(actions, key=merit)
