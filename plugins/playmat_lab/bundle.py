"""A trial with its single-file plugins, packed for a machine that has no copy of them."""

from __future__ import annotations

import functools
import importlib.metadata
import tempfile
import threading
from collections import defaultdict
from pathlib import Path

import attrs

from playmat import SetupError
from playmat_lab.trial import Batch, Trial

Folder = tuple[tuple[str, bytes], ...]
"""Files by name. Those of one folder stay together, since a plugin may import a file beside it."""
_unpacking = threading.Lock()


@attrs.frozen
class Bundle:
    trial: Trial
    folders: tuple[Folder, ...]
    rules: str
    """What the sender plays by. A worker whose own plugins or version would change that must refuse."""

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
        # A file that the worker has in its own plugin folder would otherwise take its name twice.
        own = {Path(path).read_bytes() for path in attrs.evolve(self.trial.setups[0], plugins=()).plugin_files()}
        paths = [_written(folder) / name for folder in self.folders for name, source in folder if source not in own]
        setups = [attrs.evolve(setup, plugins=paths) for setup in self.trial.setups]
        trial = attrs.evolve(self.trial, setups=tuple(setups))
        if (rules := _rules_of(trial)) != self.rules:
            raise SetupError(f"it would play {rules} in place of {self.rules}")
        return trial


def _rules_of(trial: Trial) -> str:
    every = [setup.rules() for setup in trial.setups]
    names = dict.fromkeys("+".join(one.name for one in (rules.game, *rules.variants)) for rules in every)
    return f"{', '.join(names)} on playmat {importlib.metadata.version('playmat')}"


@functools.cache
def _temporary() -> tempfile.TemporaryDirectory[str]:
    """A folder that goes when the worker does."""
    return tempfile.TemporaryDirectory(prefix="playmat-")


@functools.cache
def _written(folder: Folder) -> Path:
    path = Path(tempfile.mkdtemp(dir=_temporary().name))
    for name, source in folder:
        (path / name).write_bytes(source)
    return path
