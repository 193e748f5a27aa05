"""What has been chosen on the start screen, and the set-up that it comes to."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from playmat.config.setup import Player, Setup, grammar_of, has_penalty_sentence, variants_on_offer
from playmat.engine.variants import recommended, select
from playmat.errors import SetupError
from playmat.loading.declarations import Game, Variant
from playmat.loading.options import recommended_values
from playmat.loading.registry import load_registry
from playmat.sentences.house_rules import understand
from playmat.sentences.printing import sentence_text
from playmat.sentences.storing import StoredSentence, store, with_player_renamed
from playmat.support.text import canonical
from playmat.ui.named_players import follow_rename, leave_unchosen, name_the_players

MOST_PLAYERS = 16


class Choices:
    """`on` and `off` are the variants that were ticked and unticked. `players` holds each name and its bot."""

    def __init__(self, plugins: Sequence[Any]) -> None:
        self.plugins = tuple(plugins)
        self.known = load_registry(plugins)
        games = self.known.every(Game)
        if not games:
            raise SetupError("no game is installed")
        self.players: list[tuple[str, str | None]] = [("You", None)]
        self.has_given_players = False
        """The players come from a lobby, so no choice of game or rule adds or removes one."""
        self.options: dict[str, dict[str, Any]] = {}
        self.game = games[0]
        self.house_rules: list[str] = []
        self.set_game(games[0])

    @property
    def variants(self) -> list[Variant]:
        """Those for the game, without any series whose games have a number of seats that it cannot have."""
        variants = variants_on_offer(self.known, self.game)
        helpers = [variant for variant in variants if self.game.name in variant.needed_by and not variant.seats]
        seats = {None, "all", *self.game.players, *(number for variant in helpers for number in variant.players)}
        return [variant for variant in variants if variant.seats in seats]

    @property
    def bots(self) -> list[str]:
        return list(Setup(self.game.name, [Player("You")], plugins=self.plugins).bots())

    @property
    def counts(self) -> list[int]:
        """The numbers of players that the game can seat, alone or with some variant."""
        numbers = {*self.game.players, *(number for variant in self.variants for number in variant.players)}
        return sorted({len(self.players), *(number for number in numbers if number <= MOST_PLAYERS)})

    def set_game(self, game: Game) -> None:
        if game is not self.game:
            self.house_rules = []
        self.game = game
        self.on: list[str] = []
        self.off: list[str] = []
        self.position: dict[str, Any] | None = None
        if len(self.players) not in game.players:
            self.set_count(game.players[0])
        self.replace_unknown_bots()

    def switch_game(self, game: Game, set_aside: dict[str, Setup]) -> None:
        """Puts this game's rules in `set_aside`, and takes those of the other game from it. The players stay."""
        if game is self.game:
            return
        with contextlib.suppress(SetupError):
            set_aside[self.game.name] = self.setup()
        self.set_game(game)
        if earlier := set_aside.get(game.name):
            players = self.players
            self.take(earlier)
            self.players, self.position = players, None
            if any(variant.players for variant in self.variants if variant.name in self.on):
                self.set_count(len(earlier.players))

    def replace_unknown_bots(self) -> None:
        self.players = [(name, bot if bot in (None, *self.bots) else self._usual_bot()) for name, bot in self.players]

    def give_players(self, players: Sequence[Player], renamed: Mapping[str, str]) -> None:
        for seat, (name, _) in enumerate(self.players):
            if name in renamed:
                self.rename(seat, renamed[name])
        self.players = [(player.name, player.bot) for player in players]
        self.has_given_players = True

    def set_count(self, count: int) -> None:
        if self.has_given_players:
            return
        del self.players[count:]
        while len(self.players) < count:
            bot = self._usual_bot()
            self.players.append((self._free_name(bot), bot))

    def set_bot(self, seat: int, bot: str | None) -> None:
        """A name that nobody chose, such as "Bot 2", changes to suit who is now in the seat."""
        name, was = self.players[seat]
        if (was is None) != (bot is None) and name.rstrip("0123456789 ") in ("You", "Bot", "Player"):
            name = self._free_name(bot)
        self.rename(seat, name)
        self.players[seat] = (name, bot)

    def rename(self, seat: int, name: str) -> None:
        """The options that name the player follow the new name."""
        old_name, bot = self.players[seat]
        # While two players have one name, an option that names them both stays with the other.
        if [other for other, _ in self.players].count(old_name) == 1:
            for owner in (self.game, *self.variants):
                follow_rename(owner, self.options.get(owner.name, {}), old_name, name)
            self.house_rules = [
                with_player_renamed(rule, old_name, name) if isinstance(rule, StoredSentence) else rule
                for rule in self.house_rules
            ]
        self.players[seat] = (name, bot)

    def reword_house_rules(self) -> None:
        """Gives each house rule that is understood its usual words, and its ids so that it can follow a rename."""
        if not self.house_rules:
            return
        try:
            grammar = grammar_of(self.setup())
        except SetupError:
            return
        for index, text in enumerate(self.house_rules):
            with contextlib.suppress(SetupError):
                sentence = understand(grammar, text)
                self.house_rules[index] = StoredSentence.of(sentence_text(sentence), store(sentence))
        self.house_rules = list(dict.fromkeys(self.house_rules))

    def name_the_players(self) -> None:
        """Makes the options in force name players and not seats, where they can."""
        in_force = self.in_force()
        for variant in self.variants:
            if variant.name in in_force:
                name_the_players(variant, self.options.setdefault(variant.name, {}), [name for name, _ in self.players])

    def tick(self, variant: Variant, on: bool) -> None:
        self.on = [name for name in self.on if name != variant.name]
        self.off = [name for name in self.off if name != variant.name]
        if not on:
            if variant.default or variant.recommended:
                self.off.append(variant.name)
            return
        self.on += [
            other.name for other in self.variants if other.name in variant.requires and other.name not in self.on
        ]
        if not variant.default:
            self.on.append(variant.name)
        if self.has_given_players:
            leave_unchosen(variant, self.options.setdefault(variant.name, {}))
        if values := recommended_values(variant.options):
            self.options[variant.name] = values | self.options.get(variant.name, {})
        fitting = [count for count in variant.players if count <= MOST_PLAYERS]
        if fitting and len(self.players) not in fitting:
            self.set_count(fitting[0])

    def in_force(self) -> list[str]:
        """The names of the variants that would be played with, or that are asked for while they clash."""
        try:
            selection = select(self.known, self.game.name, len(self.players), self.on, self.off)
        except SetupError:
            defaults = [variant.name for variant in self.variants if variant.default and variant.name not in self.off]
            return defaults + self.on
        return [variant.name for variant in selection.variants] + self._recommended(self.on)

    def setup(self) -> Setup:
        """Raises `SetupError`."""
        not_played = {rule_set.name for rule_set in (*self.known.every(Game), *self.known.every(Variant))}
        not_played -= {self.game.name, *self.in_force()}
        options = {name: dict(given) for name, given in self.options.items() if given and name not in not_played}
        return self._setup_with(self.on + self._recommended(self.on), options)

    def _setup_with(self, variants: list[str], options: dict[str, dict[str, Any]]) -> Setup:
        return Setup(
            self.game.name,
            list(itertools.starmap(Player, self.players)),
            variants=variants,
            without=[variant.name for variant in self.variants if variant.default and variant.name in self.off],
            options=options,
            position=self.position,
            plugins=self.plugins,
            house_rules=self.house_rules,
        )

    def take(self, setup: Setup) -> None:
        """Start from a set-up, less any variant that is no longer there. Raises `SetupError` if its game is gone."""
        self.set_game(self.known.find(Game, setup.game))
        self.players = [(player.name, player.bot and canonical(player.bot)) for player in setup.players]
        self.position = setup.position
        self.house_rules = list(setup.house_rules)
        self.options = {
            name: {str(key).lower().replace("-", "_"): value for key, value in given.items()}
            for name, given in setup.options.items()
            if any(declared.name == name for declared in self.known.source)
        }
        names = [variant.name for variant in self.variants]
        self.on = [name for name in map(canonical, setup.variants) if name in names]
        self.off = [name for name in map(canonical, setup.without) if name in names]
        # A recommended variant that is on stays so only until another takes its place. One that is off was declined.
        rest = [name for name in self.on if not self.known.find(Variant, name).recommended]
        if set(self.on) == {*rest, *self._recommended(rest)}:
            self.on = rest
        else:
            self.off += self._recommended(self.on)

    def _recommended(self, on: list[str]) -> list[str]:
        if all(bot for _, bot in self.players):
            return []
        try:
            selection = select(self.known, self.game.name, len(self.players), on, self.off)
            if self.house_rules and has_penalty_sentence(self._setup_with(on, {})):
                return []
        except SetupError:
            return []
        return [variant.name for variant in recommended(self.known, selection) if variant.name not in self.off]

    def _usual_bot(self) -> str | None:
        return "normal" if "normal" in self.bots else next(iter(self.bots), None)

    def _free_name(self, bot: str | None) -> str:
        taken = {name.casefold() for name, _ in self.players}
        numbered = (f"{'Bot' if bot else 'Player'} {number}" for number in itertools.count(2))
        first = ["Bot"] if bot else []
        if not bot and all(other_bot for _, other_bot in self.players):
            first = ["You"]
        return next(name for name in itertools.chain(first, numbered) if name.casefold() not in taken)
