"""Refuses a name that nobody can see, or that cannot be told from another."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Iterable

# These are letters, marks or symbols to Unicode, but they leave no trace on a screen.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U0001d159")
_ALIKE_IN_ASCII = str.maketrans("I1|0", "lllO")


def name_problem(name: str, others: Iterable[str] = ()) -> str:
    """Returns why a person cannot have this name beside the others, or "" if they can."""
    visible = _visible(name)
    if all(unicodedata.category(character).startswith("M") for character in visible):
        return "That name cannot be seen. Type one with letters in it."
    for other in others:
        if name.casefold() == other.casefold():
            return f"Somebody here is called {other} already."
        if visible.casefold() == _visible(other).casefold() or _outline(visible) == _outline(_visible(other)):
            return f'"{name}" looks the same as {other}, who is here already.'
    return ""


@functools.lru_cache(maxsize=1024)  # Each name is held against every other.
def _visible(name: str) -> str:
    """Returns the name without spaces and unseen characters, and with each accent apart from its letter."""
    return "".join(character for character in unicodedata.normalize("NFKD", name) if not _is_unseen(character))


def _is_unseen(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return is_selector or character in _BLANKS or unicodedata.category(character) in ("Cc", "Cf", "Zs", "Zl", "Zp")


@functools.lru_cache(maxsize=1024)
def _outline(name: str) -> str:
    """Returns the name with a Latin letter for each character that looks like one."""
    return "".join(map(_as_latin, name)).translate(_ALIKE_IN_ASCII).casefold()


def _as_latin(character: str) -> str:
    if character.isascii() or unicodedata.combining(character):
        return character
    from confusable_homoglyphs.confusables import is_confusable  # Its tables are slow to load.

    found = is_confusable(character)
    lookalikes = [str(glyph["c"]) for glyph in found[0]["homoglyphs"]] if found else []
    return next((lookalike for lookalike in lookalikes if lookalike.isascii()), character)
