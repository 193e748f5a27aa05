"""A button for each action that a scene leaves out, so that a person can do whatever the rules allow."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse, islice
from typing import Any

import attrs

from playmat import limits
from playmat.engine.engine import Engine
from playmat.engine.race_answers import among_wrong_answers
from playmat.engine.wording import describe
from playmat.errors import Refused
from playmat.model.actions import Action, readers
from playmat.model.state import State
from playmat.scene import Choice, Gesture, Hand, Scene, Spot, Square, Tile
from playmat.scene.choices import attempt, picks_for
from playmat.scene.scenes import part_ids


def buttons(
    engine: Engine, state: State[Any], scene: Scene, seat: int, viewer: int | None, seats: Collection[int]
) -> Iterator[Gesture]:
    """Yields the buttons that `scene` lacks for `seat`, as shown to `viewer` on a screen where `seats` play too."""
    kinds = list(engine.actions.allowed[state.phase])
    if not state.is_to_act(seat):
        kinds = [kind for kind in kinds if kind.out_of_turn]
    is_here = seat == viewer or seat in seats or not engine.has_secrets
    if not is_here:
        # What the game lets another seat do may depend on its secrets, and is of no use on this screen.
        kinds = [kind for kind in kinds if kind.out_of_turn or not _is_on_table(engine, scene, kind)]
    if not kinds:
        return
    offered = _Offered(engine, scene, seat)
    kinds_with_fields = []
    for kind in kinds:
        if readers(kind):
            kinds_with_fields.append(kind)
        elif not offered.by_gesture(action := kind()):
            yield Gesture(seat, action.verb, label=describe(engine, state, action))
    actions = _left_out(engine, state, seat, kinds_with_fields, offered)
    if not actions:
        return
    if not is_here or (engine.has_secrets and seat != viewer and _holds_hidden_cards(scene, seat)):
        actions = _naming_only_what_shows(actions, scene)
    if engine.game.real_time:
        actions = list(filterfalse(offered.by_gesture, among_wrong_answers(engine, scene, actions)))
    ids_by_cell = _ids_by_cell(scene)
    for action in actions:
        label, cell = describe(engine, state, action), _cell_named(action)
        yield Gesture(seat, str(action), label=label, secret=action.secret, about=cell and ids_by_cell.get(cell))


def unreachable(engine: Engine, scene: Scene, seat: int, actions: Iterable[Action]) -> Action | None:
    """The first of `actions` that no gesture of a finished scene would let the seat attempt."""
    return next(filterfalse(_Offered(engine, scene, seat).includes, actions), None)


class _Offered:
    """What a scene lets one seat attempt. Listing and parsing the attempts is slow, so each is put off."""

    def __init__(self, engine: Engine, scene: Scene, seat: int) -> None:
        self._engine = engine
        self._choices = [choice for choice in scene.choices if choice.seat == seat]
        self._gestures = _usable(scene, seat, self._choices)
        self._as_written: set[str] | None = None
        self._as_notation: set[str] | None = None

    def verbs(self) -> set[str]:
        offers: list[Gesture | Choice] = [*self._gestures, *self._choices]
        return {offer.template.partition(" ")[0] for offer in offers}

    def includes(self, action: Action) -> bool:
        """Returns whether a choice or a gesture attempts the action."""
        if self._choices and any(_can_make(self._engine, choice, str(action)) for choice in self._choices):
            return True
        return self.by_gesture(action)

    def by_gesture(self, action: Action) -> bool:
        text = str(action)
        if self._as_written is None:
            self._as_written = _attempts(self._gestures)
        if text in self._as_written:
            return True
        if self._as_notation is None:
            self._as_notation = set(_in_notation(self._engine, self._as_written))
        return text in self._as_notation


def _is_on_table(engine: Engine, scene: Scene, kind: type[Action]) -> bool:
    """Whether the action is the game's own, in a game that has things on a table and not only buttons."""
    return bool(scene.things) and engine.actions.owner[kind] is engine.game


def _cell_named(action: Action) -> str | None:
    """Returns the notation of the action's only field, if that is a pair such as a `Cell`."""
    values = [getattr(action, name) for name in readers(type(action))]
    return str(values[0]) if len(values) == 1 and isinstance(values[0], tuple) else None


def _ids_by_cell(scene: Scene) -> dict[str, str]:
    """A tile lies on top of whatever else is on its cell."""
    cells = [thing for thing in scene.things if isinstance(thing, Spot | Square)]
    tiles = [thing for thing in scene.things if isinstance(thing, Tile)]
    placed: list[Spot | Square | Tile] = [*cells, *tiles]
    return {"{},{}".format(*thing.cell): thing.id for thing in placed if thing.cell}


def _usable(scene: Scene, seat: int, choices: list[Choice]) -> list[Gesture]:
    """Returns the seat's gestures that a person can make. A thing can have one press and one way to be carried."""
    own = [gesture for gesture in scene.gestures if gesture.seat == seat]
    if not own:
        return own
    ids = part_ids(scene)
    options = {option for choice in choices for field in choice.fields.values() for option in field.options}
    contested = _contested(own)
    usable = []
    for gesture in own:
        is_carry = bool(gesture.targets)
        is_button = not is_carry and (gesture.label or not gesture.pick)
        has_rival = (gesture.pick, is_carry) in contested or (not is_carry and gesture.pick in options)
        can_be_picked = gesture.pick in ids and not has_rival
        if is_button or (can_be_picked and ids.issuperset(gesture.targets)):
            usable.append(gesture)
        elif can_be_picked and not ids.isdisjoint(gesture.targets):
            targets = {target: word for target, word in gesture.targets.items() if target in ids}
            usable.append(attrs.evolve(gesture, targets=targets))
    return usable


def _contested(gestures: list[Gesture]) -> set[tuple[str | None, bool]]:
    """Returns each pick that starts two different presses or two different carries, and whether they are carries."""
    first: dict[tuple[str | None, bool], Gesture] = {}
    contested = set()
    for gesture in gestures:
        use = gesture.pick, bool(gesture.targets)
        if use not in first:
            first[use] = gesture
        elif first[use] != gesture:
            contested.add(use)
    return contested


def _left_out(
    engine: Engine, state: State[Any], seat: int, kinds: list[type[Action]], offered: _Offered
) -> list[Action]:
    """Returns the legal actions of those kinds that are not offered."""
    if not kinds:
        return []
    legal = engine.legal_actions(state, seat) if state.is_to_act(seat) else _out_of_turn(engine, state, seat, kinds)
    if not isinstance(legal, (list, tuple)):
        # A lazy list is too long to go through for every scene, so a verb that has a gesture is trusted.
        verbs = offered.verbs()
        kinds = [kind for kind in kinds if kind.verb not in verbs]
        if not kinds:
            return []
    left_out = (action for action in legal if type(action) in kinds and not offered.includes(action))
    return list(islice(left_out, limits.BUTTONS_PER_SEAT))


def _out_of_turn(engine: Engine, state: State[Any], seat: int, kinds: list[type[Action]]) -> list[Action]:
    """The `actions` hook is asked out of turn only for an action with no `check`, as when one is judged."""
    found: list[Action] = []
    for kind in kinds:
        listed = engine.call("actions", state._replace(turn=seat) if hasattr(kind, "check") else state, seat)
        found += [action for action in listed if type(action) is kind and not engine.refusal(state, seat, action)]
    return found


def _can_make(engine: Engine, choice: Choice, action: str) -> bool:
    picked = picks_for(choice, action)
    if picked is None:
        return False
    # The options may be in another order than the action's tuple, which is fine if the action sorts it.
    made = attempt(choice, picked)
    return made == action or action in _in_notation(engine, [made])


def _attempts(gestures: list[Gesture]) -> set[str]:
    attempts = set()
    for gesture in gestures:
        turns = (gesture.allowed_turns or range(6)) if gesture.turns else (0,)
        for target in gesture.targets or (None,):
            for turn in turns:
                attempts.add(gesture.action(target, turn))
    return attempts


def _in_notation(engine: Engine, attempts: Iterable[str]) -> Iterator[str]:
    """A template may spell an action otherwise than `str` does."""
    for text in attempts:
        with contextlib.suppress(Refused):
            yield str(engine.read(text))


def _holds_hidden_cards(scene: Scene, seat: int) -> bool:
    hands = (thing for thing in scene.things if isinstance(thing, Hand) and thing.seat == seat)
    return any(card and not card.face for hand in hands for card in hand.cards)


def _naming_only_what_shows(actions: list[Action], scene: Scene) -> list[Action]:
    """Another seat's actions would give its hidden cards away."""
    face_up = {card.id for card, _ in scene.cards() if card.face}
    return [action for action in actions if face_up.issuperset(str(action).split()[1:])]
