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
_STAND_INS_TUNED = 0.15
_EDGE_SEEN = 0.2
_EDGE_OR_NONE = 0.45
_SEARCHED = 0.72
_CHECKED = 0.97
_SHORT_ROUND = 0.08
"""The share of the time that shows how quickly some bots play."""

_FEWEST_GAMES = 10
_FEWEST_GAMES_TO_CALL_FAIR = 50
_GAMES_TO_TIME_BOTS = 50
_GAMES_TO_SEE_AN_EDGE = 200
_GAMES_TO_SEE_NO_EDGE = 1500
_GAMES_TO_CHECK = 1000
_GAMES_FOR_A_WHOLE_SEARCH = 2000
"""A search that runs out of time with fewer cannot say that nothing helps."""
_GAMES_WITH_OWN_BOTS = 1000
"""Bots that can play this many games in the time are not scaled down."""
_HIGHEST_STEP = 2
_FEWEST_POSITIONS = 10
"""A budget for an action is not cut to less, or good bots would play no better than bad ones."""
_SHORT_GAMES_A_SECOND = 40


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
        bots = with_stand_ins(setup, people, bench.new_seed(), lambda: bench.spent < _STAND_INS_TUNED)
        self._finding = Finding(setup, people, seed, sides, bots, Wins([0] * len(sides)))

    def run(self) -> Finding:
        finding = self._finding
        self._bench.doing = "Playing it as it is"
        self._choose_bots()
        self._bench.has_short_games |= self._bench.games_a_second >= _SHORT_GAMES_A_SECOND
        finding.before = self._look_for_edge(finding.bots, finding.before, _EDGE_OR_NONE)
        if not _has_edge(finding.before):
            self._play_on_while_it_leans()
        if finding.before.decided < _FEWEST_GAMES:
            finding.verdict = "cannot-tell"
        elif not _has_edge(finding.before):
            finding.verdict = _fair_already(finding.before)
        elif not finding.setup.handicaps():
            finding.verdict = "no-handicaps"
        else:
            best = self._search()
            verdict = self._check(best.setting) if best else None
            finding.verdict = verdict or self._why_no_offer()
        return finding

    def _choose_bots(self) -> None:
        """Takes the strongest bots that can play enough games. Those that they play meanwhile count."""
        finding = self._finding
        own_bots = finding.bots
        budget = Budget.of(own_bots)
        if not budget.choices:
            self._bench.has_short_games = True
            return
        finding.before, games_in_all = self._time(own_bots)
        if games_in_all >= _GAMES_WITH_OWN_BOTS:
            return
        finding.is_scaled_down, finding.bots = True, budget.applied(own_bots)
        finding.before, games_in_all = self._time(finding.bots)
        step = 0
        while games_in_all < _GAMES_FOR_A_WHOLE_SEARCH and budget.for_an_action(step - 1) >= _FEWEST_POSITIONS:
            step -= 1
            finding.bots = budget.applied(own_bots, step)
            finding.before, games_in_all = self._time(finding.bots)
        while 0 <= step < _HIGHEST_STEP and games_in_all >= 2 * _GAMES_FOR_A_WHOLE_SEARCH:
            step += 1
            stronger_bots = budget.applied(own_bots, step)
            wins, games_in_all = self._time(stronger_bots)
            if games_in_all >= _GAMES_FOR_A_WHOLE_SEARCH:
                finding.bots, finding.before = stronger_bots, wins

    def _time(self, bots: Setup) -> tuple[Wins, float]:
        """Plays a short round. Returns how it went, and how many games those bots could play in all the time."""
        bench = self._bench
        (wins,) = bench.play([bots], _GAMES_TO_TIME_BOTS, bench.spent + _SHORT_ROUND)
        return wins, bench.games_a_second * self._seconds

    def _look_for_edge(self, bots: Setup, so_far: Wins, until: float) -> Wins:
        def can_tell(more: Wins) -> bool:
            wins = so_far + more
            if wins.is_surely_fair:
                return True
            if wins.gap > 6 * wins.error:
                return True
            has_played_enough = wins.games >= _GAMES_TO_SEE_AN_EDGE or self._bench.spent > _EDGE_SEEN
            return has_played_enough and wins.decided >= _FEWEST_GAMES and _has_clear_edge(wins)

        return so_far + self._bench.play([bots], _GAMES_TO_SEE_NO_EDGE, until, can_tell)[0]

    def _play_on_while_it_leans(self) -> None:
        """Spends the time that is left on a set-up whose games so far would also fit an unfair one."""
        finding, before = self._finding, self._finding.before
        may_be_unfair = before.gap + 2 * before.error > FAIR_ENOUGH
        if may_be_unfair and not _has_clear_edge(before) and before.games < _GAMES_TO_SEE_NO_EDGE:
            self._bench.doing = "Playing it as it is"
            finding.before = self._look_for_edge(finding.bots, before, _CHECKED)

    def _search(self) -> Best | None:
        """Tries one handicap after another, until one is fair enough. Any that is on already is taken off first."""
        finding, bench = self._finding, self._bench
        bench.doing = "Trying head starts"
        searched = max(_SEARCHED, (bench.spent + _CHECKED) / 2)  # The edge may have been slow to show.
        bare_bots, bare, found = without_handicaps(finding.bots), finding.before, []
        if bare_bots != finding.bots:
            bare = self._look_for_edge(bare_bots, Wins([0] * len(finding.sides)), bench.spent + 2 * _SHORT_ROUND)
            found.append(Best(Setting(), bare.gap, bare.decided))
            if bare.decided >= _FEWEST_GAMES and not _has_edge(bare):
                return found[0]
        are_equals = not finding.people.paced and len({player.bot for player in finding.bots.players}) == 1
        ladders = ladders_of(bare_bots, finding.sides, are_equals)
        for ladder in ladders:
            share = 1 if ladder is ladders[-1] else 0.75 if ladder.handicap.option else 0.35
            end = bench.spent + share * (searched - bench.spent)

            def play(settings: Sequence[Setting], games: int, time: float, end: float = end) -> list[Wins]:
                setups = [setting.applied(bare_bots) for setting in settings]
                return bench.play(setups, games, bench.spent + time * (end - bench.spent))

            if best := search(ladder, bare, play):
                found.append(best)
                if best.gap <= FAIR_ENOUGH - 0.01:
                    break
            elif ladder.refusal:
                finding.refusals[ladder.owner.title] = ladder.refusal
            if bench.spent >= searched:
                break
        return min(found, key=lambda best: best.cautious_gap, default=None)

    def _check(self, setting: Setting) -> Verdict | None:
        """Offers the setting if it does better than the set-up as it is, in games that had no part in choosing it."""
        finding, bench = self._finding, self._bench
        if setting.applied(finding.setup) == finding.setup:
            return None
        bench.doing = "Checking the best"
        (after,) = bench.play([setting.applied(finding.bots)], _GAMES_TO_CHECK, _CHECKED)
        if after.decided < _FEWEST_GAMES_TO_CALL_FAIR:
            return "cannot-tell"
        is_fair = after.gap <= max(FAIR_ENOUGH, 1.5 * after.error)
        noise = math.hypot(finding.before.error, after.error)
        if finding.before.gap - after.gap <= (1 if is_fair else 2) * noise:
            return None
        finding.setting, finding.after = setting, after
        return "made-fair" if is_fair else "fairer"

    def _why_no_offer(self) -> Verdict:
        finding, bench = self._finding, self._bench
        was_cut_short = bench.spent >= _SEARCHED and bench.games < _GAMES_FOR_A_WHOLE_SEARCH
        self._play_on_while_it_leans()
        if finding.before.gap <= max(FAIR, 2 * finding.before.error):
            return _fair_already(finding.before)
        if was_cut_short:
            return "cannot-tell"
        return _fair_already(finding.before) if finding.before.gap <= FAIR_ENOUGH else "nothing-helps"


def _fair_already(wins: Wins) -> Verdict:
    return "fair-already" if wins.decided >= _FEWEST_GAMES_TO_CALL_FAIR and wins.gap <= FAIR_ENOUGH else "cannot-tell"


def _has_clear_edge(wins: Wins) -> bool:
    return wins.gap > max(FAIR, 2.5 * wins.error)


def _has_edge(wins: Wins) -> bool:
    return wins.gap > max(FAIR, 1.5 * wins.error)
