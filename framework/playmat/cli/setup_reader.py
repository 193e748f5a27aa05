"""Turns a game's name or a match file, and the flags on top, into a set-up."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import attrs

from playmat.cli.output import remark, warn
from playmat.config import match_file, values
from playmat.config.match_file import Request
from playmat.config.setup import Player, Setup, has_penalty_sentence, read_players
from playmat.engine.variants import recommended, select
from playmat.errors import FAILURES, SetupError
from playmat.loading.blame import blame
from playmat.loading.declarations import Renderer, Variant
from playmat.loading.options import read_options
from playmat.loading.registry import Registry, load_registry
from playmat.play.contest import Contest
from playmat.support.text import canonical, shown


class SetupReader:
    def __init__(self, flags: dict[str, Any]) -> None:
        target = flags["target"]
        if target.lower().endswith(".py"):
            raise SetupError(f"{target} is a plugin, not a match file; name the game and add --plugin {target}")
        is_file = any(mark in target for mark in "./\\")
        self._file = Path(target) if is_file else None
        self._from_file = match_file.read_match_file(self._file) if self._file else Request(target)
        request = _with_flags(self._from_file, flags)
        self.request = request
        with self._naming_the_file():
            self.known = load_registry(request.plugins)
            count = request.count
            if not count and len(request.players) > 1:
                count = len(request.players)
            self.selection = select(self.known, request.game, count, request.variants, request.without)

    def seated(self, *, you: bool, bot: str = "normal") -> tuple[Player, ...]:
        """Returns the named players, and bots in the other seats. With `you` and no names, the first is a person."""
        players = list(self.request.players)
        if you and not players:
            players = [Player("You")]
        if len(players) > self.selection.players:
            raise SetupError(f"{len(players)} players are named, but --players is {self.selection.players}")
        taken = {player.name.casefold() for player in players}
        empty = self.selection.players - len(players)
        names = [f"Bot {number}" for number in range(1, 2 * self.selection.players)]
        if empty == 1:
            names.insert(0, "Bot")
        free_names = [name for name in names if name.casefold() not in taken]
        return (*players, *(Player(name, bot) for name in free_names[:empty]))

    def setup(self, players: tuple[Player, ...], recommend: bool = False) -> Setup:
        """With `recommend`, people who name a game and no file get its recommended variants."""
        if recommend and self._file is None and not all(player.bot for player in players):
            self._add_recommended(players)
        with self._naming_the_file():
            setup = self.request.setup(players)
            Contest(setup)  # Some faults of a set-up show only when its first game starts.
        self._print_remarks()
        return setup

    def renderers(self) -> list[tuple[Renderer, Any]]:
        with self._naming_the_file():
            return choose_renderers(self.known, self.request.renderers, self.request.options)

    def _add_recommended(self, players: tuple[Player, ...]) -> None:
        if self.request.house_rules and has_penalty_sentence(self.request.setup(players)):
            return
        for variant in recommended(self.known, self.selection):
            if variant.name not in self.request.without:
                self.request = attrs.evolve(self.request, variants=(*self.request.variants, variant.name))
                self.selection = attrs.evolve(self.selection, variants=(*self.selection.variants, variant))
                remark(f"turning on the variant {variant.name}; --without {variant.name} turns it off")

    def _print_remarks(self) -> None:
        for problem in self.known.problems():
            warn(problem)
        for variant in self.selection.turned_on:
            remark(f"{self.selection.players} players: turning on the variant {variant.name}")
        named = {Path(path).expanduser().resolve() for path in self.request.plugins}
        turned_off = set(map(canonical, self.request.without))
        for variant in self.known.every(Variant):
            is_forgotten = variant not in self.selection.variants and variant.name not in turned_off
            if is_forgotten and self.known.source[variant].path in named:
                remark(f"the variant {variant.name} is loaded but off; turn it on with --variant {variant.name}")

    @contextlib.contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        """Names the match file in an error, and the flags too if they may be the cause."""
        try:
            yield
        except SetupError as error:
            if self._file is None:
                raise
            with_flags = attrs.evolve(self.request, renderers=(), seed=None)
            without_flags = attrs.evolve(self._from_file, renderers=(), seed=None)
            source = self._file if with_flags == without_flags else f"{self._file} with the flags"
            raise SetupError(f"{source}: {error}") from None


def choose_renderers(
    known: Registry, names: Iterable[str], options: dict[str, dict[str, Any]]
) -> list[tuple[Renderer, Any]]:
    """Returns the named renderers, or else the best that can run here, each with its options."""
    installed = known.every(Renderer)
    chosen = list(dict.fromkeys(known.find(Renderer, name) for name in names))
    if not chosen and installed:
        preferences = {renderer: _preference(renderer) for renderer in installed}
        best = max(installed, key=lambda renderer: preferences[renderer])
        if preferences[best] > 0:
            chosen = [best]
    for renderer in installed:
        if renderer.name in options and renderer not in chosen:
            _options_of(renderer, options)  # A mistake in them is an error even so.
            remark(f"options.{renderer.name} has no effect without --renderer {renderer.name}")
    return [(renderer, _options_of(renderer, options)) for renderer in chosen]


def _options_of(renderer: Renderer, options: dict[str, dict[str, Any]]) -> Any:
    return read_options(renderer.options, options.get(renderer.name, {}), f"options.{renderer.name}")


def _preference(renderer: Renderer) -> float:
    try:
        return float(renderer.preference())
    except FAILURES as error:
        warn(blame(error, [renderer]))
        return 0


def with_settings(options: dict[str, dict[str, Any]], settings: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Returns `options` with each `--set NAME.KEY=VALUE` on top."""
    options = dict(options)
    for setting in settings:
        path, equals, value = setting.partition("=")
        typed_owner, _, typed_key = path.partition(".")
        owner, key = canonical(typed_owner), canonical(typed_key)
        if not (equals and owner and key):
            raise SetupError(f"--set takes NAME.KEY=VALUE, as in referee.penalty_ms=800, got {shown(setting)}")
        kept = {name: old for name, old in options.get(owner, {}).items() if canonical(name) != key}
        options[owner] = kept | {typed_key.strip(): value}
    return options


def _with_flags(request: Request, flags: dict[str, Any]) -> Request:
    """Flags win over the file: `--without` takes back a variant that it lists, with its options."""
    on = [canonical(name) for name in values.read_names(flags["variants"])]
    off = [canonical(name) for name in values.read_names(flags["without"])]
    named = read_players(flags["named"]) if flags["named"] else ()
    count = None if flags["count"] is None else values.read_count(flags["count"])
    count_from_file = request.count if len(named) <= 1 else None  # Naming several players overrides it.
    kept_options = {owner: options for owner, options in request.options.items() if owner not in off}
    return attrs.evolve(
        request,
        players=named or request.players[:count],
        count=count or count_from_file,
        variants=(*(name for name in request.variants if canonical(name) not in off), *on),
        without=(*(name for name in request.without if canonical(name) not in on), *off),
        house_rules=values.read_house_rules([*request.house_rules, *flags.get("house_rules", ())]),
        renderers=values.read_names(flags.get("renderers", ())) or request.renderers,
        plugins=(*request.plugins, *flags["plugins"]),
        seed=request.seed if flags["seed"] is None else values.read_seed(flags["seed"]),
        options=with_settings(kept_options, flags["settings"]),
    )
