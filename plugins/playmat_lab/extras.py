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
            f'run: pip install ".[{extra}]" (or pipx install --force, or uv tool install, if you used one of those)'
        ) from None
