"""Finds out whose code raised an exception, or is running."""

from __future__ import annotations

import signal
import traceback
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import FrameType

from playmat.errors import Hang, RuleError
from playmat.loading.declarations import Declaration, RuleSet, Variant


def blame(error: BaseException, suspects: Iterable[Declaration]) -> RuleError:
    """An error that names the plugin and its line.

    A variant anywhere in the traceback is named before the game, whose helpers it may have misused.
    """
    if isinstance(error, Hang):
        return RuleError(str(error))
    if isinstance(error, SystemExit) and _is_from_a_signal(error):
        raise error
    suspects = list(suspects)
    homes = _homes(suspects)
    frames = traceback.extract_tb(error.__traceback__)
    known = [frame for frame in frames if frame.filename in homes]
    frame = ([f for f in known if isinstance(homes[f.filename], Variant)] or known or frames)[-1]
    culprit = homes.get(frame.filename)
    place = _place(frame.filename, frame.lineno, frame.name)
    variants = ", ".join(one.name for one in suspects if isinstance(one, Variant))
    others = f" (variants in force: {variants})" if variants and not isinstance(culprit, Variant) else ""
    return RuleError(f"{_name(culprit)} failed ({place}): {what_went_wrong(error)}{others}")


def _is_from_a_signal(error: BaseException) -> bool:
    """A program's handler may exit while a rule happens to be running."""
    handlers = {getattr(signal.getsignal(number), "__code__", None) for number in signal.Signals}
    return any(frame.f_code in handlers for frame, _ in traceback.walk_tb(error.__traceback__))


def what_went_wrong(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"SystemExit: it called sys.exit({'' if error.code is None else repr(error.code)})"
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def where_and_what(error: BaseException) -> str:
    """For code whose plugin is known already."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{what_went_wrong(error)} ({_place(frame.filename, frame.lineno, frame.name)}: {frame.line})"


def describe_stack(frames: Sequence[FrameType]) -> tuple[str, str]:
    """The innermost plugin among running frames, and its place."""
    values = [value for frame in frames for value in list(frame.f_globals.values())]
    declared = [value for value in values if issubclass(type(value), Declaration)]
    homes = _homes(sorted(declared, key=lambda one: isinstance(one, RuleSet)))
    frame = ([frame for frame in frames if frame.f_code.co_filename in homes] or frames)[-1]
    code = frame.f_code
    return _name(homes.get(code.co_filename)), _place(code.co_filename, frame.f_lineno, code.co_name)


def _homes(suspects: Iterable[Declaration]) -> dict[str | None, Declaration]:
    return {
        namespace.get("__file__"): suspect
        for suspect in suspects
        for namespace in (suspect.namespaces if isinstance(suspect, RuleSet) else [suspect.home])
    }


def _name(culprit: Declaration | None) -> str:
    return f"{type(culprit).__name__.lower()} {culprit.name}" if culprit else "a rule"


def _place(file: str, line: int | None, function: str) -> str:
    return f"{Path(file).name}, line {line}, in {function}"
