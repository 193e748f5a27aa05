"""One action that is made from several picks, and then confirmed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

import attrs

from playmat.support.text import listed, shown
from playmat.support.tuple_words import joined, split

_FIELD = re.compile(r"\{(\w+)\}")


def _read_words(given: Mapping[str, object] | Iterable[object]) -> dict[str, str]:
    if isinstance(given, Mapping):
        return {str(option): str(word) for option, word in given.items()}
    return {str(option): str(option) for option in given}


def _read_texts(given: Iterable[object]) -> tuple[str, ...]:
    return tuple(str(text) for text in given)


@attrs.frozen
class Pick:
    """Picks from `least` to `most` of `options`, which give the word in the notation for the id of each part.

    An option that is not the id of a part is a button with that text. In a list, each option is its own word.
    """

    options: dict[str, str] = attrs.field(converter=_read_words, hash=False)
    least: int = 1
    most: int = attrs.field(default=attrs.Factory(lambda self: self.least, takes_self=True))
    start: tuple[str, ...] = attrs.field(default=(), converter=_read_texts, kw_only=True)
    """The options that are picked at first."""

    def __attrs_post_init__(self) -> None:
        if not 0 <= self.least <= self.most or self.most < 1:
            raise ValueError(f"a Pick needs 0 <= least <= most and most >= 1, got {self.least} and {self.most}")
        _check_start(self.start, self.options)


@attrs.frozen
class Stepper:
    """Steps down and up through `options`, which give the word in the notation for each text that is shown."""

    label: str
    options: dict[str, str] = attrs.field(converter=_read_words, hash=False)
    start: str | None = attrs.field(default=None, converter=attrs.converters.optional(str), kw_only=True)
    """The option that is shown at first, if not the first one."""

    def __attrs_post_init__(self) -> None:
        if not self.options:
            raise ValueError(f"the stepper {shown(self.label)} has no options")
        _check_start(() if self.start is None else (self.start,), self.options)


def _check_start(start: Sequence[str], options: Mapping[str, str]) -> None:
    for option in start:
        if option not in options:
            raise ValueError(f"`start` must be among the options, and {shown(option)} is not")


Picked = Mapping[str, Sequence[str]]
"""The options that are picked for each field of a choice."""


@attrs.frozen
class Choice:
    """An attempt that `seat` puts together, with a `Pick` or a `Stepper` for each field of `template`."""

    seat: int
    template: str
    fields: dict[str, Pick | Stepper] = attrs.field(hash=False)
    label: str = ""
    """Of the button that confirms it. The verb stands in for it."""

    def __attrs_post_init__(self) -> None:
        if sorted(_FIELD.findall(self.template)) != sorted(self.fields):
            wanted = listed(f"{{{name}}}" for name in self.fields) if self.fields else "its fields"
            raise ValueError(f"the template {shown(self.template)} must have {wanted}, each once and no others")
        for name, field in self.fields.items():
            if not isinstance(field, Pick | Stepper):
                raise TypeError(f"the field {name!r} of a Choice must be a Pick or a Stepper, got {shown(field)}")


def counts(field: Pick | Stepper) -> range:
    """Returns how many options may be picked."""
    return range(field.least, field.most + 1) if isinstance(field, Pick) else range(1, 2)


def attempt(choice: Choice, picked: Picked) -> str:
    """Returns the notation for those picks. Several for one field are a tuple, in the order of the options."""

    def word(found: re.Match[str]) -> str:
        options = choice.fields[found[1]].options
        return joined([word for option, word in options.items() if option in picked[found[1]]])

    return _FIELD.sub(word, choice.template)


def picks_for(choice: Choice, action: str) -> Picked | None:
    """Returns the picks that have the words of `action`, in whatever order, or `None` if there are none."""
    pieces = _FIELD.split(choice.template)
    found = re.fullmatch("(.+?)".join(map(re.escape, pieces[::2])), action, flags=re.IGNORECASE)
    if not found:
        return None
    picked: dict[str, list[str]] = {}
    for name, text in zip(pieces[1::2], found.groups(), strict=True):
        field = choice.fields[name]
        wanted = [text] if text in field.options.values() else split(text)
        picked[name] = []
        for option, word in field.options.items():
            if word in wanted:
                wanted.remove(word)
                picked[name].append(option)
        if wanted or len(picked[name]) not in counts(field):
            return None
    return picked
