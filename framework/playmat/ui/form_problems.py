"""Finds the row that is to blame for a set-up that cannot be played, and says why in a player's words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from playmat.loading.declarations import Variant
from playmat.support.text import printable
from playmat.ui.rows import Row


def place_problem(message: str, rows: Sequence[Row], on: Sequence[Variant]) -> tuple[str, str]:
    """The id of a row, and the text for it. `on` are the variants in force, the last to be ticked last."""
    if found := re.match(r"(options\.[\w-]+)(\.\w+)?:? (.*)", message):
        exact, whole = found[1] + (found[2] or ""), found[3]
        for prefix in (exact, found[1]):
            if row := next((row for row in rows if f"{row.id}.".startswith(f"{prefix}.")), None):
                return row.id, _sentence(_in_seconds(whole) if exact.endswith("_ms") else whole)
    if "two players are called" in message or "player's name" in message:
        names = [row for row in rows if row.id.endswith(".name")]
        typed = [row.value.strip().casefold() for row in names]
        wrong = (
            row for row, name in zip(names, typed, strict=True) if not name or typed.count(name) > 1 or len(name) > 40
        )
        return next(wrong, names[0]).id, _sentence(message.removeprefix("players: "))
    named = [one for one in on if _naming(one).search(message)]
    if len(named) > 1 and re.search("both|together", message):
        return f"variant.{named[-1].name}", f"This cannot be played together with {named[-2].title}. Untick one."
    for one in named:
        message = one.title.join(_naming(one).split(message, 1))
    return f"variant.{named[-1].name}" if named else "count" if "players" in message else "game", _sentence(message)


def _naming(variant: Variant) -> re.Pattern[str]:
    return re.compile(rf"(?:the )?(?:variant )?(?<![\w-]){re.escape(variant.name)}(?![\w-])")


def _in_seconds(text: str) -> str:
    return re.sub(r"-?\d+", lambda found: f"{int(found[0]) / 1000:g}", text.replace("a whole number", "a number"))


def _sentence(text: str) -> str:
    text = printable(f"It {text}" if text.startswith("must") else text)
    return text[:1].upper() + text[1:]
