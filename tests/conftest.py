import gc
import os
import signal
import sys
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40 if os.environ.get("CI") else 12,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, which the commands that the tests interrupt would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Windows and macOS always have a display, except over SSH, and no test may open a window on it.
if sys.platform != "linux":
    os.environ["SSH_CONNECTION"] = "the tests"

# At Python's own threshold, looking for garbage takes a fifth of the time in which the tests are collected.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The modules and the tests live to the end, so the garbage collector need not look at them again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads the user's plugin folder or writes to their logs."""
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def require():
    """Skip for want of a display or a compiler, except in CI, where that is a failure."""

    def check(present, what):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")

    return check


@pytest.fixture
def plugin(tmp_path):
    """Writes a single-file plugin, with attrs and playmat imported on line 1, and returns its path."""

    def write(name, source):
        path = tmp_path / f"{name}.py"
        path.write_text("import attrs, playmat\n" + textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write


@pytest.fixture
def cli():
    """Runs `playmat` in this process. Anything but an exit is a traceback, and fails the test."""
    from playmat.cli.main import main

    def run(*arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, env={"DISPLAY": None})

    return run
