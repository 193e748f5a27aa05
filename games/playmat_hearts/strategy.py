"""What guides the bots: the points so far, and the trouble that a hand still holds."""

from __future__ import annotations

import itertools

import playmat
from playmat import Action, Rules, State
from playmat.scene import PlayingCard
from playmat_hearts.deal import Pass, cards_to_pass, passable
from playmat_hearts.table import QUEEN_OF_SPADES, Table, face_value

_POINTS_PER_RANK = 0.15
"""A high card tends to take points later: about this many for each rank above an eight."""
_SHARE_KEPT = 0.35
"""About this share of a card's points falls to whoever still holds it."""


def _trouble(card: PlayingCard, is_queen_out: bool, rules: Rules) -> float:
    """Returns about how many points the card will cost its holder."""
    value = face_value(card)
    trouble: float = _POINTS_PER_RANK * (value - 8)
    if value > 8:
        trouble += _SHARE_KEPT * rules.card_points(card)
    if is_queen_out and card.suit == "spades" and value > face_value(QUEEN_OF_SPADES):
        trouble += _SHARE_KEPT * rules.card_points(QUEEN_OF_SPADES) / 2
    return trouble


@playmat.rule
def evaluate(state: State[Table], seat: int, rules: Rules) -> float:
    """Returns by how much the seat expects to do better than the others do on average."""
    table = state.table
    expected = [float(score) for score in rules.scores(state)]
    if state.phase == "play":
        is_queen_out = any(QUEEN_OF_SPADES in hand for hand in table.hands)
        for other in range(state.seats):
            expected[other] += sum(map(rules.card_points, table.taken[other]))
            expected[other] += sum(_trouble(card, is_queen_out, rules) for card in table.hands[other])
    own = expected.pop(seat)
    lead = sum(expected) / len(expected) - own
    return max(-1000, min(1000, lead if rules.lowest_wins() else -lead))


@playmat.rule
def promising(state: State[Table], seat: int, rules: Rules) -> list[Action]:
    """Names the ways to pass the most troublesome cards. In a trick there are few enough plays to try them all."""
    if state.phase != "pass":
        return []
    count = cards_to_pass(state, rules)
    worst_first = sorted(
        passable(state, seat, rules), key=lambda card: _trouble(card, True, rules), reverse=rules.lowest_wins()
    )
    return [Pass(cards) for cards in itertools.combinations(worst_first[: count + 1], count)]
