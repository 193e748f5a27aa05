"""The two decorators: `hook` publishes something that can be changed, and `rule` changes it."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, overload

import pluggy

F = TypeVar("F", bound=Callable[..., Any])
Combine = Literal["replace", "each", "first", "gather"]

# The attributes with which pluggy marks a function.
RULE_MARK = "playmat_impl"
HOOK_MARK = "playmat_spec"

rule = pluggy.HookimplMarker("playmat")
"""Marks a function as a rule for the hook of the same name."""

_spec = pluggy.HookspecMarker("playmat")


@overload
def hook(function: F, /) -> F: ...
@overload
def hook(*, combine: Combine = ..., late: bool = ...) -> Callable[[F], F]: ...
def hook(function: F | None = None, /, *, combine: Combine = "replace", late: bool = False) -> F | Callable[[F], F]:
    """Publish a hook. Its docstring is its manual, and its body is the standard rule.

    `combine` says what becomes of several rules for it:

    - "replace": one variant may replace the standard rule; any number may adjust it, by taking `result`.
    - "each": all are called.
    - "first": they are asked in order until one has an answer other than `None`.
    - "gather": the answers other than `None` make a list.

    Mark a hook `late` if you add it after others have written rules for your game. Their plugins may have a
    function or a hook of that name already, and are then left to mean their own.
    """

    def mark(function: F) -> F:
        function.__dict__["playmat_combine"] = combine
        function.__dict__["playmat_late"] = late
        return _spec(function)

    return mark(function) if function else mark
