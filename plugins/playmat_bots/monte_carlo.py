"""Monte Carlo tree search, which needs no help from a game and copes with chance and secrets.

Each round draws a state that the bot cannot tell from the real one, walks down the tree, and plays on by habit.
Where nothing is hidden or left to chance, it proves wins and losses.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import attrs

from playmat import Action
from playmat_bots.explorer import Explorer, Shares, Thought, key_of
from playmat_bots.habits import Habits, Traits, chances_of
from playmat_bots.playouts import Playouts

_CURIOSITY = 0.3
"""How much a little-tried action is preferred to a good one."""
_HABIT = 0.5
"""How much an action is preferred that the playouts have learned to make, as in PUCT."""
_HEARSAY_VISITS = 20
"""An action also gets credit when it is made later in a round (RAVE). That counts for as many visits as this."""
_WIDEST = 256


@attrs.define(eq=False)
class _Edge:
    """An action in one position of the tree. Its wins are those of the side that makes it."""

    action: Action
    traits: Traits
    offers: int = 0
    """How often it was legal, which varies with the hidden cards."""
    visits: int = 0
    wins: float = 0
    later_visits: int = 0
    later_wins: float = 0
    is_sure: bool = False
    """It is known to take no chance."""
    proof: Shares | None = None
    children: dict[Hashable, _Node] = attrs.Factory(dict)

    def promise(self, side: int, chance: float) -> float:
        if self.proof is not None:
            return self.proof[side] or -1
        later = (self.later_wins + 0.5) / (self.later_visits + 1)
        if not self.visits:
            return 20 + later + _HABIT * chance
        mean = (self.wins + _HEARSAY_VISITS * later) / (self.visits + _HEARSAY_VISITS)
        habit = _HABIT * chance * math.sqrt(self.offers) / (1 + self.visits)
        return mean + habit + _CURIOSITY * math.sqrt(math.log(self.offers) / self.visits)


_Node = dict[Hashable, _Edge]


class _Visit(NamedTuple):
    node: _Node
    edge: _Edge
    seat: int


class MonteCarlo:
    def __init__(self, explorer: Explorer, has_evaluate: bool) -> None:
        self._explorer, self._habits = explorer, Habits(explorer)
        self._playouts = Playouts(explorer, self._habits, has_evaluate)
        self._root: _Node = {}

    def best(self, positions: int) -> Thought[Action]:
        explorer, edges, side = self._explorer, self._root.values(), self._explorer.side
        rounds = 0
        while not rounds or explorer.spent < positions:
            yield from self._round()
            rounds += 1
            if _proof(self._root, side):
                break
            if rounds % 32 == 0 and len(edges) > 1:
                *_, second, first = sorted(edge.visits for edge in edges)
                if first - second > rounds * (positions / explorer.spent - 1):
                    break  # Nothing can catch up.

        def rank(edge: _Edge) -> tuple[float, ...]:
            settled = edge.proof[side] if edge.proof and edge.proof[side] in (0, 1) else 0.5
            return settled, edge.visits, edge.wins

        return max(edges, key=rank).action

    def _round(self) -> Thought[None]:
        explorer, sight = self._explorer, self._explorer.sight
        state = sight.sample()
        assert state is not None
        node, seat, actions = self._root, sight.seat, sight.actions
        is_open = certain = sight.state is not None
        path: list[_Visit] = []
        played: list[tuple[int, Action]] = []
        while True:
            certain &= len(actions) <= _WIDEST
            edge = self._select(node, actions, seat)
            path.append(_Visit(node, edge, seat))
            if certain and not edge.visits:
                edge.is_sure = len(explorer.outcomes(state, seat, edge.action)) == 1
            certain &= edge.is_sure
            after = explorer.after(state, seat, edge.action)
            if after is None or edge.proof is not None:
                shares = edge.proof or [0.0] * len(explorer.sides)
                break
            state, seat, actions = explorer.choices(after)
            if not edge.visits or not actions:
                shares = yield from self._playouts.play(state, played)
                edge.proof = shares if certain and state.result else None
                break
            # What chance brought is there for all to see, unless the game has secrets.
            node = edge.children.setdefault((seat, key_of(state.table) if is_open and not certain else None), {})
            if len(path) % 8 == 0:
                yield
        self._learn(path, played, shares)
        yield

    def _select(self, node: _Node, actions: Sequence[Action], seat: int) -> _Edge:
        if not node:
            actions = list(self._explorer.some(actions, _WIDEST))
        elif len(actions) > _WIDEST:
            actions = [edge.action for edge in node.values()]
        edges = [
            node.get(key := key_of(action)) or node.setdefault(key, _Edge(action, self._habits.traits(seat, action)))
            for action in actions
        ]
        for edge in edges:
            edge.offers += 1
        side, chances = self._explorer.side_of[seat], chances_of([edge.traits for edge in edges])
        promises = [edge.promise(side, chance) for edge, chance in zip(edges, chances, strict=True)]
        return edges[promises.index(max(promises))]

    def _learn(self, path: list[_Visit], played: list[tuple[int, Action]], shares: Shares) -> None:
        later: dict[int, set[Hashable]] = {seat: set() for seat in self._explorer.side_of}
        for seat, action in played:
            later[seat].add(key_of(action))
        proof = path[-1].edge.proof
        for node, edge, seat in reversed(path):
            side = self._explorer.side_of[seat]
            edge.visits += 1
            edge.wins += shares[side]
            later[seat].add(key_of(edge.action))
            for key in later[seat] & node.keys():
                node[key].later_visits += 1
                node[key].later_wins += shares[side]
            if proof is not None:
                edge.proof, proof = proof, _proof(node, side)


def _proof(node: _Node, side: int) -> Shares | None:
    """How the game ends from here, if the side has a sure win or every one of its actions is settled."""
    proofs = [edge.proof for edge in node.values() if edge.proof is not None]
    best = max(proofs, key=lambda shares: shares[side], default=None)
    return best if best is not None and (best[side] == 1 or len(proofs) == len(node)) else None
