"""Finds out whose code raised an exception."""

from __future__ import annotations

import traceback
from collections.abc import Iterable
from pathlib import Path

from playmat.errors import RuleError
from playmat.loading.declarations import Declaration, RuleSet, Variant


def blame(error: BaseException, suspects: Iterable[Declaration]) -> RuleError:
    """An error that names the plugin and its line.

    A variant anywhere in the traceback is named before the game, whose helpers it may have misused.
    """
    suspects = list(suspects)
    homes = {
        namespace.get("__file__"): suspect
        for suspect in suspects
        for namespace in (suspect.namespaces if isinstance(suspect, RuleSet) else [suspect.home])
    }
    frames = traceback.extract_tb(error.__traceback__)
    known = [frame for frame in frames if frame.filename in homes]
    frame = ([f for f in known if isinstance(homes[f.filename], Variant)] or known or frames)[-1]
    culprit = homes.get(frame.filename)
    name = f"{type(culprit).__name__.lower()} {culprit.name}" if culprit else "a rule"
    place = f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
    variants = ", ".join(one.name for one in suspects if isinstance(one, Variant))
    others = f" (variants in force: {variants})" if variants and not isinstance(culprit, Variant) else ""
    return RuleError(f"{name} failed ({place}): {type(error).__name__}: {error}{others}")
