"""Advice about what is probably a mistake. It may be intended, so it does not fail the check."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence

from playmat.engine.answers import declared_answer
from playmat.engine.chains import Rule
from playmat.engine.engine import Engine
from playmat.engine.rules import engine_of
from playmat.engine.tracing import TABLE_HOOKS, watching_answers
from playmat.engine.views import table_scene
from playmat.errors import FAILURES
from playmat.loading.declarations import RuleSet
from playmat.loading.loader import is_shipped
from playmat.loading.watchdog import calls_rules
from playmat.model.actions import Action
from playmat.model.series import Standing
from playmat.play.match import Match
from playmat.support.text import shown
from playmat.testing.openings import Opening
from playmat.testing.script import Input, play

_STEPS_WATCHED = 600
"""This counts over all games, since rules run slowly while their answers are recorded."""
_STEPS_PER_GAME = 150
_STEPS_PER_SCENE = 25


def advice_on_declarations(engine: Engine) -> Iterator[str]:
    if not engine.has_secrets:
        for rule in engine.chains["disguise"].rules:
            if _is_users_rule(rule):
                yield f"{_named(rule, 'disguise')} hides nothing until {rule.author} is declared with `secrets=True`"
    for owner in engine.owners:
        if is_shipped(owner):
            continue
        for name, action_class in _action_classes(owner):
            if not any(issubclass(used, action_class) for used in engine.actions.owner):
                yield f"nobody can use the action {name} until {owner.name} is declared with `actions=[{name}]`"


def _action_classes(rule_set: RuleSet) -> Iterator[tuple[str, type[Action]]]:
    """Yields the name and class of each action that the rule set's own modules define."""
    for namespace in rule_set.namespaces:
        for name, value in namespace.items():
            is_own_class = isinstance(value, type) and value.__module__ == namespace.get("__name__")
            if is_own_class and issubclass(value, Action) and hasattr(value, "apply"):
                yield name, value


def advice_on_standings(engine: Engine, endings: Sequence[object]) -> Iterator[str]:
    """`endings` are what the series returned."""
    rule = engine.chains["series"].rules[-1]
    if engine.selection.series and endings and not any(isinstance(ending, Standing) for ending in endings):
        remedy = "end it with `return playmat.Standing(name)`"
        yield f"{_named(rule, 'series')} returned {shown(endings[0])}, so there is no champion; {remedy}"


def advice_on_games(games: Sequence[tuple[Opening, Sequence[Input]]]) -> list[str]:
    """Plays the start of some games again, to see what the rules answer."""
    if not games:
        return []
    first_opening, _ = games[0]
    engine = engine_of(first_opening.rules)
    if all(map(is_shipped, engine.owners)):
        return []
    watcher = _RuleWatcher(engine)
    for opening, steps in games:
        if watcher.steps < _STEPS_WATCHED:
            with contextlib.suppress(*FAILURES):  # The search for faults reports those.
                watcher.watch(opening, steps[:_STEPS_PER_GAME])
    return list(watcher.advice())


class _RuleWatcher:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.steps = 0
        hooks = {rule: name for name, chain in engine.published.items() for rule in chain.rules}
        methods = {
            Rule(owner, vars(kind)["apply"]): "apply"
            for kind, owner in engine.actions.owner.items()
            if "apply" in vars(kind)
        }
        self._hooks = {rule: name for rule, name in (hooks | methods).items() if _is_users_rule(rule)}
        self._answers: dict[Rule, object] = {}
        """The most telling answer of each rule: `False` replaces `None`, and any other answer replaces `False`."""
        self._seats_that_could_act: set[int] = set()
        self._gesture_problems: dict[str, str | None] = {}
        """What is wrong with the gestures of each verb, or `None` once one of them has made sense."""

    @calls_rules
    def watch(self, opening: Opening, steps: Sequence[Input]) -> None:
        with watching_answers(self._hooks, self._record_answer):
            match = opening.match()
        for done in range(len(steps) + 1):
            with watching_answers(self._hooks, self._record_answer):
                if done > 0:
                    play(match, steps[done - 1])
                self._seats_that_could_act.update(
                    seat for seat in range(match.state.seats) if match.legal_actions(seat)
                )
            if self.steps % _STEPS_PER_SCENE == 0:
                self._check_gestures(match)
            self.steps += 1

    def advice(self) -> Iterator[str]:
        for rule, answer in self._answers.items():
            if mistake := self._mistake(self._hooks[rule], answer):
                yield f"{_named(rule, self._hooks[rule])} {mistake}"
        idle = [str(seat) for seat in range(self._engine.seats) if seat not in self._seats_that_could_act]
        if self._seats_that_could_act and idle and self.steps > 2 * self._engine.seats:
            remedy = "" if self._engine.game.real_time else "; does an action call `step.next_turn()`?"
            yield f"seat {' and seat '.join(idle)} never got to move{remedy}"
        where = f"(see scene in {self._engine.chains['scene'].authors})"
        yield from (f"{problem} {where}" for problem in self._gesture_problems.values() if problem)

    def _record_answer(self, rule: Rule, answer: object) -> None:
        known = self._answers.get(rule)
        if known is None or (known is False and answer is not None):
            self._answers[rule] = answer

    def _mistake(self, hook: str, answer: object) -> str | None:
        chain = None if hook == "apply" else self._engine.published[hook]
        if chain is None or chain.combine == "each" or hook == "disguise":
            if answer is None:
                return None
            return f"returned a {type(answer).__name__}, which is ignored; to change the table, assign to `step.table`"
        if answer is None and (declared_answer(chain) is bool or hook in TABLE_HOOKS):
            return "only ever returned None; is a `return` missing?"
        if hook == "must_wait" and answer is True:
            return "returned True; return the reason, for the player to read, or None"
        return None

    def _check_gestures(self, match: Match) -> None:
        state = match.state
        for seat in range(state.seats):
            for gesture in table_scene(self._engine, state, seat, ()).gestures:
                verb = gesture.template.partition(" ")[0]
                if verb in self._gesture_problems and self._gesture_problems[verb] is None:
                    continue
                first_target = next(iter(gesture.targets), None)
                refusal = self._engine.refusal(state, gesture.seat, gesture.action(first_target))
                if refusal and refusal.code == "malformed":
                    self._gesture_problems[verb] = f"the gesture {shown(gesture.template)} does nothing: {refusal}"
                else:
                    self._gesture_problems[verb] = None


def _is_users_rule(rule: Rule) -> bool:
    return rule.owner is not None and not is_shipped(rule.owner)


def _named(rule: Rule, hook: str) -> str:
    return f"`{hook}` in {rule.author} ({rule.place})"
