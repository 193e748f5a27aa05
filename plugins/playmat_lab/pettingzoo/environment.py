"""A match behind PettingZoo's agent-by-agent interface."""

from __future__ import annotations

import json
import operator
import secrets
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from playmat import Dice, Match, Refused, Result, Rules, printable
from playmat_lab.pettingzoo.blind_spots import BlindSpots
from playmat_lab.pettingzoo.observation import Observation
from playmat_lab.pettingzoo.sizes import Sizes
from playmat_lab.pettingzoo.spaces import WAIT, Columns, Indices
from playmat_lab.pettingzoo.turn_taking import SeatsToAsk

_LARGEST_VALUE = 1e6


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    def __init__(
        self,
        rules: Rules,
        position: dict[str, Any] | None,
        max_steps: int,
        render_mode: str | None,
        info: bool,
        has_house_rules: bool,
    ) -> None:
        super().__init__()
        name = f"playmat_{rules.game.name.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": ["human", "ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self._rules = rules
        self._position = position
        self._max_steps = max_steps
        self._gives_info = info
        self._next_seed = secrets.randbits(48)

        sizes = Sizes(rules, position, has_house_rules)
        self._indices = Indices(sizes)
        self._columns = Columns(sizes)
        self._blind_spots = BlindSpots(self._columns)
        self._blind_spots.search(rules, position)
        self.action_spaces = {agent: self._new_action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    @property
    def match(self) -> Match:
        """The match that is being played, secrets included. Only read it: actions go through `step`."""
        return self._match

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        seed = self._next_seed if seed is None else operator.index(seed)
        self._match = Match(self._rules, seed, self._position)
        # The order of asking is there for all to see, so it must not come from the stream that shuffles the cards.
        dice = Dice(int(np.random.SeedSequence(abs(seed)).generate_state(1, np.uint64)[0]))
        self._next_seed = dice.randint(0, 2**48 - 1)
        self._seats_to_ask = SeatsToAsk(self._match, dice)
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
        notation = self._notations.get(operator.index(action))
        if notation is None:
            raise Refused("illegal", f"action {action} is masked out for {agent}")
        if notation != WAIT:
            self._match.submit(self.possible_agents.index(agent), notation)
        self._steps += 1
        self._ask_next()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._indices.size, np.int8)
        if agent == self.agent_selection and self._notations:
            vector = self._vector
            mask[list(self._notations)] = 1
        else:
            vector = self._columns.vector(Observation(self._match, self.possible_agents.index(agent)))
        values = np.clip(vector, -_LARGEST_VALUE, _LARGEST_VALUE)
        return {"observation": values.astype(np.float32), "action_mask": mask}

    def render(self) -> str | None:
        """Shows what the agent that is asked may know. The mode "human" prints it, and "ansi" returns it as JSON."""
        view = self._match.view(self.possible_agents.index(self.agent_selection))
        if self.render_mode == "human":
            for key, value in view.items():
                print(printable(f"{key:>10}: {value}"))
            print()
            return None
        return json.dumps(view) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_action_space(self) -> Any:
        return spaces.Discrete(self._indices.size)

    def _new_observation_space(self) -> Any:
        observation = spaces.Box(-_LARGEST_VALUE, _LARGEST_VALUE, (self._columns.size,), np.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (self._indices.size,), np.int8))

    def _ask_next(self) -> None:
        """Selects the next agent to act, or ends the game for all of them."""
        match = self._match
        seat = next(self._seats_to_ask, None) if self._steps < self._max_steps else None
        self.terminations = dict.fromkeys(self.agents, match.result is not None)
        self.truncations = dict.fromkeys(self.agents, seat is None and match.result is None)
        self._notations: dict[int, str] = {}
        if seat is not None:
            self._select(seat)
        elif match.result:
            self._give_rewards(match.result)
        self.infos = {agent: self._info(agent) for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def _select(self, seat: int) -> None:
        match = self._match
        observation = Observation(match, seat)
        self.agent_selection = self.agents[seat]
        is_racing = match.state.turn is None and not match.state.choosers
        self._notations = self._indices.notations(match.legal_actions(seat), observation, is_racing)
        self._vector = self._columns.vector(observation)
        self._blind_spots.check(match, seat, observation, self._vector)

    def _give_rewards(self, result: Result) -> None:
        all_tie = result.is_tie and len(result.winners) == len(self.agents)
        if result.winners and not all_tie:
            self.rewards = {agent: 1.0 if seat in result.winners else -1.0 for seat, agent in enumerate(self.agents)}
            self._accumulate_rewards()

    def _info(self, agent: str) -> dict[str, Any]:
        if not self._gives_info:
            return {}
        actions = dict(self._notations) if agent == self.agent_selection else {}
        return {"view": self._match.view(self.possible_agents.index(agent)), "actions": actions}
