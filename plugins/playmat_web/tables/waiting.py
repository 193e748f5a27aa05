"""Says what a table is waiting for, and from whom, in words for one guest."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import playmat
from playmat_web import limits


class Company(NamedTuple):
    """Who is there, by the names that people see."""

    host: str = ""
    host_is_away: bool = False
    away: tuple[str, ...] = ()
    empty: tuple[str, ...] = ()
    """The players whose places nobody holds."""


def awaited(viewer: playmat.Viewer, rights: Collection[str], prompt: str, company: Company) -> dict[str, Any]:
    """Returns the keys `awaited` and `prompt` of a view. The game's own prompt is only for those who are to act."""
    waiting, names = viewer.waiting, [player.name for player in viewer.players]
    own_names = [names[seat] for seat in viewer.people]
    # A table that waits for nobody in particular waits for whoever has the right to move it on.
    is_yours = any(name in waiting.who for name in own_names) if waiting.who else waiting.what in rights
    needed = names if waiting.what == "hold" else waiting.who
    if not is_yours and (missing := _missing(needed, company)):
        prompt = f"Waiting for {missing}"
    elif waiting.what == "play" and not is_yours:
        to_play = playmat.listed(waiting.who)
        prompt = "You are watching this race" if viewer.real_time else f"Waiting for {to_play} to play"
    elif waiting.what == "play" and not viewer.real_time:
        prompt = prompt or "Your turn"
    elif waiting.what in ("next", "again", "retry"):
        prompt = _between_games(waiting.what, "next" in rights, company)
    elif waiting.what == "resume":
        prompt = "Any player can resume" if is_yours else "Waiting for a player to resume"
    elif waiting.what == "watch" and "replay" not in rights:
        prompt = f"Waiting for {_host(company)} to end the replay"
    return {"awaited": {"what": waiting.what, "who": waiting.who, "you": is_yours}, "prompt": prompt}


def in_the_lobby(company: Company, is_host: bool, problem: str) -> str:
    if problem:
        return problem if is_host else f"Waiting for {_host(company)} to settle this: {problem}"
    if company.empty:
        players = "player" if len(company.empty) == 1 else "players"
        host_is_away = f" {company.host[0].upper()}{company.host[1:]} is away." if company.host_is_away else ""
        return f"Waiting for {len(company.empty)} more {players}.{host_is_away}"
    if not is_host:
        return f"Waiting for {_host(company)} to start."
    return f"Waiting for {_missing(company.away, company)}." if company.away else "Everybody is here."


def for_a_watcher(company: Company, places: int, in_lobby: bool) -> str:
    """Returns why somebody with no place has none, or "" if they could just take one."""
    if in_lobby:
        is_full = places >= limits.PLACES_PER_TABLE and not company.empty
        return f"This table is full, with {places} players, so you are watching." if is_full else ""
    return "" if company.empty else "Every seat in this game is taken, so you are watching. You can join the next one."


def for_a_seat(company: Company) -> str:
    return f"Waiting for {_host(company)} to give you the seat."


def without_a_host(company: Company) -> str:
    return (
        f"Nobody here can stand in for {company.host}. Whoever runs the server can take over, "
        "with the link in its console."
    )


def _between_games(what: str, is_host: bool, company: Company) -> str:
    if not is_host:
        return f"Waiting for {_host(company)} to start the next game"
    return "You start the next game" if what == "next" else "Play again, or choose a new game"


def _host(company: Company) -> str:
    return f"{company.host}, who is away," if company.host_is_away else company.host


def _missing(needed: Sequence[str], company: Company) -> str:
    away = [name for name in needed if name in company.away]
    if away:
        return f"{playmat.listed(away)}, who {'is' if len(away) == 1 else 'are'} away"
    empty = [name for name in needed if name in company.empty]
    return f"a person or a bot to take {empty[0]}'s empty seat" if empty else ""
