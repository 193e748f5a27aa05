"""One screen or connection at a table. It gets only what its seats may know, and acts only for them."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Collection
from typing import Any

import attrs

from playmat import limits
from playmat.config.setup import Player, Setup
from playmat.engine.wording import describe
from playmat.errors import Refused, RuleError
from playmat.live.briefing import briefing
from playmat.live.display import CONTROLS, Control
from playmat.live.eyes import Eyes
from playmat.live.overlay import overlay
from playmat.live.scenes import Scenes, project
from playmat.live.session import Session
from playmat.live.shared_screen import covered, turned_round, upside_down
from playmat.model.actions import Action
from playmat.model.bus import Bus
from playmat.model.dice import derive
from playmat.model.events import ActionRefused, Event
from playmat.model.state import Result, with_luck
from playmat.play.runner import Runner
from playmat.play.scheduler import Intent
from playmat.scene import Gesture, Scene
from playmat.support.jsonable import jsonable
from playmat.support.text import printable, who, with_names


@functools.lru_cache(maxsize=4096)  # A server asks this dozens of times for each play.
def _held(people: tuple[int, ...], seated: tuple[str, ...], names: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in people if seated[seat] in names)


def _blame_for(refusal: Refused) -> int:
    """Lowest for the refusal that is least the player's fault."""
    if refusal.late:
        return 0
    return 1 if refusal.code == "vetoed" else 2


class Viewer:
    """Get one from `Host.viewer`. `bus` carries the events that its seats may know of."""

    def __init__(self, session: Session, names: tuple[str, ...] | None, rights: Collection[str] | None) -> None:
        """`None` stands for all the people, and for all the controls."""
        self.bus = Bus()
        self._session, self._names, self._rights = session, names, rights
        self._scenes, self._eyes = Scenes(), Eyes(session)
        self._failed: Exception | None = None
        self._nearer: dict[frozenset[str], str] = {}
        self._shown: dict[bool, tuple[Scene, dict[str, Any], Scene]] = {}
        self._quota: tuple[int, Counter[int]] = (0, Counter())
        self._leave = session.bus.subscribe(Event, self._relay)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_leave": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._leave = self._session.bus.subscribe(Event, self._relay)

    # What to show

    @property
    def title(self) -> str:
        return printable(self._runner.rules.game.title)

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, in the game on the table. Seats change between the games of a series."""
        return self._runner.players

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that it holds."""
        table, names = self._session.table, self._names
        return table.people if names is None else _held(table.people, table.runner.fixture.names, names)

    @property
    def stage(self) -> str:
        """One of "set-up" (before a game of a series), "running", "paused" and "over"."""
        return "set-up" if self.showing == "ready" else self._session.table.stage.name

    @property
    def showing(self) -> str:
        """One of "table", "ready" and "menu". Only a guided host shows the last two."""
        session = self._session
        return "menu" if session.in_menu else "ready" if session.is_waiting and not session.failure else "table"

    @property
    def setup(self) -> Setup:
        """What is being played, without its seed and its position, which hold secrets."""
        return attrs.evolve(self._session.played.runner.setup, seed=None, position=None)

    @property
    def real_time(self) -> bool:
        return self._runner.rules.game.real_time

    @property
    def time(self) -> int:
        """Game time in milliseconds."""
        return self._runner.match.time

    @property
    def next_due(self) -> int | None:
        """The milliseconds until the table, or this viewer's scene, needs a tick; `None` if only an input can."""
        session = self._session
        waits = (session.next_due, self._scenes.next_change(session.elapsed_ms, session.is_live))
        return min((wait for wait in waits if wait is not None), default=None)

    def rules_in_force(self) -> list[tuple[str, str]]:
        """A name and an explanation for the game and for each variant."""
        engine, found = self._runner.engine, []
        for owner in engine.owners:
            options = jsonable(engine.options[owner.name]) or {}
            values = ", ".join(f"{key} = {value}" for key, value in options.items() if value not in (None, []))
            text = (engine.game.how_to_play if owner is engine.game else "") or owner.help
            found.append((owner.name, printable(f"{text} ({values})" if values else text)))
        return found

    def briefing(self) -> list[tuple[str, str]]:
        """A title and a text for the game and for each variant, in words for players."""
        try:
            return briefing(self._runner)
        except RuleError as error:
            self._session.fail(error)
            return []

    def describe(self, subject: Result | Refused | Action | Event) -> str:
        """Like `say`, but in words for players, with no notation. It is empty if they need not be told."""
        try:
            return self.say(describe(self._runner.engine, self._runner.match.state, subject))
        except RuleError as error:
            return self.say(error)

    def say(self, text: object) -> str:
        """An event, a refusal or other text from the rules, with players' names and no control codes."""
        return with_names(str(text), self._runner.fixture.names)

    def scene(self, *, settled: bool = False) -> Scene:
        """What to show, with gestures for its own seats only. `settled` skips the keyframes on the way there."""
        table, changes = self._build(settled)
        cached = self._shown.get(settled)
        if cached is None or cached[0] is not table or cached[1] != changes:
            scene = attrs.evolve(table, **changes)
            cached = self._shown[settled] = (table, changes, self._facing_us(scene))
        return cached[2]

    def covered_scene(self) -> Scene:
        """The game's own things, with every card face down: enough to say which keys will do what."""
        self.scene(settled=True)
        return Scene(covered(self._scenes.last, everything=True))

    @property
    def controls(self) -> tuple[Control, ...]:
        """What `control` accepts just now."""
        session, people = self._session, self.people
        reveal = ["reveal"] * (session.is_live and self._eyes.incoming(people) is not None)
        names = (*reveal, *session.offered(people, self._eye()), "quit")
        return tuple(CONTROLS[name] for name in names if self._may(name))

    # Input

    def attempt(self, seat: int, action: Action | str) -> None:
        """A person's action, judged in the next tick. A refusal comes as `ActionRefused`."""
        self._queue(seat, action)

    def press(self, gesture: Gesture, prefer: str | None = None) -> None:
        """Attempt a gesture that names no target. It is aimed when it is judged, at the table as it is by then."""
        self._queue(gesture.seat, functools.partial(self.aim, gesture, prefer))

    def refusal(self, seat: int, action: Action | str) -> Refused | None:
        """Why the action would be refused now, or `None`."""
        if not self._answers_for(seat):
            return Refused("not-your-seat", "that is not your seat")
        try:
            return self._runner.rules.refusal(self._runner.match.state, seat, action)
        except RuleError as error:
            return Refused("rule-error", str(error))

    def aim(self, gesture: Gesture, prefer: str | None = None) -> str:
        """The attempt for a press that names no target: on one that fits, and on `prefer` if several do.

        If none fits, one that only just stopped fitting is chosen, so that a late player is not blamed.
        """
        refused = {}
        for target in sorted(gesture.targets, key=lambda target: target != prefer):
            if not (refusal := self.refusal(gesture.seat, gesture.action(target))):
                return gesture.action(target)
            refused[target] = _blame_for(refusal)
        return gesture.action(min(refused, key=refused.__getitem__, default=None))

    def preview(self, seat: int, action: Action | str) -> Scene:
        """The scene that the action would lead to. Raises `Refused`. It never gives away a secret."""
        if refusal := self.refusal(seat, action):
            raise refusal
        runner = self._runner
        if runner.engine.has_secrets:
            return self.scene(settled=True)
        try:
            state = runner.rules.apply(with_luck(runner.match.state, derive(0, "preview")), seat, action)
            return self._facing_us(project(runner, state, self._eye(), ()))
        except RuleError as error:
            raise Refused("rule-error", str(error)) from error

    def control(self, name: str) -> None:
        """Do one of `controls`. Any other is ignored, since a key may come a moment too late."""
        if any(control.name == name for control in self.controls):
            if name == "quit":
                self._session.closed = True
            elif name == "reveal":
                for event in self._eyes.hand_over(self.people):
                    self.bus.publish(event)
            else:
                self._session.do(name, self.people, self._eye())

    def hold(self, key: object, reason: str | None) -> None:
        """Stop the clock for a reason of the display's own, such as a pulled cable; `None` lets go."""
        if self._may("pause") or reason is None:
            self._session.hold(key, reason)

    def leave(self) -> None:
        """Give up its seats and controls, and hear no more."""
        self._names, self._rights = (), ()
        self._leave()

    @property
    def _runner(self) -> Runner:
        return self._session.table.runner

    def _answers_for(self, seat: int) -> bool:
        """Whether it may know why that seat's attempts are refused."""
        return seat in self.people

    def _may(self, control: str) -> bool:
        return self._rights is None or control in self._rights

    def _eye(self) -> int | None:
        return self._eyes.seat(self.people)

    def _build(self, settled: bool) -> tuple[Scene, dict[str, Any]]:
        """The table and what to show over it. A rule that has failed is not asked again, as it may hang."""
        session = self._session
        if session.failure is None or session.failure is not self._failed:
            try:
                table = self._scenes.scene(self._runner, self._eye(), self.people, session.elapsed_ms, settled)
                return table, self._overlay(table)
            except RuleError as error:
                session.fail(error)
                self._failed = session.failure
        last = self._scenes.last
        things = covered(last, everything=True) if self._runner.engine.has_secrets else last.things
        return last, {"things": things, "banner": printable(str(session.failure)), "gestures": (), "arrange": None}

    def _overlay(self, table: Scene) -> dict[str, Any]:
        changes = overlay(self._session, table, self.people)
        incoming = self._eyes.incoming(self.people)
        if incoming is None or self.showing != "table":
            return changes
        hidden = {"things": covered(table, everything=False), "gestures": (), "marks": (), "prompt": ""}
        return hidden | {"banner": self.say(f"Pass the screen to {who(incoming)}")} | changes

    def _facing_us(self, scene: Scene) -> Scene:
        if self.showing != "table":
            return scene
        if scene.has_sides and self.people == (1,):
            return turned_round(scene)
        return upside_down(scene) if self._has_swapped_sides() else scene

    def _has_swapped_sides(self) -> bool:
        """Two people who race at one screen keep their sides of it when a series swaps their seats."""
        names = self._runner.fixture.names
        if not (self.real_time and len(self.people) == len(names) == 2):
            return False
        return self._nearer.setdefault(frozenset(names), names[0]) != names[0]

    def _queue(self, seat: int, intent: Intent) -> None:
        session = self._session
        if seat not in self.people or not session.is_live or self._eyes.incoming(self.people) is not None:
            return
        if self._quota[0] != session.ticks:
            self._quota = (session.ticks, Counter())
        self._quota[1][seat] += 1
        if self._quota[1][seat] <= limits.ATTEMPTS_PER_TICK:
            session.table.attempts.append((seat, intent))
        else:
            why = f"over {limits.ATTEMPTS_PER_TICK} attempts came in one frame"
            self.bus.publish(ActionRefused(seat, "an attempt", "too-fast", why))

    def _relay(self, event: Event) -> None:
        # A wrong attempt may name a hidden card, so it stays with its own screen.
        if isinstance(event, ActionRefused) and not self._answers_for(event.seat):
            return
        if self._eyes.may_see(event, self.people):
            self.bus.publish(event)
