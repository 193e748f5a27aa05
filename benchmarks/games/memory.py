"""Memory: turn up two of 24 cards. A pair is yours, and you go again. The table notes which cards have been seen."""

from typing import Any, NamedTuple

import attrs

import playmat

PAIRS = 12


class Table(NamedTuple):
    cards: tuple[int | None, ...]
    """The picture at each place, or `None` where a pair has been taken."""
    pairs: tuple[int, ...]
    seen: frozenset[int] = frozenset()
    first: int | None = None
    """The place that has been turned up in this turn."""


@attrs.frozen
class Flip(playmat.Action):
    place: int

    def apply(self, step: playmat.Step[Table], seat: int) -> None:
        cards, pairs, seen, first = step.table
        seen |= {self.place}
        if first is None:
            step.table = Table(cards, pairs, seen, self.place)
        elif cards[first] == cards[self.place]:
            left = tuple(None if card == cards[first] else card for card in cards)
            step.table = Table(left, tuple(count + (owner == seat) for owner, count in enumerate(pairs)), seen)
        else:
            step.table = Table(cards, pairs, seen)
            step.next_turn()


game = playmat.Game("memory", players=[2, 3, 4], secrets=True, actions=[Flip])
FLIPS = [Flip(place) for place in range(2 * PAIRS)]


@playmat.rule
def set_up(step: playmat.Step[Table]) -> Table:
    return Table(step.random.shuffled(2 * list(range(PAIRS))), (0,) * step.seats)


@playmat.rule
def actions(state: playmat.State[Table]) -> list[Flip]:
    table = state.table
    return [flip for flip in FLIPS if table.cards[flip.place] is not None and flip.place != table.first]


@playmat.rule
def scores(state: playmat.State[Table]) -> tuple[int, ...]:
    return state.table.pairs


@playmat.rule
def outcome(state: playmat.State[Table], rules: playmat.Rules) -> playmat.Result | None:
    return playmat.Result(rules.best_scorers(state), "most-pairs") if sum(state.table.pairs) == PAIRS else None


@playmat.rule
def view(state: playmat.State[Table]) -> dict[str, Any]:
    table = state.table
    cards = [card if place in table.seen else "?" for place, card in enumerate(table.cards)]
    return {"cards": cards, "first": table.first, "pairs": table.pairs}


@playmat.rule
def disguise(step: playmat.Step[Table]) -> None:
    cards, _, seen, _ = step.table
    unseen = iter(step.random.shuffled(sorted(card for place, card in enumerate(cards) if place not in seen)))
    guessed = tuple(card if place in seen else next(unseen) for place, card in enumerate(cards))
    step.table = step.table._replace(cards=guessed)
