"""Feeds a log's inputs to a contest, and checks that each has the effect that it had at the time."""

from __future__ import annotations

from collections import deque
from typing import Any

import attrs

from playmat.config.setup import Player, Setup
from playmat.errors import PlaymatError, Refused, SetupError
from playmat.inputs import Attempt, Wait
from playmat.loading.declarations import Declaration, Game, Variant
from playmat.loading.loader import is_shipped
from playmat.loading.phrases import phrases_of
from playmat.loading.registry import Registry, load_registry
from playmat.log.entries import entry_of, input_of
from playmat.log.format import Entry, Log
from playmat.model.series import GameRecord
from playmat.play.contest import Contest, runner_of
from playmat.play.runner import Applied
from playmat.support.jsonable import jsonable
from playmat.support.text import listed, lookup_key, printable, shown


class Divergence(PlaymatError):
    """The rules no longer do what the log says that they did."""


class _Unreadable(str):
    """Text that was refused as malformed. Being no plain `str`, it is not looked for among the listed actions."""


def setup_of(log: Log, plugins: tuple[str | Declaration, ...], *, bots: bool) -> Setup:
    """Returns the set-up of a log. Without `bots` every seat is a person's, and only the log plays."""
    known = load_registry(plugins)
    _require_plugins(log, known, bots)
    try:
        setup = log.setup(plugins)
        players = setup.players if bots else [Player(player.name) for player in setup.players]
        setup = attrs.evolve(setup, players=players, without=_later_defaults(known, setup))
        setup.rules()
    except SetupError as error:
        raise SetupError(f"{log.path}: {error}") from None
    return setup


def _require_plugins(log: Log, known: Registry, bots: bool) -> None:
    """Refuses a log whose own plugins are missing. A shipped one of the same name must not stand in for them."""
    installed = {lookup_key(plugin.name) for plugin in known.source if not is_shipped(plugin)}
    rule_sets = (log.header["game"], *map(str, log.header["variants"]))
    missing = {
        name: plugin
        for name, plugin in log.header["plugins"].items()
        if lookup_key(name) not in installed and (bots or name in rule_sets)
    }
    from_files = {
        shown(name): printable(str(plugin["file"]))[:200] for name, plugin in missing.items() if "file" in plugin
    }
    for rule in log.header.get("house_rules", []):
        for file in rule.get("files", []):
            if not _has_phrases_of(rule, known):
                from_files[f"the house rule {shown(rule['text'])}"] = printable(str(file))[:200]
    if files := list(dict.fromkeys(from_files.values())):
        noun, those = ("file", "that file") if len(files) == 1 else ("files", "those files")
        flags = " ".join(f"--plugin {file}" for file in files)
        raise SetupError(
            f"{log.path} needs {listed(from_files)} from the plugin {noun} {listed(files)}; "
            f"if you trust {those}, add {flags}"
        )
    if from_memory := [shown(name) for name, plugin in missing.items() if plugin.get("version") == ""]:
        raise SetupError(
            f"{log.path} needs {listed(from_memory)}, which a program built in memory; "
            "give the same to `Recorder.resume` as `plugins`, or declare it in a file and add --plugin FILE.py"
        )


def _has_phrases_of(rule: Entry, known: Registry) -> bool:
    """Whether the phrases of a logged house rule are there. Their file may have been renamed or installed since."""
    ids = [phrase.id for declared in known.source for phrase in phrases_of(declared)]
    return all(isinstance(clause, list) and clause and clause[0] in ids for clause in rule["phrases"])


def _later_defaults(known: Registry, setup: Setup) -> list[str]:
    """The log lists every variant that was on, so any other default was off, or not yet installed."""
    game = known.find(Game, setup.game).name
    defaults = [variant for variant in known.every(Variant) if variant.default and game in (variant.games or [game])]
    return [variant.name for variant in defaults if variant.name not in setup.variants]


class Playback:
    def __init__(self, log: Log, setup: Setup) -> None:
        self.log = log
        self.contest = Contest(setup)
        self._runner = runner_of(self.contest)
        self.done = 0
        """How many entries have been played."""
        self.unlogged: deque[Entry] = deque()
        """What the contest has recorded that has not yet been found in the log."""
        self._runner.record = self._note

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._runner.record = self._note

    @property
    def upcoming(self) -> Entry | None:
        found = self.log.entries.get(self.done)
        return found[1] if found else None

    def play(self, entries: int | None = None) -> None:
        """Goes on until that many entries are done, or all."""
        while self.upcoming and (entries is None or self.done < entries):
            self.step()

    def step(self) -> None:
        """Plays one input, and the result if it ends a game."""
        while self.upcoming:
            number, logged = self.log.entries[self.done]
            try:
                if not self.unlogged:
                    self._feed(logged)
            except Refused as refusal:
                raise self._divergence(number, logged, f"is now refused: {refusal}") from None
            made = self.unlogged.popleft() if self.unlogged else None
            if made is None or not _agree(logged, made):
                raise self._divergence(number, logged, _difference(logged, made))
            self.done += 1
            if not self.unlogged:
                return

    def _note(self, news: Applied | GameRecord) -> None:
        self.unlogged.append(entry_of(self._runner, news))

    def _feed(self, entry: Entry) -> None:
        contest, input = self.contest, input_of(entry)
        if entry["type"] == "result" or not (self._runner.begun or entry["type"] == "game"):
            return
        if entry["type"] != "game" and (wait := entry["at"] - contest.match.time) >= 0 and not contest.game_over:
            # No further than the next timer: a damaged time must not set off years of them.
            due = contest.match.next_timer
            contest.apply(Wait(wait if due is None else min(wait, due)))
        if isinstance(input, Attempt) and entry.get("refused") == "malformed":
            input = Attempt(input.seat, _Unreadable(input.action))
        if input and not self.unlogged:
            contest.apply(input)

    def _divergence(self, number: int, logged: Entry, what: str) -> Divergence:
        source = self._runner.registry.source
        then = {name: plugin.get("version") for name, plugin in self.log.header["plugins"].items()}
        owners = [self._runner.engine.game, *self._runner.engine.selection.by_name]
        changed = [owner.name for owner in owners if then.get(owner.name) != source[owner].version]
        cause = (
            f"{', '.join(changed)} changed since" if changed else "the rules have changed since, or the line is damaged"
        )
        return Divergence(f"{self.log.path}: line {number} differs: {_describe(logged)} {what} ({cause})")


def _agree(logged: Entry, made: Entry) -> bool:
    """Keys that this version does not write are ignored."""
    known = {key: value for key, value in logged.items() if key in made or key == "refused"}
    if "scores" not in logged:  # The game may have had no `scores` rule when the log was written.
        made = {key: value for key, value in made.items() if key != "scores"}
    if isinstance(known.get("reason"), str):
        known["reason"] = printable(known["reason"])
    return made == known or jsonable(made) == known


def _describe(entry: Entry) -> str:
    if entry["type"] == "action":
        return f"{shown(entry['action'])} by seat {entry['seat']} at {entry['at']} ms"
    if entry["type"] == "result":
        scores = f", with the scores {shown(entry['scores'])}" if "scores" in entry else ""
        return f"the result {shown(entry['winners'])}, {shown(entry['reason'])}{scores}"
    return "the start of the game" if entry["type"] == "game" else f"the {entry['type']} at {entry['at']} ms"


def _difference(logged: Entry, made: Entry | None) -> str:
    if made is None:
        return "no longer happens"
    if made["type"] != logged["type"] or made.get("at") != logged.get("at") or made["type"] == "result":
        return f"has given way to {_describe(made)}"
    if made.get("refused") != logged.get("refused"):
        return f"is now refused as {made['refused']}" if "refused" in made else "is no longer refused"
    return "now leads to another position"
