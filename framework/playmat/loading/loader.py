"""Finds plugins: installed ones, those in the user's folder, and single files.

pluggy's own loader stops at the first plugin that fails to import and hides a name taken twice, so this
one is built on `importlib.metadata`.
"""

from __future__ import annotations

import copyreg
import functools
import importlib
import os
import pickle
import traceback
from collections.abc import Iterable
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType
from typing import Any

import attrs

from playmat.errors import SetupError
from playmat.loading.declarations import Adviser, Bot, Declaration, Game, Renderer, RuleSet, Variant
from playmat.loading.files import Source
from playmat.support import paths

_shipped: set[Declaration] = set()
_files: dict[str, Plugin] = {}
"""By the name of the module, so that a file that fails is not run again."""


@attrs.frozen(eq=False)
class Plugin:
    """One module, with what it declares or the reason why it could not be loaded."""

    name: str
    origin: str
    version: str = ""
    declarations: tuple[Declaration, ...] = ()
    problem: str | None = None
    path: Path | None = None
    helpers: tuple[Path, ...] = ()
    """The files beside it that it imports."""


def discover(files: Iterable[Path] = ()) -> tuple[Plugin, ...]:
    """Every plugin in reach, in an order that does not depend on how it was found."""
    found = {*(Path(path).resolve() for path in paths.user_plugins()), *files}
    single = list(map(_single_file, sorted(found)))
    helpers = {helper for plugin in single for helper in plugin.helpers}
    return (
        *_all_installed(paths.blocked()),
        *(plugin for plugin in single if plugin.declarations or plugin.path not in helpers),
    )


@functools.lru_cache(maxsize=1)
def _all_installed(blocked: tuple[str, ...]) -> list[Plugin]:
    installed = [_installed(entry) for entry in paths.entry_points(blocked) if not entry.attr]
    return sorted(installed, key=lambda plugin: (plugin.name, plugin.origin))


@functools.cache
def _installed(entry: EntryPoint) -> Plugin:
    package, version = paths.package_of(entry)
    plugin = Plugin(entry.name, f"{package} {version}", version)
    try:
        declarations = _declared(entry.load())
    except (Exception, SystemExit) as error:
        return attrs.evolve(plugin, problem=f"plugin {entry.name} ({plugin.origin}) failed to load: {_why(error)}")
    _shipped.update(declarations if paths.is_shipped(entry) else ())
    return attrs.evolve(plugin, declarations=declarations)


def is_shipped(declaration: Declaration) -> bool:
    """Whether it comes with playmat."""
    return declaration in _shipped


def _single_file(path: Path) -> Plugin:
    try:
        source = Source(path)
    except OSError as error:
        problem = f"cannot read plugin {error.filename or path}: {error.strerror}"
        if isinstance(error, FileNotFoundError) and os.path.isfile(f"{path}.txt"):
            problem += (
                f"; there is a {path.name}.txt, so take the .txt off its name (your computer may hide that ending)"
            )
        return Plugin(path.stem, str(path), path=path, problem=problem)
    if source.module_name not in _files:
        plugin = Plugin(path.stem, str(path), f"sha256:{source.digest}", path=path, helpers=source.helpers)
        try:
            plugin = attrs.evolve(plugin, declarations=_declared(source.run()))
        except (Exception, SystemExit) as error:
            plugin = attrs.evolve(plugin, problem=f"plugin {path} failed to load: {_why(error, path, source.helpers)}")
        _files[source.module_name] = plugin
    return _files[source.module_name]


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


def _why(error: BaseException, file: Path | None = None, helpers: Iterable[Path] = ()) -> str:
    if isinstance(error, SetupError):
        return str(error)
    names = {str(file): "", **{str(helper): f"{helper.name}, " for helper in helpers}}
    if isinstance(error, SyntaxError):
        return f"{names.get(error.filename or '', '')}line {error.lineno}: SyntaxError: {error.msg}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in names]
    place = f"{names[frames[-1].filename]}line {frames[-1].lineno}: " if frames else ""
    message = error.args[0] if len(error.args) > 1 and isinstance(error.args[0], str) else error
    return f"{place}{type(error).__name__}: {message}"


def _by_name(declaration: Declaration) -> tuple[Any, ...]:
    """A declaration is copied and pickled as a function is: by its module and its name there."""
    for name, value in declaration.home.items():
        if value is declaration:
            return _declared_as, (declaration.home["__name__"], name)
    raise pickle.PicklingError(f"{declaration.name!r} is not declared at the top level of a module")


def _declared_as(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


for _kind in (Adviser, Bot, Game, Renderer, Variant):
    copyreg.pickle(_kind, _by_name)
