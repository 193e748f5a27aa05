"""Converts another library's integers, such as NumPy's, to Python's own."""

import numbers
from typing import Any


def plain_int(value: Any) -> Any:
    """Returns an `int` for any kind of integer. Anything else, `True` included, is left for the caller to refuse."""
    if type(value) is int or isinstance(value, bool) or not isinstance(value, numbers.Integral):
        return value
    return int(value)
