"""Turns the handicaps that a set-up's rules declare into set-ups to try."""

from __future__ import annotations

import bisect
import re
import typing
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import attrs

import playmat
from playmat import Game, Handicap, PlayerName, Setup, Variant
from playmat_lab.balance.curve import Rungs

Sides = Sequence[tuple[int, ...]]

_MOST_SHARED_VALUES = 100


class Setting(NamedTuple):
    """A handicap with its values, or with no `owner` none at all."""

    owner: Game | Variant | None = None
    options: tuple[tuple[str, Any], ...] = ()
    words: str = ""

    def applied(self, setup: Setup) -> Setup:
        """Returns the set-up with this in place of any handicap that it has."""
        setup = without_handicaps(setup)
        if self.owner is None:
            return setup
        name, variants, options = self.owner.name, setup.variants, setup.options
        if isinstance(self.owner, Variant):
            needed = [*self.owner.requires] if self.owner.default else [*self.owner.requires, name]
            variants = tuple(dict.fromkeys([*variants, *needed]))
        if self.options:
            options = options | {name: options.get(name, {}) | dict(self.options)}
        return attrs.evolve(setup, variants=variants, options=options)


def without_handicaps(setup: Setup) -> Setup:
    """Takes off each variant or house rule that is a handicap. An option of a rule that stays gets its default."""
    declared = setup.handicaps()
    rules = setup.rules()
    needed = {name for variant in rules.variants for name in variant.requires}
    off = {owner.name for owner, _ in declared if _is_removable(owner) and owner.name not in needed}
    options = {name: dict(given) for name, given in setup.options.items() if name not in off}
    for owner, handicap in declared:
        own = (_plain(handicap.option), _plain(handicap.player))
        given = options.get(owner.name, {})
        options[owner.name] = {key: value for key, value in given.items() if _plain(key) not in own}
    printed = house_rules_of(setup)
    names = [player.name for player in setup.players]
    kept = [rule for rule in printed if not any(_gives(rule, handicap, names) for _, handicap in declared)]
    return attrs.evolve(
        setup,
        variants=[name for name in setup.variants if _plain(name) not in map(_plain, off)],
        options={name: given for name, given in options.items() if given},
        house_rules=setup.house_rules if kept == printed else kept,
    )


def house_rules_of(setup: Setup) -> list[str]:
    """Returns its house rules in their usual words, however they were typed."""
    return list(playmat.Contest(setup).summary()["house_rules"]) if setup.house_rules else []


def _gives(house_rule: str, handicap: Handicap, names: Sequence[str]) -> bool:
    """Returns whether the house rule gives that handicap to somebody."""
    numbers = [int(digits) for digits in re.findall("[0-9]+", house_rule)] or [0]
    quoted_names = [f'"{name}"' for name in names]  # A name is quoted if it is also a word of the game's phrases.
    return any(
        Handicap(wording).words(name, number) == house_rule.removesuffix(".")
        for wording in (handicap.wording, *handicap.replaces)
        for name in (*names, *quoted_names)
        for number in numbers
    )


def _is_removable(owner: Game | Variant) -> bool:
    return isinstance(owner, Variant) and not (owner.default or owner.seats)


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")


@attrs.define(eq=False)
class Ladder:
    """One handicap's values, as rungs on which each side can stand."""

    owner: Game | Variant
    handicap: Handicap
    setup: Setup
    """It has no handicap."""
    sides: Sides
    refusal: str | None = None
    """Why the rules have refused every setting so far. It is "" once they have allowed one."""

    @property
    def is_for_each(self) -> bool:
        """Whether each player can have a value of their own."""
        return typing.get_args(self._type_of(self.handicap.option))[:1] == (PlayerName,)

    @property
    def is_personal(self) -> bool:
        """Whether it is given to somebody. Otherwise it is the same for the whole table."""
        return self.is_for_each or bool(self.handicap.player)

    def shared_settings(self) -> list[Setting]:
        """Returns each setting that can be played, of a handicap that is not personal."""
        values = self.handicap.values or (None,)
        stride = 1 + (len(values) - 1) // _MOST_SHARED_VALUES
        settings = [
            Setting(self.owner, tuple(self._option(value)), self.handicap.words("", value))
            for value in values[::stride]
        ]
        return list(filter(self._can_be_played, settings))

    def top(self, side: int) -> int:
        """Returns the highest rung that the rules allow that side alone."""

        def is_refused(rung: int) -> bool:
            return self.setting(tuple(rung if other == side else 0 for other in range(len(self.sides)))) is None

        return bisect.bisect_left(range(1, len(self._personal_values) + 1), True, key=is_refused)

    def setting(self, rungs: Rungs) -> Setting | None:
        """Returns the setting of a personal handicap, or `None` if the rules refuse it. Rung 0 is no handicap."""
        values = self._personal_values
        given = {seat: values[rung - 1] for side, rung in zip(self.sides, rungs, strict=True) if rung for seat in side}
        if not given:
            return Setting()
        names = [player.name for player in self.setup.players]
        options: list[tuple[str, Any]]
        if self.is_for_each:
            options = [(self.handicap.option, {names[seat]: value for seat, value in given.items()})]
        else:
            kind = self._type_of(self.handicap.player)
            takes_several = _mentions(kind, tuple, list, Sequence, frozenset, set)
            seats = list(given) if takes_several else list(given)[:1]
            given = {seat: given[seat] for seat in seats}
            who = [names[seat] if _mentions(kind, PlayerName, str) else seat for seat in seats]
            options = [(self.handicap.player, who if takes_several else who[0]), *self._option(given[seats[0]])]
        words = playmat.listed(self.handicap.words(names[seat], value) for seat, value in sorted(given.items()))
        setting = Setting(self.owner, tuple(options), words)
        return setting if self._can_be_played(setting) else None

    @property
    def _personal_values(self) -> Sequence[Any]:
        values = self.handicap.values or (None,)
        return values[1:] if values[0] == 0 and values[0] is not False else values

    def _option(self, value: Any) -> Iterator[tuple[str, Any]]:
        if self.handicap.option:
            yield self.handicap.option, value

    def _type_of(self, option: str) -> Any:
        return typing.get_type_hints(self.owner.options).get(option) if self.owner.options else None

    def _can_be_played(self, setting: Setting) -> bool:
        try:
            playmat.Contest(setting.applied(self.setup))
        except playmat.SetupError as error:
            if self.refusal != "":
                self.refusal = playmat.printable(str(error))
            return False
        self.refusal = ""
        return True


def _mentions(declared: Any, *wanted: Any) -> bool:
    if declared in wanted or typing.get_origin(declared) in wanted:
        return True
    return any(_mentions(inner, *wanted) for inner in typing.get_args(declared))


def ladders_of(setup: Setup, sides: Sides, are_equals: bool) -> list[Ladder]:
    """Returns the ladders in the order in which to try them.

    Between equal players only the seats differ, which is what a handicap for the whole table is for. With more than
    two sides, one value is seldom enough.
    """
    bare = without_handicaps(setup)
    ladders = [Ladder(owner, handicap, bare, sides) for owner, handicap in setup.handicaps()]

    def order(ladder: Ladder) -> tuple[bool, bool, bool]:
        is_for_any_game = isinstance(ladder.owner, Variant) and not ladder.owner.games
        return ladder.is_personal == are_equals, is_for_any_game, ladder.is_for_each == (len(sides) == 2)

    ladders.sort(key=order)
    if len(setup.players) > 2:
        return ladders
    # For two players, a handicap for one and the same handicap for each are one and the same.
    by_wording: dict[str, Ladder] = {}
    for ladder in ladders:
        by_wording.setdefault(ladder.handicap.wording, ladder)
    return list(by_wording.values())
