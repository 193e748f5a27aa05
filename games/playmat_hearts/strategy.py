"""What guides the bots: the points so far, the trouble that a hand still holds, and how to keep out of it."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import playmat
from playmat import Action, Rules, State
from playmat.scene import PlayingCard
from playmat_hearts.deal import Pass, cards_to_pass, passable
from playmat_hearts.table import QUEEN_OF_SPADES, Table, face_value
from playmat_hearts.tricks import Play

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


@playmat.rule
def rule_of_thumb(state: State[Table], seat: int, actions: Sequence[Action], rules: Rules) -> Action | None:
    """Passes its worst cards, leads low, ducks when it can, and throws away its worst card when it cannot follow."""
    if state.phase == "pass":
        return promising(state, seat, rules)[0]
    plays = {action.card: action for action in actions if isinstance(action, Play)}
    if not plays:
        return None
    if not rules.lowest_wins():
        return plays[max(plays, key=face_value)]
    table = state.table
    if not table.trick:
        return plays[min(plays, key=lambda card: face_value(card) + _danger(card, table, rules))]

    led = table.trick[0][1].suit
    to_beat = max(rules.card_strength(card, led) for _, card in table.trick)
    if ducks := [card for card in plays if rules.card_strength(card, led) <= to_beat]:
        return plays[max(ducks, key=lambda card: face_value(card) + _danger(card, table, rules))]
    if len(table.trick) == state.seats - 1 or table.is_first_trick:
        # The trick is ours anyway, or it is harmless, so a high card can go with it.
        return plays[max(plays, key=lambda card: face_value(card) - rules.card_points(card))]
    return plays[min(plays, key=lambda card: face_value(card) + rules.card_points(card))]


def _danger(card: PlayingCard, table: Table, rules: Rules) -> float:
    """Returns the card's points, or half of the queen's for a spade that may yet catch her."""
    is_above_the_queen = card.suit == "spades" and face_value(card) > face_value(QUEEN_OF_SPADES)
    if is_above_the_queen and not any(QUEEN_OF_SPADES in cards for cards in table.taken):
        return float(rules.card_points(QUEEN_OF_SPADES) / 2)
    return float(rules.card_points(card))
