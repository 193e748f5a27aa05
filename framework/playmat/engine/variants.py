"""Decides which variants are in force for a game and a number of players, or says why none can be."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any

import attrs

from playmat.errors import SetupError
from playmat.loading.declarations import Declaration, Game, Variant
from playmat.loading.loader import is_shipped
from playmat.loading.registry import Registry
from playmat.problems import CannotSeat, Clash, MissingVariant, NeedsVariant, WrongCount
from playmat.support.text import counts, listed, lookup_key


@attrs.frozen
class HouseRule:
    """A sentence that is in force."""

    text: str
    stored: list[Any]
    """The ids of its phrases and values, as a log has them."""
    variant: Variant
    """The variant that was made from it, or that it turns on."""
    sources: tuple[Declaration, ...]
    """What the plugins declared its phrases in."""


@attrs.frozen
class Selection:
    game: Game
    variants: tuple[Variant, ...]
    """In the order in which they adjust: the defaults by name, any that the players need, then the user's."""
    players: int
    turned_on: tuple[Variant, ...]
    """Those that the number of players called for."""
    house_rules: tuple[HouseRule, ...] = ()
    for_house_rules: tuple[Variant, ...] = ()
    """Those of the `variants` that are there only for the house rules."""
    names: tuple[str, ...] = ()
    """The players that the house rules may name. A match that is given no names takes these."""

    @property
    def by_name(self) -> tuple[Variant, ...]:
        """The variants that a set-up or a log names."""
        return tuple(variant for variant in self.variants if variant not in self.for_house_rules)

    @property
    def series(self) -> Variant | None:
        return next((variant for variant in self.variants if variant.seats), None)

    @property
    def seats(self) -> int:
        """How many play in each game."""
        seats = self.series.seats if self.series else None
        return seats if isinstance(seats, int) else self.players


def select(
    known: Registry, name: str, players: int | None, variants: Iterable[str], without: Iterable[str]
) -> Selection:
    """Returns what is in force for the game of that name. With `players` as `None`, the fewest play who can."""
    game = known.find(Game, name)
    asked = [known.find(Variant, variant) for variant in variants]
    off = [known.find(Variant, variant) for variant in without]
    for variant in asked + off:
        if not _suits(variant, game):
            raise SetupError(f"variant {variant.name} is for {listed(variant.games, 'or')}, not {game.name}")
        if variant in asked and variant in off:
            raise SetupError(f"variant {variant.name} is turned both on and off")
    offered = variants_for(known, game)
    # Finding one again by its name raises if the name is taken twice.
    defaults = [known.find(Variant, variant.name) for variant in offered if variant.default and variant not in off]
    if players is None:
        players = max([game.players[0], *(variant.players[0] for variant in defaults + asked if variant.players)])
    seating = _variant_to_seat(game, players, asked, offered)
    if seating and seating in off:
        raise SetupError(NeedsVariant(game.name, seating.name, players))
    needed = [known.find(Variant, seating.name)] if seating else []
    selection = Selection(game, tuple(dict.fromkeys(defaults + needed + asked)), players, tuple(needed))
    check_selection(selection)
    return selection


def recommended(known: Registry, selection: Selection) -> list[Variant]:
    """Returns the variant to add when people play, if any. It punishes mistakes, so no other in force may do so."""
    if any(variant.has_rule("punish") for variant in selection.variants):
        return []
    for variant in variants_for(known, selection.game):
        if variant.recommended and variant not in selection.variants and _can_add(variant, selection):
            return [variant]
    return []


def variants_for(known: Registry, game: Game) -> list[Variant]:
    return [variant for variant in known.every(Variant) if is_offered(variant, variant.games, game)]


def is_offered(declared: Declaration, games: tuple[str, ...], game: Game) -> bool:
    """Whether something for those games goes with this one. Ours stay out of the way of a user's game of that name."""
    if not games:
        return True
    return _is_among(game.name, games) and (is_shipped(game) or not is_shipped(declared))


def _suits(variant: Variant, game: Game) -> bool:
    return not variant.games or _is_among(game.name, variant.games)


@functools.lru_cache(maxsize=1024)
def _is_among(name: str, names: tuple[str, ...]) -> bool:
    """A start screen asks this about every variant, several times for each change."""
    return lookup_key(name) in map(lookup_key, names)


def _can_add(variant: Variant, selection: Selection) -> bool:
    try:
        check_selection(attrs.evolve(selection, variants=(*selection.variants, variant)))
    except SetupError:
        return False
    return True


def _variant_to_seat(game: Game, players: int, asked: list[Variant], offered: list[Variant]) -> Variant | None:
    """Returns the variant that must be turned on for the game to seat that many, or `None` if none is needed."""
    if players in game.players or any(_lets_game_seat(variant, game, players) for variant in asked):
        return None
    if any(variant.seats and variant.seats != "all" for variant in asked):
        return None
    able = [variant for variant in offered if _lets_game_seat(variant, game, players)]
    # One table for everybody is preferred to a series.
    usual = min(able, key=lambda variant: bool(variant.seats), default=None)
    if any(_seats_all_at_one_table(variant, game, players, usual) for variant in asked):
        return None
    if usual is None:
        series = [variant.name for variant in offered if variant.seats in game.players and players in variant.players]
        advice = f"the variant {listed(series, 'or')} takes that many" if series else ""
        raise SetupError(CannotSeat(game.name, counts(game.players), players, advice))
    return usual


def _lets_game_seat(variant: Variant, game: Game, players: int) -> bool:
    return game.name in variant.needed_by and players in variant.players


def _seats_all_at_one_table(variant: Variant, game: Game, players: int, usual: Variant | None) -> bool:
    """Whether the variant is for that many players, and cannot be played in the `usual` way of seating them."""
    if players not in variant.players:
        return False
    if usual is None:
        return game.name in variant.games
    return bool(usual.seats) and usual.seats not in variant.players


def check_selection(selection: Selection) -> None:
    in_force = {variant.name for variant in selection.variants}
    for variant in selection.variants:
        for required in variant.requires:
            if required not in in_force:
                raise SetupError(MissingVariant(variant.name, required))
        for rival in variant.conflicts:
            if rival in in_force:
                raise SetupError(Clash(variant.name, rival))
        _check_players(variant, selection)
    game, series, seats = selection.game, selection.series, selection.seats
    if series and seats not in game.players:
        single_games = [variant for variant in selection.variants if not variant.seats]
        if not any(_lets_game_seat(variant, game, seats) for variant in single_games):
            error = SetupError(f"variant {series.name} seats {seats}, but {game.name} is for {counts(game.players)}")
            error.culprit = series.name
            raise error


def _check_players(variant: Variant, selection: Selection) -> None:
    """The `players` of a series count all its entrants. Those of any other variant count the seats of one game."""
    number = selection.players if variant.seats else selection.seats
    if variant.players and number not in variant.players:
        series = selection.series.name if selection.series and not variant.seats else None
        raise SetupError(WrongCount(variant.name, counts(variant.players), number, series))
