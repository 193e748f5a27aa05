"""Names as people type them, and text as it is safe to show."""

import difflib
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Sequence

_ESCAPE_CODE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_SEAT = re.compile(r"<seat (\d{1,3})>")

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60
_brief.maxlevel = 3


def canonical(name: str) -> str:
    """The one spelling of a plugin's name: in lower case, with hyphens, and with "colour" and "grey" as words."""
    plain = unicodedata.normalize("NFKC", name).strip().casefold().replace("_", "-")
    plain = re.sub(r"\bcolor(?=(s|ed|ing|ful|less)?\b)", "colour", plain)
    return re.sub(r"\bgray\b", "grey", plain)


def lookup_key(name: str) -> str:
    """What two spellings of one name have in common. It is for comparing names, never for showing one."""
    return canonical(name).replace("color", "colour").replace("gray", "grey")


def kebab(class_name: str) -> str:
    """Returns "pick-up" for "PickUp"."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", class_name).lower()


def nearest(wrong: str, known: Iterable[str]) -> str | None:
    """The known name that `wrong` is most likely a typo of, if there is one."""
    spellings = {lookup_key(name): name for name in sorted(known)}
    near = difflib.get_close_matches(lookup_key(wrong[:80]), spellings, n=1, cutoff=0.55)
    return spellings[near[0]] if near else None


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest right one, or else all of them."""
    names = sorted(set(known))
    if near := nearest(wrong, names):
        return f"did you mean {near!r}?"
    return f"choose from {', '.join(names)}" if names else "there are none"


def shown(value: object) -> str:
    """A value from outside, short and inert enough to quote in a message."""
    try:
        return _brief.repr(value)
    except ValueError:
        return "a huge number"


def printable(text: str) -> str:
    """`text` on one line, without anything that a terminal would obey."""
    if text.isprintable():
        return text
    text = re.sub(r"[\t\n\r\u2028\u2029]+", " ", _ESCAPE_CODE.sub("", text))
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs") and c not in _DIRECTION_OVERRIDES)


def listed(words: Iterable[object], last: str = "and") -> str:
    """Returns "a, b and c"."""
    *first, final = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counts(numbers: Iterable[int]) -> str:
    """Numbers of players in words: "2", "2 or 3", "2 to 256"."""
    ordered = sorted(numbers)
    if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return f"{ordered[0]} to {ordered[-1]}"
    return listed(ordered, "or")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """Returns "1 card" or "3 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def who(seat: int) -> str:
    """Stands for a seat's player in any text. Renderers show the player's name in its place."""
    return f"<seat {seat}>"


class _Literal(str):
    """Text that has the players' names in it already. One of them may look like what `who` gives."""

    __slots__ = ()

    def __str__(self) -> str:
        return self


def literal(text: str) -> str:
    """Marks text in which `with_names` must replace nothing."""
    return _Literal(text) if "<seat " in text else text


def with_names(text: str, names: Sequence[str]) -> str:
    """Undo `who`: put the players' names into `text`. To do so again changes nothing."""
    if isinstance(text, _Literal):
        return literal(printable(text))
    text = printable(text)
    if "<seat " not in text:
        return text

    def name_for(found: re.Match[str]) -> str:
        seat = int(found[1])
        return names[seat] if seat < len(names) else found[0]

    return literal(_SEAT.sub(name_for, text))
