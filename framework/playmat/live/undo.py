"""Going back: how far an undo goes, and the request that other people have to allow."""

from __future__ import annotations

import itertools
from collections.abc import Collection

import attrs

from playmat import inputs
from playmat.engine.wording import describe
from playmat.live.table import Table
from playmat.play.runner import Runner
from playmat.support.text import who, with_names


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
    gives_away = _gives_something_away(runner, change)
    asked = [seat for seat in runner.people if seat not in seats]
    if not asked and gives_away:
        asked = list(seats)
    if not asked:
        return None
    names, asker = runner.fixture.names, _asker(runner, seats)
    question = with_names(_question(runner, change, asker, gives_away), names)
    return UndoRequest(names[asker], change, question, tuple(names[seat] for seat in asked))


def _asker(runner: Runner, seats: tuple[int, ...]) -> int:
    """Of several people at one screen, the one who acted last is taken to ask."""
    for actor in (runner.conceded_by, *reversed(runner.match.actors)):
        if actor is not None and actor in seats:
            return actor
    return seats[0]


def _gives_something_away(runner: Runner, change: inputs.Undo | inputs.Reset) -> bool:
    """Returns whether somebody would play on knowing a card or a roll that is to come."""
    match = runner.match
    steps = change.steps if isinstance(change, inputs.Undo) else len(match.actors)
    if not steps:
        return False
    return runner.engine.has_secrets or match.state_before(steps).luck != match.state.luck


def _question(runner: Runner, change: inputs.Undo | inputs.Reset, asker: int, gives_away: bool) -> str:
    warning = ", knowing what was drawn or rolled" if gives_away else ""
    if isinstance(change, inputs.Reset):
        return f"May {who(asker)} start the game again{warning}?"
    if not change.steps:
        return f"May {who(asker)} take back the concession?"
    count = "this move" if change.steps == 1 else f"these {change.steps} moves"
    return f"May {who(asker)} take back {count}{warning}? {_list_moves(runner, change.steps)}"


def _list_moves(runner: Runner, steps: int) -> str:
    """Names the latest moves, oldest first. One that was made several times in a row is named once, with its count."""
    actors = runner.match.actors
    moves = [_name_move(runner, actors[-back], back) for back in range(steps, 0, -1)]
    items = []
    for move, repeats in itertools.groupby(moves):
        times = len(list(repeats))
        items.append(move if times == 1 else f"{move} ({times} times)")
    return "; ".join(items)


def _name_move(runner: Runner, actor: int | None, steps_back: int) -> str:
    """Everybody reads the question, so it says no more about a move than an onlooker may know."""
    if actor is None:
        return "The return to the start"
    match = runner.match
    acted = runner.action_taken_in(match.state_before(steps_back))
    if acted is None:
        return f"{who(actor)} made a wrong move"
    if not acted.seen_by(None):
        return f"{who(actor)} made a secret move"
    state_after = match.state if steps_back == 1 else match.state_before(steps_back - 1)
    return describe(runner.engine, state_after, acted) or f"{who(actor)} made a move"
