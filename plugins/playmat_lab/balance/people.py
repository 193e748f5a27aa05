"""What is known about the people at a table, and bots that stand in for them."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable, Sequence
from statistics import NormalDist
from typing import NamedTuple

import attrs

import playmat
from playmat import Pace, Plan, Player, Setup, Sight
from playmat_lab import flags

_LATEST_GAMES = 8
"""People get better, so older games are left out."""
_FEWEST_ACTIONS = 3
_USUAL_MS = 3000
"""The reaction time in a game that sets no pace."""
_SPREAD = 0.4
"""The standard deviation of the logarithm of a reaction time."""
_NOTICE_MS = 300
_TUNING_GAMES = (4, 4, 6, 6, 10, 10, 20, 30, 60)
_WIDEST_STEP = math.log(5)


class Measured(NamedTuple):
    ms: float
    """For an action, while they had one to make."""
    games: int
    """It is 0 for a pace that was given as a number."""


class Compared(NamedTuple):
    other: str
    times_as_long: float


@attrs.frozen
class People:
    """Each is by name. A race goes by the paces, and a game with turns by the `levels`, which are bots."""

    measured: dict[str, Measured] = attrs.Factory(dict)
    compared: dict[str, Compared] = attrs.Factory(dict)
    levels: dict[str, str] = attrs.Factory(dict)

    @staticmethod
    def from_paces(setup: Setup, paces: Sequence[Pace]) -> People:
        game = setup.rules().game.name
        measured = {}
        for name in names_of_people(setup):
            own = [pace for pace in paces if pace.game == game and pace.name.casefold() == name.casefold()]
            own = own[-_LATEST_GAMES:]
            if sum(pace.actions for pace in own) >= _FEWEST_ACTIONS and sum(pace.ms for pace in own) > 0:
                measured[name] = Measured(_ms_for_an_action(own), len(own))
        return People(measured)

    @property
    def paced(self) -> list[str]:
        return [*self.measured, *self.compared]


def names_of_people(setup: Setup) -> list[str]:
    return [player.name for player in setup.players if not player.bot]


def with_stand_ins(setup: Setup, people: People, seed: int, has_time: Callable[[], bool]) -> Setup:
    """Returns the set-up with a bot in every person's seat.

    A pace is not a reaction time, since a rival may spoil a play that was nearly made. So the stand-ins play some
    games, and each one's reactions are tuned until its pace, measured as a person's is, comes out as theirs did.
    """
    if not people.paced:
        return flags.with_stand_ins(setup, people.levels)
    tunings = {name: _Tuning() for name in names_of_people(setup)}
    for number, games in enumerate(_TUNING_GAMES):
        if number and not has_time():
            break
        paces = _paces_in_play(_with_reactions(setup, tunings), range(seed, seed + games), has_time)
        seed += games
        wanted = {name: measured.ms for name, measured in people.measured.items()}
        for name, (other, times_as_long) in people.compared.items():
            if other_ms := wanted.get(other) or paces.get(other):
                wanted[name] = other_ms * times_as_long
        for name in wanted.keys() & paces.keys():
            tunings[name].correct(wanted[name] / paces[name])
    return _with_reactions(setup, tunings)


@attrs.define
class _Tuning:
    factor: float = 1
    """The stand-in's reaction time, as a multiple of the usual one."""
    _gain: float = 0.8
    _last_miss: float = 0

    def correct(self, ratio: float) -> None:
        """Each overshoot shortens the steps, so that it settles however strongly the pace follows the reactions."""
        miss = math.log(ratio)
        if miss * self._last_miss < 0:
            self._gain *= 0.8
        self._last_miss = miss
        self.factor *= math.exp(self._gain * max(-_WIDEST_STEP, min(_WIDEST_STEP, miss)))


def _with_reactions(setup: Setup, tunings: dict[str, _Tuning]) -> Setup:
    bots = {
        name: playmat.Bot(f"stand-in-{number}", functools.partial(_react, factor=tuning.factor), help="A person's pace")
        for number, (name, tuning) in enumerate(tunings.items(), start=1)
    }
    players = [Player(player.name, player.bot or bots[player.name].name) for player in setup.players]
    return attrs.evolve(setup, players=players, plugins=(*setup.plugins, *bots.values()))


def _react(sight: Sight, factor: float) -> Plan:
    """Makes any legal action after a log-normal delay."""
    usual_ms = factor * (sight.pace or _USUAL_MS)
    chance = 0.001 + 0.998 * sight.random.random()
    delay_ms = usual_ms * math.exp(_SPREAD * NormalDist().inv_cdf(chance))
    return Plan(sight.random.choice(sight.actions), int(delay_ms), min(_NOTICE_MS, int(usual_ms / 4)))


def _paces_in_play(setup: Setup, seeds: range, has_time: Callable[[], bool]) -> dict[str, float]:
    """Returns each player's milliseconds for an action."""
    paces: list[Pace] = []
    for seed in seeds:
        contest = playmat.Contest(attrs.evolve(setup, seed=seed))
        _play_and_measure(contest, paces)
        if not has_time():
            break
    names = {pace.name for pace in paces if pace.ms > 0}
    return {name: _ms_for_an_action(pace for pace in paces if pace.name == name) for name in names}


def _play_and_measure(contest: playmat.Contest, paces: list[Pace]) -> None:
    contest.bus.subscribe(playmat.GameEnded, lambda _: paces.extend(Pace.of(contest)))
    contest.play_out()


def _ms_for_an_action(paces: Iterable[Pace]) -> float:
    """Somebody who never got to play is taken to have been half way there."""
    actions, ms = map(sum, zip(*((pace.actions, pace.ms) for pace in paces), strict=True))
    return float(ms / max(actions, 0.5))
