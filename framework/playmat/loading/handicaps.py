"""How a game or a variant declares what can even out a game between unequal players."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

import attrs

from playmat.loading.wordings import Slot, slots_of, split_wording
from playmat.model.state_machine import names
from playmat.support.text import shown, suggest

MOST_VALUES = 1000


def _values(given: Iterable[Any]) -> tuple[Any, ...]:
    values = tuple(itertools.islice(given, MOST_VALUES + 1))
    if len(values) > MOST_VALUES:
        raise ValueError(f"a handicap may have {MOST_VALUES:,} values at most; give a range with longer steps")
    return values


@attrs.frozen
class Handicap:
    """An option that "Make it fair" may set. With no `option`, it is the variant itself, which is on or off."""

    wording: str
    """The offer, as in "{player} [starts|start] with {value} fewer [card|cards]"."""
    option: str = attrs.field(default="", kw_only=True)
    values: tuple[Any, ...] = attrs.field(default=(), converter=_values, kw_only=True)
    """What to try, from the mildest to the strongest. A yes/no option needs none, nor does one with a range."""
    player: str = attrs.field(default="", kw_only=True)
    """The option that says who gets it, by name or by seat. An `option` with a number for each player needs none."""
    hinders: bool = attrs.field(default=False, kw_only=True)
    """It is for a player who is too strong, and not for one who is too weak."""
    replaces: tuple[str, ...] = attrs.field(default=(), converter=names, kw_only=True)
    """The wordings of house rules that do the same job in other words."""

    def __attrs_post_init__(self) -> None:
        for wording in (self.wording, *self.replaces):
            for slot in slots_of(split_wording(wording)):
                if slot.name not in ("player", "value"):
                    raise ValueError(f"a handicap's wording may hold {{player}} and {{value}}, got {{{slot.name}}}")
        if self.values and not self.option:
            raise ValueError("a handicap with values needs the option that takes them")

    def words(self, player: str, value: object) -> str:
        """Returns the wording, filled in. Milliseconds are given as seconds."""
        if self.option.endswith("_ms") and isinstance(value, int | float):
            value = value / 1000
        parts, is_plural = [], False
        for piece in split_wording(self.wording):
            if not isinstance(piece, Slot):
                parts.append(piece.plural if is_plural else piece.singular)
            elif piece.name == "player":
                parts.append(player)
                is_plural = player.casefold() == "you"
            else:
                parts.append(f"{value:g}" if isinstance(value, float) else str(value))
                is_plural = value != 1
        return "".join(parts)


def completed(given: Handicap | Iterable[Handicap], options: type | None, is_game: bool) -> tuple[Handicap, ...]:
    """Checks a rule set's handicaps against its options, and fills in the values that were left out."""
    handicaps = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    fields = {field.alias: field for field in attrs.fields(options)} if options else {}
    found = []
    for handicap in handicaps:
        if not isinstance(handicap, Handicap):
            raise TypeError(f"handicaps must be a list of playmat.Handicap, got {shown(handicap)}")
        if is_game and not handicap.option:
            raise ValueError("a game cannot be turned off, so its handicap needs an option")
        for name in filter(None, (handicap.option, handicap.player)):
            if name not in fields:
                raise ValueError(f"a handicap names the option {name!r}, which is not there; {suggest(name, fields)}")
        if handicap.option and not handicap.values:
            handicap = attrs.evolve(handicap, values=_usual_values(fields[handicap.option]))
        found.append(handicap)
    return tuple(found)


def _usual_values(field: attrs.Attribute[Any]) -> Iterable[Any]:
    if isinstance(field.default, bool):
        return [not field.default]
    least, most = field.metadata.get("least"), field.metadata.get("most")
    if not (isinstance(least, int) and isinstance(most, int)):
        raise ValueError(f"the handicap {field.name!r} needs values, or an option with a whole least and most")
    return range(least, most + 1, 1 + (most - least) // MOST_VALUES)
