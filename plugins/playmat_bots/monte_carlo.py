"""Monte Carlo tree search, which needs no help from a game and copes with chance and secrets.

Each round draws a state that the bot cannot tell from the real one, walks down the tree, and ends with a playout.
Where nothing is hidden or left to chance, it proves wins and losses. Where everybody acts at once, each seat has one
node for its choice whatever the others chose (decoupled UCT), so that no seat answers a choice that it cannot see.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import attrs

from playmat import Action
from playmat_bots.explorer import Explorer, Search, Shares, key_of
from playmat_bots.playouts import Playouts
from playmat_bots.policy import Weights, softmax

_EXPLORATION = 0.3
"""How much a little-tried action is preferred to a good one, as in UCT."""
_POLICY_BONUS = 0.5
"""How much an action is preferred that the playouts have learned to make, as in PUCT."""
_RAVE_VISITS = 20
"""An action also gets credit when it is made later in a round (RAVE). That counts for this many visits."""
_UNVISITED_BONUS = 20
"""This is large enough for every action to be tried once before any is tried again."""
_MOST_EDGES = 256
_ROUNDS_BETWEEN_CHECKS = 32
_STEPS_BETWEEN_YIELDS = 8


@attrs.define(eq=False)
class _Edge:
    """An action in one position of the tree. Its wins are those of the side that makes it."""

    action: Action
    weights: Weights
    times_legal: int = 0
    """This differs between the edges of a node, since what is legal depends on the hidden cards."""
    visits: int = 0
    wins: float = 0
    rave_visits: int = 0
    rave_wins: float = 0
    proof: Shares | None = None
    """How the game ends after this action with best play, once that is known."""
    children: dict[Hashable, _Node] = attrs.Factory(dict)

    def priority(self, side: int, probability: float) -> float:
        """Returns how much the edge deserves the next visit. `probability` is the playout policy's."""
        if self.proof is not None:
            return self.proof[side] or -1  # A proven loss comes last of all.
        rave_mean = (self.rave_wins + 0.5) / (self.rave_visits + 1)
        if not self.visits:
            return _UNVISITED_BONUS + rave_mean + _POLICY_BONUS * probability
        mean = (self.wins + _RAVE_VISITS * rave_mean) / (self.visits + _RAVE_VISITS)
        policy_bonus = _POLICY_BONUS * probability * math.sqrt(self.times_legal) / (1 + self.visits)
        return mean + policy_bonus + _EXPLORATION * math.sqrt(math.log(self.times_legal) / self.visits)


_Node = dict[Hashable, _Edge]
"""A position of the tree: its edges, by the keys of their actions."""


class _Visit(NamedTuple):
    node: _Node
    edge: _Edge
    seat: int


class MonteCarlo:
    def __init__(self, explorer: Explorer, playouts: Playouts, candidates: Sequence[Action]) -> None:
        self._explorer = explorer
        self._candidates = candidates
        self._policy = playouts.policy
        self._playouts = playouts
        self._root: _Node = {}
        self._next_choosers: dict[tuple[int, int], _Node] = {}
        """By the `id` of a node for a secret choice and by a seat: the node in which that seat chooses next."""

    def best(self, positions: int) -> Search[Action]:
        """Returns the best action that it finds in about that many positions."""
        explorer = self._explorer
        rounds = 0
        while rounds == 0 or explorer.positions_tried < positions:
            yield from self._play_round()
            rounds += 1
            if _proof_of(self._root, explorer.own_side):
                break
            if rounds % _ROUNDS_BETWEEN_CHECKS == 0:
                rounds_left = rounds * (positions / explorer.positions_tried - 1)
                if self._lead_is_safe(rounds_left):
                    break
        return max(self._root.values(), key=self._final_rank).action

    def _lead_is_safe(self, rounds_left: float) -> bool:
        """Whether no action can catch up with the most visited one."""
        visits = sorted((edge.visits for edge in self._root.values()), reverse=True)
        return len(visits) > 1 and visits[0] - visits[1] > rounds_left

    def _final_rank(self, edge: _Edge) -> tuple[float, ...]:
        """A proven win ranks highest and a proven loss lowest. The rest rank by their visits."""
        side = self._explorer.own_side
        proven_share = edge.proof[side] if edge.proof and edge.proof[side] in (0, 1) else 0.5
        return proven_share, edge.visits, edge.wins

    def _play_round(self) -> Search[None]:
        explorer, sight = self._explorer, self._explorer.sight
        state = sight.sample()
        assert state is not None
        node, seat, actions = self._root, sight.seat, self._candidates
        has_secrets = sight.state is None
        # A result is a proof only if the way to it has no secret, no chance and no action that was left out.
        can_prove = not has_secrets
        path: list[_Visit] = []
        playout: list[tuple[int, Action]] = []
        secret_choices: list[Hashable] = []
        while True:
            edge = self._select(node, actions, seat)
            path.append(_Visit(node, edge, seat))
            can_prove = can_prove and len(actions) <= _MOST_EDGES and not state.choosers
            after = explorer.state_after(state, seat, edge.action)
            if after is None or edge.proof is not None:
                shares = edge.proof or [0.0] * len(explorer.sides)
                break
            can_prove = can_prove and after.luck == state.luck
            is_secret = after.choice_of(seat) is not None
            state, seat, actions = explorer.next_choice(after)
            if is_secret and actions:
                secret_choices.append(key_of(edge.action))
                node = self._next_choosers.setdefault((id(node), seat), {})
                continue
            if not edge.visits or not actions:
                states, playout = yield from self._playouts.play((state, seat, actions))
                shares = self._playouts.learn_from(states[-1])
                edge.proof = shares if can_prove and state.result else None
                break

            # Each outcome of chance gets a node of its own, unless secrets keep the players from seeing it.
            outcome = None if has_secrets or can_prove else key_of(state.table)
            node = edge.children.setdefault((seat, outcome, *secret_choices), {})
            secret_choices.clear()
            if len(path) % _STEPS_BETWEEN_YIELDS == 0:
                yield
        self._back_up(path, playout, shares)
        yield

    def _select(self, node: _Node, actions: Sequence[Action], seat: int) -> _Edge:
        """Returns the edge to follow from a node. Legal actions that the node has not met get new edges."""
        if not node:
            actions = list(self._explorer.sample(actions, _MOST_EDGES))
        elif len(actions) > _MOST_EDGES:
            actions = [edge.action for edge in node.values()]
        edges = []
        for action in actions:
            key = key_of(action)
            edge = node.get(key)
            if edge is None:
                edge = node[key] = _Edge(action, self._policy.weights(seat, action))
            edge.times_legal += 1
            edges.append(edge)
        side = self._explorer.side_of[seat]
        probabilities = softmax([edge.weights for edge in edges])
        priorities = [edge.priority(side, probability) for edge, probability in zip(edges, probabilities, strict=True)]
        return edges[priorities.index(max(priorities))]

    def _back_up(self, path: list[_Visit], playout: list[tuple[int, Action]], shares: Shares) -> None:
        """Credits a round's result to the edges on its path, and passes a proof up as far as it holds."""
        made_later: dict[int, set[Hashable]] = {seat: set() for seat in self._explorer.side_of}
        for seat, action in playout:
            made_later[seat].add(key_of(action))
        proof = path[-1].edge.proof
        for node, edge, seat in reversed(path):
            side = self._explorer.side_of[seat]
            edge.visits += 1
            edge.wins += shares[side]
            made_later[seat].add(key_of(edge.action))
            for key in made_later[seat] & node.keys():
                node[key].rave_visits += 1
                node[key].rave_wins += shares[side]
            if proof is not None:
                # The node is judged without this new proof, which counts for it from its next visit.
                node_proof = _proof_of(node, side)
                edge.proof = proof
                proof = node_proof


def _proof_of(node: _Node, side: int) -> Shares | None:
    """Returns how the game ends from a node, if the side to move has a sure win or all its actions are proven."""
    proofs = [edge.proof for edge in node.values() if edge.proof is not None]
    if not proofs:
        return None
    best = max(proofs, key=lambda shares: shares[side])
    return best if best[side] == 1 or len(proofs) == len(node) else None
