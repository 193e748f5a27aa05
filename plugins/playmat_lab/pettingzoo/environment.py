"""A match behind PettingZoo's agent-by-agent interface."""

from __future__ import annotations

import json
import operator
import secrets
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from playmat import Dice, Match, Refused, Rules, printable
from playmat_lab.pettingzoo.blind_spots import BlindSpots
from playmat_lab.pettingzoo.observation import Observation
from playmat_lab.pettingzoo.sizes import Sizes
from playmat_lab.pettingzoo.spaces import WAIT, Columns, Indices
from playmat_lab.pettingzoo.turn_taking import SeatsToAsk

_LARGEST = 1e6


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    def __init__(
        self, rules: Rules, position: dict[str, Any] | None, max_steps: int, render_mode: str | None, info: bool
    ) -> None:
        super().__init__()
        name = f"playmat_{rules.game.name.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": ["human", "ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self._rules, self._position, self._max_steps = rules, position, max_steps
        self._next_seed = secrets.randbits(48)
        sizes = Sizes(rules, position)
        self._indices, self._columns = Indices(sizes), Columns(sizes)
        self._info, self._blind_spots = info, BlindSpots(self._columns)
        self._blind_spots.search(rules, position)
        self.action_spaces: dict[str, Any] = {one: spaces.Discrete(self._indices.size) for one in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    @property
    def match(self) -> Match:
        """The game on the table, secrets included. Read it; actions go through `step`."""
        return self._match

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        seed = self._next_seed if seed is None else operator.index(seed)
        self._match = Match(self._rules, seed, self._position)
        # The order of asking is there for all to see, so it must not come from the stream that shuffles the cards.
        lots = Dice(int(np.random.SeedSequence(abs(seed)).generate_state(1, np.uint64)[0]))
        self._next_seed = lots.randint(0, 2**48 - 1)
        self._asking = SeatsToAsk(self._match, lots)
        self._steps = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._ask_next()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        notation = self._choices.get(operator.index(action))
        if notation is None:
            raise Refused("illegal", f"action {action} is masked out for {agent}")
        if notation != WAIT:
            self._match.submit(self.possible_agents.index(agent), notation)
        self._steps += 1
        self._ask_next()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._indices.size, np.int8)
        if agent == self.agent_selection and self._choices:
            vector = self._vector
            mask[list(self._choices)] = 1
        else:
            vector = self._columns.of(Observation(self._match, self.possible_agents.index(agent)))
        values = np.clip(vector, -_LARGEST, _LARGEST)
        return {"observation": values.astype(np.float32), "action_mask": mask}

    def render(self) -> str | None:
        """What the agent that is asked may know: printed for "human", and as JSON for "ansi"."""
        view = self._match.view(self.possible_agents.index(self.agent_selection))
        if self.render_mode == "human":
            print(*(printable(f"{key:>10}: {value}") for key, value in view.items()), "", sep="\n")
            return None
        return json.dumps(view) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _observation_space(self) -> Any:
        observation = spaces.Box(-_LARGEST, _LARGEST, (self._columns.size,), np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (self._indices.size,), np.int8))

    def _ask_next(self) -> None:
        match = self._match
        seat = next(self._asking, None) if self._steps < self._max_steps else None
        self.terminations = dict.fromkeys(self.agents, match.result is not None)
        self.truncations = dict.fromkeys(self.agents, seat is None and match.result is None)
        self.infos: dict[str, dict[str, Any]] = {
            agent: {"view": match.view(one), "actions": {}} if self._info else {}
            for one, agent in enumerate(self.agents)
        }
        self._choices: dict[int, str] = {}
        if seat is not None:
            self.agent_selection, seen = self.agents[seat], Observation(match, seat)
            self._choices = self._indices.of(match.legal_actions(seat), seen, match.state.turn is None)
            self._vector = self._columns.of(seen)
            self._blind_spots.check(match, seat, seen, self._vector)
            if self._info:
                self.infos[self.agent_selection]["actions"] = dict(self._choices)
        elif match.result:
            winners = match.result.winners
            if winners and (not match.result.is_tie or len(winners) < len(self.agents)):
                self.rewards = {agent: 1.0 if one in winners else -1.0 for one, agent in enumerate(self.agents)}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
