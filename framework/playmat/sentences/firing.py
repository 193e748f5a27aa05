"""Runs a sentence that begins with "When": watches for its trigger, tries its conditions, and does its effects."""

from __future__ import annotations

import functools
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
from playmat.loading.phrases import SUBJECT, Phrase, SlotChoice
from playmat.model.actions import Action
from playmat.model.events import Acted, Event, Notice
from playmat.model.state import Draft, State
from playmat.sentences.arguments import This, given_to
from playmat.sentences.clauses import Clause, Sentence, with_role
from playmat.sentences.people import Person, is_you, seats_of
from playmat.sentences.printing import Named, clause_text
from playmat.support.signatures import parameters_of
from playmat.support.text import capitalised, listed, who

Players = tuple[tuple[int, ...], ...]
"""The seats that each slot for players stands for."""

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


def _watched(trigger: Phrase) -> tuple[str, tuple[str, ...]]:
    wants = parameters_of(cast(Any, trigger.function))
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
        self._trigger = trigger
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
                fire(step, self._seat_of(event), rules)

        def on_timer(step: Draft[Any], timer: str, rules: Rules) -> None:
            if fits(step, timer, rules):
                fire(step, step.turn or 0, rules)

        watchers: dict[str, Callable[..., Any]] = {
            "after_action": after_action,
            "after_refusal": after_refusal,
            "on_event": on_event,
            "on_timer": on_timer,
        }
        return MarkedRule(self._hook, watchers[self._hook], {})

    def _seat_of(self, event: Event) -> int:
        if SUBJECT in self._trigger.by_slot and not hasattr(event, "seat"):
            raise RuleError(
                f'the trigger {self._trigger.phrase.id} begins with "a player", '
                f"so the event {type(event).__name__} needs a field `seat` that says which"
            )
        return getattr(event, "seat", 0)

    def _fire(self, step: Draft[Any], seat: int, rules: Rules) -> bool:
        """Returns whether anything came of it. It fires once in a step at most, so that sentences cannot loop."""
        if any(isinstance(event, HouseRuleUsed) and event.rule == self._text for event in step.events):
            return False
        if step.state.result or (isinstance(self._subject, Person) and self._subject.seat_in(step.state) != seat):
            return False
        if not all(_holds(condition, step.state, seat, rules) for condition in self._conditions):
            return False
        reports = []
        for effect in self._effects:
            players = effect.players(step.state, seat, rules)
            if step.state.result or not all(players):
                continue
            answer = effect.function(step, seat, rules, *players)
            if answer is not False:
                reports.append(answer if isinstance(answer, str) else effect.report(players, step.state.names))
        if reports:
            step.emit(HouseRuleUsed(capitalised(" and ".join(reports)), self._text))
        return bool(reports)

    def _part(self, clause: Clause, subject: str) -> _Part:
        groups = {slot.name: clause.by_slot[slot.name][0] for slot in clause.phrase.slots if slot.kind == "players"}
        function = self._bound(clause, (subject, "seat", "rules", *groups))
        return _Part(clause, groups, function)

    def _bound(self, clause: Clause, arguments: tuple[str, ...]) -> Callable[..., Any]:
        """Returns the phrase's function as one that takes exactly those arguments."""
        phrase = clause.phrase
        rule = Rule(self._owner, cast(Any, phrase.function), given_to(clause, self._uses[id(clause)]))
        check_signature(rule, phrase.id)
        check_arguments(rule, phrase.id, arguments, may_adjust=False)
        return bind(Chain(phrase.role, arguments, "first", rule, (rule,)), {}, lambda owner: None)


class _Part:
    """A condition or an effect, ready to be called. `groups` are the choices in its slots for players."""

    def __init__(self, clause: Clause, groups: dict[str, SlotChoice], function: Callable[..., Any]) -> None:
        self.phrase, self.function = clause.phrase, function
        self._clause, self._groups = clause, groups
        self.report = functools.lru_cache(maxsize=256)(self._report)

    def players(self, state: State[Any], seat: int, rules: Rules) -> Players:
        hooks = engine_of(rules).hooks
        return tuple([seats_of(choice, state, seat, hooks) for choice in self._groups.values()])

    def _report(self, players: Players, names: tuple[str, ...]) -> str:
        """Returns the effect's own words, with the names of those that it was for."""
        named = {
            slot: Named(listed(map(who, seats)), len(seats) > 1 or is_you(names[seats[0]]))
            for slot, seats in zip(self._groups, players, strict=True)
        }
        return clause_text(self._clause, named)


def _holds(condition: _Part, state: State[Any], seat: int, rules: Rules) -> bool:
    players = condition.players(state, seat, rules)
    if not all(players):
        return False
    holds = bool(condition.function(state, seat, rules, *players))
    # Our own conditions are held to what follows by the tests.
    if not engine_of(rules).has_secrets or is_shipped(condition.phrase.owner):
        return holds
    if bool(condition.function(_without_secrets(state, rules), seat, rules, *players)) != holds:
        raise RuleError(
            f"the condition {condition.phrase.id} depends on a secret, and would give it away; "
            "a condition may read only what every player can see"
        )
    return holds


def _without_secrets(state: State[Any], rules: Rules) -> State[Any]:
    """What the first seat may know and the last may not is changed too, which leaves only what is public."""
    engine = engine_of(rules)
    step = Draft(state, engine.machine)
    engine.hooks.disguise(step, 0)
    engine.hooks.disguise(step, state.seats - 1)
    return step.state
