"""What has been chosen on the start screen, and the set-up that it comes to."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

from playmat.config.setup import Player, Setup
from playmat.engine.variants import recommended, select, variants_for
from playmat.errors import SetupError
from playmat.loading.declarations import Game, Variant
from playmat.loading.registry import load_registry
from playmat.support.text import canonical

MOST_PLAYERS = 16


class Choices:
    def __init__(self, plugins: Sequence[str]) -> None:
        self.plugins = tuple(plugins)
        self.known = load_registry(plugins)
        games = self.known.every(Game)
        if not games:
            raise SetupError("no game is installed")
        self.players: list[tuple[str, str | None]] = [("You", None)]
        self.options: dict[str, dict[str, Any]] = {}
        self.set_game(games[0])

    @property
    def variants(self) -> list[Variant]:
        return variants_for(self.known, self.game)

    @property
    def bots(self) -> list[str]:
        return list(Setup(self.game.name, [Player("You")], plugins=self.plugins).bots())

    @property
    def counts(self) -> list[int]:
        """The numbers of players that the game can seat, alone or with some variant."""
        numbers = {*self.game.players, *(number for variant in self.variants for number in variant.players)}
        return sorted({len(self.players), *(number for number in numbers if number <= MOST_PLAYERS)})

    def set_game(self, game: Game) -> None:
        self.game = game
        self.on: list[str] = []
        self.off: list[str] = []
        self.position: dict[str, Any] | None = None
        if len(self.players) not in game.players:
            self.set_count(game.players[0])
        self.players = [(name, bot if bot in (None, *self.bots) else self._usual_bot()) for name, bot in self.players]

    def set_count(self, count: int) -> None:
        del self.players[count:]
        while len(self.players) < count:
            bot = self._usual_bot()
            self.players.append((self._free_name(bot), bot))

    def set_bot(self, seat: int, bot: str | None) -> None:
        """A name that nobody chose follows who is in the seat."""
        name, was = self.players[seat]
        if (was is None) != (bot is None) and name.rstrip("0123456789 ") in ("You", "Bot", "Player"):
            name = self._free_name(bot)
        self.players[seat] = (name, bot)

    def tick(self, variant: Variant, on: bool) -> None:
        self.on = [name for name in self.on if name != variant.name]
        self.off = [name for name in self.off if name != variant.name]
        if not on:
            if variant.default or variant.recommended:
                self.off.append(variant.name)
            return
        self.on += [one.name for one in self.variants if one.name in variant.requires and one.name not in self.on]
        self.on += [] if variant.default else [variant.name]
        fitting = [count for count in variant.players if count <= MOST_PLAYERS]
        if fitting and len(self.players) not in fitting:
            self.set_count(fitting[0])

    def in_force(self) -> list[str]:
        """The names of the variants that would be played with, or that are asked for while they clash."""
        try:
            selection = select(self.known, self.game.name, len(self.players), self.on, self.off)
        except SetupError:
            return [one.name for one in self.variants if one.default and one.name not in self.off] + self.on
        return [variant.name for variant in selection.variants] + self._recommended(self.on)

    def setup(self) -> Setup:
        """Raises `SetupError`."""
        idle = {one.name for one in (*self.known.every(Game), *self.known.every(Variant))}
        idle -= {self.game.name, *self.in_force()}
        return Setup(
            self.game.name,
            list(itertools.starmap(Player, self.players)),
            variants=self.on + self._recommended(self.on),
            without=[one.name for one in self.variants if one.default and one.name in self.off],
            options={name: dict(given) for name, given in self.options.items() if given and name not in idle},
            position=self.position,
            plugins=self.plugins,
        )

    def take(self, setup: Setup) -> None:
        """Start from a set-up, less any variant that is no longer there. Raises `SetupError` if its game is gone."""
        self.set_game(self.known.find(Game, setup.game))
        self.players = [(player.name, player.bot and canonical(player.bot)) for player in setup.players]
        self.position = setup.position
        self.options = {
            name: {str(key).lower().replace("-", "_"): value for key, value in given.items()}
            for name, given in setup.options.items()
            if any(one.name == name for one in self.known.source)
        }
        names = [variant.name for variant in self.variants]
        self.on = [name for name in map(canonical, setup.variants) if name in names]
        self.off = [name for name in map(canonical, setup.without) if name in names]
        # A recommended variant that is on stays so only until another takes its place. One that is off was declined.
        rest = [one for one in self.on if not self.known.find(Variant, one).recommended]
        if set(self.on) == {*rest, *self._recommended(rest)}:
            self.on = rest
        else:
            self.off += self._recommended(self.on)

    def _recommended(self, on: list[str]) -> list[str]:
        if all(bot for _, bot in self.players):
            return []
        try:
            selection = select(self.known, self.game.name, len(self.players), on, self.off)
        except SetupError:
            return []
        return [one.name for one in recommended(self.known, selection) if one.name not in self.off]

    def _usual_bot(self) -> str | None:
        return "normal" if "normal" in self.bots else next(iter(self.bots), None)

    def _free_name(self, bot: str | None) -> str:
        taken = {name.casefold() for name, _ in self.players}
        numbered = (f"{'Bot' if bot else 'Player'} {number}" for number in itertools.count(2))
        first = ["Bot"] if bot else ["You"] * all(other for _, other in self.players)
        return next(name for name in itertools.chain(first, numbered) if name.casefold() not in taken)
