"""Puts the players' names into the titles, brackets and standings of a series, in place of what `who` gives."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

import attrs

from playmat.model.series import Fixture, Standing
from playmat.scene import Bracket, Pairing, Standings
from playmat.support.text import literal, with_names

Reword = Callable[[str], str]
Overview = TypeVar("Overview", Fixture, Standing)


def named_fixture(fixture: Fixture, entrants: Iterable[str]) -> Fixture:
    """Returns the fixture with names in it. A seat is one of the game that it announces."""
    if not (fixture.title or fixture.bracket or fixture.standings):
        return fixture
    reword = functools.partial(_named_text, fixture.names, entrants)
    bracket, standings = _named_bracket(fixture.bracket, reword), _named_standings(fixture.standings, reword)
    return attrs.evolve(fixture, title=reword(fixture.title), bracket=bracket, standings=standings)


def named_standing(standing: Standing, last_game: Fixture, entrants: Iterable[str]) -> Standing:
    """Returns the end of a series with names in it. A seat is one of the last game."""
    reword = functools.partial(_named_text, last_game.names, entrants)
    bracket, standings = _named_bracket(standing.bracket, reword), _named_standings(standing.standings, reword)
    return attrs.evolve(standing, champion=reword(standing.champion), bracket=bracket, standings=standings)


def renamed(overview: Overview, new_names: Mapping[str, str]) -> Overview:
    """Returns a fixture or the end of a series, with each of these players under a new name."""
    if not new_names:
        return overview
    pattern = "|".join(map(re.escape, sorted(new_names, key=len, reverse=True)))

    def rename(text: str) -> str:
        return new_names.get(text, text)

    bracket, standings = _named_bracket(overview.bracket, rename), _named_standings(overview.standings, rename)
    if isinstance(overview, Standing):
        return Standing(rename(overview.champion), bracket, standings=standings)
    title = re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: rename(found[0]), overview.title)
    names = tuple(map(rename, overview.names))
    return Fixture(names, literal(title), bracket, standings=standings)


def _named_text(seated: Sequence[str], entrants: Iterable[str], text: str) -> str:
    """A series writes its entrants' names itself, so one that looks like a seat is left as it is."""
    if not isinstance(text, str) or "<seat " not in text:
        return text
    lookalikes = [name for name in entrants if "<seat " in name]
    lookalikes.sort(key=len, reverse=True)

    def name_for(found: re.Match[str]) -> str:
        return found[0] if found[0] in lookalikes else with_names(found[0], seated)

    pattern = "|".join([*map(re.escape, lookalikes), r"<seat \d+>"])
    return literal(re.sub(pattern, name_for, text))


def _named_standings(standings: Standings | None, reword: Reword) -> Standings | None:
    if not isinstance(standings, Standings):
        return standings
    return attrs.evolve(
        standings,
        title=reword(standings.title),
        columns=tuple(map(reword, standings.columns)),
        rows=tuple(tuple(map(reword, row)) for row in standings.rows),
        current=tuple(map(reword, standings.current)),
    )


def _named_bracket(bracket: Bracket | None, reword: Reword) -> Bracket | None:
    if not isinstance(bracket, Bracket):
        return bracket
    rounds = tuple(tuple(_named_pairing(pairing, reword) for pairing in pairings) for pairings in bracket.rounds)
    return attrs.evolve(bracket, rounds=rounds, titles=tuple(map(reword, bracket.titles)))


def _named_pairing(pairing: Pairing, reword: Reword) -> Pairing:
    names = tuple(name and reword(name) for name in pairing.names)
    return Pairing(names, pairing.wins, pairing.winner and reword(pairing.winner), reword(pairing.note))
