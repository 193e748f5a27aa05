"""A trial with its single-file plugins, packed for a machine that has no copy of them."""

from __future__ import annotations

import functools
import importlib.metadata
import tempfile
import threading
from collections import defaultdict
from pathlib import Path

import attrs

from playmat import Contest, Setup, SetupError
from playmat_lab.trial import Batch, Trial

Folder = tuple[tuple[str, bytes], ...]
"""Files by name. Those of one folder stay together, since a plugin may import a file beside it."""
_unpacking = threading.Lock()


@attrs.frozen
class Bundle:
    trial: Trial
    folders: tuple[Folder, ...]
    rules: str
    """The sender's rule sets and version, in words. A worker refuses the bundle if its own would differ."""

    @staticmethod
    def of(trial: Trial) -> Bundle:
        folders = defaultdict(list)
        for path in map(Path, trial.setups[0].plugin_files()):
            folders[path.parent].append((path.name, path.read_bytes()))
        return Bundle(trial, tuple(map(tuple, folders.values())), _rules_of(trial))

    def play(self, numbers: range) -> Batch:
        with _unpacking:
            trial = self._unpacked()
        return trial.play(numbers)

    def _unpacked(self) -> Trial:
        # A file that the worker already has in its own plugin folder is left out, or its name would be taken twice.
        without_plugins = attrs.evolve(self.trial.setups[0], plugins=())
        own_sources = {Path(path).read_bytes() for path in without_plugins.plugin_files()}
        paths = []
        for folder in self.folders:
            paths += [_write_folder(folder) / name for name, source in folder if source not in own_sources]
        in_memory = [plugin for plugin in self.trial.setups[0].plugins if not isinstance(plugin, str)]
        setups = [attrs.evolve(setup, plugins=[*paths, *in_memory]) for setup in self.trial.setups]
        trial = attrs.evolve(self.trial, setups=tuple(setups))
        rules = _rules_of(trial)
        if rules != self.rules:
            raise SetupError(f"it would play {rules} in place of {self.rules}")
        return trial


def _rules_of(trial: Trial) -> str:
    names = dict.fromkeys(map(_names_in, trial.setups))
    return f"{', '.join(names)} on playmat {importlib.metadata.version('playmat')}"


def _names_in(setup: Setup) -> str:
    summary = Contest(setup).summary()
    sentences = [f'"{sentence}"' for sentence in summary.get("house_rules", ())]
    return "+".join([summary["game"], *summary["variants"], *sentences])


@functools.cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    """Returns a folder that is deleted when the worker exits."""
    return tempfile.TemporaryDirectory(prefix="playmat-")


@functools.cache
def _write_folder(folder: Folder) -> Path:
    path = Path(tempfile.mkdtemp(dir=_temporary_folder().name))
    for name, source in folder:
        (path / name).write_bytes(source)
    return path
