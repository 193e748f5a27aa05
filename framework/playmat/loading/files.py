"""Runs a plugin's file as a module, with the files beside it that it imports.

A module's name holds its path and a digest of its sources. Two folders may so each have a `helpers.py`, an edit
makes a new module, and another process can import the name that it finds in a pickle.
"""

from __future__ import annotations

import ast
import builtins
import functools
import hashlib
import importlib.machinery
import importlib.util
import io
import os
import sys
import time
import tokenize
import urllib.parse
from pathlib import Path
from types import ModuleType
from typing import Any

from playmat import limits
from playmat.errors import SetupError

__path__: list[str] = []

# File times are coarse: a file changed this soon before it was read may change again under the same time.
_SETTLED_NS = 2_000_000_000


class Source:
    """A file as it is now. Raises `OSError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._data = {path: _read(path)}
        pending = [path]
        while pending:
            for helper in _beside(pending[-1], self._data[pending.pop()]).values():
                if helper not in self._data:
                    self._data[helper] = _read(helper)
                    pending.append(helper)
        self.helpers = tuple(self._data)[1:]
        """The files beside it that it imports, directly or not."""
        self.digest = hashlib.sha256(b"\0".join(self._data.values())).hexdigest()[:12]
        quoted = urllib.parse.quote(os.fsencode(path)).replace(".", "%2E")
        self.module_name = f"{__name__}.{quoted}@{self.digest}"

    def run(self) -> ModuleType:
        """Once, as `import` would. Python's bytecode cache would miss two edits within one second."""
        if self.module_name not in sys.modules:
            module = sys.modules[self.module_name] = ModuleType(self.module_name)
            module.__file__, module.__package__ = str(self.path), ""
            if helpers := _beside(self.path, self._data[self.path]):
                vars(module)["__builtins__"] = vars(builtins) | {"__import__": functools.partial(_import, helpers)}
            try:
                exec(compile(_decoded(self._data[self.path]), str(self.path), "exec", dont_inherit=True), vars(module))
            except BaseException:
                del sys.modules[self.module_name]
                raise
        return sys.modules[self.module_name]


def stamp(path: str) -> object:
    """Something quick to get that changes whenever the file does."""
    try:
        status = os.stat(path := os.path.expanduser(path) if path[:1] == "~" else path)
        if time.time_ns() - status.st_mtime_ns < _SETTLED_NS:
            return os.path.abspath(path), _read(Path(path))
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_ctime_ns, status.st_mtime_ns, status.st_size


def _read(path: Path) -> bytes:
    if path.stat().st_size > limits.PLUGIN_FILE_BYTES or not path.is_file():
        raise OSError(0, f"it must be a Python file of at most {limits.PLUGIN_FILE_BYTES} bytes")
    return path.read_bytes()


def _decoded(data: bytes) -> str:
    """As Python would read it, or else as an editor on Windows may have saved it."""
    if data.startswith(b"{\\rtf"):
        raise SetupError(
            "it was saved as rich text (RTF); save it as plain text (in TextEdit: Format, Make Plain Text)"
        )
    try:
        is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
        return data.decode("utf-16" if is_wide else tokenize.detect_encoding(io.BytesIO(data).readline)[0])
    except (UnicodeDecodeError, SyntaxError):
        if b"\0" in data:
            raise SetupError("it is not text; save it as UTF-8") from None
        return data.decode("cp1252", "replace")


def _beside(path: Path, data: bytes) -> dict[str, Path]:
    """The files in its folder that a file imports, by name. They hide no installed module."""
    files = {name: path.with_name(f"{name}.py") for name in _imported(data) if not _is_installed(name)}
    return {name: file.resolve() for name, file in files.items() if os.path.isfile(file)}


def _is_installed(name: str) -> bool:
    """A module that Python finds by itself is left to it, so that a test beside the file shares that module."""
    return name in sys.modules or importlib.util.find_spec(name) is not None


@functools.lru_cache(maxsize=256)
def _imported(data: bytes) -> list[str]:
    try:
        nodes = list(ast.walk(ast.parse(_decoded(data))))
    except (SetupError, SyntaxError, ValueError, RecursionError, MemoryError):
        return []  # Running it will say what is wrong.
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    return sorted(name for name in names if name.isidentifier())


def _import(helpers: dict[str, Path], name: str, *arguments: Any, **keywords: Any) -> ModuleType:
    return Source(helpers[name]).run() if name in helpers else builtins.__import__(name, *arguments, **keywords)


class _Importer:
    """Imports a module by the name that it had in another process. As with any pickle, the file may have changed."""

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        is_ours = name.startswith(f"{__name__}.")
        return importlib.machinery.ModuleSpec(name, self) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        name = stand_in.__name__
        path = Path(os.fsdecode(urllib.parse.unquote_to_bytes(name.rpartition(".")[2].rpartition("@")[0])))
        del sys.modules[name]
        try:
            sys.modules[name] = Source(path).run()
        except OSError as error:
            raise SetupError(f"cannot read plugin {path}: {error.strerror}") from None


sys.meta_path.append(_Importer())
