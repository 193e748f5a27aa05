"""The messages between a page and the server. `docs/authors/server.md` says what each means."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Collection
from types import NoneType
from typing import Any

from playmat_web import limits

Message = dict[str, Any]

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells no word.
_CODE_LENGTH = 6
_CODE = re.compile(f"[{CODE_LETTERS}]{{{_CODE_LENGTH}}}")

_PLAY = {"id": [int], "seat": [int]}
_FIELDS: dict[str, dict[str, list[Any]]] = {
    "hello": {"token": [str, NoneType], "remember": [dict, NoneType]},
    "pong": {"n": [int]},
    "name": {"name": [str]},
    "open": {},
    "sit": {"place": [int, NoneType], "name": [str, NoneType]},
    "stand": {},
    "free": {"place": [int]},
    "bot": {"place": [int, NoneType], "bot": [str, NoneType]},
    "stand-in": {},
    "host-key": {"key": [str]},
    "settle": {"request": [int], "allow": [bool]},
    "start": {"with_bots": [bool, NoneType]},
    "load": {"file": [str]},
    "control": {"name": [str]},
    "form-set": {"row": [str], "value": [str]},
    "form-press": {"row": [str]},
    "rule-open": {"draft": [str, NoneType], "changing": [str, NoneType], "made": [list, NoneType]},
    "rule-press": {"row": [str]},
    "rule-close": {},
    "rule-remove": {"sentence": [str]},
    "rule-settle": {"proposal": [int], "accept": [bool]},
    "rule-withdraw": {"proposal": [int]},
    "attempt": {**_PLAY, "action": [str]},
    "press": {**_PLAY, "template": [str], "targets": [dict], "prefer": [str, NoneType]},
    "preview": {**_PLAY, "action": [str]},
    "favour": {"seat": [int], "pile": [str, NoneType]},
}
_MAX_BRACKETS = 200  # This bounds the nesting, which the parser and pickle both meet by recursion.
_MAX_TARGETS = 64


class Denied(Exception):
    """What a page is told in an `error`. After a `final` one it must not connect again by itself."""

    def __init__(self, text: str, code: str = "refused", *, final: bool = False) -> None:
        super().__init__(text)
        self.message = {"type": "error", "code": code, "text": text, "final": final}


NO_TABLE = Denied(
    "There is no table with that code. Check the link: it may be mistyped, or the table closed.", "no-table", final=True
).message
CLOSED = Denied("This table has been closed.", "closed", final=True).message


def too_many_guesses() -> Denied:
    return Denied("Too many wrong codes have been tried. Wait a minute.", "guesses", final=True)


def parse(text: str | None) -> Message:
    """Returns a page's message, with exactly the fields of its type. Raises `Denied`."""
    try:
        given = json.loads(text) if text and text.count("[") + text.count("{") <= _MAX_BRACKETS else None
    except ValueError:
        given = None
    kind = given.get("type") if isinstance(given, dict) else None
    if given is None or not isinstance(kind, str) or kind not in _FIELDS:
        raise Denied("A message must be a JSON object with a known type.", "malformed")
    for name, types in _FIELDS[kind].items():
        if type(given.get(name)) not in types:
            raise Denied(f"The field {name} of {kind} must be of type {types[0].__name__}.", "malformed")
    message = {"type": kind, **{name: given.get(name) for name in _FIELDS[kind]}}
    _check_strings(message.get("targets", {}).values(), _MAX_TARGETS, "The targets of press")
    _check_strings(message.get("made") or (), limits.RULES_MADE_BEFORE, "The field made of rule-open")
    return message


def _check_strings(values: Collection[object], most: int, what: str) -> None:
    if len(values) > most or not all(isinstance(value, str) for value in values):
        raise Denied(f"{what} must be at most {most} strings.", "malformed")


dump = json.JSONEncoder(separators=(",", ":")).encode


def answer(number: int, code: str | None = None, text: str = "") -> Message:
    """With no code, the play was made."""
    return {"type": "answer", "id": number, "ok": code is None, "code": code, "text": text}


def no_preview(number: int, text: str) -> Message:
    return {"type": "preview", "id": number, "things": None, "badges": None, "text": text}


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def new_code(first_letters: str = CODE_LETTERS) -> str:
    return secrets.choice(first_letters) + "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH - 1))
