"""Turns a chain of rules into one plain function.

Calling through pluggy for every card tested makes a game four times slower. So, as attrs does for
`__init__`, we write the function out once. For a standard rule and one adjustment that is:

    def matches(state, card, top):
        result = rule0(state, card, top)
        return rule1(card, options1, result)
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from playmat.engine.answers import vetting
from playmat.engine.chains import Chain
from playmat.loading.declarations import RuleSet
from playmat.loading.loader import is_shipped
from playmat.loading.watchdog import RULES_FILE

RulesFor = Callable[[RuleSet | None], object]
"""Gives the `Rules` that an owner's rules get."""

# `{own}` goes before each name of ours, so that none is the name of one of the hook's arguments.
_OPENING = {"gather": "{own}answers = []"}
_AFTER_EACH_RULE = {
    "first": "if result is not None: return result",
    "gather": "if result is not None: {own}answers.append(result)",
}
_CLOSING = {"replace": "return result", "gather": "return {own}answers"}


def bind(chain: Chain, options: Mapping[str, Any], rules: RulesFor) -> Callable[..., Any]:
    """A function of the hook's own arguments. `options` holds each owner's, by name."""
    lone = chain.standard
    is_ours = lone.owner is None or is_shipped(lone.owner)
    if is_ours and chain.combine == "replace" and chain.rules == (lone,) and lone.wants == chain.arguments:
        return lone.function  # It needs no watching and no vetting.
    own = "_" * (1 + max((len(name) - len(name.lstrip("_")) for name in chain.arguments), default=0))
    scope: dict[str, Any] = {f"{own}type": type}
    state = "state" if "state" in chain.arguments else "step.state"
    body = [_OPENING.get(chain.combine, "").format(own=own)]
    for number, rule in enumerate(chain.rules):
        function, its_options, usual, vetted = (
            f"{own}{name}{number}" for name in ("rule", "options", "usual", "vetted")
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
        body.append(call if chain.combine == "each" else f"result = {call}")
        if vet := vetting(chain, rule):
            scope[usual], scope[vetted] = vet
            body.append(f"if {own}type(result) not in {usual}: result = {vetted}(result)")
        body.append(_AFTER_EACH_RULE.get(chain.combine, "").format(own=own))
    body.append(_CLOSING.get(chain.combine, "return None").format(own=own))
    body = list(filter(None, body))
    if chain.combine == "replace" and body[-2].startswith("result = "):
        body[-2:] = [body[-2].replace("result =", "return", 1)]
    source = "\n    ".join([f"def {chain.name}({', '.join(chain.arguments)}):", *body])
    made: dict[str, Callable[..., Any]] = {}
    exec(compile(source, f"{RULES_FILE}{chain.name}>", "exec"), scope, made)
    return made[chain.name]
