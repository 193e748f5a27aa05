"""One hand of Hearts for four, with no passing and no moon. It has scores, and gives a bot no other help."""

from typing import Any, NamedTuple

import attrs

import playmat
from playmat.scene import DECK, PlayingCard

Cards = tuple[PlayingCard, ...]


class Table(NamedTuple):
    hands: tuple[Cards, ...]
    trick: Cards = ()
    points: tuple[int, ...] = (0, 0, 0, 0)


def height(card: PlayingCard) -> int:
    return 14 if card.rank == 1 else card.rank


def cost(card: PlayingCard) -> int:
    if card.suit == "hearts":
        return 1
    return 13 if card == PlayingCard(12, "spades") else 0


@attrs.frozen
class Play(playmat.Action):
    card: PlayingCard

    def apply(self, step: playmat.Step[Table], seat: int) -> None:
        hands, trick, points = list(step.table.hands), (*step.table.trick, self.card), list(step.table.points)
        hands[seat] = tuple(card for card in hands[seat] if card != self.card)
        step.next_turn()
        if len(trick) == 4:
            highest = max((card for card in trick if card.suit == trick[0].suit), key=height)
            step.turn = (seat + 1 + trick.index(highest)) % 4
            points[step.turn] += sum(map(cost, trick))
            trick = ()
        step.table = Table(tuple(hands), trick, tuple(points))


game = playmat.Game("plain-hearts", players=4, secrets=True, actions=[Play])


@playmat.rule
def set_up(step: playmat.Step[Table]) -> Table:
    deck = step.random.shuffled(DECK)
    return Table(tuple(deck[seat::4] for seat in range(4)))


@playmat.rule
def actions(state: playmat.State[Table], seat: int) -> list[Play]:
    hand, trick = state.table.hands[seat], state.table.trick
    following = [card for card in hand if trick and card.suit == trick[0].suit]
    return [Play(card) for card in following or hand]


@playmat.rule
def scores(state: playmat.State[Table]) -> tuple[int, ...]:
    return state.table.points


@playmat.rule
def lowest_wins() -> bool:
    return True


@playmat.rule
def outcome(state: playmat.State[Table], rules: playmat.Rules) -> playmat.Result | None:
    return None if any(state.table.hands) else playmat.Result(rules.best_scorers(state), "fewest-points")


@playmat.rule
def view(state: playmat.State[Table], seat: int) -> dict[str, Any]:
    hands, trick, points = state.table
    return {"hand": [str(card) for card in hands[seat]], "trick": [str(card) for card in trick], "points": points}


@playmat.rule
def disguise(step: playmat.Step[Table], seat: int) -> None:
    hands = step.table.hands
    unseen = iter(step.random.shuffled(sorted(card for hand in hands if hand != hands[seat] for card in hand)))
    guessed = [hand if owner == seat else tuple(next(unseen) for _ in hand) for owner, hand in enumerate(hands)]
    step.table = step.table._replace(hands=tuple(guessed))
