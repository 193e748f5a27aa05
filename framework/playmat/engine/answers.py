"""Checks a rule's return value against its hook's type, and names the plugin if it is wrong.

Each answer gets a quick look at its type. Its contents are examined only after something has failed.
"""

from __future__ import annotations

import functools
import itertools
import numbers
import types
import typing
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, NamedTuple

import attrs

from playmat.engine.chains import Chain, Rule
from playmat.errors import RuleError
from playmat.loading.declarations import Variant
from playmat.support.integers import plain_int
from playmat.support.ordering import steadied
from playmat.support.text import shown

_ITEMS_EXAMINED = 200
_COLLECTIONS = (list, tuple, dict, range)
_SCALARS = (bool, int, float, str, type(None))


class AnswerCheck(NamedTuple):
    trusted_types: frozenset[type]
    """An answer of one of these types needs no second look."""
    checked: Callable[[Any], Any]
    """Returns any other answer in a usable form, or raises `RuleError`."""


def answer_check(chain: Chain, rule: Rule) -> AnswerCheck | None:
    """Returns the check for the rule's answers, or `None` if any answer will do."""
    if rule.owner is None or chain.combine == "each":
        return None
    declared = declared_answer(chain)
    if declared is Any:
        return AnswerCheck(frozenset(_COLLECTIONS + _SCALARS), steadied)
    kinds = [typing.get_origin(kind) or kind for kind in _alternatives(declared)]
    # A variant's answer goes on to the game's code, which cannot know whom to blame for it.
    is_strict = chain.combine == "replace" and isinstance(rule.owner, Variant)
    wants_collection = any(map(_is_collection, kinds))
    if not wants_collection and (not is_strict or declared is bool or type(None) in kinds):
        return None
    wants_exact_type = declared in (int, str) or attrs.has(declared)
    wants_set = any(isinstance(kind, type) and issubclass(kind, Set) for kind in kinds)

    def is_wrong(answer: Any) -> bool:
        if answer is None:
            return is_strict and type(None) not in kinds
        if wants_exact_type:
            return not isinstance(answer, declared)
        if len(set(kinds) - {type(None)}) > 1:
            return False
        if wants_collection:
            return isinstance(answer, numbers.Number) and bool(answer)
        return declared is float and isinstance(answer, (str, *_COLLECTIONS))

    def checked(answer: Any) -> Any:
        if wants_exact_type:
            answer = plain_int(answer)
        if is_wrong(answer):
            raise wrong_answer(chain, rule, answer)
        return answer if wants_set and not is_strict else steadied(answer)

    # A set is never trusted, since it has to be given a steady order.
    trusted = frozenset([*_COLLECTIONS, *kinds] if wants_collection else kinds) - {set, frozenset}
    return AnswerCheck(trusted, checked)


def declared_answer(chain: Chain) -> Any:
    """Returns the return type of the hook, or `Any` if it has none that can be read."""
    standard = chain.standard.function
    declared = standard.__annotations__.get("return")
    if isinstance(declared, str):
        try:
            declared = eval(_compiled(declared), standard.__globals__)
        except NameError:
            return Any
    return Any if declared is None else declared


@functools.lru_cache(maxsize=512)
def _compiled(annotation: str) -> types.CodeType:
    return compile(annotation.strip(), "<annotation>", "eval")


def fits(value: Any, declared: Any) -> bool:
    """Whether the value is of that type. A list will do for a tuple, and so will whatever cannot be checked."""
    alternatives = _alternatives(declared)
    if len(alternatives) > 1:
        return any(fits(value, kind) for kind in alternatives)
    kind = typing.get_origin(declared) or declared
    if _is_collection(kind):
        return _fits_collection(value, kind, typing.get_args(declared))
    if kind in (int, float):
        return isinstance(value, numbers.Integral if kind is int else numbers.Real)
    try:
        return kind is bool or isinstance(value, kind)
    except TypeError:
        return True


def wrong_answer(chain: Chain, rule: Rule, answer: object) -> RuleError:
    wanted = chain.standard.function.__annotations__["return"]
    complaint = f"it must return {wanted.__name__ if isinstance(wanted, type) else wanted}, got {shown(answer)}"
    if answer is None and rule.adjusts:
        complaint += "; return `result` to change nothing"
    return rule_failure(chain, rule, complaint)


def rule_failure(chain: Chain, rule: Rule, complaint: str) -> RuleError:
    kind = type(rule.owner).__name__.lower()
    failure = RuleError(f"{kind} {rule.author} failed ({rule.place}, in {chain.name}): {complaint}")
    failure.culprit = rule.author
    return failure


def _fits_collection(value: Any, kind: type, item_types: tuple[Any, ...]) -> bool:
    if issubclass(kind, Mapping):
        return isinstance(value, Mapping)
    item_type = item_types[0] if item_types else Any
    has_one_item_type = item_types[1:] in ((), (...,))
    if isinstance(value, list | tuple | set | frozenset) and has_one_item_type:
        return all(fits(item, item_type) for item in itertools.islice(value, _ITEMS_EXAMINED))
    return isinstance(value, Iterable) and (not isinstance(value, str) or item_type is str)


def _alternatives(declared: Any) -> tuple[Any, ...]:
    return typing.get_args(declared) if typing.get_origin(declared) in (typing.Union, types.UnionType) else (declared,)


def _is_collection(kind: Any) -> bool:
    is_abstract = getattr(kind, "__module__", "") == "collections.abc"
    return kind in (*_COLLECTIONS, set, frozenset) or (is_abstract and issubclass(kind, Iterable))
