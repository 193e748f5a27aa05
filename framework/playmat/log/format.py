"""Reads a log: JSON Lines, a header and then each timed input. `docs/players/logs.md` gives the format.

Lines are streamed, so a long log takes little memory and damage is reported as soon as it is reached.
"""

from __future__ import annotations

import codecs
import functools
import io
import itertools
import json
import tempfile
import weakref
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

import attrs

from playmat import limits
from playmat.config.setup import Player, Setup
from playmat.errors import SetupError
from playmat.loading.declarations import Declaration
from playmat.model.series import GameRecord
from playmat.model.state import Result
from playmat.sentences.storing import StoredSentence
from playmat.support.files import reading, too_large
from playmat.support.jsonable import too_deep
from playmat.support.text import shown

FORMAT = 2
FORMAT_WITHOUT_HOUSE_RULES = 1
"""Format 2 only adds `house_rules`. A log with none says 1, so that an older playmat can read it."""

Entry = dict[str, Any]
"""A parsed line of the log."""

_HEADER_FIELDS: dict[str, Any] = {
    "game": str,
    "variants": list,
    "options": dict,
    "players": list,
    "seed": int,
    "position": dict | None,
    "plugins": dict,
}
_FIELDS_BY_TYPE: dict[str, dict[str, Any]] = {
    "game": {"players": list, "seed": int, "check": str},
    "action": {"at": int, "seat": object, "action": str, "check": str},
    "timer": {"at": int, "check": str},
    "undo": {"at": int, "steps": int, "check": str},
    "reset": {"at": int, "check": str},
    "stop": {"at": int, "check": str},
    "result": {"winners": list, "reason": object, "last": bool},
}
_BLOCK_BYTES = 64 * 1024
_IN_MEMORY_BYTES = 1024 * 1024


class _Line(NamedTuple):
    number: int
    data: bytes


class Entries:
    """The lines after the header, each with its line number. Reaching a damaged one raises `SetupError`.

    They are meant to be read in order. Going back by more than one starts again from the top.
    """

    def __init__(self, path: Path, copy: IO[bytes]) -> None:
        self._path = path
        self._copy = copy
        weakref.finalize(self, copy.close)
        self._parsed: dict[int, Entry] = {}
        """The entry that was last asked for, by its line number."""
        self._rewind()

    def __reduce__(self) -> tuple[Any, ...]:
        self._copy.seek(0)
        return Entries, (self._path, io.BytesIO(self._copy.read()))

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> tuple[int, Entry]:
        found = self.get(index + len(self) if index < 0 else index)
        if found is None:
            raise IndexError(index)
        return found

    def get(self, index: int) -> tuple[int, Entry] | None:
        if index < 0:
            return None
        if index < self._lines_read - len(self._recent):
            self._rewind()
        while self._lines_read <= index:
            line = next(self._unread, None)
            if line is None:
                return None
            self._recent.append(line)
            self._lines_read += 1
        line = self._recent[index - self._lines_read]
        if line.number not in self._parsed:
            self._parsed = {line.number: _parse(self._path, line, is_header=False)}
        return line.number, self._parsed[line.number]

    def last(self) -> tuple[int, Entry] | None:
        tail = deque(self._lines_after_header(), maxlen=1)
        if not tail:
            return None
        return tail[0].number, _parse(self._path, tail[0], is_header=False)

    @functools.cached_property
    def _count(self) -> int:
        return sum(1 for _ in self._lines_after_header())

    def _lines_after_header(self) -> Iterator[_Line]:
        return itertools.islice(_lines(self._copy), 1, None)

    def _rewind(self) -> None:
        self._unread = self._lines_after_header()
        self._recent: deque[_Line] = deque(maxlen=2)
        self._lines_read = 0


@attrs.frozen
class Log:
    path: Path
    header: Entry
    entries: Entries
    sound_bytes: int | None
    """The length of the file without a torn last line, or `None` if it is not UTF-8 and so cannot be added to."""
    torn_line: int | None
    """The number of the last line, if that was cut short."""

    @property
    def tear(self) -> str:
        """The warning about a torn last line."""
        return f"{self.path}: the last line, {self.torn_line}, was cut short and is dropped"

    @property
    def finished(self) -> bool:
        last = self.entries.last()
        return bool(last and last[1].get("last"))

    def setup(self, plugins: tuple[str | Declaration, ...]) -> Setup:
        """Returns the set-up, with only the plugins that the user named: a log never chooses code to run."""
        header = self.header
        return Setup(
            header["game"],
            [Player(player["name"], player.get("bot")) for player in header["players"]],
            variants=header["variants"],
            options=header["options"],
            position=header["position"],
            plugins=plugins,
            seed=header["seed"],
            earlier=_earlier_games(header.get("earlier", [])),
            house_rules=[StoredSentence.of(rule["text"], rule["phrases"]) for rule in header.get("house_rules", [])],
        )


def _earlier_games(games: Any) -> list[GameRecord]:
    try:
        return [_earlier_game(game) for game in games]
    except (LookupError, TypeError, ValueError, OverflowError):
        raise SetupError(f"its earlier games are damaged: {shown(games)}") from None


def _earlier_game(game: Entry) -> GameRecord:
    names = tuple(map(str, game["players"]))
    seats = range(len(names))
    winners = [seats[winner] for winner in game["winners"]]  # This fails for anything that is not a seat.
    result = Result(winners, str(game["reason"]), sides=tuple(map(tuple, game["sides"])))
    return GameRecord(names, int(game["seed"]), result, int(game["actions"]), int(game["time_ms"]), str(game["title"]))


def read_log(path: Path) -> Log:
    """Opens a log. Only its header and an unended last line are parsed here."""
    # Entries are read from a copy, because the file may be a pipe, or may grow or be deleted during a replay.
    copy = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115  # `Entries` closes it.
    entries = Entries(path, copy)
    last_line_number, last_line_offset = 1, 0
    with reading(path, limits.LOG_BYTES) as file:
        start = file.read(4)
        encoding = json.detect_encoding(start)
        is_utf8 = encoding in ("utf-8", "utf-8-sig")
        blocks = _blocks(path, start, file)
        if not is_utf8:
            blocks = (text.encode() for text in codecs.iterdecode(blocks, encoding, "replace"))
        for block in blocks:
            if b"\n" in block:
                last_line_number += block.count(b"\n")
                last_line_offset = copy.tell() + block.rindex(b"\n") + 1
            try:
                copy.write(block)
            except OSError as error:
                raise SetupError(f"cannot make a working copy of {path}: {error.strerror}") from None
    size = copy.tell()

    first_line = next(_lines(copy), None)
    if first_line is None:
        raise SetupError(f"{path} is empty, so it is not a playmat log")
    header = _parse(path, first_line, is_header=True)

    torn_line = None
    copy.seek(last_line_offset)
    if last_line_number > first_line.number and _is_torn(copy.read(limits.LOG_LINE_BYTES + 1)):
        torn_line, size = last_line_number, last_line_offset
        copy.truncate(size)
    return Log(path, header, entries, size if is_utf8 else None, torn_line)


def _blocks(path: Path, start: bytes, file: IO[bytes]) -> Iterator[bytes]:
    """Yields `start` and then the rest of the file. Raises `SetupError` once that is more than a log may be."""
    block, size = start, 0
    while block:
        size += len(block)
        if size > limits.LOG_BYTES:
            raise too_large(path, limits.LOG_BYTES)
        yield block
        block = file.read(_BLOCK_BYTES)


def _lines(file: IO[bytes]) -> Iterator[_Line]:
    """Yields the lines that are not blank. A line that is too long comes in pieces, the first of them too long."""
    offset, first_number = 0, 1
    while True:
        file.seek(offset)  # Another reader may have moved the position.
        block = file.read(_BLOCK_BYTES) + file.readline(limits.LOG_LINE_BYTES + 1)
        if not block:
            return
        if not block.isspace():
            for number, data in enumerate(block.split(b"\n"), first_number):
                if data.strip():
                    yield _Line(number, data)
        offset += len(block)
        first_number += block.count(b"\n")


def _is_torn(unended_line: bytes) -> bool:
    if not unended_line.strip():
        return False
    try:
        read_line(unended_line, is_header=False)
    except ValueError:
        return True
    return False


def _parse(path: Path, line: _Line, is_header: bool) -> Entry:
    try:
        return read_line(line.data, is_header)
    except ValueError as error:
        fault = "is not the header of a playmat log" if is_header else "is damaged"
        raise SetupError(f"{path}: line {line.number} {fault}: {error}") from None
    except SetupError as error:
        raise SetupError(f"{path}: {error}") from None


def read_line(line: bytes, is_header: bool) -> Entry:
    """Parses and checks one line. Raises `ValueError` with what is wrong with it."""
    if len(line) > limits.LOG_LINE_BYTES:
        raise ValueError(f"it is longer than {limits.LOG_LINE_BYTES:,} bytes")
    try:
        entry = json.loads(line.removeprefix(codecs.BOM_UTF8).decode())
    except (ValueError, RecursionError):
        raise ValueError("it is not whole JSON") from None
    is_flat = line.count(b"[") + line.count(b"{") == 1  # Nearly every line is, and need not be searched.
    if not isinstance(entry, dict) or (not is_flat and too_deep(entry, limits.NESTING + 2)):
        raise ValueError(f"it is not a JSON object, nested {limits.NESTING} deep at most")
    if is_header:
        _check_header(entry)
    elif str(entry.get("type")) in _FIELDS_BY_TYPE:
        _check_fields(entry, _FIELDS_BY_TYPE[entry["type"]])
    else:
        raise ValueError(f"it has an unknown type, {shown(entry.get('type'))}")
    return entry


def _check_header(header: Entry) -> None:
    version = header.get("playmat_log")
    if type(version) is not int or version < 1:
        raise ValueError("it has no format version")
    if version > FORMAT:
        raise SetupError(f"it is in format {shown(version)} and this playmat reads up to {FORMAT}; upgrade playmat")
    _check_fields(header, _HEADER_FIELDS)
    for player in header["players"]:
        has_name = isinstance(player, dict) and isinstance(player.get("name"), str)
        if not (has_name and isinstance(player.get("bot"), str | None)):
            raise ValueError(f"it has a player {shown(player)}")
    if not all(isinstance(plugin, dict) for plugin in header["plugins"].values()):
        raise ValueError(f"its plugins are {shown(header['plugins'])}")
    house_rules = header.get("house_rules", [])
    if not isinstance(house_rules, list) or not all(isinstance(rule, dict) for rule in house_rules):
        raise ValueError(f"its house rules are {shown(house_rules)}")
    for rule in house_rules:
        _check_fields({"files": [], **rule}, {"text": str, "phrases": list, "files": list})


def _check_fields(entry: Entry, types: dict[str, Any]) -> None:
    for key, wanted_type in types.items():
        if key not in entry:
            raise ValueError(f"its {key} is missing")
        value = entry[key]
        is_bad_number = wanted_type is int and not (type(value) is int and 0 <= value <= limits.SEED)
        if is_bad_number or not isinstance(value, wanted_type):
            raise ValueError(f"its {key} is {shown(value)}")
