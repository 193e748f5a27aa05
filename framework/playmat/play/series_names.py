"""Puts the players' names into the titles, brackets and standings of a series, in place of what `who` gives."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence

import attrs

from playmat.model.series import Fixture, Standing
from playmat.scene import Bracket, Pairing, Standings
from playmat.support.text import literal, with_names

Reword = Callable[[str], str]


def named_fixture(fixture: Fixture, entrants: Iterable[str]) -> Fixture:
    """Returns the fixture with names in it. A seat is one of the game that it announces."""
    if not (fixture.title or fixture.bracket or fixture.standings):
        return fixture
    reword = functools.partial(_named_text, fixture.names, entrants)
    bracket, standings = _named_bracket(fixture.bracket, reword), _named_standings(fixture.standings, reword)
    return attrs.evolve(fixture, title=reword(fixture.title), bracket=bracket, standings=standings)


def named_standing(standing: Standing, last_game: Fixture, entrants: Iterable[str]) -> Standing:
    """Returns the end of a series with names in it. A seat is one of the last game."""
    return _reworded_standing(standing, functools.partial(_named_text, last_game.names, entrants))


def _reworded_standing(standing: Standing, reword: Reword) -> Standing:
    bracket, standings = _named_bracket(standing.bracket, reword), _named_standings(standing.standings, reword)
    return attrs.evolve(standing, champion=reword(standing.champion), bracket=bracket, standings=standings)


def renamed_fixture(fixture: Fixture, new_names: Mapping[str, str]) -> Fixture:
    """Returns the fixture with each of these players under a new name."""
    if not new_names:
        return fixture
    rename = functools.partial(_new_name, new_names)
    pattern = "|".join(map(re.escape, sorted(new_names, key=len, reverse=True)))
    title = re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: rename(found[0]), fixture.title)
    bracket, standings = _named_bracket(fixture.bracket, rename), _named_standings(fixture.standings, rename)
    return Fixture(tuple(map(rename, fixture.names)), literal(title), bracket, standings=standings)


def renamed_standing(standing: Standing, new_names: Mapping[str, str]) -> Standing:
    return _reworded_standing(standing, functools.partial(_new_name, new_names)) if new_names else standing


def _new_name(new_names: Mapping[str, str], text: str) -> str:
    return new_names.get(text, text)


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
