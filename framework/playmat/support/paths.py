"""Where things are on the user's machine: folders and installed entry points."""

from __future__ import annotations

import functools
import importlib.metadata
import os
from pathlib import Path

GROUP = "playmat"


def plugin_folder() -> Path:
    return Path(_plugin_folder())


def log_folder() -> Path:
    return Path(_home("data"), "logs")


def user_plugins() -> list[str]:
    """Returns the paths of the plugin files in the user's folder, without the blocked ones."""
    folder = _plugin_folder()
    if not os.access(folder, os.R_OK):
        return []
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    wanted = [name for name in names if name.endswith(".py") and not name.startswith(("_", ".", "test_"))]
    blocked_names = blocked()
    return [os.path.join(folder, name) for name in wanted if not _is_blocked(name.removesuffix(".py"), blocked_names)]


def blocked() -> tuple[str, ...]:
    """Returns the names of the plugins that must not load."""
    return tuple(os.environ.get("PLAYMAT_BLOCK", "").replace(",", " ").split())


def entry_points(without: tuple[str, ...]) -> list[importlib.metadata.EntryPoint]:
    return [entry for entry in _installed() if not _is_blocked(entry.name, without)]


def is_shipped(entry: importlib.metadata.EntryPoint) -> bool:
    return package_of(entry)[0] == "playmat" and entry.dist is not None


def package_of(entry: importlib.metadata.EntryPoint) -> tuple[str, str]:
    """Returns the name and version of the package that has this entry point."""
    return _name_and_version(entry.dist) if entry.dist else (entry.module, "")


@functools.cache
def _name_and_version(package: importlib.metadata.Distribution) -> tuple[str, str]:
    """This is cached because each use of `metadata` parses it again, with the whole README in it."""
    metadata = package.metadata
    return metadata["Name"], metadata["Version"]


@functools.cache
def _installed() -> tuple[importlib.metadata.EntryPoint, ...]:
    return tuple(importlib.metadata.entry_points(group=GROUP))


def _is_blocked(name: str, blocked_names: tuple[str, ...]) -> bool:
    return "*" in blocked_names or name in blocked_names


def _plugin_folder() -> str:
    return f"{_home('config')}{os.sep}plugins"


def _home(kind: str) -> str:
    return os.environ.get("PLAYMAT_HOME") or _user_folder(kind)


@functools.cache
def _user_folder(kind: str) -> str:
    import platformdirs  # This is imported late because `playmat --help` needs this module but no folder.

    find = platformdirs.user_config_dir if kind == "config" else platformdirs.user_data_dir
    return find("playmat", appauthor=False)
