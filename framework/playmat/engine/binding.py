"""Turns a chain of rules into one plain function.

Calling through pluggy for every card tested makes a game four times slower. So, as attrs does for
`__init__`, we write the function out once. For a standard rule and one adjustment that is:

    def matches(state, card, top):
        result = rule0(state, card, top)
        result = rule1(card, options1, result)
        return result
"""

from __future__ import annotations

import functools
import typing
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from playmat.engine.chains import Chain, Rule
from playmat.errors import RuleError
from playmat.loading.declarations import RuleSet, Variant
from playmat.loading.watchdog import RULES_FILE
from playmat.support.text import shown

RulesFor = Callable[[RuleSet | None], object]
"""Gives the `Rules` that an owner's rules get."""

# `{own}` goes before each name of ours, so that none is the name of one of the hook's arguments.
_OPENING = {"gather": "{own}answers = []"}
_EACH_RULE = {
    "replace": "result = {call}",
    "each": "{call}",
    "first": "if (result := {call}) is not None: return result",
    "gather": "if (result := {call}) is not None: {own}answers.append(result)",
}
_CLOSING = {"replace": "return result", "gather": "return {own}answers"}


def bind(chain: Chain, options: Mapping[str, Any], rules: RulesFor) -> Callable[..., Any]:
    """A function of the hook's own arguments. `options` holds each owner's, by name."""
    own = "_" * (1 + max((len(name) - len(name.lstrip("_")) for name in chain.arguments), default=0))
    scope: dict[str, Any] = {f"{own}isinstance": isinstance}
    state = "state" if "state" in chain.arguments else "step.state"
    body = [_OPENING.get(chain.combine, "").format(own=own)]
    for number, rule in enumerate(chain.rules):
        function, its_options, kind, complaint = (
            f"{own}{name}{number}" for name in ("rule", "options", "kind", "fail")
        )
        scope[function], scope[its_options] = rule.function, options.get(rule.author)
        scope[f"{own}rules{number}"] = rules(rule.owner)
        scope[f"{own}owner{number}"] = rule.owner  # for the watchdog to name
        spelling = {
            "rules": f"{own}rules{number}",
            "options": its_options,
            "state": state,
            "memory": f"{state}.memory[{rule.author!r}]",
        }
        call = f"{function}({', '.join(spelling.get(wanted, wanted) for wanted in rule.wants)})"
        body.append(_EACH_RULE[chain.combine].format(call=call, own=own))
        if expected := _expected(chain, rule):
            scope[kind], scope[complaint] = expected, functools.partial(_complaint, chain, rule)
            wrong = "result is None" if expected is object else f"not {own}isinstance(result, {kind})"
            body.append(f"if {wrong}: raise {complaint}(result)")
    body.append(_CLOSING.get(chain.combine, "return None").format(own=own))
    source = "\n    ".join([f"def {chain.name}({', '.join(chain.arguments)}):", *body])
    made: dict[str, Callable[..., Any]] = {}
    exec(compile(source, f"{RULES_FILE}{chain.name}>", "exec"), scope, made)
    return made[chain.name]


def _expected(chain: Chain, rule: Rule) -> type | None:
    """What a variant's answer must be an instance of, with `object` for anything but `None`.

    A wrong answer would otherwise fail later, in code that is not the variant's.
    """
    if chain.combine != "replace" or not isinstance(rule.owner, Variant):
        return None
    standard = chain.standard.function
    declared = standard.__annotations__.get("return")
    if isinstance(declared, str):
        try:
            declared = eval(declared, standard.__globals__)
        except NameError:
            return None
    if declared in (None, bool, Any) or type(None) in typing.get_args(declared):
        return None
    return declared if declared in (int, str) or attrs.has(declared) else object


def _complaint(chain: Chain, rule: Rule, answer: object) -> RuleError:
    wanted = chain.standard.function.__annotations__["return"]
    hint = "; return `result` to change nothing" if answer is None and rule.adjusts else ""
    problem = f"must return {getattr(wanted, '__name__', wanted)}, got {shown(answer)}{hint}"
    return RuleError(f"variant {rule.author} failed ({rule.place}, in {chain.name}): it {problem}")
