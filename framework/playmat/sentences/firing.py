"""Runs a sentence that begins with "When": watches for its trigger, tries its conditions, and does its effects."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, cast

import attrs

from playmat.engine.binding import bind
from playmat.engine.chains import Chain
from playmat.engine.rule import Rule, check_arguments, check_signature
from playmat.engine.rules import Rules, engine_of
from playmat.errors import Refused, RuleError, SetupError
from playmat.loading.declarations import MarkedRule, Variant
from playmat.loading.loader import is_shipped
from playmat.loading.phrases import SUBJECT, Phrase
from playmat.model.actions import Action
from playmat.model.events import Acted, Event, Notice
from playmat.model.state import Draft, State
from playmat.sentences.arguments import This, given_to
from playmat.sentences.clauses import Clause, Sentence, with_role
from playmat.sentences.people import Person, is_you, seats_of
from playmat.sentences.printing import Named, capitalised, clause_text
from playmat.support.text import listed, who

_WATCHED = {
    "refusal": ("after_refusal", ("step", "seat", "action", "refusal", "rules")),
    "event": ("on_event", ("step", "event", "rules")),
    "timer": ("on_timer", ("step", "timer", "rules")),
    "action": ("after_action", ("step", "seat", "action", "rules")),
}
"""By what a trigger's function asks for: the hook that it watches, and all that it can be given."""


@attrs.frozen
class HouseRuleUsed(Notice):
    """A sentence has taken effect."""

    rule: str


def watched_hook(trigger: Phrase) -> str:
    return _watched(trigger)[0]


def _watched(trigger: Phrase) -> tuple[str, tuple[str, ...]]:
    wants = inspect.signature(cast(Any, trigger.function)).parameters
    for argument, watched in _WATCHED.items():
        if argument in wants:
            return watched
    raise SetupError(f"the trigger {trigger.id} must ask for {listed(_WATCHED, 'or')}")


class Firing:
    def __init__(self, owner: Variant, sentence: Sentence, uses: list[This]) -> None:
        self._owner, self._text = owner, uses[0].text
        self._uses = dict(zip(map(id, sentence), uses, strict=True))
        trigger = sentence[0]
        self._hook, arguments = _watched(trigger.phrase)
        self._fits = self._bound(trigger, arguments)
        self._subject = trigger.by_slot[SUBJECT][0].value if SUBJECT in trigger.by_slot else None
        self._conditions = [self._part(clause, "state") for clause in with_role(sentence, "condition")]
        self._effects = [self._part(clause, "step") for clause in with_role(sentence, "effect")]

    def rule(self) -> MarkedRule:
        """Returns the rule for the one hook that the trigger needs. Nothing secret sets a sentence off."""
        fits, fire = self._fits, self._fire

        def after_action(step: Draft[Any], seat: int, action: Action, rules: Rules) -> None:
            if fits(step, seat, action, rules) and not action.secret:
                fire(step, seat, rules)

        def after_refusal(step: Draft[Any], seat: int, action: Action, refusal: Refused, rules: Rules) -> bool:
            return bool(fits(step, seat, action, refusal, rules)) and not action.secret and fire(step, seat, rules)

        def on_event(step: Draft[Any], event: Event, rules: Rules) -> None:
            if fits(step, event, rules) and event.seen_by(None) and not isinstance(event, Acted | HouseRuleUsed):
                fire(step, getattr(event, "seat", 0), rules)

        def on_timer(step: Draft[Any], timer: str, rules: Rules) -> None:
            if fits(step, timer, rules):
                fire(step, step.turn or 0, rules)

        watchers: list[Callable[..., Any]] = [after_action, after_refusal, on_event, on_timer]
        return next(MarkedRule(self._hook, watcher, {}) for watcher in watchers if watcher.__name__ == self._hook)

    def _fire(self, step: Draft[Any], seat: int, rules: Rules) -> bool:
        """Returns whether anything came of it. It fires once in a step at most, so that sentences cannot loop."""
        if any(isinstance(event, HouseRuleUsed) and event.rule == self._text for event in step.events):
            return False
        if step.state.result or (isinstance(self._subject, Person) and self._subject.seat_in(step.state) != seat):
            return False
        if not all(self._holds(clause, function, step.state, seat, rules) for clause, function in self._conditions):
            return False
        reports = []
        for clause, function in self._effects:
            players = _players(clause, step.state, seat, rules)
            if step.state.result or not all(players.values()):
                continue
            answer = function(step, seat, rules, *players.values())
            if answer is not False:
                reports.append(answer if isinstance(answer, str) else _report(clause, players, step.state))
        if reports:
            step.emit(HouseRuleUsed(capitalised(" and ".join(reports)), self._text))
        return bool(reports)

    def _holds(self, clause: Clause, function: Callable[..., Any], state: State[Any], seat: int, rules: Rules) -> bool:
        players = _players(clause, state, seat, rules)
        if not all(players.values()):
            return False
        holds = bool(function(state, seat, rules, *players.values()))
        # Our own conditions are held to this by the tests.
        if not engine_of(rules).has_secrets or is_shipped(clause.phrase.owner):
            return holds
        if bool(function(_without_secrets(state, rules), seat, rules, *players.values())) != holds:
            raise RuleError(
                f"the condition {clause.phrase.id} depends on a secret, and would give it away; "
                "a condition may read only what every player can see"
            )
        return holds

    def _part(self, clause: Clause, subject: str) -> tuple[Clause, Callable[..., Any]]:
        players = [slot.name for slot in clause.phrase.slots if slot.kind == "players"]
        return clause, self._bound(clause, (subject, "seat", "rules", *players))

    def _bound(self, clause: Clause, arguments: tuple[str, ...]) -> Callable[..., Any]:
        """Returns the phrase's function as one that takes exactly those arguments."""
        phrase = clause.phrase
        rule = Rule(self._owner, cast(Any, phrase.function), given_to(clause, self._uses[id(clause)]))
        check_signature(rule, phrase.id)
        check_arguments(rule, phrase.id, arguments, may_adjust=False)
        return bind(Chain(phrase.role, arguments, "first", rule, (rule,)), {}, lambda owner: None)


def _players(clause: Clause, state: State[Any], seat: int, rules: Rules) -> dict[str, tuple[int, ...]]:
    hooks = engine_of(rules).hooks
    slots = zip(clause.phrase.slots, clause.fillings, strict=True)
    return {slot.name: seats_of(filling[0], state, seat, hooks) for slot, filling in slots if slot.kind == "players"}


def _report(clause: Clause, players: dict[str, tuple[int, ...]], state: State[Any]) -> str:
    """Returns the effect's own words, with the names of those that it was for."""
    named = {
        slot: Named(listed(map(who, seats)), len(seats) > 1 or is_you(state.names[seats[0]]))
        for slot, seats in players.items()
    }
    return clause_text(clause, named)


def _without_secrets(state: State[Any], rules: Rules) -> State[Any]:
    """What the first seat may know and the last may not is changed too, which leaves only what is public."""
    engine = engine_of(rules)
    step = Draft(state, engine.machine)
    engine.hooks.disguise(step, 0)
    engine.hooks.disguise(step, state.seats - 1)
    return step.state
