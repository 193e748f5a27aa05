"""The log on disk: JSON Lines, a header and then each timed input. `docs/players/logs.md` gives the format."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import attrs

from playmat import limits
from playmat.config.setup import Player, Setup
from playmat.errors import SetupError
from playmat.model.series import GameRecord
from playmat.model.state import Result
from playmat.support.files import encoding_of, read_bytes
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
    "action": {"at": int, "seat": int, "action": str, "check": str},
    "timer": {"at": int, "check": str},
    "undo": {"at": int, "steps": int, "check": str},
    "reset": {"at": int, "check": str},
    "stop": {"at": int, "check": str},
    "result": {"winners": list, "reason": str, "last": bool},
}


@attrs.frozen
class Log:
    path: Path
    header: Entry
    entries: list[tuple[int, Entry]]
    """With their line numbers."""
    sound_bytes: int | None
    """The length of the file without a torn last line; `None` if it cannot be added to as it is."""
    torn_line: int | None

    @property
    def tear(self) -> str:
        return f"{self.path}: the last line, {self.torn_line}, was cut short and is dropped"

    @property
    def finished(self) -> bool:
        return bool(self.entries) and self.entries[-1][1].get("last", False)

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


def read_log(path: Path, data: bytes | None = None) -> Log:
    data = read_bytes(path, limits.LOG_BYTES) if data is None else data
    encoding = encoding_of(data)
    if encoding != "utf-8-sig":
        data = data.decode(encoding, "replace").encode()
    lines = data.split(b"\n")
    sound, torn = len(data), None
    entries: list[tuple[int, Entry]] = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            entries.append((number, _read_line(line, is_header=not entries)))
        except ValueError as error:
            if entries and number == len(lines):
                sound, torn = sound - len(line), number
            else:
                fault = "is damaged" if entries else "is not the header of a playmat log"
                raise SetupError(f"{path}: line {number} {fault}: {error}") from None
        except SetupError as error:
            raise SetupError(f"{path}: {error}") from None
    if not entries:
        raise SetupError(f"{path} is empty, so it is not a playmat log")
    return Log(path, entries[0][1], entries[1:], sound if encoding == "utf-8-sig" else None, torn)


def _read_line(line: bytes, is_header: bool) -> Entry:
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
        if not isinstance(value, kind) or (kind is int and (isinstance(value, bool) or not 0 <= value <= limits.SEED)):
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
