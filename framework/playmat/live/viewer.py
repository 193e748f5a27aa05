"""One screen or connection at a table. It gets only what its seats may know, and acts only for them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import Any

import attrs

from playmat import limits
from playmat.config.setup import Player
from playmat.errors import Refused, RuleError
from playmat.live.display import CONTROLS, Control
from playmat.live.overlay import overlay
from playmat.live.scenes import Scenes, project
from playmat.live.session import Session
from playmat.model.actions import Action
from playmat.model.bus import Bus
from playmat.model.dice import derive
from playmat.model.events import ActionRefused, Event
from playmat.play.runner import Runner
from playmat.play.scheduler import Intent
from playmat.scene import Gesture, Scene
from playmat.support.jsonable import jsonable
from playmat.support.text import printable, with_names


class Viewer:
    """Get one from `Host.viewer`. `bus` carries the events that its seats may know of."""

    def __init__(self, session: Session, names: Collection[str] | None, rights: Collection[str] | None) -> None:
        """`None` stands for all the people, and for all the controls."""
        self.bus = Bus()
        self._session, self._names, self._rights = session, names, rights
        self._scenes = Scenes()
        self._shown: dict[bool, tuple[Scene, dict[str, Any], Scene]] = {}
        self._quota: tuple[int, Counter[int]] = (0, Counter())
        self._leave = session.bus.subscribe(Event, self._relay)

    # What to show

    @property
    def title(self) -> str:
        return self._runner.rules.game.name.replace("-", " ").title()

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, in the game on the table. Seats change between the games of a series."""
        return self._runner.players

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that it holds."""
        people, names = self._session.table.people, self._names
        return people if names is None else tuple(seat for seat in people if self._runner.fixture.names[seat] in names)

    @property
    def stage(self) -> str:
        """One of "set-up" (before a game of a series), "running", "paused" and "over"."""
        return self._session.table.stage.name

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
        table = None if session.failure or session.holds else session.table.next_due
        waits = (table, self._scenes.next_change(session.elapsed_ms, session.is_live))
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

    def say(self, text: object) -> str:
        """An event, a refusal or other text from the rules, with players' names and no control codes."""
        return with_names(str(text), self._runner.fixture.names)

    def scene(self, *, settled: bool = False) -> Scene:
        """What to show, with gestures for its own seats only. `settled` skips the keyframes on the way there."""
        session = self._session
        try:
            table = self._scenes.scene(self._runner, self._eye(), self.people, session.elapsed_ms, settled)
        except RuleError as error:
            session.fail(error)
            table = self._scenes.last
        changes = overlay(session)
        cached = self._shown.get(settled)
        if cached is None or cached[0] is not table or cached[1] != changes:
            cached = self._shown[settled] = (table, changes, attrs.evolve(table, **changes))
        return cached[2]

    @property
    def controls(self) -> tuple[Control, ...]:
        """What `control` accepts just now."""
        return tuple(CONTROLS[name] for name in (*self._session.offered(), "quit") if self._may(name))

    # Input

    def attempt(self, seat: int, action: Action | str) -> None:
        """A person's action, judged in the next tick. A refusal comes as `ActionRefused`."""
        self._queue(seat, action)

    def press(self, gesture: Gesture, prefer: str | None = None) -> None:
        """Attempt a gesture that names no target. It is aimed when it is judged, at the table as it is by then."""
        self._queue(gesture.seat, lambda: self.aim(gesture, prefer))

    def refusal(self, seat: int, action: Action | str) -> Refused | None:
        """Why the action would be refused now, or `None`."""
        if self._names is not None and seat not in self.people:
            return Refused("not-your-seat", "that is not your seat")
        try:
            return self._runner.engine.refusal(self._runner.match.state, seat, action)
        except RuleError as error:
            return Refused("rule-error", str(error))

    def aim(self, gesture: Gesture, prefer: str | None = None) -> str:
        """The attempt for a press that names no target: on one that fits, and on `prefer` if several do.

        If none fits, one that only just stopped fitting is chosen, so that a late player is not blamed.
        """

        def badness(target: str) -> tuple[int, bool]:
            refusal = self.refusal(gesture.seat, gesture.action(target))
            return ({"too-late": 1, "vetoed": 2}.get(refusal.code, 3) if refusal else 0), target != prefer

        return gesture.action(min(gesture.targets, key=badness, default=None))

    def preview(self, seat: int, action: Action | str) -> Scene:
        """The scene that the action would lead to. Raises `Refused`. It never gives away a secret."""
        if refusal := self.refusal(seat, action):
            raise refusal
        runner = self._runner
        if runner.engine.has_secrets:
            return self.scene(settled=True)
        try:
            state = runner.rules.apply(runner.match.state._replace(luck=derive(0, "preview")), seat, action)
            return project(runner, state, self._eye(), ())
        except RuleError as error:
            raise Refused("rule-error", str(error)) from error

    def control(self, name: str) -> None:
        """Do one of `controls`. Any other is ignored, since a key may come a moment too late."""
        if any(control.name == name for control in self.controls):
            if name == "quit":
                self._session.closed = True
            else:
                self._session.do(name)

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

    def _may(self, control: str) -> bool:
        return self._rights is None or control in self._rights

    def _eye(self, turn: int | None = None) -> int | None:
        """The seat whose secrets are shown. Of several, it is the one to move."""
        people, turn = self.people, self._runner.match.state.turn if turn is None else turn
        return people[0] if len(people) == 1 else turn if turn in people else None

    def _queue(self, seat: int, intent: Intent) -> None:
        session = self._session
        if seat not in self.people or not session.is_live:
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
        # A wrong attempt may name a hidden card, so only a shared screen hears of other seats' attempts.
        if isinstance(event, ActionRefused) and self._names is not None and event.seat not in self.people:
            return
        # By now the turn may have passed, but whoever moved is still looking.
        if event.seen_by(self._eye()) or event.seen_by(self._eye(self._runner.turn_before)):
            self.bus.publish(event)
