"""Turns a chain of rules into one plain function.

Calling through pluggy for every card tested makes a game four times slower. So, as attrs does for
`__init__`, we write the function's source once and compile it. For a standard rule and one adjustment that is:

    def matches(state, card, top):
        result = _rule1(state, card, top)
        result = _rule2(card, _options3, result)
        return result
"""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping
from types import CodeType, FunctionType
from typing import Any

from playmat.engine.answers import answer_check
from playmat.engine.chains import EXTRAS, Chain, Rule
from playmat.loading.blame import OWNERS_BY_LINE, RULES_FILE
from playmat.loading.declarations import FromState, RuleSet
from playmat.loading.loader import is_shipped
from playmat.support.signatures import parameters_of

RulesFor = Callable[[RuleSet | None], object]
"""Returns the `Rules` that an owner's rules are given."""


def bind(chain: Chain, options: Mapping[str, Any], rules_for: RulesFor) -> Callable[..., Any]:
    """Returns a function of the hook's own arguments. `options` holds each owner's, by name."""
    if _needs_no_wrapper(chain):
        return chain.standard.function
    writer = _FunctionWriter(chain)
    for rule in chain.rules:
        writer.add_rule(rule, options.get(rule.author), rules_for(rule.owner))
    return writer.finish()


def _needs_no_wrapper(chain: Chain) -> bool:
    """A standard rule of ours that stands alone needs neither watching nor checking."""
    standard = chain.standard
    is_ours = standard.owner is None or is_shipped(standard.owner)
    stands_alone = chain.combine == "replace" and chain.rules == (standard,)
    return is_ours and stands_alone and standard.wants == chain.arguments and not standard.given


@functools.lru_cache(maxsize=2048)
def _compiled(source: str, name: str) -> CodeType:
    """Returns the code of the function in the source. Most hooks have the same source in most set-ups."""
    made: dict[str, FunctionType] = {}
    exec(compile(source, f"{RULES_FILE}{name}>", "exec"), {}, made)
    return made[name].__code__


class _FunctionWriter:
    """Writes the source a rule at a time. Each value that the source needs becomes one of the function's globals."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        # Our own names start with more underscores than any of the hook's arguments, so that none is hidden.
        underscores = (len(name) - len(name.lstrip("_")) for name in chain.arguments)
        self._prefix = "_" * (1 + max(underscores, default=0))
        self._answers = f"{self._prefix}answers"
        self._owners_by_line: dict[int, RuleSet] = {}
        """With this, a line number in a traceback tells whose rule failed."""
        self._globals: dict[str, Any] = {OWNERS_BY_LINE: self._owners_by_line}
        self._lines = [f"def {chain.name}({', '.join(chain.arguments)}):"]
        if chain.combine == "gather":
            self._lines.append(f"{self._answers} = []")

    def add_rule(self, rule: Rule, options: object, rules: object) -> None:
        """Adds the lines that call the rule, check its answer, and return or keep that."""
        function = self._global(rule.function, "rule")
        arguments = [self._argument(name, rule, options, rules) for name in rule.wants]
        self._lines.append(f"result = {function}({', '.join(arguments)})")
        if rule.owner:
            self._owners_by_line[len(self._lines)] = rule.owner

        if check := answer_check(self._chain, rule):
            type_of = self._global(type, "type")  # The hook may have an argument of that name.
            trusted = self._global(check.trusted_types, "trusted")
            checked = self._global(check.checked, "checked")
            self._lines.append(f"if {type_of}(result) not in {trusted}: result = {checked}(result)")

        if self._chain.combine == "first":
            self._lines.append("if result is not None: return result")
        elif self._chain.combine == "gather":
            self._lines.append(f"if result is not None: {self._answers}.append(result)")

    def finish(self) -> Callable[..., Any]:
        returned = {"replace": "result", "gather": self._answers}.get(self._chain.combine, "None")
        source = "\n    ".join([*self._lines, f"return {returned}"])
        # Python tunes a piece of code to the globals that it runs with, so each function gets its own copy.
        code = _compiled(source, self._chain.name).replace()
        return FunctionType(code, self._globals, argdefs=self._defaults())

    def _argument(self, name: str, rule: Rule, options: object, rules: object) -> str:
        """Returns the source for the argument that a rule asks for by that name."""
        state = "state" if "state" in self._chain.arguments else "step.state"
        if name in rule.given:
            given = rule.given[name]
            if isinstance(given, FromState):
                return f"{self._global(given.read, 'read')}({state})"
            return self._global(given, "given")
        if name in self._chain.arguments:
            return name
        match name:
            case "state":
                return state
            case "rules":
                return self._global(rules, "rules")
            case "options":
                return self._global(options, "options")
            case "memory":
                return f"{state}.memory[{self._global(rule.author, 'author')}]"
        return name  # It is `result`.

    def _defaults(self) -> tuple[object, ...]:
        """Returns the hook's own defaults. They let it gain an argument that older callers do not give."""
        parameters = parameters_of(self._chain.standard.function)
        if self._chain.arguments != tuple(name for name in parameters if name not in EXTRAS):
            return ()
        defaults = [parameters[name].default for name in self._chain.arguments]
        return tuple(default for default in defaults if default is not inspect.Parameter.empty)

    def _global(self, value: object, label: str) -> str:
        """Makes the value a global of the function, and returns its name there."""
        name = f"{self._prefix}{label}{len(self._globals)}"
        self._globals[name] = value
        return name
