"""A table between games: the form for its game and rules, whose players are the people and bots that are there."""

from __future__ import annotations

import base64
import contextlib
from collections.abc import Sequence

import attrs

import playmat
from playmat import ui
from playmat_web import limits
from playmat_web.protocol import Denied, Message
from playmat_web.tables import setups
from playmat_web.tables.game_cards import game_cards
from playmat_web.tables.seating import Seating, is_unchosen, unused_name

POLL_MS = 200


class Lobby:
    def __init__(
        self,
        plugins: Sequence[str],
        setup: playmat.Setup,
        seating: Seating,
        set_aside: dict[str, playmat.Setup],
        paces: Sequence[playmat.Pace],
    ) -> None:
        """`seating` must have the places of that set-up. Raises `SetupError` if its game is not there."""
        self._plugins, self._seating = tuple(plugins), seating
        self._form = ui.SetupForm(plugins, setup, local=False, set_aside=set_aside, paces=paces)
        self._name_of: dict[object, str] = {}
        """For each guest with a place, the name that the form has for them."""
        self._players: tuple[playmat.Player, ...] = ()
        self._about: Message | None = None
        self._follow_form()

    @property
    def game(self) -> playmat.Game:
        return self._form.games[self._row("game").value]

    @property
    def draft(self) -> playmat.Setup:
        return self._form.draft

    @property
    def setup(self) -> playmat.Setup | None:
        """It is `None` while there is a `problem`."""
        return self._form.setup

    @property
    def problem(self) -> str:
        return self._row("start").problem

    @property
    def house_rules(self) -> list[str]:
        return list(map(str, self.draft.house_rules))

    @property
    def is_advising(self) -> bool:
        return any(row.progress is not None for row in self._form.rows)

    @property
    def fewest_places(self) -> int:
        return self.game.players[0]

    def follow_seating(self) -> None:
        """Gives the form the people's own names, and empty seats for as many more as the game needs."""
        seating = self._seating
        while len(seating.players) < self.fewest_places:
            seating.players += (_empty_seat(seating.players),)
        players, renamed = tuple(seating.named_players()), {}
        for place, (before, after) in enumerate(zip(seating.players, players, strict=True)):
            # A head start that was given to Ben must not go to whoever takes the seat that was kept for him.
            is_same_person = self._name_of.get(seating.holder(place)) == before.name
            if before.name != after.name and (is_same_person or is_unchosen(before.name)):
                renamed[before.name] = after.name
        renamed |= _taken_by_bots(self._players, players)
        seating.players = players
        self._name_of = {guest: guest.name for guest in seating.guests if guest.name and guest.place is not None}
        if players != self._players:
            self._players, self._about = players, None
            self._form.set_players(players, renamed)

    def receive(self, message: Message) -> None:
        """Takes in `form-set`, `form-press` or `load`."""
        self._about = None
        if message["type"] == "load":
            self._load(message["file"])
        elif message["type"] == "form-press":
            # Rules have messages of their own, since each guest has their own editor.
            if not message["row"].startswith("rule."):
                self._form.press(message["row"])
        else:
            self._form.set(message["row"], message["value"])
            if message["row"] == "game":
                self._seating.players = self.draft.players  # The game may not have the same bots.
                self._drop_spare_seats()
                self._follow_form()

    def without_rule(self, sentence: str | None) -> playmat.Setup:
        return attrs.evolve(self.draft, house_rules=[rule for rule in self.draft.house_rules if str(rule) != sentence])

    def check_rule(self, sentence: str, replacing: str | None = None) -> None:
        """Raises `Denied` or `SetupError` if the game could not be played with it."""
        setup = self.without_rule(replacing)
        if sentence in map(str, setup.house_rules):
            raise Denied("That rule is in force already.")
        playmat.Contest(attrs.evolve(setup, house_rules=[*setup.house_rules, sentence]))

    def add_rule(self, sentence: str, replacing: str | None = None) -> None:
        """Raises as `check_rule` does, and then changes nothing."""
        self.check_rule(sentence, replacing)
        self._about = None
        self._form.add_rule(sentence, replacing=replacing)

    def remove_rule(self, sentence: str) -> None:
        if sentence in self.house_rules:
            self._about = None
            self._form.press(f"rule.remove.{self.house_rules.index(sentence)}")

    def messages(self) -> list[Message]:
        """Returns what everybody in the lobby is shown."""
        self._form.poll()
        self._about = self._about or {
            "help": self._help(),
            "house_rules": self.house_rules,
            "file": self._file(),
            "remember": self._to_remember(),
        }
        rows = [row._asdict() for row in self._form.rows]
        games = game_cards(tuple(self._form.games.items()), self._plugins)
        return [games, {"type": "form", "rows": rows, **self._about}]

    def close(self) -> None:
        self._form.close()

    def _row(self, name: str) -> ui.Row:
        return next(row for row in self._form.rows if row.id == name)

    def _follow_form(self) -> None:
        """Call this when the form has a new game, or players of its own."""
        self._players = ()
        self.follow_seating()
        self._show_grace()

    def _load(self, file: str) -> None:
        try:
            data = base64.b64decode(file + "==", altchars="-_")
        except ValueError:
            raise Denied("That link has been cut short. Ask for it again.") from None
        self._form.open_shared(data)
        seating = self._seating
        for guest in seating.rearrange(self.draft.players):
            if len(seating.players) >= limits.PLACES_PER_TABLE:
                guest.why_unseated = "This table is full, so you are watching."
                continue
            guest.place = len(seating.players)
            seating.players += (_empty_seat(seating.players),)
        self._name_of = {}
        self._follow_form()

    def _drop_spare_seats(self) -> None:
        seating = self._seating
        for place in reversed(seating.free_places()):
            if len(seating.players) > self.fewest_places and is_unchosen(seating.players[place].name):
                seating.remove(place)

    def _show_grace(self) -> None:
        """Shows the longer grace that the table will get, so that it can be changed like any other option."""
        setup = self._form.setup
        if setup and setups.allow_for_lag(setup) is not setup:
            option = self.game.grace_option
            # The form shows an option in seconds if its name ends in `_ms`.
            value = setups.GRACE_MS / 1000 if option.endswith("_ms") else setups.GRACE_MS
            self._form.set(f"options.{setup.game}.{option}", str(value))

    def _help(self) -> list[tuple[str, str]]:
        if self.setup and (briefing := playmat.Host(self.setup).briefing()):
            return briefing
        return [("How to play", playmat.printable(self.game.how_to_play or self.game.help))]

    def _file(self) -> str | None:
        """Returns the set-up as a match file, in the letters of a link, or `None` if it is too large."""
        with contextlib.suppress(playmat.SetupError):
            return base64.urlsafe_b64encode(self._form.share()).decode().rstrip("=")
        return None

    def _to_remember(self) -> Message:
        """The host's next table starts with these rules, but with empty seats for whoever comes then."""
        players = [playmat.Player(f"Player {number + 1}") for number in range(self.fewest_places)]
        return setups.to_json(attrs.evolve(self.draft, players=players))


def _taken_by_bots(before: Sequence[playmat.Player], after: Sequence[playmat.Player]) -> dict[str, str]:
    """Returns the new name of each empty seat that has gone to a bot."""
    if len(before) != len(after):
        return {}
    pairs = zip(before, after, strict=True)
    return {old.name: new.name for old, new in pairs if new.bot and new not in before and is_unchosen(old.name)}


def _empty_seat(players: Sequence[playmat.Player]) -> playmat.Player:
    return playmat.Player(unused_name(f"Player {len(players) + 1}", [player.name for player in players]))
