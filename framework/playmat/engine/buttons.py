"""A button for each action that a scene leaves out, so that a person can do whatever the rules allow."""

from __future__ import annotations

import contextlib
import functools
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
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


def buttons(
    engine: Engine, state: State[Any], scene: Scene, viewer: int | None, seats: Collection[int]
) -> Iterator[Gesture]:
    """Yields the buttons that `scene` lacks, as shown to `viewer` on a screen from which `seats` play too."""
    ids_by_cell = functools.cache(lambda: _ids_by_cell(scene))
    for seat in range(state.seats):
        on_turn = state.is_to_act(seat)
        kinds = [kind for kind in engine.actions.allowed[state.phase] if on_turn or kind.out_of_turn]
        is_here = seat == viewer or seat in seats or not engine.has_secrets
        # What the game lets another seat do may depend on its secrets, and is of no use on this screen.
        kinds = [kind for kind in kinds if is_here or kind.out_of_turn or not _is_on_table(engine, scene, kind)]
        if not kinds:
            continue
        gestures = _usable(scene, seat)
        plain = _without_gesture(engine, (kind() for kind in kinds if not readers(kind)), gestures)
        with_fields = _left_out(
            engine, state, seat, [kind for kind in kinds if readers(kind)], gestures, _choices(scene, seat)
        )
        if not is_here or (engine.has_secrets and seat != viewer and _holds_hidden_cards(scene, seat)):
            with_fields = _naming_only_what_shows(with_fields, scene)
        if engine.game.real_time:
            with_fields = _without_gesture(engine, among_wrong_answers(engine, scene, with_fields), gestures)
        for action in plain:
            yield Gesture(seat, action.verb, label=describe(engine, state, action))
        for action in with_fields:
            label, cell = describe(engine, state, action), _cell_named(action)
            about = cell and ids_by_cell().get(cell)
            yield Gesture(seat, str(action), label=label, secret=action.secret, about=about)


def unreachable(engine: Engine, scene: Scene, seat: int, actions: Iterable[Action]) -> Action | None:
    """The first of `actions` that no gesture of a finished scene would let the seat attempt."""
    return next(
        _without_gesture(engine, _without_choice(engine, actions, _choices(scene, seat)), _usable(scene, seat)), None
    )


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


def _choices(scene: Scene, seat: int) -> list[Choice]:
    return [choice for choice in scene.choices if choice.seat == seat]


def _usable(scene: Scene, seat: int) -> list[Gesture]:
    """Returns the seat's gestures that a person can make. A thing can have one press and one way to be carried."""
    own = [gesture for gesture in scene.gestures if gesture.seat == seat]
    if not own:
        return own
    ids = {part.id for part in scene.parts()}
    uses = Counter((gesture.pick, bool(gesture.targets)) for gesture in set(own))
    for choice in _choices(scene, seat):
        uses.update((option, False) for field in choice.fields.values() for option in field.options)
    usable = []
    for gesture in own:
        is_button = not gesture.targets and (gesture.label or not gesture.pick)
        can_be_picked = gesture.pick in ids and uses[gesture.pick, bool(gesture.targets)] == 1
        if is_button or (can_be_picked and gesture.targets.keys() <= ids):
            usable.append(gesture)
        elif can_be_picked and not ids.isdisjoint(gesture.targets):
            targets = {target: word for target, word in gesture.targets.items() if target in ids}
            usable.append(attrs.evolve(gesture, targets=targets))
    return usable


def _left_out(
    engine: Engine,
    state: State[Any],
    seat: int,
    kinds: list[type[Action]],
    gestures: list[Gesture],
    choices: list[Choice],
) -> Iterator[Action]:
    """The legal actions of those kinds that the gestures do not offer."""
    if not kinds:
        return iter(())
    legal = engine.legal_actions(state, seat) if state.is_to_act(seat) else _out_of_turn(engine, state, seat, kinds)
    if not isinstance(legal, list | tuple):
        # A lazy list is too long to go through for every scene, so a verb that has a gesture is trusted.
        verbs = {gesture.template.partition(" ")[0] for gesture in gestures}
        verbs |= {choice.template.partition(" ")[0] for choice in choices}
        kinds = [kind for kind in kinds if kind.verb not in verbs]
    wanted = (action for action in legal if type(action) in kinds) if kinds else ()
    return islice(_without_gesture(engine, _without_choice(engine, wanted, choices), gestures), limits.BUTTONS_PER_SEAT)


def _out_of_turn(engine: Engine, state: State[Any], seat: int, kinds: list[type[Action]]) -> list[Action]:
    """The `actions` hook is asked out of turn only for an action with no `check`, as when one is judged."""
    found: list[Action] = []
    for kind in kinds:
        listed = engine.call("actions", state._replace(turn=seat) if hasattr(kind, "check") else state, seat)
        found += [action for action in listed if type(action) is kind and not engine.refusal(state, seat, action)]
    return found


def _without_gesture(engine: Engine, actions: Iterable[Action], gestures: list[Gesture]) -> Iterator[Action]:
    """Yields the actions that no gesture attempts. Listing and parsing the attempts is slow, and is put off."""
    as_written = functools.cache(lambda: set(_attempts(gestures)))
    as_notation = functools.cache(lambda: set(_in_notation(engine, as_written())))
    for action in actions:
        if str(action) not in as_written() and str(action) not in as_notation():
            yield action


def _without_choice(engine: Engine, actions: Iterable[Action], choices: list[Choice]) -> Iterable[Action]:
    """Returns the actions that none of the choices can be made into."""
    if not choices:
        return actions
    return (action for action in actions if not any(_can_make(engine, choice, str(action)) for choice in choices))


def _can_make(engine: Engine, choice: Choice, action: str) -> bool:
    picked = picks_for(choice, action)
    if picked is None:
        return False
    # The options may be in another order than the action's tuple, which is fine if the action sorts it.
    made = attempt(choice, picked)
    return made == action or action in _in_notation(engine, [made])


def _attempts(gestures: list[Gesture]) -> Iterator[str]:
    for gesture in gestures:
        turns = (gesture.allowed_turns or range(6)) if gesture.turns else (0,)
        yield from (gesture.action(target, turn) for target in gesture.targets or (None,) for turn in turns)


def _in_notation(engine: Engine, attempts: Iterable[str]) -> Iterator[str]:
    """A template may spell an action otherwise than `str` does."""
    for text in attempts:
        with contextlib.suppress(Refused):
            yield str(engine.read(text))


def _holds_hidden_cards(scene: Scene, seat: int) -> bool:
    hands = (thing for thing in scene.things if isinstance(thing, Hand) and thing.seat == seat)
    return any(card and not card.face for hand in hands for card in hand.cards)


def _naming_only_what_shows(actions: Iterator[Action], scene: Scene) -> Iterator[Action]:
    """Another seat's actions would give its hidden cards away."""
    face_up = {card.id for card, _ in scene.cards() if card.face}
    return (action for action in actions if face_up.issuperset(str(action).split()[1:]))
