import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from playmat_lab import dask_cluster

pytestmark = pytest.mark.slow

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(autouse=True)
def distributed():
    """It is slow to import, so that is left until a test here runs."""
    return pytest.importorskip("distributed")


@pytest.fixture
def dask(tmp_path):
    """Starts `dask` commands that share neither the folder nor the plugins of the test."""
    away = tmp_path / "away"
    away.mkdir()
    environment = os.environ | {"PLAYMAT_HOME": str(away), "DASK_TEMPORARY_DIRECTORY": str(away), "TMPDIR": str(away)}
    with contextlib.ExitStack() as stack:

        def start(*words):
            command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
            process = stack.enter_context(
                subprocess.Popen(command, cwd=away, env=environment, stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        yield start


def address_of(scheduler, file):
    while scheduler.poll() is None:
        with contextlib.suppress(OSError, ValueError):
            return json.loads(file.read_text())["address"]
        time.sleep(0.05)
    raise AssertionError("the scheduler did not start")


def test_a_real_cluster_gives_the_same_results_though_a_worker_dies(
    cli, report, dask, distributed, fatal, home, tmp_path, monkeypatch
):
    file = tmp_path / "scheduler.json"
    address = address_of(dask("scheduler", "--port", "0", "--scheduler-file", str(file)), file)
    with monkeypatch.context() as patch:
        patch.setattr(dask_cluster, "_FIRST_WORKER_SECONDS", 0.1)
        assert "has no workers" in cli("simulate blink --scheduler", address, code=2).stderr
    workers = [dask("worker", address, "--no-nanny", "--nthreads", threads) for threads in "12"]

    flags, armed, fired = fatal
    (home / "plugins").mkdir(parents=True)
    (home / "plugins" / "big.py").write_text(
        "import playmat\nvariant = playmat.Variant('big')\n@playmat.rule\ndef hand_size():\n    return 4"
    )
    line = "simulate blink --variant big --games 40 --seed 3"
    here = report(f"{line} --workers 1 --csv here.csv", *flags)
    with distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    armed.touch()
    assert report(f"{line} --csv there.csv --scheduler {address}", *flags) == here
    assert Path("here.csv").read_bytes() == Path("there.csv").read_bytes()
    assert [worker.poll() for worker in workers].count(9) == 1
    assert "away" in Path(fired.read_text()).parts, "the worker must have run its own copy of the rule"

    # The worker's own plugin folder may hold the same file, but nothing that changes the game.
    theirs = tmp_path / "away" / "plugins"
    theirs.mkdir()
    source = (home / "plugins" / "big.py").read_text()
    (theirs / "big.py").write_text(source)
    assert report(f"{line} --scheduler {address}", *flags) == here
    (theirs / "sly.py").write_text(source.replace("'big'", "'sly', default=True"))
    assert "it would play blink+sly" in cli("simulate blink --scheduler", address, code=2).stderr


def test_a_scheduler_that_cannot_be_reached_is_bad_input(cli, monkeypatch):
    monkeypatch.setattr(dask_cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address in (f"127.0.0.1:{deaf.getsockname()[1]}", "bogus://127.0.0.1", "127.0.0.1:port"):
            assert "cannot reach a Dask scheduler" in cli("simulate blink --scheduler", address, code=2).stderr
    assert "needs an address" in cli("simulate blink --scheduler", "", code=2).stderr
