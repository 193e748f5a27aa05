"""Lets a package import each of its public names on first use."""

import importlib
import sys


def import_name(package: str, name: str, homes: dict[str, str]) -> object:
    """Returns a name of the package. `homes` gives the names in each module of playmat, with spaces between them."""
    for module, names in homes.items():
        if name in names.split():
            value = getattr(importlib.import_module(f"playmat.{module}"), name)
            setattr(sys.modules[package], name, value)
            return value
    raise AttributeError(f"module {package!r} has no attribute {name!r}")
