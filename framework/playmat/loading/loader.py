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
from collections.abc import Iterable, Sequence
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType
from typing import Any

import attrs

from playmat.errors import SetupError
from playmat.loading.declarations import Adviser, Bot, Declaration, Game, Renderer, RuleSet, Variant
from playmat.loading.files import Source
from playmat.loading.phrases import Phrases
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
    """The other plugin files that it imports."""


def discover(files: Iterable[Path] = ()) -> tuple[Plugin, ...]:
    """Returns the installed plugins, those in the user's folder and `files`, always in the same order."""
    in_user_folder = (Path(path).resolve() for path in paths.user_plugins())
    every_file = sorted({*in_user_folder, *files})
    from_files = [_load_file(path, every_file) for path in every_file]
    helpers = {helper for plugin in from_files for helper in plugin.helpers}
    # A file that declares nothing is no mistake if another file imports it.
    from_files = [plugin for plugin in from_files if plugin.declarations or plugin.path not in helpers]
    return (*_all_installed(paths.blocked()), *from_files)


def is_shipped(declaration: Declaration) -> bool:
    """Whether it comes with playmat."""
    return _shipped.issuperset(declaration.sources)


@functools.lru_cache(maxsize=1)
def _all_installed(blocked: tuple[str, ...]) -> list[Plugin]:
    # An entry point that names an attribute is a command, not a plugin.
    installed = [_load_installed(entry) for entry in paths.entry_points(blocked) if not entry.attr]
    return sorted(installed, key=lambda plugin: (plugin.name, plugin.origin))


@functools.cache
def _load_installed(entry: EntryPoint) -> Plugin:
    package, version = paths.package_of(entry)
    plugin = Plugin(entry.name, f"{package} {version}", version)
    try:
        declarations = _declarations_in(entry.load())
    except (Exception, SystemExit) as error:
        return attrs.evolve(plugin, problem=f"plugin {entry.name} ({plugin.origin}) failed to load: {_why(error)}")
    if paths.is_shipped(entry):
        _shipped.update(declarations, _brought_by(declarations))
    return attrs.evolve(plugin, declarations=declarations)


def _load_file(path: Path, loaded_with: Sequence[Path]) -> Plugin:
    try:
        source = Source(path, loaded_with)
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
            plugin = attrs.evolve(plugin, declarations=_declarations_in(source.run()))
        except (Exception, SystemExit) as error:
            plugin = attrs.evolve(plugin, problem=f"plugin {path} failed to load: {_why(error, path, source.helpers)}")
        _files[source.module_name] = plugin
    return _files[source.module_name]


def _declarations_in(module: ModuleType) -> tuple[Declaration, ...]:
    """Returns what the module or its submodules declare, leaving out what it merely imports."""

    def is_own(declaration: Declaration) -> bool:
        return f"{declaration.home.get('__name__')}.".startswith(f"{module.__name__}.")

    own = (value for value in vars(module).values() if isinstance(value, Declaration) and is_own(value))
    declared = tuple(dict.fromkeys(own))
    # A variant that a phrase brings is part of that phrase, and is not offered by itself.
    declarations = tuple(found for found in declared if found not in _brought_by(declared))
    if not declarations:
        raise SetupError('it declares nothing; add a line such as variant = playmat.Variant("my-rule")')
    homes = [id(found.home) for found in declarations if isinstance(found, RuleSet) and found.rules is None]
    if len(homes) != len(set(homes)):
        raise SetupError(
            "only one game or variant can own the rules of a module; give each of the others its own with rules=[...]"
        )
    return declarations


def _brought_by(declarations: Iterable[Declaration]) -> list[Variant]:
    phrases = [phrase for found in declarations if isinstance(found, Phrases) for phrase in found.phrases]
    return [variant for phrase in phrases for variant in phrase.brings]


def _why(error: BaseException, file: Path | None = None, helpers: Iterable[Path] = ()) -> str:
    """Says why a plugin did not load, with the line of its file or of a helper."""
    if isinstance(error, SetupError):
        return str(error)
    prefixes = {str(file): "", **{str(helper): f"{helper.name}, " for helper in helpers}}
    if isinstance(error, SyntaxError):
        return f"{prefixes.get(error.filename or '', '')}line {error.lineno}: SyntaxError: {error.msg}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in prefixes]
    place = f"{prefixes[frames[-1].filename]}line {frames[-1].lineno}: " if frames else ""
    # The validators of attrs add further arguments after their message.
    message = error.args[0] if len(error.args) > 1 and isinstance(error.args[0], str) else error
    return f"{place}{type(error).__name__}: {message}"


def _reduce(declaration: Declaration) -> tuple[Any, ...]:
    """Pickles a declaration as a function is, by its module and its name there, or else by its fields."""
    for name, value in declaration.home.items():
        if value is declaration:
            return _declared_as, (declaration.home["__name__"], name)
    if isinstance(declaration, RuleSet) and declaration.rules is None:
        raise pickle.PicklingError(f"{declaration.name!r} is not declared at the top level of a module")
    fields = attrs.asdict(declaration, recurse=False, filter=lambda field, value: field.init)
    return functools.partial(type(declaration), **fields), ()


def _declared_as(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


for _kind in (Adviser, Bot, Game, Phrases, Renderer, Variant):
    copyreg.pickle(_kind, _reduce)
