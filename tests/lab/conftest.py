import json
import textwrap

import pytest
from click.testing import CliRunner

from playmat.cli.main import main
from playmat_lab import batches


class InThisProcess:
    """A worker that plays in the test's own process, since starting one costs more than most tests' games."""

    size = 1

    def __init__(self, trial, size):
        self._trial = trial
        self._waiting = []

    def start(self, numbers):
        self._waiting.append(numbers)

    def collect(self, seconds):
        return [self._trial.play(self._waiting.pop(0))]

    def close(self):
        pass


@pytest.fixture
def no_processes(monkeypatch):
    monkeypatch.setattr(batches, "Processes", InThisProcess)


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command line in an empty folder. The first string is split at spaces, and later ones are not."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def run(line, *more, code=0, color=False):
        result = CliRunner().invoke(main, [*line.split(), *map(str, more)], catch_exceptions=False, color=color)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def report(cli):
    return lambda line, *more: json.loads(cli(line, *more, "--json").stdout)


@pytest.fixture
def rule(tmp_path):
    """Writes a variant for any game, and returns the flags that turn it on."""

    def write(name, body):
        path = tmp_path / f"{name}.py"
        head = f"import os, pathlib, attrs, playmat\nvariant = playmat.Variant({name!r})\n"
        path.write_text(head + textwrap.dedent(body))
        return ["--plugin", str(path), "--variant", name]

    return write


@pytest.fixture
def fatal(rule, tmp_path):
    """A rule that changes nothing. Once `armed` exists, it ends one worker without warning in mid-game."""
    armed = tmp_path / "armed"
    flags = rule(
        "fatal",
        f"""
        seen = []

        @playmat.rule
        def after_action(step):
            seen.append(1)
            if len(seen) % 200 == 0:
                try:
                    os.rename({str(armed)!r}, {str(tmp_path / "fired")!r})
                except OSError:
                    return
                pathlib.Path({str(tmp_path / "fired")!r}).write_text(__file__)
                os._exit(9)
        """,
    )
    return flags, armed, tmp_path / "fired"


TOSS = """
import attrs, playmat

@attrs.frozen
class Options:
    first: float = 0.5
    ties: float = 0.0
    teams: bool = False
    reason: str = "toss"

@attrs.frozen
class Toss(playmat.Action):
    def apply(self, step, options):
        winner = 0 if step.random.random() < options.first else step.random.randint(1, step.seats - 1)
        step.end(range(step.seats) if step.random.random() < options.ties else [winner], options.reason)

game = playmat.Game("toss", players=[2, 3, 4], options=Options, actions=[Toss])

@playmat.rule
def set_up():
    return ()

@playmat.rule
def sides(options, result):
    return [(0, 2), (1, 3)] if options.teams else result
"""


@pytest.fixture
def toss(tmp_path):
    """The file of a game of one action, whose options say how often the first seat wins and how often all tie."""
    path = tmp_path / "toss.py"
    path.write_text(TOSS)
    return str(path)
