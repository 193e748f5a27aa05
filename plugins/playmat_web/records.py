"""What the log of a match does not hold: a table's guests, lobby and scores. With both, any process can run the table.

To store something more, add an annotated field with a default: `stored.py` checks it, and older files get the default.
A change to the meaning of a field needs a new `FORMAT`.
"""

from __future__ import annotations

import hashlib
import json
import secrets
import sys
from collections.abc import Iterator
from typing import Any

import attrs

import playmat
from playmat_web import lanes, stored

FORMAT = 2
"""A file with no version is in format 1, whose fields all mean what they do in this one."""


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@attrs.define(eq=False)
class Guest:
    """Somebody at a table. Only a digest of their token is kept."""

    key: str = ""
    name: str | None = None
    place: int | None = None
    opener: bool = False
    """They are the table's own host, who gets the role back from a stand-in."""
    stands_in: bool = False
    is_newcomer: bool = False
    """They took their place while the host was away, and so cannot stand in."""
    last_place: int | None = None
    """The place that they have lost or left in the game on the table."""
    why_unseated: str = ""
    wants_seat: bool = False
    """They came while every place was taken, and get one when the table is next in its lobby."""

    def new_token(self) -> str:
        """Returns a new token. The guest's old token stops working."""
        token = secrets.token_urlsafe(24)
        self.key = digest(token)
        return token


def _with_plain_types(game: playmat.GameRecord) -> playmat.GameRecord:
    """A rule may give a number as a title, or `True` as seat 1. The file would then not read back."""
    if isinstance(game.title, str) and all(type(seat) is int for seat in game.result.winners):
        return game
    sides = tuple(tuple(map(int, side)) for side in game.result.sides)
    result = attrs.evolve(game.result, winners=map(int, game.result.winners), sides=sides)
    return attrs.evolve(game, title=str(game.title or ""), result=result)


@attrs.frozen
class Scores:
    """The games of one kind that have been played at a table."""

    game: str
    games: tuple[playmat.GameRecord, ...]

    @classmethod
    def of(cls, host: playmat.Host) -> Scores:
        return cls(host.setup.game, tuple(map(_with_plain_types, host.games)))


@attrs.define
class Record:
    code: str
    lane: str = ""
    """The kind of worker that ran it last."""
    guests: list[Guest] = attrs.Factory(list)
    lobby: dict[str, Any] | None = None
    """The set-up that waits for its players."""
    playing: dict[str, Any] | None = None
    """The set-up on the table. It has no log until everybody is ready, and a log omits a seat given to a bot."""
    log: str | None = None
    in_menu: bool = False
    is_paused: bool = False
    scores: Scores | None = None
    """In format 1 only the log has them."""
    unaware_of_loss: list[str] = attrs.Factory(list)
    """The keys of the guests who have yet to be told that the table went back to the last point that was saved."""
    set_aside: list[dict[str, Any]] = attrs.Factory(list)
    """The set-up of each game that was left for another, whose rules come back when it is picked again."""
    paces: list[playmat.Pace] = attrs.Factory(list)
    """How quickly the people here played in their latest races."""


@attrs.frozen
class _SetupFields:
    """What `tables/setups.py` stores."""

    game: str
    players: list[tuple[str, str | None]]
    variants: list[str]
    without: list[str]
    options: dict[str, dict[str, Any]]
    house_rules: list[str] = attrs.Factory(list)


class Unreadable(playmat.SetupError):
    """A table's file cannot be used as it is. `remains` has the fields that are sound, if there are any."""

    def __init__(self, why: str, remains: Record | None = None) -> None:
        super().__init__(why)
        self.remains = remains


def to_text(record: Record) -> str:
    return json.dumps({"playmat_table": FORMAT, **_fields_of(record)}, default=_fields_of)


def _fields_of(value: Any) -> dict[str, Any]:
    return attrs.asdict(value, recurse=False)


def from_text(text: bytes) -> Record:
    """Raises `Unreadable`."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Unreadable("it is not whole JSON") from None
    if not isinstance(fields, dict) or not {"code", "guests"} <= fields.keys():
        raise Unreadable("it has no code or no guests")
    version = fields.get("playmat_table", 1)
    if type(version) is not int or version < 1:
        raise Unreadable("its format version is not a whole number above 0")
    if version > FORMAT:
        raise Unreadable(f"it is in format {version} and this playmat reads up to {FORMAT}; upgrade playmat")
    record = Record("")
    if faults := [*_fill(record, fields), *_drop_bad_places(record), *_drop_bad_scores(record)]:
        raise Unreadable(faults[0], record)
    return record


def _fill(record: Record, fields: dict[str, Any]) -> Iterator[str]:
    """Sets each field that is sound, and yields what is wrong with the others."""
    for name in attrs.fields_dict(Record):
        if name not in fields:
            continue
        try:
            value = stored.read_field(fields, Record, name)
            if name in ("lobby", "playing"):
                stored.read(value, _SetupFields | None, name)
            elif name == "set_aside":
                stored.read(value, list[_SetupFields], name)
            elif name == "lane" and value not in ("", *lanes.ALL):
                raise ValueError(f"lane must be one of {', '.join(lanes.ALL)}")
            setattr(record, name, value)
        except ValueError as error:
            yield str(error)


def _drop_bad_places(record: Record) -> Iterator[str]:
    """Unseats each guest whose place is not in the set-up or is another's, and yields what was wrong."""
    setup = record.lobby or record.playing
    places = range(len(setup["players"]) if setup else sys.maxsize)
    taken = set()
    for number, guest in enumerate(record.guests):
        if guest.last_place is not None and guest.last_place not in places:
            guest.last_place = None  # It only serves to offer them their seat again, so the table can do without.
        place = guest.place
        if place is None:
            continue
        if place not in places:
            guest.place = None
            yield f"guests[{number}].place is {place}, and there is no such place"
        elif place in taken:
            guest.place = None
            yield f"guests[{number}].place is {place}, which another guest has"
        taken.add(place)


def _drop_bad_scores(record: Record) -> Iterator[str]:
    for number, game in enumerate(record.scores.games if record.scores else ()):
        if not set(game.result.winners) <= set(range(len(game.names))):
            record.scores = None
            yield f"scores.games[{number}] has a winner who did not play"
