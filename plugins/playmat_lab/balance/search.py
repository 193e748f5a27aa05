"""Finds the fairest setting of one handicap, in a few rounds of games that close in on it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import attrs

from playmat_lab.balance.curve import Curve, Rungs, Sample, fit
from playmat_lab.balance.ladders import Ladder, Setting
from playmat_lab.balance.wins import FAIR, Wins, gap_of

Play = Callable[[Sequence[Setting], int, float], list[Wins]]
"""Plays each setting on the same new seeds: up to that many games each, in that share of the time that is left."""

_FEW_SETTINGS = 6
_SCAN_POINTS, _SCAN_GAMES, _SCAN_TIME = 5, 16, 0.2
_ROUNDS = ((24, 0.2), (50, 0.25), (120, 0.4), (300, 1.0), (300, 1.0))
"""The games for each setting, and the share of the time. The last round is played only if the best is still moving."""
_KNOCKOUT_ROUNDS = ((60, 0.5), (300, 1.0))
_NUDGES, _NUDGE_GAMES, _NUDGE_TIME = 3, 300, 0.6
_PROBE_LOG_ODDS = 0.7
"""The settings on both sides of the best are about this far from it, which is 67% against 50%."""


class Best(NamedTuple):
    setting: Setting
    gap: float
    """What the search expects. It has picked this out of many, so the figure flatters it."""
    games: int
    """How many games with a winner were played with it or close to it."""

    @property
    def cautious_gap(self) -> float:
        return self.gap + 0.5 / math.sqrt(max(1, self.games))


def search(ladder: Ladder, bare: Wins, play: Play) -> Best | None:
    """`bare` is how games go with no handicap. Returns `None` if the handicap cannot be played or does nothing."""
    if not ladder.is_personal:
        settings = ladder.shared_settings()
        return _knock_out(settings, play) if len(settings) <= _FEW_SETTINGS else _climb_shared(settings, play)
    hinders = ladder.handicap.hinders
    neediest, unhandicapped = (bare.leader, bare.last) if hinders else (bare.last, bare.leader)
    top = ladder.top(neediest)
    if not top:
        return None
    sides = range(len(ladder.sides))
    climb = _Climb(ladder.setting, play, top, hinders, None if ladder.is_for_each else neediest)
    climb.played[(0,) * len(sides)] = bare
    movers = [side for side in sides if side != unhandicapped] if ladder.is_for_each else [neediest]
    # The range of values may be a hundred times too wide, so the first look is at rungs that multiply.
    heights = sorted({round(top ** (point / _SCAN_POINTS)) for point in range(1, _SCAN_POINTS + 1)})
    scan = [tuple(height if side in movers else 0 for side in sides) for height in heights]
    found = climb.try_out(scan, _SCAN_GAMES, _SCAN_TIME)
    if top > _FEW_SETTINGS and _are_alike(found):
        return None
    return climb.close_in()


def _are_alike(found: Sequence[Wins]) -> bool:
    """Whether the mildest setting and the strongest had the same results, on the same seeds."""
    return len(found) > 1 and found[0].games >= _SCAN_GAMES // 2 and all(wins == found[0] for wins in found)


def _knock_out(settings: Sequence[Setting], play: Play) -> Best | None:
    """Plays them all, and then the best two again."""
    totals: dict[int, Wins] = {}
    left = list(range(len(settings)))
    for games, time in _KNOCKOUT_ROUNDS if settings else ():
        for index, wins in zip(left, play([settings[index] for index in left], games, time), strict=True):
            totals[index] = totals[index] + wins if index in totals else wins
        left = sorted((index for index in left if totals[index].decided), key=lambda index: totals[index].gap)[:2]
        if not left:
            break
    return Best(settings[left[0]], totals[left[0]].gap, totals[left[0]].decided) if left else None


def _climb_shared(settings: Sequence[Setting], play: Play) -> Best | None:
    """A handicap for the whole table is taken to be one for whichever side gains most by it."""
    top = len(settings) - 1
    heights = [round(top * point / (_SCAN_POINTS - 1)) for point in range(_SCAN_POINTS)]
    found = play([settings[height] for height in heights], _SCAN_GAMES, _SCAN_TIME)
    if _are_alike(found):
        return None
    sides = range(len(found[0].by_side))
    low, high = found[0] + found[1], found[-2] + found[-1]
    gainer = max(sides, key=lambda side: high.shares[side] - low.shares[side])
    climb = _Climb(lambda rungs: settings[rungs[gainer]], play, top, hinders=False, mover=gainer)
    for height, wins in zip(heights, found, strict=True):
        climb.played[tuple(height if side == gainer else 0 for side in sides)] = wins
    return climb.close_in()


@attrs.define
class _Climb:
    """Fits a curve to the games so far, plays the rungs at which it is even and those beside them, and fits again."""

    setting: Callable[[Rungs], Setting | None]
    play: Play
    top: int
    hinders: bool
    mover: int | None
    """The one side that can have the handicap, or `None` if each can have its own."""
    played: dict[Rungs, Wins] = attrs.Factory(dict)

    def try_out(self, probes: Sequence[Rungs], games: int, time: float) -> list[Wins]:
        settings = {rungs: setting for rungs in probes if (setting := self.setting(rungs))}
        found = self.play(list(settings.values()), games, time) if settings else []
        for rungs, wins in zip(settings, found, strict=True):
            self.played[rungs] = self.played[rungs] + wins if rungs in self.played else wins
        return found

    def close_in(self) -> Best | None:
        curve = fit([Sample(rungs, wins.by_side) for rungs, wins in self.played.items()], self.top, self.hinders)
        best = self._best(curve)
        for number, (games, time) in enumerate(_ROUNDS, start=1):
            reach = max(1, round(min(_PROBE_LOG_ODDS / abs(curve.slope), max(best) / 3)))
            probes = [best, self._moved(best, -reach), self._moved(best, reach)]
            self.try_out(probes, games, time)
            curve = fit(self._samples_near(best, reach), self.top, self.hinders)
            before, best = best, self._best(curve)
            has_settled = number >= len(_ROUNDS) - 1 and _distance(before, best) <= reach
            if has_settled or self._is_out_of_reach(best):
                break
        gap = self.played[best].gap if self._is_out_of_reach(best) else gap_of(curve.shares(best))
        if self.mover is None and len(best) > 2 and self._is_well_played(best):
            best = self._nudged(best, max(1, reach // 2))
            gap = self.played[best].gap
        setting = self.setting(best)
        if setting is None:
            return None
        near = [wins for rungs, wins in self.played.items() if _distance(rungs, best) <= reach]
        return Best(setting, gap, sum(wins.decided for wins in near))

    def _nudged(self, best: Rungs, by: int) -> Rungs:
        """Moves the last side, the leader or both, while that helps. A rung is not worth the same to every side."""
        for _ in range(_NUDGES):
            wins = self.played[best]
            if wins.gap <= FAIR:
                break
            help_by = -by if self.hinders else by
            last_helped = self._nudge(best, wins.last, help_by)
            nudges = [last_helped, *(self._nudge(rungs, wins.leader, -help_by) for rungs in (best, last_helped))]
            self.try_out(nudges, _NUDGE_GAMES, _NUDGE_TIME)
            fairest = min(filter(self._is_well_played, [best, *nudges]), key=lambda rungs: self.played[rungs].gap)
            if fairest == best:
                break
            best = fairest
        return best

    def _nudge(self, rungs: Rungs, side: int, by: int) -> Rungs:
        """One side stays on rung 0, so moving that one moves all the others the other way."""
        moved = [rung + by if other == side else rung for other, rung in enumerate(rungs)]
        return tuple(min(self.top, rung - min(moved)) for rung in moved)

    def _is_well_played(self, rungs: Rungs) -> bool:
        return rungs in self.played and self.played[rungs].games >= _NUDGE_GAMES // 3

    def _best(self, curve: Curve) -> Rungs:
        sides = range(len(curve.strengths))
        if self.mover is not None:
            ladder = [tuple(rung if side == self.mover else 0 for side in sides) for rung in range(self.top + 1)]
            return min(ladder, key=lambda rungs: _unevenness(curve.shares(rungs)))
        best = tuple(min(self.top, round(rung)) for rung in curve.even_rungs())
        while self.setting(best) is None:  # The rules may allow less for several players than for one.
            best = tuple(math.floor(rung * 0.9) for rung in best)
        return best

    def _moved(self, rungs: Rungs, by: int) -> Rungs:
        movers = [side for side, rung in enumerate(rungs) if rung] if self.mover is None else [self.mover]
        return tuple(max(0, min(self.top, rung + by)) if side in movers else rung for side, rung in enumerate(rungs))

    def _samples_near(self, best: Rungs, reach: int) -> list[Sample]:
        """No real game follows the curve all the way, so games count for less the further they are from the best."""
        samples = []
        for rungs, wins in self.played.items():
            weight = 1 / (1 + (_distance(rungs, best) / (2.5 * reach)) ** 4)
            samples.append(Sample(rungs, [weight * count for count in wins.by_side]))
        return samples

    def _is_out_of_reach(self, best: Rungs) -> bool:
        """Whether the strongest value has been played, and is clearly too weak."""
        wins = self.played.get(best)
        if wins is None or set(best) != {0, self.top} or wins.gap <= 3 * wins.error:
            return False
        return best[wins.leader if self.hinders else wins.last] == self.top


def _distance(rungs: Rungs, others: Rungs) -> int:
    return max(abs(rung - other) for rung, other in zip(rungs, others, strict=True))


def _unevenness(shares: Sequence[float]) -> float:
    """Unlike the widest gap, this has one lowest point even where a third side cannot be helped."""
    return -sum(map(math.log, shares))
