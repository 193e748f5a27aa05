"""Finds out which plugin's code raised an exception, or is running."""

from __future__ import annotations

import signal
import traceback
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from playmat.errors import Hang, RuleError
from playmat.loading.declarations import Declaration, RuleSet, Variant

RULES_FILE = "<rules for "
"""How the file name of a bound chain of rules begins."""
OWNERS_BY_LINE = "owners by line"
"""The global in which a bound chain says whose rule each of its lines calls."""


class _Call(NamedTuple):
    """One frame of a stack, and the plugin that its code belongs to, if that is known."""

    frame: FrameType
    line: int
    plugin: Declaration | None

    @property
    def place(self) -> str:
        code = self.frame.f_code
        return f"{Path(code.co_filename).name}, line {self.line}, in {code.co_name}"


def blame(error: BaseException, suspects: Iterable[Declaration]) -> RuleError:
    """Returns an error that names the plugin and its line."""
    if isinstance(error, Hang):
        return RuleError(str(error))
    if isinstance(error, SystemExit) and _is_from_a_signal(error):
        raise error
    suspects = list(suspects)
    call = _guilty_call(error, suspects)
    message = f"{_name(call.plugin)} failed ({call.place}): {what_went_wrong(error)}"
    variants = [suspect.name for suspect in suspects if isinstance(suspect, Variant)]
    if variants and not isinstance(call.plugin, Variant):
        message += f" (variants in force: {', '.join(variants)})"
    failure = RuleError(message)
    failure.culprit = call.plugin.name if call.plugin else None
    return failure


def guilty_variant(error: BaseException, suspects: Iterable[Declaration]) -> str | None:
    """Returns the name of the variant in whose code the error was raised, if there is one."""
    plugin = _guilty_call(error, suspects).plugin
    return plugin.name if isinstance(plugin, Variant) else None


def what_went_wrong(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"SystemExit: it called sys.exit({'' if error.code is None else repr(error.code)})"
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def where_and_what(error: BaseException) -> str:
    """Describes an error and quotes its line, for code whose plugin is known already."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
    return f"{what_went_wrong(error)} ({place}: {frame.line})"


def describe_stack(frames: Sequence[FrameType]) -> tuple[str, str]:
    """Returns the name of the innermost plugin among running frames, and the place in its code."""
    values = [value for frame in frames for value in list(frame.f_globals.values())]
    suspects = [value for value in values if issubclass(type(value), Declaration)]
    # A module may declare a bot beside its game. `_calls` blames a file on its last suspect, so games go last.
    suspects.sort(key=lambda suspect: isinstance(suspect, RuleSet))
    for frame in frames:
        suspects += frame.f_globals.get(OWNERS_BY_LINE, {}).values()
    calls = _calls([(frame, frame.f_lineno) for frame in frames], suspects)
    call = ([call for call in calls if call.plugin] or calls)[-1]
    return _name(call.plugin), call.place


def _guilty_call(error: BaseException, suspects: Iterable[Declaration]) -> _Call:
    """A variant anywhere in the traceback is chosen before the game, whose helpers it may have misused."""
    calls = _calls(traceback.walk_tb(error.__traceback__), suspects)
    in_plugins = [call for call in calls if call.plugin]
    in_variants = [call for call in in_plugins if isinstance(call.plugin, Variant)]
    return (in_variants or in_plugins or calls)[-1]


def _calls(stack: Iterable[tuple[FrameType, int]], suspects: Iterable[Declaration]) -> list[_Call]:
    """A rule belongs to the owner for whom its chain called it. Other code belongs to the plugin in its file."""
    by_file = {namespace.get("__file__"): suspect for suspect in suspects for namespace in _namespaces(suspect)}
    calls = []
    called_for = None
    for frame, line in stack:
        calls.append(_Call(frame, line, called_for or by_file.get(frame.f_code.co_filename)))
        called_for = frame.f_globals.get(OWNERS_BY_LINE, {}).get(line)
    return calls


def _namespaces(suspect: Declaration) -> list[dict[str, object]]:
    return suspect.namespaces if isinstance(suspect, RuleSet) else [suspect.home]


def _is_from_a_signal(error: BaseException) -> bool:
    """A program's signal handler may exit while a rule happens to be running."""
    handlers = {getattr(signal.getsignal(number), "__code__", None) for number in signal.valid_signals()}
    return any(frame.f_code in handlers for frame, _ in traceback.walk_tb(error.__traceback__))


def _name(plugin: Declaration | None) -> str:
    return f"{type(plugin).__name__.lower()} {plugin.name}" if plugin else "a rule"
