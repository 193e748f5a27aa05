"""The start screen as a form, made from what the plugins declare. Each renderer draws its rows."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from playmat.config import match_file, shared_file
from playmat.config.setup import Player, Setup
from playmat.config.values import read_plugins
from playmat.errors import PlaymatError, SetupError
from playmat.live.paces import Pace
from playmat.loading.declarations import Adviser, Game, Variant
from playmat.loading.registry import PluginArgument
from playmat.play.contest import Contest
from playmat.problems import BadName
from playmat.support.text import listed, printable
from playmat.ui import form_files
from playmat.ui.adviser_rows import AdviserRows
from playmat.ui.choices import Choices
from playmat.ui.form_problems import place_problem
from playmat.ui.house_rule_rows import HouseRuleRows
from playmat.ui.names import name_problem
from playmat.ui.rows import Row, Setter, option_rows, toggle

_PERSON = "person"
_LONGEST_TEXT = 200
_OTHER_RULES, _SERIES, _SETTINGS = "More rules", "Several games", "Settings"

R = TypeVar("R", Game, Variant)
Fields = Iterator[tuple[Row, Setter | None]]


class SetupForm:
    """It starts from `setup`, or else from the last one. Unless it is `local`, it touches and names no file.

    A game gets its rules back when it is picked again. They wait in `set_aside`, which a later form can be given too.
    Advisers are told of the `paces`.
    """

    def __init__(
        self,
        plugins: Iterable[PluginArgument] = (),
        setup: Setup | None = None,
        *,
        local: bool = True,
        set_aside: dict[str, Setup] | None = None,
        paces: Sequence[Pace] = (),
    ) -> None:
        self._set_aside = {} if set_aside is None else set_aside
        self._local = local
        self._choices = Choices(read_plugins(plugins))
        self._unfinished = form_files.unfinished() if local else None
        self._fields: dict[str, tuple[Row, Setter | None]] = {}
        self._file = self._said = self._problem = ""
        self._may_replace: Path | None = None
        self._advisers = AdviserRows(paces)
        self._house_rules = HouseRuleRows(local)
        if setup:
            self._choices.take(setup)
        elif local:
            form_files.recall(self._choices)
        self._check()

    def set(self, id: str, value: str) -> None:
        """Give a row a value. One that it cannot have is ignored."""
        row, setter = self._fields.get(id, (None, None)) if isinstance(id, str) else (None, None)
        if not (row and setter and isinstance(value, str)):
            return
        if row.kind == "text" or value in (row.choices or ("on", "off")):
            setter(printable(value[:_LONGEST_TEXT]))
            self._said = ""
            if id != "file":
                self._advisers.forget()
            self._check()

    def press(self, id: str) -> Setup | Path | None:
        """Press a button. It returns a set-up to play, a log to resume, or `None`."""
        if not any(row.id == id and row.kind == "button" for row in self.rows):
            return None
        if id.startswith("rule."):
            self._press_house_rule(id)
            return None
        if id == "start" and self.setup and self._local:
            form_files.remember(self.setup)
        if id == "start":
            return self.setup
        if id == "resume" and self._unfinished:
            return self._unfinished[0]
        try:
            if id == "save":
                self._save(form_files.named(self._file))
            elif id == "open":
                self._open(form_files.named(self._file))
            elif id.startswith("advice."):
                self._advisers.accept(id, self._choices.take)
            else:
                self._advisers.ask(self._choices.known.find(Adviser, id.removeprefix("adviser.")), self._playable_setup)
        except PlaymatError as error:
            self._said = printable(str(error))
        self._check()
        return None

    @property
    def games(self) -> dict[str, Game]:
        """The games on offer, by their text in the row `game`."""
        return _by_title(self._choices.known.every(Game))

    @property
    def draft(self) -> Setup:
        """What is chosen, even if it cannot be played yet. Raises `SetupError` while a name is refused."""
        return self._choices.setup()

    @property
    def rule_focus(self) -> str:
        """The id of the row that should have the focus after a press on a button whose id begins with "rule."."""
        return self._house_rules.focus(self._choices)

    def set_players(self, players: Sequence[Player], renamed: Mapping[str, str] | None = None) -> None:
        """Takes the players from a lobby, in place of its own rows. An option follows a player who is `renamed`."""
        self._choices.give_players(players, renamed or {})
        self._start_afresh()

    def add_rule(self, sentence: str, *, replacing: str | None = None) -> None:
        """Adds a house rule, such as one that a guest has proposed. It can take the place of one that is in force."""
        rules = self._choices.house_rules
        if replacing in rules:
            rules[rules.index(replacing)] = sentence
        else:
            self._house_rules.add(self._choices, sentence)
        self._start_afresh()

    def share(self) -> bytes:
        """Returns a match file that names no file and gives no hand away. Raises `SetupError`."""
        return shared_file.write(self.draft)

    def open_shared(self, data: bytes) -> None:
        """Fills the form in from such a file, its players too. Raises `SetupError`, and then changes nothing."""
        self._choices, missing = form_files.open_shared(data, self._choices.plugins)
        self._said = printable(f"Left out, since there is no such rule here: {listed(missing)}.") if missing else ""
        self._start_afresh()

    def poll(self) -> None:
        """Take in the progress of an adviser, or of the trial games of a new rule."""
        if self._house_rules.editor and self._house_rules.editor.poll():
            self._lay_out()
        if self._advisers.poll():
            self._lay_out()

    def close(self) -> None:
        """Stop an adviser that is still at work."""
        self._advisers.stop()

    def _start_afresh(self) -> None:
        self._advisers.forget()
        self._check()

    def _press_house_rule(self, id: str) -> None:
        before = list(self._choices.house_rules)
        try:
            self._house_rules.press(self._choices, id)
        except PlaymatError:
            self._said = "Put the set-up right first, and then add a rule"
        if self._choices.house_rules == before:
            self._lay_out()
        else:
            self._start_afresh()

    def _check(self) -> None:
        self.setup: Setup | None = None
        self._error: PlaymatError | None = None
        self._choices.name_the_players()
        self._choices.reword_house_rules()
        try:
            setup = self._choices.setup()
            _check_names(setup.players)
            Contest(setup)
            self.setup = setup
        except PlaymatError as error:
            self._error = error
        self._lay_out()

    def _lay_out(self) -> None:
        if self._house_rules.editor:
            self._fields, self.rows = {}, self._house_rules.editor.rows
            return
        on = self._choices.in_force()
        fields = [*self._game_fields(), *self._player_fields(), *self._summary_fields(on), *self._adviser_fields()]
        fields += [*self._rule_fields(on), *self._last_fields()]
        self._fields = {row.id: (row, setter) for row, setter in fields}
        self.rows = [row for row, _ in fields]
        if self._error:
            by_name = {variant.name: variant for variant in self._choices.variants}
            row_id, self._problem = place_problem(self._error, self.rows, [by_name[name] for name in on])
            problems = {"start": self._problem, row_id: self._problem}
            self.rows = [row._replace(problem=problems.get(row.id, "")) for row in self.rows]

    def _game_fields(self) -> Fields:
        choices = self._choices
        if self._unfinished:
            yield Row("resume", "button", f"Resume {self._unfinished[1]}", help="Go on with the unfinished match"), None
        games = self.games
        title = next(title for title, game in games.items() if game is choices.game)
        row = Row("game", "choice", "Game", title, tuple(games), printable(choices.game.help))
        yield row, lambda title: choices.switch_game(games[title], self._set_aside)
        if choices.position is not None:
            yield (
                toggle("position", "From the match file's position", True),
                lambda _: setattr(choices, "position", None),
            )

    def _player_fields(self) -> Fields:
        choices = self._choices
        if choices.has_given_players:
            return
        yield Row("players", "heading", "Players"), None
        row = Row("count", "choice", "How many", str(len(choices.players)), tuple(map(str, choices.counts)))
        yield row, lambda count: choices.set_count(int(count))
        kinds = {_PERSON: None} | {f"{bot} bot": bot for bot in choices.bots}

        def reseat(seat: int, kind: str) -> None:
            choices.set_bot(seat, kinds[kind])

        for seat, (name, bot) in enumerate(choices.players):
            yield (
                Row(f"player.{seat}.name", "text", f"Player {seat + 1}", name, help="Type a name"),
                functools.partial(choices.rename, seat),
            )
            row = Row(f"player.{seat}.bot", "choice", "Played by", f"{bot} bot" if bot else _PERSON, tuple(kinds))
            yield row._replace(indent=1), functools.partial(reseat, seat)

    def _summary_fields(self, on: list[str]) -> Fields:
        titles = [title for title, variant in _by_title(self._choices.variants).items() if variant.name in on]
        yield Row("house rules", "heading", "House rules"), None
        if titles or not self._choices.house_rules:
            yield Row("in-force", "note", f"In force: {listed(titles)}" if titles else "None in force"), None
        yield from ((row, None) for row in self._house_rules.rows(self._choices))

    def _rule_fields(self, on: list[str]) -> Fields:
        choices = self._choices

        def options_of(owner: Game | Variant) -> Fields:
            given = choices.options.setdefault(owner.name, {})
            return option_rows(owner, given, [name for name, _ in choices.players])

        def tick(variant: Variant, value: str) -> None:
            choices.tick(variant, value == "on")

        titles = {variant: title for title, variant in _by_title(choices.variants).items()}
        for group, variants in _by_group(choices.variants).items():
            yield Row(f"group.{group}", "heading", group, group=group), None
            for variant in variants:
                is_on, about = variant.name in on, printable(variant.help)
                if is_on and not (variant.default or variant.name in choices.on):
                    reason = "since people make mistakes" if variant.recommended else "to suit this many players"
                    about += f" It starts switched on, {reason}."
                row = toggle(f"variant.{variant.name}", titles[variant], is_on, help=about, group=group)
                yield row, functools.partial(tick, variant)
                if is_on:
                    yield from ((row._replace(group=group), setter) for row, setter in options_of(variant))
        if settings := list(options_of(choices.game)):
            yield Row("settings", "heading", _SETTINGS, group=_SETTINGS), None
            yield from ((row._replace(indent=0, group=_SETTINGS), setter) for row, setter in settings)

    def _adviser_fields(self) -> Fields:
        return ((row, None) for row in self._advisers.rows(self._choices.known.every(Adviser)))

    def _last_fields(self) -> Fields:
        if self._local:
            here = form_files.match_files_here()
            about = f"A name or a path. In this folder: {', '.join(here)}" if here else "A name or a path"
            yield Row("files", "heading", "Match file"), None
            yield Row("file", "text", "Name", self._file, help=about), lambda name: setattr(self, "_file", name)
            yield Row("save", "button", "Save", help="Keep this set-up in the match file"), None
            yield Row("open", "button", "Open", help="Take the set-up from the match file"), None
        if self._said:
            yield Row("said", "note", self._said), None
        yield Row("start", "button", "Start"), None

    def _save(self, path: Path) -> None:
        setup = form_files.with_rule_files(self._playable_setup())
        if os.path.lexists(path) and self._may_replace != path:
            self._may_replace = path
            raise SetupError(f"{path.name} exists already. Press Save again to replace it")
        match_file.write(setup, path)
        files = [Path(plugin).name for plugin in setup.plugins]
        needs = f". It needs {listed(files)}" if files else ""
        self._may_replace, self._said = None, printable(f"Saved as {path}{needs}")

    def _open(self, path: Path) -> None:
        self._choices = form_files.open_file(path, self._choices.plugins)
        self._advisers.forget()
        self._said = printable(f"Opened {path.name}")

    def _playable_setup(self) -> Setup:
        if self.setup is None:
            raise SetupError(self._problem)
        return self.setup


def _check_names(players: Sequence[Player]) -> None:
    for number, player in enumerate(players):
        if problem := name_problem(player.name, [other.name for other in players[:number]]):
            raise SetupError(BadName(player.name, problem))


def _by_group(variants: list[Variant]) -> dict[str, list[Variant]]:
    """The groups that variants name come first, and then the rest and the series."""
    groups: dict[str, list[Variant]] = {}
    for variant in sorted(variants, key=_usual_ones_first):
        usual_group = _SERIES if variant.seats else _OTHER_RULES
        groups.setdefault(printable(variant.group) or usual_group, []).append(variant)
    order = sorted(groups, key=lambda group: (group == _SERIES, group == _OTHER_RULES, group))
    return {group: groups[group] for group in order}


def _usual_ones_first(variant: Variant) -> tuple[bool, str]:
    return not (variant.default or variant.recommended), variant.title


def _by_title(rule_sets: list[R]) -> dict[str, R]:
    """Those that share a title are told apart by their names."""
    titles = [rule_set.title for rule_set in rule_sets]
    found = {}
    for rule_set in rule_sets:
        is_shared = titles.count(rule_set.title) > 1
        found[printable(f"{rule_set.title} ({rule_set.name})" if is_shared else rule_set.title)] = rule_set
    return found
