"""Holds a rule's answer against what its hook declares, so that a wrong one is laid at its author's door.

Each answer gets a quick look at its type. Its contents are examined only after something has failed.
"""

from __future__ import annotations

import contextlib
import dis
import inspect
import itertools
import numbers
import sys
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any

import attrs

from playmat.engine.chains import Chain, Rule
from playmat.errors import FAILURES, RuleError
from playmat.loading.declarations import Variant
from playmat.loading.loader import is_shipped
from playmat.support.integers import plain_int
from playmat.support.ordering import steadied
from playmat.support.text import listed, shown

TABLE_HOOKS = ("set_up", "from_position")

_ITEMS_EXAMINED = 200
_COLLECTIONS = (list, tuple, dict, range)
_SCALARS = (bool, int, float, str, type(None))

Vetting = tuple[frozenset[type], Callable[[Any], Any]]
"""The types of answer that need no second look, and a function that mends or refuses any other."""


def vetting(chain: Chain, rule: Rule) -> Vetting | None:
    if rule.owner is None or chain.combine == "each":
        return None
    declared = declared_answer(chain)
    kinds = [typing.get_origin(kind) or kind for kind in _alternatives(declared)]
    is_strict = chain.combine == "replace" and isinstance(rule.owner, Variant)
    is_many = any(_is_collection(kind) for kind in kinds)
    if declared is Any:
        return frozenset(_COLLECTIONS + _SCALARS), steadied
    if not is_many and (not is_strict or declared is bool or type(None) in kinds):
        return None
    is_exact = declared in (int, str) or attrs.has(declared)
    is_set = any(isinstance(kind, type) and issubclass(kind, Set) for kind in kinds)

    def vet(answer: Any) -> Any:
        if answer is None:
            is_wrong = is_strict and type(None) not in kinds
        elif is_exact:
            is_wrong = not isinstance(answer := plain_int(answer), declared)
        elif len(set(kinds) - {type(None)}) > 1:
            is_wrong = False
        elif is_many:
            is_wrong = isinstance(answer, numbers.Number) and bool(answer)
        else:
            is_wrong = declared is float and isinstance(answer, (str, *_COLLECTIONS))
        if is_wrong:
            raise RuleError(_complaint(chain, rule, answer))
        return answer if is_set and not is_strict else steadied(answer)

    return frozenset([*_COLLECTIONS, *kinds] if is_many else kinds) - {set, frozenset}, vet


@contextlib.contextmanager
def overhearing(rules: Iterable[Rule], listener: Callable[[Rule, object], None]) -> Iterator[None]:
    """Tell `listener` of each answer that those rules give. It is slow, and hears nothing under a profiler."""
    by_code = {getattr(inspect.unwrap(rule.function), "__code__", None): rule for rule in rules}

    def note(frame: types.FrameType, event: str, answer: object) -> None:
        code = frame.f_code
        # A function that raises or yields "returns" too.
        if event == "return" and code in by_code and dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN_"):
            listener(by_code[code], answer)

    if sys.getprofile():
        yield
        return
    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(None)


def traced(complaint: str, chains: Iterable[Chain], call: Callable[..., object], *arguments: object) -> str:
    """The complaint about a call that failed, with what running it again shows of the plugins' answers."""
    suspects = {
        rule: chain
        for chain in chains
        for rule in chain.rules
        if chain.combine == "replace" and rule.owner and not is_shipped(rule.owner)
        if isinstance(rule.owner, Variant) or chain.name in TABLE_HOOKS
    }
    if not suspects or sys.getprofile():  # The second run fails too, and must not start a third.
        return complaint
    wrong: list[str] = []
    used: dict[str, None] = {}

    def note(rule: Rule, answer: object) -> None:
        chain = suspects[rule]
        if answer is None:
            if chain.name in TABLE_HOOKS:
                wrong.append(f"{_culprit(chain, rule)}: it returned None for the table; is a `return` missing?")
        elif not _fits(answer, declared_answer(chain)):
            wrong.append(_complaint(chain, rule, answer))
        elif isinstance(rule.owner, Variant) and not complaint.startswith(f"variant {rule.author} "):
            used[f"{chain.name} in {rule.author}"] = None

    with overhearing(suspects, note), contextlib.suppress(*FAILURES):
        call(*arguments)
    if wrong:
        return f"{wrong[0]}\nAfter that, {complaint}"
    return f"{complaint}\nIt had answers from {listed(used)}" if used else complaint


def declared_answer(chain: Chain) -> Any:
    standard = chain.standard.function
    declared = standard.__annotations__.get("return")
    if isinstance(declared, str):
        try:
            declared = eval(declared, standard.__globals__)
        except NameError:
            return Any
    return Any if declared is None else declared


def _alternatives(declared: Any) -> tuple[Any, ...]:
    return typing.get_args(declared) if typing.get_origin(declared) in (typing.Union, types.UnionType) else (declared,)


def _is_collection(kind: Any) -> bool:
    is_abstract = getattr(kind, "__module__", "") == "collections.abc"
    return kind in (*_COLLECTIONS, set, frozenset) or (is_abstract and issubclass(kind, Iterable))


def _fits(value: Any, declared: Any) -> bool:
    """Loosely: a list will do for a tuple, and whatever cannot be told will do."""
    if len(kinds := _alternatives(declared)) > 1:
        return any(_fits(value, kind) for kind in kinds)
    kind, inner = typing.get_origin(declared) or declared, typing.get_args(declared)
    if _is_collection(kind):
        if issubclass(kind, Mapping):
            return isinstance(value, Mapping)
        if isinstance(value, list | tuple | set | frozenset) and inner[1:] in ((), (...,)):
            return all(_fits(item, [*inner, Any][0]) for item in itertools.islice(value, _ITEMS_EXAMINED))
        return isinstance(value, Iterable) and (not isinstance(value, str) or inner[:1] == (str,))
    if kind in (int, float):
        return isinstance(value, numbers.Integral if kind is int else numbers.Real)
    try:
        return kind is bool or isinstance(value, kind)
    except TypeError:
        return True


def _complaint(chain: Chain, rule: Rule, answer: object) -> str:
    wanted = chain.standard.function.__annotations__["return"]
    hint = "; return `result` to change nothing" if answer is None and rule.adjusts else ""
    problem = f"must return {wanted.__name__ if isinstance(wanted, type) else wanted}, got {shown(answer)}{hint}"
    return f"{_culprit(chain, rule)}: it {problem}"


def _culprit(chain: Chain, rule: Rule) -> str:
    return f"{type(rule.owner).__name__.lower()} {rule.author} failed ({rule.place}, in {chain.name})"
