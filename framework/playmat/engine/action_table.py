"""The actions of a set-up: which there are, where the state machine allows them, and how they run."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from playmat.engine.binding import RulesFor, bind
from playmat.engine.chains import Chain, Rule, clash, method_chain
from playmat.errors import Refused, SetupError
from playmat.loading.declarations import RuleSet, Variant
from playmat.model.actions import Action, readers
from playmat.model.state import State
from playmat.model.state_machine import Phase, StateMachine
from playmat.support.ordering import in_order
from playmat.support.text import lookup_key, suggest

Lister = Callable[[State[Any], int], Sequence[Action]]
Methods = tuple[Callable[..., None] | None, Callable[..., None]]
"""An action's `check`, if it has one, and its `apply`."""


class ActionTable:
    def __init__(self, owners: list[RuleSet], listing: Chain, options: Mapping[str, Any], rules: RulesFor) -> None:
        self.machine = _machine(owners)
        self._listers = {rule.owner for rule in listing.rules}
        """The owners that have an `actions` rule."""
        self.owner: dict[type[Action], RuleSet] = {}
        self.by_verb: dict[str, type[Action]] = {}
        self.methods: dict[type[Action], Methods] = {}
        self._self_listing: list[tuple[Action, Callable[..., Any]]] = []
        """The actions that no `actions` rule lists, each with a function that says when it is legal."""
        for owner in owners:
            for kind in (*in_order(owner.actions), *(kind for phase in owner.phases for kind in phase.allows)):
                if kind not in self.owner:
                    self._add(kind, owner, options, rules)
        self.has_optional = any(kind.optional for kind in self.owner)
        self.allowed = {
            name: {kind: self.methods[kind] for kind in phase.allows} for name, phase in self.machine.phases.items()
        }

    def is_secret(self, text: str) -> bool:
        """Whether an attempt, however it is misspelt after its verb, is at a secret action."""
        words = text.split()
        kind = self.by_verb.get(lookup_key(words[0])) if words else None
        return kind is not None and kind.secret

    def completing(self, actions: Lister) -> Lister:
        """The `actions` hook, with the actions that say for themselves when they are `allowed`."""
        if not self._self_listing:
            return actions

        def completed(state: State[Any], seat: int) -> Sequence[Action]:
            listed, in_phase = actions(state, seat), self.allowed[state.phase]
            more = [
                action
                for action, is_allowed in self._self_listing
                if type(action) in in_phase and is_allowed(action, state, seat)
            ]
            return [*listed, *more] if more else listed

        return completed

    def _add(self, kind: type[Action], owner: RuleSet, options: Mapping[str, Any], rules: RulesFor) -> None:
        try:
            if not (isinstance(kind, type) and issubclass(kind, Action) and hasattr(kind, "__attrs_attrs__")):
                raise TypeError("it must be a subclass of playmat.Action with @attrs.frozen")
            is_choice = any(phase.at_once and kind in phase.allows for phase in self.machine.phases.values())
            if not hasattr(kind, "apply") and not is_choice:
                raise TypeError("it needs a method apply(self, step, seat)")
            if readers(kind) and hasattr(kind, "allowed"):
                raise TypeError("it has fields, so list it in an `actions` rule in place of `allowed`")
            if readers(kind) and owner not in self._listers and isinstance(owner, Variant):
                raise TypeError("it has fields, so an `actions` rule must list it: return [*result, ...]")
        except (TypeError, NameError) as error:
            raise SetupError(
                f"{owner.name}: the action {getattr(kind, '__name__', kind)} cannot be used: {error}"
            ) from None
        if rival := self.by_verb.get(lookup_key(kind.verb)):
            raise clash(self.owner[rival], owner, f"both add an action {kind.verb!r}")

        def method(name: str, subject: str) -> Callable[..., None]:
            rule = Rule(owner, getattr(kind, name))
            return bind(method_chain(name, ("self", subject, "seat"), rule), options, rules)

        has_check = hasattr(kind, "check")
        if hasattr(kind, "allowed"):
            self._self_listing.append((kind(), method("allowed", "state")))
        elif not readers(kind) and owner not in self._listers:
            self._self_listing.append((kind(), _unless_refused(method("check", "state") if has_check else None)))
        self.owner[kind], self.by_verb[lookup_key(kind.verb)] = owner, kind
        self.methods[kind] = (
            method("check", "state") if has_check else None,
            method("apply", "step") if hasattr(kind, "apply") else _left_to_on_choices,
        )


def _left_to_on_choices(action: Action, step: object, seat: int) -> None:
    """The `apply` of a choice that has none of its own."""


def _unless_refused(check: Callable[..., None] | None) -> Callable[..., bool]:
    """Returns an `allowed` for an action that has none: it is legal unless its `check` refuses it."""

    def allowed(action: Action, state: State[Any], seat: int) -> bool:
        try:
            if check:
                check(action, state, seat)
        except Refused:
            return False
        return True

    return allowed


def _machine(owners: list[RuleSet]) -> StateMachine:
    """Merges the phases of a game and its variants, and checks that each can be reached."""
    game, *variants = owners
    phases = list(game.phases) or [Phase("play")]
    timed_by: dict[str, RuleSet] = {}
    for variant in variants:
        for phase in variant.phases:
            if phase.lasts_ms is not None and timed_by.setdefault(phase.name, variant) is not variant:
                raise clash(timed_by[phase.name], variant, f"both time the phase {phase.name!r}")
            phases.append(phase)
    declared = StateMachine(phases).phases
    reached = {phases[0].name, *(name for phase in declared.values() for name in phase.exits)}
    for owner in owners:
        for phase in owner.phases:
            for target in phase.exits:
                if target not in declared:
                    unknown = f"phase {phase.name!r} leads to an unknown phase {target!r}"
                    raise SetupError(f"{owner.name}: {unknown}; {suggest(target, declared)}")
            if phase.name not in reached:
                raise SetupError(
                    f"{owner.name}: nothing leads to the phase {phase.name!r}; {suggest(phase.name, reached)}"
                )
    anywhere = [kind for owner in owners for kind in in_order(owner.actions)]
    untimed = [name for name, phase in declared.items() if phase.lasts_ms is None or phase.at_once]
    return StateMachine([*phases, *(Phase(name, allows=anywhere) for name in untimed)])
