"""Reads which arguments a function takes."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any


@functools.lru_cache(maxsize=1024)
def parameters_of(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    """Every set-up asks this of the same functions, several times each, and `inspect.signature` is slow."""
    return inspect.signature(function).parameters
