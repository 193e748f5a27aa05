"""Reads a match file: TOML, as people write it."""

from __future__ import annotations

import re
import tomllib
from pathlib import Path
from typing import Any

import attrs

from playmat import limits
from playmat.config import values
from playmat.config.setup import Player, read_players
from playmat.errors import SetupError
from playmat.loading.options import by_key, convert
from playmat.support.files import read_text
from playmat.support.jsonable import too_deep
from playmat.support.text import shown

_KEYS = ("game", "players", "variants", "without", "renderers", "plugins", "seed", "options", "position")
_CURLY = "“”‘’„«»"
_STRING_OR_COMMENT = re.compile(r'"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:[^"\\\n]|\\.)*"|\'[^\'\n]*\'|#.*')


@attrs.frozen
class Request:
    """What a match file or the flags ask for, before the empty seats are filled."""

    game: str
    players: tuple[Player, ...] = ()
    count: int | None = None
    variants: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    renderers: tuple[str, ...] = ()
    plugins: tuple[str, ...] = ()
    seed: int | None = None
    options: dict[str, dict[str, Any]] = attrs.field(factory=dict)
    position: dict[str, Any] | None = None


def read_match_file(path: Path) -> Request:
    text = read_text(path, limits.MATCH_FILE_BYTES)
    try:
        return _request(by_key(_parse(text), _KEYS, ""), path.parent)
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


def player(text: str) -> Player:
    """`NAME` or `NAME:BOT`."""
    name, colon, bot = text.rpartition(":")
    if colon and not bot.strip():
        raise SetupError(f"player {shown(text)} has no bot after its colon")
    return Player(name, bot.strip()) if colon else Player(text)


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > limits.LINE_CHARACTERS:
            raise SetupError(f"line {number} is too long: the limit is {limits.LINE_CHARACTERS:,} characters")
    too_nested = SetupError(f"it is nested too deeply: the limit is {limits.NESTING} levels")
    # tomllib takes quadratic time over a long dotted key, so those are refused before it sees them.
    for line in _STRING_OR_COMMENT.sub("", text).split("\n"):
        if any(part.count(".") > limits.NESTING for part in re.split("[=,]", line)):
            raise too_nested
    try:
        data = tomllib.loads(_without_odd_spaces(text))
    except tomllib.TOMLDecodeError as error:
        raise SetupError(_explain(str(error), lines)) from None
    except RecursionError:
        raise too_nested from None
    except ValueError:
        raise SetupError("it holds a number with far too many digits") from None
    if too_deep(data):
        raise too_nested
    return data


def _without_odd_spaces(text: str) -> str:
    """Text pasted from a web page has no-break spaces. Outside quotes they can only mean a space."""
    pattern = f"({_STRING_OR_COMMENT.pattern})|[\u00a0\u202f\u200b\u3000]"
    return re.sub(pattern, lambda found: found[1] or " ", text)


def _explain(problem: str, lines: list[str]) -> str:
    place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", problem)
    number = int(place[1]) if place and place[1] else len(lines)
    line = lines[number - 1].strip()
    if any(quote in line for quote in _CURLY):
        problem = 'curly quotes; use straight ones, as in "blink"'
    elif line.startswith("```"):
        problem = "this fence was copied from a page; delete it, and the one at the end"
    elif "\\" in line:
        problem = "a backslash in double quotes starts an escape; write paths with / or in 'single quotes'"
    elif found := re.fullmatch(r"([\w-]+)\s*[=:]\s*([^\W\d][\w -]*)", line):
        word = found[2].lower() if found[2].lower() in ("true", "false") else f'"{found[2]}"'
        problem = f"write it as {found[1]} = {word}"
    elif place:
        problem = problem.replace(place[0], "").replace("Cannot overwrite a value", "this key is given twice")
    return f"line {number}: {problem} (in {shown(line)})"


def _request(data: dict[str, Any], folder: Path) -> Request:
    if "game" not in data:
        raise SetupError('the key game is missing; begin the file with a line such as game = "blink"')
    players = data.get("players", [])
    is_count = isinstance(players, int | float) or (isinstance(players, str) and players.strip().isdecimal())
    named = () if is_count else _players(players)
    return Request(
        game=convert(data["game"], str, "game"),
        players=read_players(named) if named else (),
        count=values.read_count(players) if is_count else None,
        variants=values.read_names(data.get("variants", []), "variants"),
        without=values.read_names(data.get("without", []), "without"),
        renderers=values.read_names(data.get("renderers", []), "renderers"),
        plugins=tuple(_beside(folder, path) for path in values.read_paths(data.get("plugins", []))),
        seed=values.read_seed(data.get("seed")),
        options=values.by_owner(data.get("options", {})),
        position=values.read_position(data.get("position")),
    )


def _beside(folder: Path, path: str) -> str:
    """A path from a match file, which may have been written on Windows."""
    path = path.replace("\\", "/")
    return path if path.startswith("~") else str(folder / path)


def _players(given: object) -> tuple[Player, ...]:
    entries = given.split(",") if isinstance(given, str) else given if isinstance(given, list) else [given]
    found = []
    for number, entry in enumerate(entries):
        where = f"players[{number}]"
        if isinstance(entry, str):
            found.append(player(entry))
            continue
        if not isinstance(entry, dict):
            raise SetupError(f"{where} must be a name in quotes or a table with name and bot, got {shown(entry)}")
        try:
            fields = by_key(entry, ("name", "bot"), where)
        except SetupError as error:
            if misplaced := [key for key in entry if key.lower() in _KEYS]:
                raise SetupError(
                    f"the key {misplaced[0]} has become part of {where}; move it above the first [[players]]"
                ) from None
            raise error from None
        bot = convert(fields.get("bot", ""), str, f"{where}.bot").strip() or None
        found.append(Player(convert(fields.get("name", f"Player {number + 1}"), str, f"{where}.name"), bot))
    return tuple(found)
