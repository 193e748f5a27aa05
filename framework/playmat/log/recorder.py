"""Keeps a log of each contest, and resumes a contest from its log."""

from __future__ import annotations

import itertools
import logging
import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from pathlib import Path

from playmat.config.values import read_plugins
from playmat.errors import SetupError
from playmat.loading.registry import PluginArgument
from playmat.log.entries import entry_of, header_of
from playmat.log.format import read_log
from playmat.log.playback import Playback, setup_of
from playmat.log.spelling import why_unloggable
from playmat.log.writer import LogWriter
from playmat.model.series import GameRecord
from playmat.play.contest import Contest, runner_of
from playmat.play.runner import Applied, Runner
from playmat.support import paths

Warn = Callable[[str], None]


class Recorder:
    """Logs to `path`, or with `None` to the user's log folder whenever a person plays.

    Trouble with the disk is passed to `warn`, and play goes on.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None, *, warn: Warn | None = None) -> None:
        self._wanted_path = None if path is None else Path(path)
        self._warn = warn or logging.getLogger("playmat").warning
        self._writer: LogWriter | None = None
        self._runner: Runner | None = None
        self._is_unloggable = False
        self._numbers = itertools.count(1)
        """Counts the files at `path`, so that a new one does not try the names of all those before it."""

    @staticmethod
    def folder() -> Path:
        """The user's log folder."""
        return paths.log_folder()

    @property
    def path(self) -> Path | None:
        """The file that holds the latest contest, if all of it could be written."""
        return self._writer.path if self._writer and self._writer.is_complete else None

    def record(self, contest: Contest) -> None:
        """Logs a contest from its start, and stops logging the last. If the file exists, a numbered one is made."""
        runner = runner_of(contest)
        if runner is self._runner:
            return
        if runner.begun:
            raise SetupError("a contest can be logged only from its start")
        self.close()
        self._writer, self._is_unloggable = None, False
        if self._wanted_path or not all(player.bot for player in contest.setup.players):
            if why := why_unloggable(runner.engine, contest.setup.options):
                self._is_unloggable = True
                self._warn(f"this match cannot be logged, and is played without a log: {why}")
            else:
                self._follow(runner)

    def resume(self, path: str | os.PathLike[str], plugins: Iterable[PluginArgument] = ()) -> Contest:
        """Returns the contest of a log, and adds to that log from now on.

        `plugins` are the files that it needs, and any game, variant or bot of it that was built in memory.
        """
        steps = self.resume_in_steps(path, plugins)
        while True:
            try:
                next(steps)
            except StopIteration as done:
                contest: Contest = done.value
                return contest

    def resume_in_steps(
        self, path: str | os.PathLike[str], plugins: Iterable[PluginArgument] = ()
    ) -> Generator[None, None, Contest]:
        """Does what `resume` does, and yields after each input so that a long log holds nothing else up."""
        writer = LogWriter(Path(path), self._warn)
        try:
            writer.reopen()
            log = read_log(writer.path)
            if log.torn_line:
                self._warn(log.tear)
            playback = Playback(log, setup_of(log, read_plugins(plugins), bots=True))
            while playback.upcoming:
                playback.step()
                yield
            writer.append_to(log)
        except BaseException:
            writer.close()
            raise
        self.close()
        for entry in playback.unlogged:
            writer.write(entry)
        self._writer, self._is_unloggable = writer, False
        self._follow(runner_of(playback.contest))
        return playback.contest

    def catch_up(self) -> bool:
        """Writes what the disk refused earlier. Returns whether everything that should be in the log is there."""
        if self._writer is None:
            return not self._is_unloggable
        self._writer.catch_up()
        return self._writer.is_complete

    def close(self) -> None:
        if self._runner:
            self._runner.record = None
            self._runner = None
        if self._writer:
            self._writer.close()

    def _follow(self, runner: Runner) -> None:
        def write(news: Applied | GameRecord) -> None:
            self._writer = self._writer or self._create(runner)
            self._writer.write(entry_of(runner, news))

        self._runner = runner
        runner.record = write

    def _create(self, runner: Runner) -> LogWriter:
        if self._wanted_path:
            candidates = _numbered(self._wanted_path, self._numbers)
        else:
            name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{runner.rules.game.name}.jsonl"
            candidates = _numbered(paths.log_folder() / name, itertools.count(1))
        writer = LogWriter(next(candidates), self._warn)
        writer.create(header_of(runner), candidates)
        return writer


def _numbered(path: Path, numbers: Iterator[int]) -> Iterator[Path]:
    for number in numbers:
        yield path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def latest_log(warn: Warn, *, unfinished: bool, among: int | None = None) -> Path:
    """Returns the newest readable log in the user's folder, or with `unfinished` the newest that can be resumed.

    `among` limits the search to that many of the newest.
    """
    folder = paths.log_folder()
    logs = [path for path in folder.glob("*.jsonl") if path.is_file()]
    logs.sort(key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)
    for path in logs[:among]:
        try:
            is_finished = read_log(path).finished
        except SetupError as error:
            warn(str(error))
            continue
        if not (unfinished and is_finished):
            return path
    wanted = "unfinished match" if unfinished else "match"
    raise SetupError(f"there is no {wanted} in {folder}; name a log if it is elsewhere")
