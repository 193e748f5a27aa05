"""Imports the libraries that playmat installs only on request."""

import importlib
from types import ModuleType

from playmat import SetupError


def need(module: str, purpose: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise SetupError(
            f"{purpose} needs the extra {extra} ({error}); in a clone of playmat, "
            f'install it again with that extra, as in: pip install ".[{extra}]"'
        ) from None
