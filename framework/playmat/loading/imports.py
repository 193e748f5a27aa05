"""Reads a plugin file, and works out which other plugin files it imports, without running it."""

from __future__ import annotations

import ast
import functools
import importlib.util
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from playmat import limits
from playmat.errors import SetupError


def read_source(path: Path) -> bytes:
    """Raises `OSError`."""
    if path.stat().st_size > limits.PLUGIN_FILE_BYTES or not path.is_file():
        raise OSError(0, f"it must be a Python file of at most {limits.PLUGIN_FILE_BYTES} bytes")
    return path.read_bytes()


def decode_source(data: bytes) -> str:
    """Returns the text of a file in any form of Unicode, or in Windows-1252."""
    if data.startswith(b"{\\rtf"):
        raise SetupError(
            "it was saved as rich text (RTF); save it as plain text (in TextEdit: Format, Make Plain Text)"
        )
    try:
        return data.decode(json.detect_encoding(data))  # It tells UTF-8, 16 and 32 apart, in any text.
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def imported_files(path: Path, data: bytes, loaded_with: Sequence[Path]) -> dict[str, Path]:
    """Returns the plugin files that a file imports, by the names in its import statements."""
    found = {name: _file_for(name, path, loaded_with) for name in _imported_names(data)}
    return {name: file for name, file in found.items() if file}


def _file_for(name: str, importer: Path, loaded_with: Sequence[Path]) -> Path | None:
    """An installed module comes first, then a file beside the importer, and then a file that is loaded with it.

    A one-file game is the exception. Its rules must share its classes, so the loaded file wins over any copy of it.
    """
    loaded = next((file for file in loaded_with if file.stem == name and file != importer), None)
    beside = importer.with_name(f"{name}.py")
    if name in sys.modules or importlib.util.find_spec(name):
        return loaded if loaded and _declares_game(_installed_file(name)) else None
    if not os.path.isfile(beside):
        return loaded
    if loaded and beside.resolve() not in loaded_with and _declares_game(beside):
        return loaded
    return beside.resolve()


def _installed_file(name: str) -> Path | None:
    spec = getattr(sys.modules[name], "__spec__", None) if name in sys.modules else importlib.util.find_spec(name)
    is_single_file = spec and spec.has_location and not spec.submodule_search_locations
    return Path(spec.origin) if spec and spec.origin and is_single_file else None


def _declares_game(path: Path | None) -> bool:
    try:
        data = read_source(path) if path else b""
    except OSError:
        return False
    called = {ast.unparse(node.func) for node in _nodes(data) if isinstance(node, ast.Call)}
    return "playmat" in _imported_names(data) and any(name.rpartition(".")[2] == "Game" for name in called)


@functools.lru_cache(maxsize=256)
def _imported_names(data: bytes) -> list[str]:
    names: set[str] = set()
    for node in _nodes(data):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return sorted(name for name in names if name.isidentifier())


def _nodes(data: bytes) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(decode_source(data))))
    except (SetupError, SyntaxError, ValueError, RecursionError, MemoryError):
        return []  # Running the file will say what is wrong with it.
