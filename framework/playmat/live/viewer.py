"""One screen or connection at a table. It gets only what its seats may know, and acts only for them."""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

import attrs

from playmat import limits
from playmat.config.setup import Player, Setup
from playmat.engine.wording import describe
from playmat.errors import Refused, RuleError
from playmat.live.briefing import briefing
from playmat.live.choosing import Choosing
from playmat.live.clock import sooner
from playmat.live.display import CONTROLS, Control, ControlName
from playmat.live.hand_over import HandOver
from playmat.live.offers import offered
from playmat.live.overlay import Overlay, is_covered
from playmat.live.scene_cache import SceneCache, scene_of
from playmat.live.session import Session
from playmat.live.shared_screen import covered, turned_round, upside_down
from playmat.live.stage import ScreenSeats, Stage, Waiting
from playmat.model.actions import Action
from playmat.model.bus import Bus
from playmat.model.dice import derive
from playmat.model.events import Acted, ActionRefused, Event, GameEnded
from playmat.model.state import Result, with_luck
from playmat.play.runner import Runner
from playmat.play.scheduler import Intent
from playmat.scene import Gesture, Scene
from playmat.support.integers import plain_int
from playmat.support.jsonable import jsonable
from playmat.support.text import printable, with_names

_SCREENS = {Stage.START_SCREEN: "menu", Stage.READY_SCREEN: "ready"}


@functools.lru_cache(maxsize=4096)  # A server asks this dozens of times for each play.
def _seats_of(people: tuple[int, ...], seated: tuple[str, ...], names: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in people if seated[seat] in names)


def _refusal(runner: Runner, seat: int, action: Action | str) -> Refused | None:
    try:
        return runner.engine.refusal(runner.match.state, seat, action)
    except RuleError as error:
        return Refused("rule-error", str(error))


def _blame_for(refusal: Refused) -> int:
    """Returns a rank that is lowest for the refusal that is least the player's fault."""
    if refusal.late:
        return 0
    return 1 if refusal.code == "vetoed" else 2


def _with_changes(scene: Scene, changes: dict[str, Any]) -> Scene:
    for name, value in changes.items():
        if getattr(scene, name) != value:
            return attrs.evolve(scene, **changes)
    return scene


class _Shown(NamedTuple):
    """A scene that was handed out, and what it was made from."""

    game_scene: Scene
    changes: dict[str, Any]
    scene: Scene


class Viewer:
    """Get one from `Host.viewer`. `bus` carries the events that its seats may know of."""

    def __init__(self, session: Session, names: tuple[str, ...] | None, rights: Collection[str] | None) -> None:
        """`None` stands for all the people, and for all the controls."""
        self.bus = Bus()
        self._session, self._names, self._rights = session, names, rights
        self._scenes, self._overlay, self._hand_over = SceneCache(), Overlay(session), HandOver(session)
        self._choosing = Choosing()
        self._scene_failure: Exception | None = None
        self._near_side: dict[frozenset[str], str] = {}
        """For each pair who race at this screen, the name of the one who has its near side."""
        self._shown: dict[bool, _Shown] = {}
        """By the argument `settled` of `scene`."""
        self._counted_tick = 0
        self._attempts_this_tick: Counter[int] = Counter()
        self._unsubscribe = session.bus.subscribe(Event, self._relay)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_unsubscribe": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._unsubscribe = self._session.bus.subscribe(Event, self._relay)

    # What to show

    @property
    def title(self) -> str:
        return printable(self._runner.rules.game.title)

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, in the game on the table. Seats change between the games of a series."""
        return self._session.table.runner.players

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that it holds."""
        table, names = self._session.table, self._names
        return table.people if names is None else _seats_of(table.people, table.runner.scheduled.names, names)

    @property
    def stage(self) -> str:
        """One of "set-up" (before a game of a series), "running", "paused" and "over"."""
        return "set-up" if self.showing == "ready" else self._session.table.progress

    @property
    def showing(self) -> str:
        """One of "table", "ready" and "menu". Only a guided host shows the last two."""
        return _SCREENS.get(self._session.stage, "table")

    @property
    def waiting(self) -> Waiting:
        """What the table is waiting for, and from whom."""
        waiting = self._session.waiting
        if waiting.what == "play" and self._at_screen().incoming is not None:
            return Waiting("reveal", waiting.who)
        return waiting

    @property
    def setup(self) -> Setup:
        """What is being played, without its seed and its position, which hold secrets."""
        return attrs.evolve(self._session.played.runner.setup, seed=None, position=None)

    @property
    def real_time(self) -> bool:
        return self._session.table.runner.rules.game.real_time

    @property
    def time(self) -> int:
        """Game time in milliseconds."""
        return self._runner.match.time

    @property
    def next_due(self) -> int | None:
        """The milliseconds until the table, or this viewer's scene, needs a tick; `None` if only an input can."""
        session = self._session
        change = self._scenes.next_keyframe(session.elapsed_ms)
        if change is None and (wait := self._scenes.next_change(session.table.runner)) and session.is_live:
            change = math.ceil(wait / session.table.speed)
        return sooner(session.next_due, change)

    def rules_in_force(self) -> list[tuple[str, str]]:
        """A name and an explanation for the game and for each variant."""
        engine, found = self._runner.engine, []
        for owner in (engine.game, *engine.selection.by_name):
            options = jsonable(engine.options[owner.name]) or {}
            values = ", ".join(f"{key} = {value}" for key, value in options.items() if value not in (None, []))
            text = owner.help
            if owner is engine.game and engine.game.how_to_play:
                text = engine.game.how_to_play
            found.append((owner.name, printable(f"{text} ({values})" if values else text)))
        return found + [("house rule", printable(rule.text)) for rule in engine.selection.house_rules]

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
        game_scene, changes = self._build(settled)
        shown = self._shown.get(settled)
        if shown is None or shown.game_scene is not game_scene or shown.changes != changes:
            scene = self._facing_us(_with_changes(game_scene, changes))
            shown = self._shown[settled] = _Shown(game_scene, changes, scene)
        return shown.scene

    def covered_scene(self) -> Scene:
        """The game's own things, with every card face down: enough to say which keys will do what."""
        self.scene(settled=True)
        return Scene(covered(self._scenes.last, everything=True))

    @property
    def has_carries(self) -> bool:
        """Whether the game has so far given any seat something to carry to a target."""
        self.scene(settled=True)
        return self._scenes.has_carries

    @property
    def controls(self) -> tuple[Control, ...]:
        """What `control` accepts just now."""
        return tuple(map(CONTROLS.__getitem__, self._offered()))

    # Input

    def attempt(self, seat: int, action: Action | str) -> None:
        """A person's action, judged in the next tick. A refusal comes as `ActionRefused`."""
        attempted = self._choosing.press(seat, action) if isinstance(action, str) else action
        if attempted is not None:
            self._queue(seat, attempted)

    def press(self, gesture: Gesture, prefer: str | None = None) -> None:
        """Attempt a gesture that names no target. It is aimed when it is judged, at the table as it is by then."""
        if gesture.targets:
            self._queue(gesture.seat, functools.partial(self.aim, gesture, prefer))
        else:
            self.attempt(gesture.seat, gesture.action())

    def refusal(self, seat: int, action: Action | str) -> Refused | None:
        """Why the action would be refused now, or `None`."""
        if not self._may_know_refusals(seat):
            return Refused("not-your-seat", "that is not your seat")
        return _refusal(self._runner, plain_int(seat), action)

    def aim(self, gesture: Gesture, prefer: str | None = None) -> str:
        """The attempt for a press that names no target: on one that fits, and on `prefer` if several do.

        If none fits, one that only just stopped fitting is chosen, so that a late player is not blamed.
        """
        targets = list(gesture.targets)
        if prefer in gesture.targets:
            targets.remove(prefer)
            targets.insert(0, prefer)
        if not self._may_know_refusals(gesture.seat):
            return gesture.action(next(iter(targets), None))
        runner, seat = self._runner, plain_int(gesture.seat)
        best, least_blame = None, math.inf
        for target in targets:
            attempt = gesture.action(target)
            refusal = _refusal(runner, seat, attempt)
            if not refusal:
                return attempt
            if (blame := _blame_for(refusal)) < least_blame:
                best, least_blame = attempt, blame
        return best or gesture.action()

    def preview(self, seat: int, action: Action | str) -> Scene:
        """The scene that the action would lead to. Raises `Refused`. It never gives away a secret."""
        if refusal := self.refusal(seat, action):
            raise refusal
        runner = self._runner
        if runner.engine.has_secrets or runner.match.state.choosers:
            return self.scene(settled=True)
        try:
            state = runner.rules.apply(with_luck(runner.match.state, derive(0, "preview")), seat, action)
            return self._facing_us(scene_of(runner, state, self._at_screen().looking, self._scenes.last.moves))
        except RuleError as error:
            raise Refused("rule-error", str(error)) from error

    def control(self, name: str) -> None:
        """Do one of `controls`. Any other is ignored, since a key may come a moment too late."""
        control = next((control for control in self._offered() if control == name), None)
        if control == "reveal":
            for event in self._hand_over.complete(self.people):
                self.bus.publish(event)
        elif control:
            self._session.do(control, self._at_screen())

    def hold(self, key: object, reason: str | None) -> None:
        """Stop the clock for a reason of the display's own, such as a pulled cable; `None` lets go."""
        if self._has_right("pause") or reason is None:
            self._session.hold(key, reason)

    def leave(self) -> None:
        """Give up its seats and controls, and hear no more."""
        self._names, self._rights = (), ()
        self._unsubscribe()

    @property
    def _runner(self) -> Runner:
        return self._session.table.runner

    def _may_know_refusals(self, seat: int) -> bool:
        """Whether it may know why that seat's attempts are refused."""
        return seat in self.people

    def _has_right(self, control: str) -> bool:
        return self._rights is None or control in self._rights

    def _at_screen(self) -> ScreenSeats:
        return self._hand_over.at_screen(self.people)

    def _offered(self) -> list[ControlName]:
        return offered(self._session, self._at_screen(), self._rights)

    def _build(self, settled: bool) -> tuple[Scene, dict[str, Any]]:
        """Returns the game's scene and what to change in it. A rule that has failed is not asked again: it may hang."""
        session, runner = self._session, self._runner
        if session.failure is None or session.failure is not self._scene_failure:
            seats = self._at_screen()
            # A covered table is built for nobody, because a badge or a label may hold a secret too.
            looking = None if runner.engine.has_secrets and is_covered(session) else seats.looking
            try:
                caption = self._overlay.caption()
                game_scene = self._scenes.scene(runner, looking, seats.held, caption, session.elapsed_ms, settled)
                if self._choosing.has_drafts and session.is_live:
                    self._choosing.forget_withdrawn(self._scenes.last)
                game_scene = self._choosing.shown(game_scene)
                return game_scene, self._changes(game_scene, seats)
            except RuleError as error:
                session.fail(error)
                self._scene_failure = session.failure
        last = self._scenes.last
        things = covered(last, everything=True) if runner.engine.has_secrets else last.things
        return last, {"things": things, "banner": printable(str(session.failure)), "gestures": (), "arrange": None}

    def _changes(self, game_scene: Scene, seats: ScreenSeats) -> dict[str, Any]:
        return self._overlay.changes(game_scene, seats)

    def _facing_us(self, scene: Scene) -> Scene:
        people = self.people
        if scene.has_sides and people == (1,) and self.showing == "table":
            return turned_round(scene)
        if len(people) == 2 and self.showing == "table" and self._has_swapped_sides():
            return upside_down(scene)
        return scene

    def _has_swapped_sides(self) -> bool:
        """Two people who race at one screen keep their sides of it when a series swaps their seats."""
        names = self._runner.fixture.names
        if not (self.real_time and len(names) == 2):
            return False
        return self._near_side.setdefault(frozenset(names), names[0]) != names[0]

    def _queue(self, seat: int, intent: Intent) -> None:
        session = self._session
        if seat not in self.people or not session.is_live or self._at_screen().incoming is not None:
            return
        if self._counted_tick != session.ticks:
            self._counted_tick = session.ticks
            self._attempts_this_tick.clear()
        self._attempts_this_tick[seat] += 1
        if self._attempts_this_tick[seat] <= limits.ATTEMPTS_PER_TICK:
            session.table.attempts.append((seat, intent))
        else:
            why = f"over {limits.ATTEMPTS_PER_TICK} attempts came in one frame"
            self.bus.publish(ActionRefused(seat, "an attempt", "too-fast", why))

    def _relay(self, event: Event) -> None:
        if isinstance(event, Acted):
            self._choosing.forget(event.seat)
        elif isinstance(event, GameEnded):
            self._choosing.forget()
        # A wrong attempt may name a hidden card, so it stays with its own screen.
        if isinstance(event, ActionRefused) and not self._may_know_refusals(event.seat):
            return
        if self._hand_over.may_show(event, self.people):
            self.bus.publish(event)
        else:
            self._hand_over.keep(event, self.people)
