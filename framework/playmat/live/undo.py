"""Going back: how far an undo goes, and the request that other people have to allow."""

from __future__ import annotations

import itertools
from collections.abc import Collection

import attrs

from playmat import inputs
from playmat.engine.views import seat_view
from playmat.errors import Refused
from playmat.live.table import Table
from playmat.model.events import ChoiceRevealed
from playmat.model.state import Step, with_luck
from playmat.play.moves import Move, in_words
from playmat.play.runner import Runner
from playmat.support.text import who, with_names

_DISGUISES_TRIED = 4


@attrs.frozen
class UndoRequest:
    """An undo or a reset that some people have yet to allow. People are kept by name."""

    asker: str
    change: inputs.Undo | inputs.Reset
    question: str
    unanswered: tuple[str, ...]

    def without(self, names: Collection[str]) -> UndoRequest:
        """Returns the request that no longer waits for these people."""
        return attrs.evolve(self, unanswered=tuple(name for name in self.unanswered if name not in names))


def undo_for(table: Table, seats: tuple[int, ...], guided: bool) -> inputs.Undo | None:
    """Returns what an undo from a screen that holds `seats` takes back, or `None` if there is nothing."""
    runner = table.runner
    if runner.conceded_by is not None:
        return inputs.Undo(0)
    if not guided:
        steps = steps_to_last_action(runner, table.people)
    elif len(seats) == 1:
        steps = _steps_to_last_turn(runner, seats[0])
    else:
        steps = steps_to_last_action(runner, seats)
    return inputs.Undo(steps) if steps else None


def can_undo(table: Table, seats: tuple[int, ...], guided: bool) -> bool:
    """Returns whether `undo_for` has anything, without looking for the start of the turn."""
    runner = table.runner
    return runner.conceded_by is not None or steps_to_last_action(runner, seats if guided else table.people) > 0


def steps_to_last_action(runner: Runner, seats: Collection[int]) -> int:
    """Returns how many steps back the latest reset or action of one of these seats lies, or 0 if there is none."""
    for steps, actor in enumerate(reversed(runner.match.actors), 1):
        if actor is None or actor in seats:
            return steps
    return 0


def _steps_to_last_turn(runner: Runner, seat: int) -> int:
    """Returns how many steps back the seat's latest turn began. A turn lasts until another seat is to move."""
    match, actors = runner.match, runner.match.actors
    last = steps_to_last_action(runner, [seat])
    if not last or runner.engine.seats == 1:  # In a game for one, the turn never passes.
        return last
    first = last
    for steps in range(last, len(actors) + 1):
        if actors[-steps] is None or match.state_before(steps).turn != seat:
            break
        if actors[-steps] == seat:
            first = steps
    return first


def request_for(runner: Runner, change: inputs.Undo | inputs.Reset, seats: tuple[int, ...]) -> UndoRequest | None:
    """Returns what a screen that holds `seats` has to ask before the change, or `None` if nobody needs to be asked.

    The people at other screens are asked. If there are none, a change that gives something away is still confirmed.
    """
    steps = change.steps if isinstance(change, inputs.Undo) else runner.match.depth
    if isinstance(change, inputs.Undo) and _only_changes_own_choice(runner, steps, seats):
        return None
    names, asker = runner.fixture.names, _asker(runner, seats)
    learnt = _what_was_learnt(runner, steps, asker)
    asked = [seat for seat in runner.people if seat not in seats]
    if not asked and steps and (learnt or runner.engine.has_secrets):
        asked = list(seats)
    if not asked:
        return None
    question = with_names(_question(runner, change, asker, learnt), names)
    return UndoRequest(names[asker], change, question, tuple(names[seat] for seat in asked))


def _asker(runner: Runner, seats: tuple[int, ...]) -> int:
    """Of several people at one screen, the one who acted last is taken to ask."""
    for actor in (runner.conceded_by, *reversed(runner.match.actors)):
        if actor is not None and actor in seats:
            return actor
    return seats[0]


def _only_changes_own_choice(runner: Runner, steps: int, seats: tuple[int, ...]) -> bool:
    """Whether one person takes back a choice that has not been revealed, and no other person's with it."""
    if len(seats) != 1 or not steps or _has_revealed_choices(runner, steps):
        return False
    for back in range(1, steps + 1):
        move = _action(runner, back)
        acted = move.acted if move else None
        if acted is None or not acted.is_choice or (acted.seat in runner.people and acted.seat not in seats):
            return False
    return True


def _has_revealed_choices(runner: Runner, steps: int) -> bool:
    undone = (move for move in runner.moves if move.depth > runner.match.depth - steps)
    return any(isinstance(event, ChoiceRevealed) for move in undone for event in move.events)


def _what_was_learnt(runner: Runner, steps: int, seat: int) -> str:
    """Returns what the seat would go on knowing if these steps were undone, or nothing."""
    match = runner.match
    if not steps:
        return ""
    if _has_revealed_choices(runner, steps):
        return "what the others chose"
    if match.state_before(steps).luck != match.state.luck:
        return "what was drawn or rolled"
    if runner.engine.has_secrets and any(_showed_a_secret(runner, back, seat) for back in range(1, steps + 1)):
        return "what was hidden"
    return ""


def _showed_a_secret(runner: Runner, steps_back: int, seat: int) -> bool:
    """Whether a move would have looked different to the seat if what was hidden from it had been different."""
    engine, move = runner.engine, _action(runner, steps_back)
    if move is None or move.acted is None:
        return False
    before = runner.match.state_before(steps_back)
    for luck in range(_DISGUISES_TRIED):
        twin = Step(with_luck(before, luck), engine.machine)
        engine.call("disguise", twin, seat)
        try:
            after = runner.rules.apply(with_luck(twin.state, before.luck), move.acted.seat, move.acted.action)
        except Refused:
            return True
        if seat_view(engine, after, seat) != seat_view(engine, move.state, seat):
            return True
    return False


def _question(runner: Runner, change: inputs.Undo | inputs.Reset, asker: int, learnt: str) -> str:
    warning = f", knowing {learnt}" if learnt else ""
    if isinstance(change, inputs.Reset):
        return f"May {who(asker)} start the game again{warning}?"
    if not change.steps:
        return f"May {who(asker)} take back the concession?"
    count = "this move" if change.steps == 1 else f"these {change.steps} moves"
    return f"May {who(asker)} take back {count}{warning}? {_list_moves(runner, change.steps)}"


def _list_moves(runner: Runner, steps: int) -> str:
    """Names the latest moves, oldest first. One that was made several times in a row is named once, with its count."""
    items = []
    for words, repeats in itertools.groupby(_name_move(runner, back) for back in range(steps, 0, -1)):
        times = len(list(repeats))
        items.append(words if times == 1 else f"{words} ({times} times)")
    return "; ".join(items)


def _name_move(runner: Runner, steps_back: int) -> str:
    """Everybody reads the question, so it says no more about a move than an onlooker may know."""
    actor, move = runner.match.actors[-steps_back], _action(runner, steps_back)
    if actor is None:
        return "The return to the start"
    if move is None:
        return f"{who(actor)} made a wrong move"
    return in_words(runner.engine, move, None) or f"{who(actor)} made a move"


def _action(runner: Runner, steps_back: int) -> Move | None:
    """Returns the move that lies so many steps back, or `None` if that was a reset or a punished attempt."""
    depth = runner.match.depth - steps_back + 1
    move = next((move for move in runner.moves if move.depth == depth), None)
    return move if move and move.acted else None
