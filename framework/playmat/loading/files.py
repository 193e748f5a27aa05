"""Runs a plugin's file as a module, with the other plugin files that it imports.

A module's name holds its path and a digest of its sources. So two folders may each have a `helpers.py`, an edit
makes a new module, and another process can import the name that it finds in a pickle.
"""

from __future__ import annotations

import builtins
import hashlib
import importlib.machinery
import os
import sys
import time
import urllib.parse
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from playmat.errors import SetupError
from playmat.loading.imports import decode_source, imported_files, read_source

__path__: list[str] = []  # Makes this module a package, so that the plugins' modules can be imported from it.

# File times are coarse: a file changed this soon before it was read may change again under the same time.
_SETTLED_NS = 2_000_000_000


class Source:
    """A plugin file as it is now. It may import the files that it is `loaded_with`. Raises `OSError`."""

    def __init__(self, path: Path, loaded_with: Sequence[Path] = ()) -> None:
        self.path = path
        self._data = {path: read_source(path)}
        self._imports: dict[Path, dict[str, Path]] = {}
        unread = [path]
        while unread:
            importer = unread.pop()
            self._imports[importer] = imported_files(importer, self._data[importer], loaded_with)
            for helper in self._imports[importer].values():
                if helper not in self._data:
                    self._data[helper] = read_source(helper)
                    unread.append(helper)
        self.helpers = tuple(self._data)[1:]
        """The files that it imports, directly or not."""
        self.digest = hashlib.sha256(b"\0".join(self._data.values())).hexdigest()[:12]
        self._borrowed = [helper for helper in self.helpers if helper in loaded_with]
        """The helpers that are plugins too. Another process must be told, or it might import a copy of one."""
        self.module_name = f"{__name__}.{'+'.join(map(_quoted, [path, *self._borrowed]))}@{self.digest}"

    def run(self) -> ModuleType:
        """Runs it once, as `import` would. Python's bytecode cache would miss two edits within one second."""
        if self.module_name not in sys.modules:
            module = sys.modules[self.module_name] = ModuleType(self.module_name)
            module.__file__, module.__package__ = str(self.path), ""
            if self.helpers:
                vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            try:
                text = decode_source(self._data[self.path])
                exec(compile(text, str(self.path), "exec", dont_inherit=True), vars(module))
            except BaseException:
                del sys.modules[self.module_name]
                raise
        return sys.modules[self.module_name]

    def _import(self, name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        if helper := self._imports[self.path].get(name):
            return Source(helper, self._borrowed).run()
        return builtins.__import__(name, *arguments, **keywords)


def stamp(path: str) -> object:
    """Returns something that is quick to get, and that changes whenever the file does."""
    if path.startswith("~"):
        path = os.path.expanduser(path)
    try:
        status = os.stat(path)
        if time.time_ns() - status.st_mtime_ns < _SETTLED_NS:
            return os.path.abspath(path), read_source(Path(path))
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_ctime_ns, status.st_mtime_ns, status.st_size


def _quoted(path: Path) -> str:
    """Spells a path with none of the characters that divide a module's name."""
    return urllib.parse.quote(os.fsencode(path)).replace(".", "%2E")


def _unquoted(text: str) -> Path:
    return Path(os.fsdecode(urllib.parse.unquote_to_bytes(text)))


class _Importer:
    """Imports a module by the name that it had in another process. As with any pickle, the file may have changed."""

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        is_ours = name.startswith(f"{__name__}.")
        return importlib.machinery.ModuleSpec(name, self) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, stand_in: ModuleType) -> None:
        name = stand_in.__name__
        quoted_paths = name.removeprefix(f"{__name__}.").rpartition("@")[0]
        path, *borrowed = map(_unquoted, quoted_paths.split("+"))
        del sys.modules[name]
        try:
            sys.modules[name] = Source(path, borrowed).run()
        except OSError as error:
            raise SetupError(f"cannot read plugin {path}: {error.strerror}") from None


sys.meta_path.append(_Importer())
