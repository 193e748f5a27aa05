"""Decides which variants are in force for a game and a number of players, or says why none can be."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from playmat.errors import SetupError
from playmat.loading.declarations import Game, Variant
from playmat.loading.registry import Registry
from playmat.support.text import counts, listed


@attrs.frozen
class Selection:
    game: Game
    variants: tuple[Variant, ...]
    """In the order in which they adjust: the defaults by name, any that the players need, then the user's."""
    players: int
    turned_on: tuple[Variant, ...]
    """Those that the number of players called for."""

    @property
    def series(self) -> Variant | None:
        return next((variant for variant in self.variants if variant.seats), None)

    @property
    def seats(self) -> int:
        return (self.series and self.series.seats) or self.players


def select(
    known: Registry, name: str, players: int | None, variants: Iterable[str], without: Iterable[str]
) -> Selection:
    game = known.find(Game, name)
    asked = [known.find(Variant, variant) for variant in variants]
    off = [known.find(Variant, variant) for variant in without]
    for variant in asked + off:
        if not _suits(variant, game):
            raise SetupError(f"variant {variant.name} is for {listed(variant.games, 'or')}, not {game.name}")
        if variant in asked and variant in off:
            raise SetupError(f"variant {variant.name} is turned both on and off")
    offered = variants_for(known, game)
    defaults = [known.find(Variant, one.name) for one in offered if one.default and one not in off]
    if players is None:
        players = max([game.players[0], *(one.players[0] for one in defaults + asked if one.players)])

    needed = []
    if players not in game.players and not any(one.seats or _seats(one, game, players) for one in asked):
        # One table for everybody is preferred to a series.
        able = sorted((one for one in offered if _seats(one, game, players)), key=lambda one: bool(one.seats))
        if not any(_needs_one_table(one, game, players, able) for one in asked):
            if not able:
                raise SetupError(_wrong_number(game, players, offered))
            if able[0] in off:
                raise SetupError(f"{game.name} needs the variant {able[0].name} for {players} players")
            needed = [known.find(Variant, able[0].name)]

    selection = Selection(game, tuple(dict.fromkeys(defaults + needed + asked)), players, tuple(needed))
    _check(selection)
    return selection


def recommended(known: Registry, selection: Selection) -> list[Variant]:
    """The variants to add when people play. Each punishes mistakes, so none comes on top of another that does."""
    if any("punish" in space for variant in selection.variants for space in variant.namespaces):
        return []
    offered = (one for one in variants_for(known, selection.game) if one.recommended and one not in selection.variants)
    return [one for one in offered if _fits(attrs.evolve(selection, variants=(*selection.variants, one)))][:1]


def variants_for(known: Registry, game: Game) -> list[Variant]:
    return [variant for variant in known.every(Variant) if _suits(variant, game)]


def _fits(selection: Selection) -> bool:
    try:
        _check(selection)
    except SetupError:
        return False
    return True


def _suits(variant: Variant, game: Game) -> bool:
    return not variant.games or game.name in variant.games


def _seats(variant: Variant, game: Game, players: int) -> bool:
    return game.name in variant.needed_by and players in variant.players


def _needs_one_table(variant: Variant, game: Game, players: int, able: list[Variant]) -> bool:
    """Whether the variant is for that many players, and could not be played in the series that they would get."""
    if players not in variant.players:
        return False
    return bool(able[0].seats and able[0].seats not in variant.players) if able else game.name in variant.games


def _wrong_number(game: Game, players: int, offered: list[Variant]) -> str:
    series = [variant.name for variant in offered if variant.seats in game.players and players in variant.players]
    hint = f"; the variant {listed(series, 'or')} takes that many" if series else ""
    return f"{game.name} is for {counts(game.players)} players, got {players}{hint}"


def _check(selection: Selection) -> None:
    game, series = selection.game, selection.series
    in_force = {variant.name for variant in selection.variants}
    for variant in selection.variants:
        for required in variant.requires:
            if required not in in_force:
                raise SetupError(f"variant {variant.name} requires the variant {required}, which is not on")
        for rival in variant.conflicts:
            if rival in in_force:
                raise SetupError(f"variants {variant.name} and {rival} cannot be played together")
        number = selection.players if variant.seats else selection.seats
        if variant.players and number not in variant.players:
            cause = f"{series.name} seats {number}" if series and not variant.seats else f"got {number}"
            raise SetupError(f"variant {variant.name} is for {counts(variant.players)} players, but {cause}")
    if series and selection.seats not in game.players:
        seated = [one for one in selection.variants if not one.seats and _seats(one, game, selection.seats)]
        if not seated:
            raise SetupError(
                f"variant {series.name} seats {selection.seats}, but {game.name} is for {counts(game.players)}"
            )
