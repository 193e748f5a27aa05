"""One rule, and the checks that it is written so that it can run."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from playmat.errors import SetupError
from playmat.loading.declarations import FromState, RuleSet, Variant
from playmat.loading.hooks import HOOK_MARK
from playmat.support.signatures import parameters_of
from playmat.support.text import suggest


@attrs.frozen
class Rule:
    """One function in a chain. `owner` is `None` for the framework's standard rules."""

    owner: RuleSet | None
    function: Callable[..., Any]
    given: Mapping[str, object] = attrs.field(factory=dict, eq=False)
    """Further values that it may ask for by name."""

    @property
    def wants(self) -> tuple[str, ...]:
        """The names of its arguments."""
        return tuple(parameters_of(self.function))

    @property
    def adjusts(self) -> bool:
        """Whether it changes the answer of the rules before it, and does not replace them."""
        return "result" in self.wants

    @property
    def is_late(self) -> bool:
        return bool(self.function.__dict__.get("playmat_late"))

    @property
    def author(self) -> str:
        return self.owner.name if self.owner else "playmat"

    @property
    def place(self) -> str:
        code = inspect.unwrap(self.function).__code__
        return f"{code.co_filename}, line {code.co_firstlineno}"


def check_nothing_is_unmarked(owner: RuleSet, hooks: dict[str, Rule]) -> None:
    """Refuses a function that is named like one of the hooks but is no rule, and an owner with no rules at all."""
    marked = {rule.name for rule in owner.marked_rules()}
    for namespace in owner.namespaces:
        for name, value in namespace.items():
            is_own = inspect.isfunction(value) and value.__globals__ is namespace
            is_named_like_hook = name in hooks and not hooks[name].is_late and not hasattr(value, HOOK_MARK)
            if is_own and is_named_like_hook and name not in marked:
                raise bad_rule(Rule(owner, value), name, "is named like a hook but lacks @playmat.rule")
    if not (marked or owner.phases or owner.actions):
        raise SetupError(f"{owner.name} has no rules: mark its functions with @playmat.rule")


def check_marks(rule: Rule, name: str, marks: Mapping[str, Any]) -> None:
    if any(marks.get(mark) for mark in ("tryfirst", "trylast", "wrapper", "hookwrapper")):
        complaint = "uses tryfirst, trylast or a wrapper, but the user sets the order; take `result` to adjust"
        raise bad_rule(rule, name, complaint)


def check_signature(rule: Rule, name: str) -> None:
    if inspect.iscoroutinefunction(rule.function):
        raise bad_rule(rule, name, "is async, so it would never run")
    for parameter in parameters_of(rule.function).values():
        if parameter.kind is not parameter.POSITIONAL_OR_KEYWORD:
            complaint = f"must name plain arguments, but {parameter.name!r} is {parameter.kind.description}"
            raise bad_rule(rule, name, complaint)


def check_arguments(rule: Rule, name: str, arguments: tuple[str, ...], may_adjust: bool) -> None:
    """Refuses a rule that asks for something that its hook cannot give it."""
    if inspect.isgeneratorfunction(rule.function) and name != "series":
        raise bad_rule(rule, name, "uses yield; return a list instead")
    offered = {*arguments, "options", "rules"}
    if offered & {"state", "step"}:
        offered |= {"state", "memory"}
    offered.update(rule.given)
    if may_adjust:
        offered.add("result")
    for wanted in rule.wants:
        if wanted == "result" and not may_adjust:
            raise bad_rule(rule, name, "takes 'result', but every rule for this hook stands alone")
        if wanted not in offered:
            raise bad_rule(rule, name, f"takes an unknown argument {wanted!r}; {suggest(wanted, offered)}")
        if isinstance(rule.given.get(wanted), FromState) and not {"state", "step"}.intersection(arguments):
            raise bad_rule(rule, name, f"takes {wanted!r}, which is known only to a hook with a `state` or a `step`")
        if wanted == "options" and rule.owner and rule.owner.options is None:
            raise bad_rule(rule, name, f"takes 'options', but {rule.author} declares none")


def bad_rule(rule: Rule, name: str, complaint: str) -> SetupError:
    error = SetupError(f"{rule.author}: {name!r} ({rule.place}) {complaint}")
    error.culprit = rule.author if isinstance(rule.owner, Variant) else None
    return error
