"""Runs a failed call again and watches what each rule returns, to find the wrong answer behind the failure."""

from __future__ import annotations

import contextlib
import dis
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from types import FrameType

from playmat.engine.answers import declared_answer, fits, rule_failure, wrong_answer
from playmat.engine.chains import Chain, Rule
from playmat.errors import FAILURES, RuleError
from playmat.loading.declarations import Variant
from playmat.loading.loader import is_shipped
from playmat.support.text import listed

TABLE_HOOKS = ("set_up", "from_position")
"""The hooks that return a game's table."""


@contextlib.contextmanager
def watching_answers(rules: Iterable[Rule], listener: Callable[[Rule, object], None]) -> Iterator[None]:
    """Tells `listener` of each answer that those rules give. It is slow, and does nothing under a profiler."""
    by_code = {getattr(inspect.unwrap(rule.function), "__code__", None): rule for rule in rules}

    def on_profile_event(frame: FrameType, event: str, answer: object) -> None:
        code = frame.f_code
        # Python also reports a "return" when a function raises or yields.
        if event == "return" and code in by_code and dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN_"):
            listener(by_code[code], answer)

    if sys.getprofile():
        yield
        return
    sys.setprofile(on_profile_event)
    try:
        yield
    finally:
        sys.setprofile(None)


def explained(failure: RuleError, chains: Iterable[Chain], call: Callable[[], object]) -> RuleError:
    """Returns the failure of `call`, with what a second run shows of the answers of users' plugins."""
    suspects = {rule: chain for chain in chains for rule in chain.rules if _is_suspect(chain, rule)}
    if not suspects or sys.getprofile():  # The second run fails too, and must not start a third.
        return failure
    wrong: list[RuleError] = []
    involved: list[str] = []

    def examine(rule: Rule, answer: object) -> None:
        chain = suspects[rule]
        if answer is None:
            if chain.name in TABLE_HOOKS:
                wrong.append(rule_failure(chain, rule, "it returned None for the table; is a `return` missing?"))
        elif not fits(answer, declared_answer(chain)):
            wrong.append(wrong_answer(chain, rule, answer))
        elif isinstance(rule.owner, Variant) and rule.author != failure.culprit:
            involved.append(f"{chain.name} in {rule.author}")

    with watching_answers(suspects, examine), contextlib.suppress(*FAILURES):
        call()
    if wrong:
        explanation = RuleError(f"{wrong[0]}\nAfter that, {failure}")
        explanation.culprit = wrong[0].culprit
    elif involved:
        explanation = RuleError(f"{failure}\nIt had answers from {listed(dict.fromkeys(involved))}")
        explanation.culprit = failure.culprit
    else:
        explanation = failure
    return explanation


def _is_suspect(chain: Chain, rule: Rule) -> bool:
    if chain.combine != "replace" or rule.owner is None or is_shipped(rule.owner):
        return False
    return isinstance(rule.owner, Variant) or chain.name in TABLE_HOOKS
