"""Finds plugins: installed ones, those in the user's folder, and single files.

pluggy's own loader stops at the first plugin that fails to import and hides a name taken twice, so this
one is built on `importlib.metadata`.
"""

from __future__ import annotations

import functools
import hashlib
import os
import sys
import time
import traceback
from collections.abc import Iterable
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType

import attrs

from playmat import limits
from playmat.errors import SetupError
from playmat.loading.declarations import Declaration, RuleSet
from playmat.support import paths

# File times are coarse: a file changed this soon before it was read may change again under the same time.
_SETTLED_NS = 2_000_000_000


@attrs.frozen(eq=False)
class Plugin:
    """One module, with what it declares or the reason why it could not be loaded."""

    name: str
    origin: str
    version: str = ""
    declarations: tuple[Declaration, ...] = ()
    problem: str | None = None
    path: Path | None = None
    shipped: bool = False
    """It comes with playmat, and so gives way to a user's plugin of the same name."""


def discover(files: Iterable[Path] = ()) -> tuple[Plugin, ...]:
    """Every plugin in reach, in an order that does not depend on how it was found."""
    found = {*(Path(path).resolve() for path in paths.user_plugins()), *files}
    installed = [_installed(entry) for entry in paths.entry_points() if not entry.attr]
    return (
        *sorted(installed, key=lambda plugin: (plugin.name, plugin.origin)),
        *map(_single_file, sorted(found)),
    )


@functools.cache
def _installed(entry: EntryPoint) -> Plugin:
    package, version = (entry.dist.name, entry.dist.version) if entry.dist else (entry.module, "")
    plugin = Plugin(entry.name, f"{package} {version}", version, shipped=paths.is_shipped(entry))
    try:
        return attrs.evolve(plugin, declarations=_declared(entry.load()))
    except (Exception, SystemExit) as error:
        return attrs.evolve(plugin, problem=f"plugin {entry.name} ({plugin.origin}) failed to load: {_why(error)}")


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


def _single_file(path: Path) -> Plugin:
    try:
        return _run(path, _read(path))
    except OSError as error:
        return Plugin(path.stem, str(path), path=path, problem=f"cannot read plugin {path}: {error.strerror}")


@functools.lru_cache(maxsize=256)
def _run(path: Path, source: bytes) -> Plugin:
    """Run a file's source once, as `import` would. Python's bytecode cache would miss two edits within one second."""
    digest = hashlib.sha256(source).hexdigest()[:12]
    plugin = Plugin(path.stem, str(path), f"sha256:{digest}", path=path)
    module = ModuleType(f"playmat_file_{hashlib.sha256(bytes(path)).hexdigest()[:8]}_{digest}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        text = source.decode("utf-16") if source[:2] in (b"\xff\xfe", b"\xfe\xff") else source
        exec(compile(text, str(path), "exec", dont_inherit=True), vars(module))
        return attrs.evolve(plugin, declarations=_declared(module))
    except (Exception, SystemExit) as error:
        return attrs.evolve(plugin, problem=f"plugin {path} failed to load: {_why(error, str(path))}")


def _declared(module: ModuleType) -> tuple[Declaration, ...]:
    def is_own(value: Declaration) -> bool:
        return f"{value.home.get('__name__')}.".startswith(f"{module.__name__}.")

    found = tuple(dict.fromkeys(v for v in vars(module).values() if isinstance(v, Declaration) and is_own(v)))
    if not found:
        raise SetupError('it declares nothing; add a line such as variant = playmat.Variant("my-rule")')
    homes = [id(declaration.home) for declaration in found if isinstance(declaration, RuleSet)]
    if len(homes) != len(set(homes)):
        raise SetupError("one module may declare one game or variant, or nobody could tell whose its rules are")
    return found


def _why(error: BaseException, file: str | None = None) -> str:
    if isinstance(error, SetupError):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"line {error.lineno}: SyntaxError: {error.msg}"
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    message = error.args[0] if len(error.args) > 1 and isinstance(error.args[0], str) else error
    return (f"line {lines[-1]}: " if lines else "") + f"{type(error).__name__}: {message}"
