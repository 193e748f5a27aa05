"""The composed rules of one set-up: pure functions from a state and an input to the next state."""

from __future__ import annotations

import copy
import functools
import math
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

import attrs

from playmat import limits
from playmat.engine.action_table import ActionTable
from playmat.engine.at_once import Rounds, is_choice
from playmat.engine.binding import bind
from playmat.engine.chains import chains
from playmat.engine.memory import is_mutable
from playmat.engine.tracing import explained
from playmat.engine.variants import Selection
from playmat.errors import FAILURES, Hang, PlaymatError, Refused, RuleError, SetupError
from playmat.loading.blame import blame, guilty_variant
from playmat.loading.declarations import Declaration, RuleSet
from playmat.loading.watchdog import calls_rules
from playmat.model.actions import Action, parse
from playmat.model.events import Acted, GameEnded
from playmat.model.state import EARLIER, NAMES, REVEALED, ROUND, Draft, PastGame, Result, State, at_time, ended
from playmat.support.integers import plain_int
from playmat.support.text import shown, who

Transition = tuple[State[Any], Draft[Any], Action | None]
"""The new state, the step that made it, and the action if one was carried out."""

_Listing = tuple[State[Any] | None, int, Sequence[Action]]
"""A state, a seat, and what the `actions` hook gave for them."""
_NO_LISTING: _Listing = (None, 0, ())


class Hooks:
    """Each hook of a set-up as a method."""

    if TYPE_CHECKING:

        def __getattr__(self, hook: str) -> Callable[..., Any]: ...


class _RulesWithLateHooks:
    """The `Rules` for a plugin that means late hooks by some names, which another plugin has taken for its own."""

    def __init__(self, engine: Engine, late_names: list[str]) -> None:
        self._engine, self._late_names = engine, late_names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._engine.hooks if name in self._late_names else self._engine.rules, name)

    def __reduce__(self) -> tuple[Any, ...]:
        return _RulesWithLateHooks, (self._engine, self._late_names)

    def __deepcopy__(self, memo: object) -> _RulesWithLateHooks:
        return self


class Engine:
    """What the framework uses of a set-up's rules."""

    def __init__(self, selection: Selection, options: Mapping[str, Any], rules: Hooks) -> None:
        self.selection, self.options = selection, options
        self.game, self.variants, self.seats = selection.game, selection.variants, selection.seats
        self.owners: list[RuleSet] = [self.game, *self.variants]
        self.has_secrets = any(owner.secrets for owner in self.owners)
        self.rules = rules
        self._collected = chains(self.owners)
        self.published = self._collected.published
        """The hooks that `rules` has. In `chains` and `hooks`, a late hook keeps its name from any newcomer."""
        self.chains = self.published | self._collected.displaced
        self.actions = ActionTable(self.owners, self.chains["actions"], options, self.rules_for)
        self.machine = self.actions.machine
        # Aiming a card at the piles parses the same few texts over and over.
        self._parse = functools.lru_cache(1024)(functools.partial(parse, kinds=self.actions.by_verb))
        self.hooks = Hooks()
        for name, chain in self.chains.items():
            bound = bind(chain, options, self.rules_for)
            setattr(self.hooks, name, self.actions.completing(bound) if name == "actions" else bound)
        if self.chains["is_out"].has_own_rule:
            vars(self.hooks)["next_player"] = functools.partial(self._next_still_in, self.hooks.next_player)
        if self.chains["next_player"].has_own_rule or self.chains["is_out"].has_own_rule:
            self.machine.next_player = self._next_player
        if self.game.secrets and self.chains["view"].rules[0].owner is None:
            raise SetupError(f"{self.game.name} has secrets, so it needs a view rule")

        # Most hooks of this kind have no rules in most set-ups, and an action need not pay for those.
        self._must_wait, self._veto, self._after_action, self._on_event, self._on_turn, self._settle = (
            getattr(self.hooks, name) if self.chains[name].rules else None
            for name in ("must_wait", "veto", "after_action", "on_event", "on_turn", "settle")
        )
        self._allowed, self._methods = self.actions.allowed, self.actions.methods
        self._has_optional = self.actions.has_optional
        self._every_seat = frozenset(range(self.seats))
        self._has_sides = self.chains["sides"].has_own_rule
        self._has_scores = self.chains["scores"].has_own_rule
        self._rounds = Rounds(self) if any(phase.at_once for phase in self.machine.phases.values()) else None
        self._first_turn = None if self.game.real_time else 0
        self._memory = {owner.name: owner.memory for owner in self.owners}
        self._owners_with_mutable_memory = [owner for owner in self.owners if is_mutable(owner)]
        self._last_listing = _NO_LISTING
        """Threads share it, so it is only ever read or replaced as a whole."""
        # Any other kind of sequence may be lazy and long, and a mutable memory can change within one state.
        self._kinds_of_listing_kept = () if self._owners_with_mutable_memory else (list, tuple)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.rules, "_engine")

    def rules_for(self, plugin: Declaration | None) -> Any:
        """The `Rules` that a plugin's functions get."""
        late_names = self._collected.late_names_for(plugin)
        return _RulesWithLateHooks(self, late_names) if late_names else self.rules

    @calls_rules
    def start(
        self,
        seed: int,
        position: dict[str, Any] | None = None,
        earlier: Iterable[PastGame] = (),
        names: Sequence[str] = (),
    ) -> State[Any]:
        memory = self._first_memory(tuple(earlier), tuple(names) or self.selection.names[: self.seats])
        phase = self.machine.phases[self.machine.start]
        step = Draft(State(None, phase.name, self._first_turn, 0, self.seats, None, (), memory, seed), self.machine)
        try:
            if phase.lasts_ms is not None:
                step.start_timer(phase.name, phase.lasts_ms)
            if position is None:
                step.table = self.hooks.set_up(step)
            else:
                step.table = self.hooks.from_position(step, copy.deepcopy(position))
            self.hooks.on_start(step)
            return self._conclude(step, None)
        except SetupError as error:
            error.culprit = guilty_variant(error, self.owners)
            raise
        except FAILURES as error:
            failure = SetupError(str(self.blame(error, self.start, seed, position, earlier, names)))
            failure.culprit = guilty_variant(error, self.owners)
            raise failure from error

    def _first_memory(self, earlier: tuple[PastGame, ...], names: tuple[str, ...]) -> dict[str, Any]:
        memory = self._memory.copy()
        for owner in self._owners_with_mutable_memory:
            memory[owner.name] = copy.deepcopy(owner.memory)
        if earlier:
            memory[EARLIER] = earlier
        if names:
            memory[NAMES] = names
        return memory

    @calls_rules
    def legal_actions(self, state: State[Any], seat: int) -> Sequence[Action]:
        turn = state.turn
        if (turn is not None and turn != seat) or state.result or not self._allowed[state.phase]:
            return ()
        if self._rounds and not state.is_to_act(seat):
            return ()
        try:
            if self._must_wait and self._must_wait(state, seat):
                return ()
            listed = self._listed(state, seat)
            if veto := self._veto:
                return [action for action in listed if not veto(state, seat, action)]
            if type(listed) is not list and hasattr(listed, "__len__"):
                len(listed)  # A lazy list asks its rules now, while a fault in one can still be named.
            return listed
        except FAILURES as error:
            raise self.blame(error, self.legal_actions, state, seat) from error

    def _listed(self, state: State[Any], seat: int) -> Sequence[Action]:
        """Returns what the `actions` hook lists. The caller may change the list.

        The same question often comes twice running: a bot lists the actions, and then one of them is judged. States
        never change and rules are pure, so the latest answer holds for that very state and seat.
        """
        last_state, last_seat, last_listed = self._last_listing
        if last_state is state and last_seat == seat:
            return last_listed[:]
        listed: Sequence[Action] = self.hooks.actions(state, seat)
        if type(listed) in self._kinds_of_listing_kept:
            self._last_listing = state, seat, listed[:]
        return listed

    def is_stuck(self, state: State[Any], seat: int) -> bool:
        listed = self._listed(state, seat)
        if self._has_optional:
            listed = [action for action in listed if not action.optional]
        if veto := self._veto:
            for action in listed:  # noqa: SIM110  # `all` of a generator is slower, on the path of every action
                if not veto(state, seat, action):
                    return False
            return True
        return not listed

    @calls_rules
    def refusal(self, state: State[Any], seat: int, attempt: Any) -> Refused | None:
        try:
            action = attempt if type(attempt) in self._methods else self._action_for(state, seat, attempt)
            self._judge(state, seat, action)
        except Refused as refusal:
            return refusal.with_traceback(None)  # Its frames would hold on to the caller's variables.
        except FAILURES as error:
            raise self.blame(error, self.refusal, state, seat, attempt) from error
        return None

    def advance(self, state: State[Any], ms: int) -> State[Any]:
        until = state.time + ms
        for after, _, _ in self.fire(state, until):
            state = after
        return state if state.result else at_time(state, until)

    def read(self, action: Action | str) -> Action:
        if isinstance(action, Action) and type(action) in self.actions.methods:
            return action
        # An action may be from an earlier load of an edited rule file.
        text = str(action) if isinstance(action, Action) else action
        return self._parse(text) if isinstance(text, str) else parse(text, self.actions.by_verb)

    def _action_for(self, state: State[Any], seat: int, attempt: Action | str) -> Action:
        """Like `read`, but text that cannot be parsed may still be how a listed action is written."""
        try:
            return self.read(attempt)
        except Refused:
            if type(attempt) is str and self._may_act(state, seat):
                listed = self.hooks.actions(state, seat)
                # A lazy list may be too long to go through.
                if isinstance(listed, list | tuple | set | frozenset):
                    for action in listed:
                        if type(action) in self._methods and str(action) == attempt:
                            return cast(Action, action)
            raise

    def _may_act(self, state: State[Any], seat: int) -> bool:
        is_seat = type(seat) is int and 0 <= seat < self.seats
        return is_seat and state.is_to_act(seat) and not state.result and bool(self._allowed[state.phase])

    def _judge(self, state: State[Any], seat: int, action: Action) -> Callable[..., None]:
        """Raise `Refused`, or return the function that carries the action out."""
        if type(seat) is not int or not 0 <= seat < self.seats:
            raise self.no_seat(seat)
        if state.result:
            raise Refused("game-over", "the game is over")
        methods = self._allowed[state.phase].get(type(action))
        if methods is None:
            raise _refused("wrong-phase", "you cannot do that now", f"The phase {state.phase} allows no {action.verb}.")
        turn = state.turn
        if turn is not None and turn != seat and not action.out_of_turn:
            raise Refused("not-your-turn", f"it is the turn of {who(turn)}")
        if self._rounds and is_choice(state, action) and seat not in state.choosers:
            raise Refused("not-your-turn", "wait until everybody has chosen")
        if self._must_wait and (why := self._must_wait(state, seat)):
            raise Refused("wait", "wait" if why is True else str(why))
        check, apply = methods
        if check:
            check(action, state, seat)
        elif action not in self._listed(state, seat):
            raise _refused("illegal", "that is not possible now", f"The legal actions do not include {action}.")
        if self._veto and (why := self._veto(state, seat, action)):
            raise Refused("vetoed", why if isinstance(why, str) else f"a house rule forbids {action}")
        return apply

    def no_seat(self, seat: object) -> Refused:
        return Refused("no-such-seat", f"there is no seat {shown(seat)}; seats are 0 to {self.seats - 1}")

    @calls_rules
    def act(self, state: State[Any], seat: int, attempt: Any) -> Transition:
        """Judges an attempt and carries it out. This is the one way for an action to take effect."""
        try:
            action = attempt if type(attempt) in self._methods else self._action_for(state, seat, attempt)
            step = Draft(state, self.machine)
            try:
                apply = self._judge(state, seat, action)
            except Refused as refusal:
                if self._is_punished(step, seat, action, refusal):
                    return self._conclude(step, state.turn), step, None
                raise
            self._carry_out(step, state, seat, action, apply)
            if step.table is state.table:  # The game may have changed it in place, though it should not.
                self._last_listing = _NO_LISTING
            return self._conclude(step, state.turn), step, action
        except Refused:
            raise
        except FAILURES as error:
            raise self.blame(error, self.act, state, seat, attempt) from error

    def _carry_out(
        self, step: Draft[Any], before: State[Any], seat: int, action: Action, apply: Callable[..., None]
    ) -> None:
        """Applies an action that has been judged, or holds it back if everybody is choosing at once."""
        if self._rounds and is_choice(before, action):
            self._rounds.choose(step, seat, action)
            return
        if REVEALED in before.memory:
            step.store(REVEALED, None)
        apply(action, step, seat)
        if self._after_action:
            self._after_action(step, seat, action)

    def _is_punished(self, step: Draft[Any], seat: int, action: Action, refusal: Refused) -> bool:
        if refusal.code in ("no-such-seat", "game-over"):
            return False
        answers = [self.hooks.punish(step, seat, action, refusal)]
        answers += self.hooks.after_refusal(step, seat, action, refusal)
        return any(answers)

    def fire(self, state: State[Any], until: int) -> Iterator[Transition]:
        """Lets each timer that is due by `until` go off, and yields what it led to."""
        at_this_instant = 0
        while state.timers and state.timers[0].due <= until:
            due, name = state.timers[0]
            at_this_instant = at_this_instant + 1 if due == state.time else 0
            if at_this_instant > limits.TIMERS_PER_INSTANT:
                authors = self.chains["on_timer"].authors
                raise RuleError(f"the timer {name!r} feeds itself for ever at one instant (see on_timer in {authors})")
            step = Draft(at_time(state, due), self.machine)
            step.stop_timer(name)
            try:
                self.hooks.on_timer(step, name)
                then = self.machine.phases[state.phase].then
                if name == state.phase == step.phase:
                    if self._rounds and ROUND in state.memory:
                        self._rounds.reveal(step)
                    elif then:
                        step.enter(then)
                self._make_timed_action(step, name)
                state = self._conclude(step, state.turn)
            except FAILURES as error:
                raise self.blame(error, self.advance, state, due - state.time) from error
            yield state, step, None

    def _make_timed_action(self, step: Draft[Any], timer: str) -> None:
        seat = next(iter(step.state.choosers), step.turn)
        if seat is None or step.state.result or (self._rounds and self._rounds.is_about_to_open(step)):
            return
        action = self.hooks.timed_action(step, timer)
        if action is None:
            return
        before = step.state
        apply = self._judge(before, seat, action)
        step.emit(Acted(seat, action, is_choice=is_choice(before, action)))
        self._carry_out(step, before, seat, action, apply)

    def _next_still_in(self, next_player: Callable[[State[Any], int], int], state: State[Any], seat: int) -> int:
        """Goes round the table once at most, since the last move of a game may put everybody out."""
        for _ in range(self.seats):
            seat = next_player(state, seat)
            if seat not in self._every_seat or not self.hooks.is_out(state, seat):
                break
        return seat

    def _next_player(self, state: State[Any], seat: int) -> int:
        following: int = self.hooks.next_player(state, seat)
        if following not in self._every_seat:
            authors = self.chains["next_player"].authors
            raise RuleError(f"the next player must be a seat, got {shown(following)} (see next_player in {authors})")
        return following

    def _conclude(self, step: Draft[Any], turn_before: int | None) -> State[Any]:
        """Lets the rules react to what the step did, and returns its state, with a result if the game is over."""
        if self._on_event or self._on_turn or self._rounds:
            self._follow(step, turn_before)
        elif self._settle:
            self._settle(step)
        state = step.state
        result = state.result or self.hooks.outcome(state)
        return state if result is None else self._ended(step, result)

    def sides(self, state: State[Any]) -> tuple[tuple[int, ...], ...]:
        """The teams, or none if every seat plays for itself."""
        if not self._has_sides:
            return ()
        given = self.call("sides", state)
        try:
            sides = tuple(tuple(sorted(side)) for side in given)
            seats = sorted(seat for side in sides for seat in side)
        except TypeError:
            sides, seats = (), []
        if seats != list(range(self.seats)):
            authors = self.chains["sides"].authors
            raise RuleError(
                f"the sides must be lists that hold each seat once, got {shown(given)} (see sides in {authors})"
            )
        return sides if len(sides) < self.seats else ()

    def with_sides(self, state: State[Any], result: Result) -> Result:
        """Returns the result with the partners of each winner among the winners."""
        sides = self.sides(state)
        if result.shared:
            sides = (tuple(range(self.seats)),)
        won = tuple(side for side in sides if set(side).intersection(result.winners))
        if won or len(sides) == 1:
            return Result([seat for side in won for seat in side], result.reason, sides=won, shared=len(sides) == 1)
        return result

    def scores(self, state: State[Any]) -> tuple[int, ...]:
        """Each seat's score, or none if the game has no scores."""
        given = self.call("scores", state) if self._has_scores else None
        if given is None:
            return ()
        scores = tuple(map(plain_int, given)) if isinstance(given, Iterable) else ()
        if len(scores) != self.seats or not all(map(_is_a_score, scores)):
            authors = self.chains["scores"].authors
            raise RuleError(f"the scores must be a number for each seat, got {shown(given)} (see scores in {authors})")
        return scores

    def with_scores(self, state: State[Any], result: Result) -> Result:
        return attrs.evolve(result, scores=self.scores(state)) if self._has_scores else result

    def _ended(self, step: Draft[Any], result: Result) -> State[Any]:
        if not isinstance(result, Result) or not self._every_seat.issuperset(result.winners):
            authors = self.chains["outcome"].authors
            raise RuleError(
                f"a game ends with a playmat.Result of its seats, got {shown(result)} (see outcome in {authors})"
            )
        state = step.state
        if self._has_sides or result.shared:
            result = self.with_sides(state, result)
        result = self.with_scores(state, result)
        step.events.append(GameEnded(result))
        return ended(state, result)

    def _follow(self, step: Draft[Any], turn: int | None) -> None:
        """Calls `on_event` for each event, `on_turn` for a new turn, and `settle`, until nothing new has happened.

        `turn` is the last one that the rules know of. It is `None` around a round of secret choices, so that whoever
        plays after the round has a new turn.
        """
        events, events_told = step.events, 0
        while True:
            while events_told < len(events):
                self.hooks.on_event(step, events[events_told])
                events_told += 1
            turn = self._tell_of_turn(step, turn)
            self.hooks.settle(step)

            if self._rounds and self._rounds.update(step):
                turn = None
                continue
            has_new_events = events_told < len(events)
            has_new_turn = self._on_turn and step.turn != turn
            if not has_new_events and not has_new_turn:
                return

    def _tell_of_turn(self, step: Draft[Any], before: int | None) -> int | None:
        """Calls `on_turn` if a turn has begun since that of `before`, and returns the turn that the rules know of."""
        if self._rounds and self._rounds.is_about_to_open(step):
            return None
        if self._on_turn and step.has_new_turn(before) and not step.state.result:
            self._on_turn(step, before)
        return step.turn

    @calls_rules
    def call(self, hook: str, *arguments: object) -> Any:
        """Call a hook from outside any step, with its failures named."""
        try:
            return getattr(self.hooks, hook)(*arguments)
        except FAILURES as error:
            raise self.blame(error, self.call, hook, *arguments) from error

    @calls_rules
    def resume(self, series: Generator[Any, Any, Any], result: Result | None) -> Any:
        """What a series yields or returns next."""
        try:
            return series.send(result)
        except StopIteration as end:
            return end.value
        except FAILURES as error:
            raise self.blame(error) from error

    def blame(
        self, error: BaseException, call: Callable[..., object] | None = None, *arguments: object
    ) -> PlaymatError:
        """Returns an error that names the plugin at fault. Given the failed `call`, it looks for a wrong answer too."""
        if isinstance(error, RuleError):
            failure = copy.copy(error)
            if failure.culprit:
                return failure
        else:
            failure = blame(error, self.owners)
        would_hang_again = isinstance(error, Hang | SystemExit) or isinstance(error.__cause__, Hang)
        if call is None or would_hang_again:
            return failure
        self._last_listing = _NO_LISTING  # The second run has to see every rule answer.
        return explained(failure, self.published.values(), functools.partial(call, *arguments))


def _is_a_score(value: object) -> bool:
    """A fraction is allowed, since a handicap of half a point is a usual way to rule out ties."""
    return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))


def _refused(code: str, message: str, detail: str) -> Refused:
    """Returns a refusal whose message is for players. Its author sees the `detail` in a traceback."""
    refusal = Refused(code, message)
    refusal.add_note(detail)
    return refusal
