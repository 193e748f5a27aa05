"""The hooks that every game has. Each game adds its own, in its own `hookspecs.py`.

A rule names only the arguments that it wants. Beside those of its hook it may ask for:

- `options`: the options of its own variant or game;
- `memory`: what its variant last gave to `step.remember`;
- `rules`: the composed rules, to call other hooks;
- `result`: what the rules before it decided. Asking for it makes the rule an adjustment.

An action goes through `must_wait`, its own `check`, `veto`, its own `apply`, `after_action`, `on_event`,
`on_turn`, `settle` and `outcome`, in that order.
"""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from playmat.errors import Refused, SetupError
from playmat.loading.hooks import hook
from playmat.model.actions import Action
from playmat.model.dice import Dice
from playmat.model.events import Event
from playmat.model.series import Fixture, Standing
from playmat.model.state import Result, State, Step
from playmat.scene import Scene
from playmat.support.jsonable import jsonable

if TYPE_CHECKING:
    from playmat.engine.rules import Rules

# Starting


@hook
def set_up(step: Step[Any]) -> Any:
    """The table at the start of a game. Every game has a rule for this."""
    raise SetupError("the game has no set_up rule")


@hook
def from_position(step: Step[Any], position: dict[str, Any]) -> Any:
    """The table for a given position, in place of `set_up`. Raise `SetupError` if it is impossible."""
    raise SetupError("this game cannot start from a position")


@hook(combine="each")
def on_start(step: Step[Any]) -> None:
    """Called once the table is set. Start timers here, or raise `SetupError` for options that cannot work."""


@hook(combine="each", late=True)
def on_reset(step: Step[Any], before: State[Any]) -> None:
    """Called with the first state when people reset a live table, to carry their choices over from `before`."""


@hook(late=True)
def repeat_choices(state: State[Any], before: State[Any]) -> Sequence[tuple[int, Action]]:
    """The seats and actions that make people's choices from `before` once more, when they play again."""
    return []


@hook(late=True)
def sides(state: State[Any]) -> Sequence[Sequence[int]]:
    """The seats that play together. A side wins together, and its bots help each other."""
    return [(seat,) for seat in range(state.seats)]


@hook(late=True)
def next_player(state: State[Any], seat: int) -> int:
    """Who plays after the seat. `step.next_turn()` asks this."""
    return (seat + 1) % state.seats


@hook(late=True)
def is_out(state: State[Any], seat: int) -> bool:
    """Whether the seat has left a game that goes on. `next_player` passes over it, in either direction."""
    return False


# Judging


@hook
def actions(state: State[Any], seat: int) -> Sequence[Action]:
    """What the seat could do, before vetoes. Not asked out of turn, or in a phase that allows nothing."""
    return ()


@hook(combine="first")
def must_wait(state: State[Any], seat: int) -> str | None:
    """Why the seat may do nothing for now. Unlike a veto, this does not count as being stuck."""


@hook(combine="first")
def veto(state: State[Any], seat: int, action: Action) -> str | None:
    """Why an action that the game allows is forbidden. Vetoed actions leave the list of legal ones."""


@hook(combine="first")
def punish(step: Step[Any], seat: int, action: Action, refusal: Refused) -> bool | None:
    """Called when an action is refused. Return `True` to keep the step in place of raising `Refused`."""


@hook(combine="gather", late=True)
def after_refusal(step: Step[Any], seat: int, action: Action, refusal: Refused) -> bool | None:
    """Like `punish`, but every rule is called, whatever the others return."""


# Following


@hook(combine="each")
def after_action(step: Step[Any], seat: int, action: Action) -> None:
    """Called when an action has been carried out, before the end of the game is decided."""


@hook(combine="each", late=True)
def on_choices(step: Step[Any], choices: Mapping[int, Action]) -> None:
    """Called with each seat's action when all have chosen in a phase that is `at_once`, after each one's `apply`."""


@hook(combine="each")
def on_event(step: Step[Any], event: Event) -> None:
    """Called with each event that a rule emits, within the same step."""


@hook(combine="each", late=True)
def on_turn(step: Step[Any], before: int | None) -> None:
    """Called when the turn has changed, and for the first turn. `before` is the seat that had it, if any did."""


@hook(combine="each")
def on_timer(step: Step[Any], timer: str) -> None:
    """Called with the name of any timer that goes off, a phase's own included."""


@hook(combine="first", late=True)
def timed_action(step: Step[Any], timer: str) -> Action | None:
    """Called after `on_timer` in a game with turns. Return a legal action to have it made for the seat to act."""


@hook(combine="each")
def settle(step: Step[Any]) -> None:
    """Called last in every step, perhaps more than once, to do what follows from the table as it now is."""


# Ending


@hook(late=True)
def scores(state: State[Any]) -> Sequence[int] | None:
    """Each seat's score, which everybody may know, or `None` in a game without scores."""
    return None


@hook(late=True)
def lowest_wins() -> bool:
    """Whether a low score is better than a high one."""
    return False


@hook(late=True)
def best_scorers(state: State[Any], rules: Rules) -> Sequence[int]:
    """The seats with the best score, for an `outcome` rule to name as winners. Partners add their scores up."""
    points = rules.scores(state) or [0] * state.seats
    totals = {seat: sum(points[partner] for partner in side) for side in rules.sides(state) for seat in side}
    best = min(totals.values()) if rules.lowest_wins() else max(totals.values())
    return sorted(seat for seat, total in totals.items() if total == best)


@hook
def outcome(state: State[Any]) -> Result | None:
    """The result if the game is over, else `None`. Asked after every step."""
    return None


@hook(late=True)
def decided(state: State[Any]) -> Sequence[int] | None:
    """The winners of an unfinished game, if nothing can change them any more, else `None`."""
    return None


@hook(late=True)
def concession(state: State[Any], seat: int) -> Result:
    """The result when the seat gives up. Its partners cannot be among the winners."""
    return Result([other for other in range(state.seats) if other != seat], "conceded")


@hook
def action_cap(state: State[Any]) -> int:
    """After this many actions, a game with only bots is stopped as unfinished. Asked at the start."""
    return 2000


@hook
def series(entrants: tuple[str, ...], random: Dice) -> Generator[Fixture, Result, Standing | None]:
    """Yields each game to play and is sent its result; returns the standing. See `Variant.seats`."""
    yield Fixture(entrants)
    return None


# Showing


@hook
def position(state: State[Any]) -> dict[str, Any]:
    """Where the pieces are, secrets included, ready for JSON."""
    return {"table": jsonable(state.table)}


@hook
def view(state: State[Any], seat: int, rules: Rules) -> dict[str, Any]:
    """What the seat may know, ready for JSON. A game with secrets must replace this."""
    return dict(rules.position(state))


@hook
def scene(state: State[Any], viewer: int | None) -> Scene:
    """What a seat, or with `None` a shared screen, is shown. Without it, each action gets a button."""
    return Scene()


@hook(combine="gather")
def note(state: State[Any]) -> str | None:
    """A line for everybody to see. It may depend on the time."""


@hook(late=True)
def instructions(state: State[Any], rules: Rules) -> str:
    """How to play and how to win under the rules in force, for the ready screen and the help."""
    return rules.game.how_to_play or rules.game.help


@hook(late=True)
def illustration(state: State[Any]) -> Scene | None:
    """An example of a move for the ready screen: a few things, with a `prompt` that explains them."""
    return None


@hook(late=True)
def wording(state: State[Any], subject: Result | Refused | Action | Event) -> str | None:
    """What screens say for a result, refusal, button or event, with no notation. `None` is the usual, "" nothing."""
    return None


# For bots and learning agents


@hook
def disguise(step: Step[Any], seat: int) -> None:
    """Change at random all that the seat may not know. Bots guess with it, and `playmat check` looks for leaks."""


@hook
def evaluate(state: State[Any], seat: int, rules: Rules) -> float:
    """How good an unfinished game is for the seat, from -1000 to 1000, to guide a bot's search.

    The standard rule gives the seat's lead in `scores` over its best rival, or 0 in a game without scores.
    """
    points = rules.scores(state)
    if not points:
        return 0.0
    merits = [-score for score in points] if rules.lowest_wins() else list(points)
    own = merits.pop(seat)
    return float(max(-1000, min(1000, own - max(merits, default=0))))


@hook(late=True)
def promising(state: State[Any], seat: int) -> Sequence[Action]:
    """A few actions that look best, best first, for a bot to search where there are too many to try them all."""
    return ()


@hook(late=True)
def rule_of_thumb(state: State[Any], seat: int, actions: Sequence[Action]) -> Action | None:
    """A sensible one of the seat's legal `actions`, found with no search and from no secret, or `None`.

    Bots play it when they have no time to search, and expect it of everybody when they look ahead.
    """
    return None


@hook(late=True)
def progress(state: State[Any]) -> object:
    """A value that changes when the game gets somewhere, or `None`.

    If it stands still for a fifth of the `action_cap`, a game with only bots is stopped as unfinished, unless a
    variant has a rule for that cap.
    """
    return None


@hook(late=True)
def pace(state: State[Any]) -> int | None:
    """In real time: the milliseconds that a fair player takes to react, or `None` to leave that to the bots."""
    return None


@hook(late=True)
def observation(state: State[Any], seat: int) -> Mapping[str, float] | None:
    """Named numbers that a learning agent in the seat is told beside what its scene shows, or `None` for none."""
    return None
