import gc
import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest

import playmat
from playmat_lab import batches, flags
from playmat_lab.tally import Tally
from playmat_lab.trial import Batch, Outcome, Trial

PLAYERS = (playmat.Player("A", "normal"), playmat.Player("B", "normal"))


def test_results_are_the_same_for_any_workers_and_after_one_dies(report, fatal):
    flags, armed, fired = fatal
    alone = report("simulate blink --games 40 --seed 3 --workers 1 --csv one.csv", *flags)
    armed.touch()
    assert report("simulate blink --games 40 --seed 3 --workers 3 --csv three.csv", *flags) == alone
    assert fired.exists()
    assert Path("one.csv").read_bytes() == Path("three.csv").read_bytes()


def test_a_rule_that_kills_every_worker_ends_the_run(cli, rule):
    flags = rule("deadly", "@playmat.rule\ndef after_action():\n    os._exit(1)")
    assert "3 workers died on game 1" in cli("simulate blink --games 1 --csv out.csv", *flags, code=1).stderr
    assert not Path("out.csv").exists()


def test_without_games_the_run_stops_when_time_is_up(cli, monkeypatch):
    monkeypatch.setattr(flags, "USUAL_SECONDS", 1e-9)
    result = cli("simulate blink --seed 1 --workers 1 --json")
    assert 0 < json.loads(result.stdout)["games"] < flags.USUAL_GAMES
    assert "ask for more with --games" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="signals a process group")
def test_ctrl_c_reports_what_is_finished(tmp_path, report):
    sheet = tmp_path / "out.csv"
    line = "simulate blink --games 1000000 --seed 2 --workers 2 --json --csv"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-m", "playmat", *line.split(), sheet], start_new_session=True, **pipes
    ) as run:
        try:
            while run.poll() is None and not (sheet.exists() and sheet.stat().st_size > 1000):
                time.sleep(0.02)
            os.killpg(run.pid, signal.SIGINT)
            out, errors = run.communicate(timeout=60)
        finally:
            run.kill()
    found = json.loads(out)
    assert (run.returncode, found["interrupted"]) == (130, True)
    assert "Traceback" not in errors
    assert len(sheet.read_text().splitlines()) == found["games"] + 1
    assert report(f"simulate blink --seed 2 --workers 1 --games {found['games']}") == found | {"interrupted": False}


class Backwards:
    """A crew that makes up its games at no cost, and always finishes its oldest batch last."""

    size = 2

    def __init__(self, *_):
        self.waiting = []

    def start(self, numbers):
        self.waiting.append(numbers)

    def collect(self, seconds):
        numbers = self.waiting.pop()
        return [Batch(numbers, [(Outcome(n, PLAYERS, (n % 2,), "out", n, n, {"Stalled": n}),) for n in numbers], 0)]

    def close(self):
        pass


def test_games_come_in_order_and_memory_stays_flat(monkeypatch):
    monkeypatch.setattr(batches, "Processes", Backwards)
    monkeypatch.setattr(batches, "_MOST_IN_A_BATCH", 10)
    setup = playmat.Setup("blink", PLAYERS)

    def peak(games):
        tally = Tally(setup, rotate=False)

        def take(outcomes):
            assert outcomes[0].seed == tally.games
            tally.add(outcomes[0])

        gc.collect()
        tracemalloc.start()
        try:
            batches.run(Trial((setup,), 1, False), flags.Effort(games, None, 2, None), take)
            assert tally.games == games
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    few = peak(1000)
    assert peak(5000) - few < 4000 * 20, "a game takes some 400 bytes, and even a number kept for each takes 36"


def test_a_rule_that_is_edited_in_mid_run_is_remarked_on(cli, rule):
    flags = rule("restless", "@playmat.rule\ndef after_action():\n    os.utime(__file__, (1, 1))")
    assert "a plugin file changed" in cli("simulate blink --games 1", *flags).stderr
