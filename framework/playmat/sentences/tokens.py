"""Cuts typed text into tokens, so that case, commas, number words and spellings make no difference."""

from __future__ import annotations

import functools
import re
import unicodedata
from typing import NamedTuple

_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TEENS = "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(f"{_SMALL_NUMBERS} {_TEENS}".split())}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), start=2)}

_SPELLINGS = {
    "an": "a",
    "anyone": "anybody",
    "center": "centre",
    "color": "colour",
    "colors": "colours",
    "everyone": "everybody",
    "gray": "grey",
    "no one": "nobody",
    "no-one": "nobody",
    "someone": "somebody",
}
_PLAIN_MARKS = str.maketrans("“”„«»‘’−–", '"""""' + "''--")
_TOKEN = re.compile(
    rf"""  "(?:[^"\\]|\\.)*"                                         # a name in quotes
        |  (?:(?<![\w-])-|\bminus\s+)? [0-9]+ (?:[.,][0-9]+)?
        |  \b (?:{"|".join(_TENS.split())}) [\s-] (?:{"|".join(_SMALL_NUMBERS.split()[1:10])}) \b
        |  \b no [\s-] one \b
        |  [^\W0-9_]+ (?:'[^\W0-9_]+)?
        |  [^\w\s.,;:!?'"()-]                                       # a symbol, which a name may hold
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Token(NamedTuple):
    word: str
    start: int
    """Where it begins in the text that `plain` returns."""


def plain(text: str) -> str:
    """Returns the text without the curly quotes, long dashes and odd spaces that a word processor puts in."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS).split())


def tokens(text: str) -> list[Token]:
    return [Token(_usual_spelling(found[0].casefold()), found.start()) for found in _TOKEN.finditer(plain(text))]


@functools.lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    return tuple(token.word for token in tokens(text))


def number_in(word: str) -> float | None:
    """Returns the number that a token stands for, if it stands for one."""
    return float(word) if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]{1,9})?", word) else None


def _usual_spelling(word: str) -> str:
    if word.startswith('"'):
        return word
    if word[-1].isdigit():
        return re.sub(r"minus\s+", "-", word).replace(",", ".")
    parts = re.split(r"[\s-]", word)
    if all(part in _NUMBERS for part in parts):
        return str(sum(_NUMBERS[part] for part in parts))
    return _SPELLINGS.get(word, word)
