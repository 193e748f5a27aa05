"""The whole job: see how the set-up goes, search its handicaps, and check the best on fresh seeds."""

from __future__ import annotations

import math
import secrets
from collections.abc import Sequence
from typing import Literal

import attrs

import playmat
from playmat import Setup
from playmat_lab.balance.bench import Bench, Report
from playmat_lab.balance.ladders import Setting, Sides, ladders_of, without_handicaps
from playmat_lab.balance.people import People, with_stand_ins
from playmat_lab.balance.search import Best, search
from playmat_lab.balance.wins import FAIR, FAIR_ENOUGH, Wins
from playmat_lab.flags import Effort
from playmat_lab.quick.budget import Budget
from playmat_lab.tally import Tally

Verdict = Literal["fair-already", "made-fair", "fairer", "nothing-helps", "no-handicaps", "cannot-tell"]

# The shares of the time by which each part must be done. What a part does not use goes to the next.
_TUNED, _TIMED, _EDGE_SEEN, _EDGE_OR_NONE, _SEARCHED, _CHECKED_IF_HURRIED, _CHECKED = (
    0.15,
    0.08,
    0.2,
    0.45,
    0.72,
    0.85,
    0.97,
)

_FEWEST_GAMES, _ENOUGH_GAMES, _MOST_GAMES, _CHECK_GAMES = 10, 200, 1500, 1000
_GAMES_WITH_OWN_BOTS = 250
"""Bots that can play this many games in the time are not scaled down."""
_GAMES_WITH_QUICK_BOTS = 1000
_GAMES_WORTH_A_LAST_CHECK = 40
_HIGHEST_STEP = 2


@attrs.define
class Finding:
    setup: Setup
    """As it was asked about."""
    people: People
    seed: int
    sides: Sides
    bots: Setup
    """The same, with the bots that played."""
    before: Wins
    verdict: Verdict = "cannot-tell"
    is_scaled_down: bool = False
    setting: Setting | None = None
    """What is offered."""
    after: Wins | None = None
    """How that went on seeds that the search had not seen."""
    at_full_strength: Wins | None = None
    """The same with bots that were not scaled down, if there was time."""
    refusals: dict[str, str] = attrs.Factory(dict)
    """Why a handicap could not be played at all, by its title."""

    @property
    def fair_setup(self) -> Setup:
        return self.setting.applied(self.setup) if self.setting else self.setup


def balance(setup: Setup, people: People, effort: Effort, report: Report) -> Finding:
    """Raises `PlaymatError`."""
    with playmat.Watchdog(effort.patience):
        return _Balancing(setup, people, effort, report).run()


class _Balancing:
    def __init__(self, setup: Setup, people: People, effort: Effort, report: Report) -> None:
        sides = Tally(setup, rotate=False).sides
        if len(sides) < 2:
            raise playmat.SetupError("there is nobody to be fair to: it takes two players or teams")
        seed = secrets.randbits(32) if setup.seed is None else setup.seed
        self._seconds = effort.seconds or 0
        self._bench = bench = Bench(sides, seed, effort, report)
        self._full_strength = with_stand_ins(setup, people, bench.new_seed(), lambda: bench.spent < _TUNED)
        self._games_at_full_strength = 0.0
        """How many could be played in all the time."""
        self._finding = Finding(setup, people, seed, sides, self._full_strength, Wins([0] * len(sides)))

    def run(self) -> Finding:
        finding = self._finding
        self._bench.doing = "Playing it as it is"
        self._choose_bots_and_play()
        before = finding.before
        if before.decided < _FEWEST_GAMES:
            return finding
        if not _has_edge(before):
            finding.verdict = "fair-already"
        elif not finding.setup.handicaps():
            finding.verdict = "no-handicaps"
        else:
            finding.verdict = "fair-already" if before.gap <= FAIR_ENOUGH else "nothing-helps"
            if best := self._search():
                self._check(best.setting)
        return finding

    def _choose_bots_and_play(self) -> None:
        """Takes the strongest bots that can play enough games, and sees how the set-up goes with them."""
        finding, bench = self._finding, self._bench
        budget = Budget.of(finding.bots)
        if budget.choices:
            bench.play([finding.bots], _ENOUGH_GAMES // 4, bench.spent + _TIMED)
            self._games_at_full_strength = bench.games_a_second * self._seconds
            finding.is_scaled_down = self._games_at_full_strength < _GAMES_WITH_OWN_BOTS
        if finding.is_scaled_down:
            finding.bots = budget.applied(self._full_strength)
            (finding.before,) = bench.play([finding.bots], _ENOUGH_GAMES // 4, bench.spent + _TIMED)
            spare = bench.games_a_second * self._seconds / _GAMES_WITH_QUICK_BOTS
            cost = [budget.for_an_action(step) / max(1, budget.for_an_action(0)) for step in range(_HIGHEST_STEP + 1)]
            if step := sum(times <= spare for times in cost[1:]):
                finding.bots, finding.before = budget.applied(self._full_strength, step), Wins([0] * len(finding.sides))
        finding.before = self._look_for_edge(finding.bots, finding.before, _EDGE_OR_NONE)

    def _look_for_edge(self, bots: Setup, so_far: Wins, until: float) -> Wins:
        def can_tell(more: Wins) -> bool:
            wins = so_far + more
            if wins.gap + 2 * wins.error <= FAIR + 0.01:
                return True
            has_played_enough = wins.games >= _ENOUGH_GAMES or self._bench.spent > _EDGE_SEEN
            return has_played_enough and wins.decided >= _FEWEST_GAMES and wins.gap > max(FAIR, 2.5 * wins.error)

        return so_far + self._bench.play([bots], _MOST_GAMES, until, can_tell)[0]

    def _search(self) -> Best | None:
        """Tries one handicap after another, until one is fair enough. Any that is on already is taken off first."""
        finding, bench = self._finding, self._bench
        bench.doing = "Trying handicaps"
        bare_bots, bare, found = without_handicaps(finding.bots), finding.before, []
        if bare_bots != finding.bots:
            bare = self._look_for_edge(bare_bots, Wins([0] * len(finding.sides)), bench.spent + _TIMED * 2)
            found.append(Best(Setting(), bare.gap, bare.decided))
            if bare.decided >= _FEWEST_GAMES and not _has_edge(bare):
                return found[0]
        are_equals = not finding.people.paced and len({player.bot for player in finding.bots.players}) == 1
        ladders = ladders_of(bare_bots, finding.sides, are_equals)
        for ladder in ladders:
            share = 1 if ladder is ladders[-1] else 0.75 if ladder.handicap.option else 0.35
            end = bench.spent + share * (_SEARCHED - bench.spent)

            def play(settings: Sequence[Setting], games: int, time: float, end: float = end) -> list[Wins]:
                setups = [setting.applied(bare_bots) for setting in settings]
                return bench.play(setups, games, bench.spent + time * (end - bench.spent))

            if best := search(ladder, bare, play):
                found.append(best)
                if best.gap <= FAIR_ENOUGH - 0.01:
                    break
            elif ladder.refusal:
                finding.refusals[ladder.owner.title] = ladder.refusal
            if bench.spent >= _SEARCHED:
                break
        return min(found, key=lambda best: best.cautious_gap, default=None)

    def _check(self, setting: Setting) -> None:
        """Offers the setting if it does better than the set-up as it is, in games that had no part in choosing it."""
        finding, bench = self._finding, self._bench
        if setting.applied(finding.setup) == finding.setup:
            return
        bench.doing = "Checking the best"
        has_last_check = finding.is_scaled_down and self._games_at_full_strength >= _GAMES_WORTH_A_LAST_CHECK
        until = _CHECKED_IF_HURRIED if has_last_check else _CHECKED
        (after,) = bench.play([setting.applied(finding.bots)], _CHECK_GAMES, until)
        if after.decided < _FEWEST_GAMES:
            finding.verdict = "cannot-tell"
            return
        is_fair = after.gap <= max(FAIR_ENOUGH, 1.5 * after.error)
        noise = math.hypot(finding.before.error, after.error)
        if finding.before.gap - after.gap <= (1 if is_fair else 2) * noise:
            return
        finding.verdict, finding.setting, finding.after = "made-fair" if is_fair else "fairer", setting, after
        if has_last_check:
            bench.doing = "Checking it with the bots at full strength"
            (wins,) = bench.play([setting.applied(self._full_strength)], _CHECK_GAMES, _CHECKED)
            finding.at_full_strength = wins if wins.decided else None


def _has_edge(wins: Wins) -> bool:
    return wins.gap > max(FAIR, 1.5 * wins.error)
