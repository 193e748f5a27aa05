"""The log on disk: JSON Lines, a header and then each timed input. `docs/players/logs.md` gives the format."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import attrs

from playmat import limits
from playmat.config.setup import Player, Setup
from playmat.errors import SetupError
from playmat.log.lines import Line, Lines
from playmat.model.series import GameRecord
from playmat.model.state import Result
from playmat.support.files import reading
from playmat.support.jsonable import too_deep
from playmat.support.text import shown

FORMAT = 1

Entry = dict[str, Any]
"""A line of the log."""

_HEADER: dict[str, Any] = {
    "game": str,
    "variants": list,
    "options": dict,
    "players": list,
    "seed": int,
    "position": dict | None,
    "plugins": dict,
}
_ENTRIES: dict[str, dict[str, Any]] = {
    "game": {"players": list, "seed": int, "check": str},
    "action": {"at": int, "seat": object, "action": str, "check": str},
    "timer": {"at": int, "check": str},
    "undo": {"at": int, "steps": int, "check": str},
    "reset": {"at": int, "check": str},
    "stop": {"at": int, "check": str},
    "result": {"winners": list, "reason": object, "last": bool},
}


class Entries:
    """The lines after the header, each with its number. A damaged one raises `SetupError`."""

    def __init__(self, path: Path, lines: Lines) -> None:
        self._path, self._lines = path, lines
        self._latest: tuple[Line | None, Entry] = None, {}

    def __len__(self) -> int:
        return self._lines.count() - 1

    def __getitem__(self, index: int) -> tuple[int, Entry]:
        if found := self.get(index + len(self) if index < 0 else index):
            return found
        raise IndexError(index)

    def get(self, index: int) -> tuple[int, Entry] | None:
        return self._numbered(self._lines.get(index + 1) if index >= 0 else None)

    def last(self) -> tuple[int, Entry] | None:
        return self._numbered(self._lines.last() if self._lines.get(1) else None)

    def _numbered(self, line: Line | None) -> tuple[int, Entry] | None:
        if line and line != self._latest[0]:
            self._latest = line, _parsed(self._path, line)
        return line and (line[0], self._latest[1])


@attrs.frozen
class Log:
    path: Path
    header: Entry
    entries: Entries
    sound_bytes: int | None
    """The length of the file without a torn last line; `None` if it cannot be added to as it is."""
    torn_line: int | None

    @property
    def tear(self) -> str:
        return f"{self.path}: the last line, {self.torn_line}, was cut short and is dropped"

    @property
    def finished(self) -> bool:
        last = self.entries.last()
        return bool(last and last[1].get("last"))

    def setup(self, plugins: tuple[str, ...]) -> Setup:
        """The set-up, with only the plugin files that the user named: a log never chooses code to run."""
        header = self.header
        return Setup(
            header["game"],
            [Player(player["name"], player.get("bot")) for player in header["players"]],
            variants=header["variants"],
            options=header["options"],
            position=header["position"],
            plugins=plugins,
            seed=header["seed"],
            earlier=_past_games(header.get("earlier", [])),
        )


def _past_games(entries: Any) -> list[GameRecord]:
    try:
        games = []
        for one in entries:
            names = tuple(map(str, one["players"]))
            winners = [range(len(names))[seat] for seat in one["winners"]]
            result = Result(winners, str(one["reason"]), sides=tuple(map(tuple, one["sides"])))
            numbers = (int(one[key]) for key in ("seed", "actions", "time_ms"))
            games.append(GameRecord(names, next(numbers), result, next(numbers), next(numbers), str(one["title"])))
    except (LookupError, TypeError, ValueError, OverflowError):
        raise SetupError(f"its earlier games are damaged: {shown(entries)}") from None
    return games


def read_log(path: Path) -> Log:
    """Only the header and the last line are parsed here. Damage between them is reported when it is reached."""
    with reading(path, limits.LOG_BYTES) as file:
        lines = Lines(path, file)
    torn = None
    if lines.open_line and lines.get(0):
        try:
            read_line(lines.open_line[1], is_header=False)
        except ValueError:
            torn = lines.open_line[0]
    if not torn:
        lines.keep_open_line()
    if not (first := lines.get(0)):
        raise SetupError(f"{path} is empty, so it is not a playmat log")
    header = _parsed(path, first, is_header=True)
    sound = (lines.whole_size if torn else lines.size) if lines.is_utf8 else None
    return Log(path, header, Entries(path, lines), sound, torn)


def _parsed(path: Path, line: Line, is_header: bool = False) -> Entry:
    try:
        return read_line(line[1], is_header)
    except ValueError as error:
        fault = "is not the header of a playmat log" if is_header else "is damaged"
        raise SetupError(f"{path}: line {line[0]} {fault}: {error}") from None
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


def read_line(line: bytes, is_header: bool) -> Entry:
    """Raises `ValueError` with what is wrong with it."""
    if len(line) > limits.LOG_LINE_BYTES:
        raise ValueError(f"it is longer than {limits.LOG_LINE_BYTES:,} bytes")
    try:
        entry = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise ValueError("it is not whole JSON") from None
    if not isinstance(entry, dict) or too_deep(entry, limits.NESTING + 2):
        raise ValueError(f"it is not a JSON object, nested {limits.NESTING} deep at most")
    if is_header:
        version = entry.get("playmat_log")
        if type(version) is not int or version < 1:
            raise ValueError("it has no format version")
        if version > FORMAT:
            raise SetupError(f"it is in format {shown(version)} and this playmat reads up to {FORMAT}; upgrade playmat")
    fields = _HEADER if is_header else _ENTRIES.get(str(entry.get("type")))
    if fields is None:
        raise ValueError(f"it has an unknown type, {shown(entry.get('type'))}")
    for key, kind in fields.items():
        value = entry.get(key, ...)
        is_out_of_range = kind is int and not (type(value) is int and 0 <= value <= limits.SEED)
        if value is ... or not isinstance(value, kind) or is_out_of_range:
            raise ValueError(f"its {key} is {'missing' if value is ... else shown(value)}")
    if is_header:
        for player in entry["players"]:
            if not (
                isinstance(player, dict)
                and isinstance(player.get("name"), str)
                and isinstance(player.get("bot"), str | None)
            ):
                raise ValueError(f"it has a player {shown(player)}")
        if not all(isinstance(plugin, dict) for plugin in entry["plugins"].values()):
            raise ValueError(f"its plugins are {shown(entry['plugins'])}")
    return entry
