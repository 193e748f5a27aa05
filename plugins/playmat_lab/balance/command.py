"""What `playmat balance` does."""

from __future__ import annotations

import contextlib
import difflib
import shlex
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import playmat.cli
from playmat import Pace, Setup, SetupError, listed, printable
from playmat_lab import printing
from playmat_lab.balance import words
from playmat_lab.balance.balancing import Finding, balance
from playmat_lab.balance.people import Measured, People, names_of_people
from playmat_lab.balance.wins import Wins
from playmat_lab.flags import MAX_GAMES, STAND_IN, read_effort, remark
from playmat_lab.stats import share_interval

_QUICKEST_SECONDS, _SLOWEST_SECONDS = 0.05, 600


def run(flags: dict[str, Any], logs: Sequence[str], paces: Sequence[str], as_json: bool) -> None:
    effort = read_effort(flags | {"games": None, "scheduler": None}, MAX_GAMES)
    with contextlib.redirect_stdout(sys.stderr):  # A plugin may print as it loads.
        setup, people = _read_players(flags, logs, paces)
    with printing.progress_bar() as report, contextlib.redirect_stdout(sys.stderr):
        finding = balance(setup, people, effort, lambda _, games, progress: report(games, progress))
    if as_json:
        playmat.cli.print_json(_as_json(finding))
        return
    printing.say(*words.for_players(finding), *words.about_the_bots(finding))
    if finding.setting:
        printing.say("", f"{words.offer_words(finding)}.")
        if new_flags := shlex.join(_flags_for(finding)):
            printing.say(f"Play it with: {new_flags}")


def _read_players(flags: dict[str, Any], logs: Sequence[str], paces: Sequence[str]) -> tuple[Setup, People]:
    """If nobody is named otherwise, the people of the last log play, and those who are given a pace."""
    given = dict(map(_read_pace, paces))
    setup = playmat.cli.read_setup(flags, bot=STAND_IN)
    game = setup.rules().game
    if (logs or paces) and not game.real_time:
        raise SetupError(f"--log and --pace are for races, and {game.name} has turns; use --player NAME:BOT")
    by_log = [_read_log(log, setup) for log in logs]
    if (logs or paces) and not flags["named"] and not names_of_people(setup):
        names = [pace.name for pace in by_log[-1]] if by_log else []
        named = {name.casefold(): playmat.Player(name) for name in (*given, *names)}
        setup = playmat.cli.read_setup(flags | {"named": tuple(named.values())}, bot=STAND_IN)
    names = names_of_people(setup)
    measured = People.from_paces(setup, [pace for log in by_log for pace in log]).measured
    spellings = {name.casefold(): name for name in names}
    for typed, ms in given.items():
        name = spellings.get(typed.casefold())
        if name is None:
            near = difflib.get_close_matches(typed.casefold(), spellings, n=1)
            hint = f"did you mean {spellings[near[0]]!r}?" if near else f"add --player {typed!r}"
            raise SetupError(f"--pace names {typed!r}, who is not a person in this game; {hint}")
        measured[name] = Measured(ms, games=0)
    if unknown := [name for name in names if name not in measured]:
        if measured or logs:
            raise SetupError(f"the pace of {listed(unknown)} is not known; give --log, --pace or --player NAME:BOT")
        remark(f"the bot {STAND_IN} stands in for {listed(unknown)}; say how well they play with --player NAME:BOT")
    return setup, People(measured)


def _read_pace(text: str) -> tuple[str, float]:
    name, _, seconds = text.rpartition("=")
    with contextlib.suppress(ValueError):
        if name.strip() and _QUICKEST_SECONDS <= float(seconds) <= _SLOWEST_SECONDS:
            return printable(name.strip()), 1000 * float(seconds)
    raise SetupError(
        f"--pace takes a name and {_QUICKEST_SECONDS} to {_SLOWEST_SECONDS} seconds, as in Lily=4.5, got {text[:80]!r}"
    )


def _read_log(log: str, setup: Setup) -> list[Pace]:
    game = setup.rules().game.name
    paces = [pace for pace in Pace.in_log(log, setup.plugins) if pace.game == game]
    if not paces:
        raise SetupError(f"{printable(log)} holds no finished game of {game} that a person played")
    return paces


def _flags_for(finding: Finding) -> Iterator[str]:
    assert finding.setting
    owner, options, _ = finding.setting
    if owner is None:
        return
    if owner.name in finding.fair_setup.variants:
        for name in (*getattr(owner, "requires", ()), owner.name):
            yield from ("--variant", name)
    for key, value in options:
        yield from ("--set", f"{owner.name}.{key}={_typed(value)}")


def _typed(value: object) -> str:
    if isinstance(value, dict):
        return ",".join(f"{name}={_typed(item)}" for name, item in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _as_json(finding: Finding) -> dict[str, Any]:
    setup = finding.fair_setup
    people = finding.people.measured

    def results(wins: Wins | None) -> dict[str, Any] | None:
        if wins is None:
            return None
        sides = [
            {
                "players": [setup.players[seat].name for seat in side],
                "wins": count,
                "share": share,
                "interval": share_interval(count, wins.decided),
            }
            for side, count, share in zip(finding.sides, wins.by_side, wins.shares, strict=True)
        ]
        return {"games": wins.games, "sides": sides}

    return {
        "game": setup.game,
        "variants": list(setup.variants),
        "without": list(setup.without),
        "options": setup.options,
        "house_rules": list(map(str, setup.house_rules)),
        "verdict": finding.verdict,
        "offer": words.offer_words(finding),
        "text": [*words.for_players(finding), *words.about_the_bots(finding)],
        "seed": finding.seed,
        "bots": {player.name: player.bot for player in finding.bots.players if player.name not in people},
        "paces_ms": {name: round(measured.ms) for name, measured in people.items()},
        "before": results(finding.before),
        "after": results(finding.after),
    }
