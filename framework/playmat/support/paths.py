"""Where things are on the user's machine: folders and installed entry points."""

from __future__ import annotations

import functools
import importlib.metadata
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

GROUP = "playmat"


def plugin_folder() -> Path:
    return Path(_plugin_folder())


def log_folder() -> Path:
    return Path(_home("data"), "logs")


def user_plugins() -> list[str]:
    folder = _plugin_folder()
    if not os.access(folder, os.R_OK):
        return []
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    wanted = [name for name in names if name.endswith(".py") and not name.startswith(("_", ".", "test_"))]
    return [os.path.join(folder, name) for name in _unblocked(wanted, lambda name: name.removesuffix(".py"), blocked())]


def blocked() -> tuple[str, ...]:
    """The names of the plugins that must not load."""
    return tuple(os.environ.get("PLAYMAT_BLOCK", "").replace(",", " ").split())


def entry_points(without: tuple[str, ...]) -> list[importlib.metadata.EntryPoint]:
    return _unblocked(_installed(), lambda entry: entry.name, without)


def is_shipped(entry: importlib.metadata.EntryPoint) -> bool:
    return package_of(entry)[0] == "playmat" and entry.dist is not None


def package_of(entry: importlib.metadata.EntryPoint) -> tuple[str, str]:
    """The name and version of the package that has this entry point."""
    return _name_and_version(entry.dist) if entry.dist else (entry.module, "")


@functools.cache
def _name_and_version(package: importlib.metadata.Distribution) -> tuple[str, str]:
    """Each look at `metadata` parses it again, with the whole README in it."""
    metadata = package.metadata
    return metadata["Name"], metadata["Version"]


@functools.cache
def _installed() -> tuple[importlib.metadata.EntryPoint, ...]:
    return tuple(importlib.metadata.entry_points(group=GROUP))


def _unblocked(plugins: Iterable[T], name_of: Callable[[T], str], without: tuple[str, ...]) -> list[T]:
    return [] if "*" in without else [plugin for plugin in plugins if name_of(plugin) not in without]


def _plugin_folder() -> str:
    return f"{_home('config')}{os.sep}plugins"


def _home(kind: str) -> str:
    return os.environ.get("PLAYMAT_HOME") or _user_folder(kind)


@functools.cache
def _user_folder(kind: str) -> str:
    import platformdirs  # `playmat --help` needs this module, but not the folders

    find = platformdirs.user_config_dir if kind == "config" else platformdirs.user_data_dir
    return find("playmat", appauthor=False)
