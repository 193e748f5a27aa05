import gc
import json
import os
import re
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pytest

import playmat
from playmat_lab import batches, flags
from playmat_lab.bundle import Bundle
from playmat_lab.tally import Tally
from playmat_lab.trial import Batch, Outcome, Trial

PLAYERS = (playmat.Player("A", "normal"), playmat.Player("B", "normal"))


@pytest.mark.slow
def test_results_are_the_same_for_any_workers_and_after_one_dies(report, fatal):
    flags, armed, fired = fatal
    alone = report("simulate blink --games 40 --seed 3 --workers 1 --csv one.csv", *flags)
    armed.touch()
    assert report("simulate blink --games 40 --seed 3 --workers 3 --csv three.csv", *flags) == alone
    assert fired.exists()
    assert Path("one.csv").read_bytes() == Path("three.csv").read_bytes()


@pytest.mark.slow
def test_a_rule_that_kills_every_worker_ends_the_run(cli, rule):
    flags = rule("deadly", "@playmat.rule\ndef after_action():\n    os._exit(1)")
    assert "3 workers died on game 1" in cli("simulate blink --games 1 --csv out.csv", *flags, code=1).stderr
    assert not Path("out.csv").exists()


def test_without_games_the_run_stops_when_time_is_up(cli, no_processes, monkeypatch):
    monkeypatch.setattr(flags, "USUAL_SECONDS", 1e-9)
    result = cli("simulate blink --seed 1 --workers 1 --json")
    assert json.loads(result.stdout)["verdict"]["finding"] == "unclear"
    assert "ask for more with --games" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="signals a process group")
@pytest.mark.slow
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
    again = report(f"simulate blink --seed 2 --workers 1 --games {found['games']}")
    assert again == found | {"interrupted": False, "verdict": again["verdict"]}


class Backwards:
    """Workers that make up their games at no cost, and always finish their oldest batch last."""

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


@pytest.mark.slow
def test_games_come_in_order_and_memory_stays_flat(monkeypatch):
    monkeypatch.setattr(batches, "Processes", Backwards)
    monkeypatch.setattr(batches, "_MAX_BATCH_GAMES", 10)
    setup = playmat.Setup("blink", PLAYERS)

    def peak(games):
        tally = Tally(setup, rotate=False)

        def take(outcomes):
            assert outcomes[0].seed == tally.games
            tally.add(outcomes[0])

        gc.collect()
        tracemalloc.start()
        try:
            batches.run(Trial((setup,), 1, False), flags.Effort(games, None, 2, None), take, lambda *_: None)
            assert tally.games == games
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    few = peak(1000)
    assert peak(5000) - few < 4000 * 20, "a game takes some 400 bytes, and even a number kept for each takes 36"


def test_a_rule_that_is_edited_in_mid_run_is_remarked_on(cli, no_processes, rule):
    flags = rule("restless", "@playmat.rule\ndef after_action():\n    os.utime(__file__, (1, 1))")
    assert "a plugin file changed" in cli("simulate blink --games 1", *flags).stderr


SPIN = """
    @playmat.rule
    def after_action():
        pathlib.Path(f"{os.getpid()}.pid").touch()
        while True:
            pass
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (SPIN, r"variant bad does not return \(bad.py, line [78], in after_action\)"),
        ("@playmat.rule\ndef after_action():\n    raise SystemExit(0)", r"variant bad failed \(bad.py, line 5"),
    ],
)
@pytest.mark.slow
def test_a_rule_that_never_returns_is_named(cli, rule, monkeypatch, body, complaint):
    monkeypatch.setenv("PLAYMAT_PATIENCE", "0.5")
    assert re.search(complaint, cli("simulate blink --workers 1", *rule("bad", body), code=1).stderr)


def test_a_short_run_has_less_patience_so_that_it_can_name_a_hang(monkeypatch):
    monkeypatch.delenv("PLAYMAT_PATIENCE", raising=False)
    assert [flags.Effort(1, seconds, 1, None).patience for seconds in (6, 45, None)] == [2, None, None]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.slow
def test_no_worker_outlives_a_parent_that_is_killed(rule, tmp_path):
    line = [sys.executable, "-m", "playmat", "simulate", "blink", "--workers", "1", *rule("spin", SPIN)]
    with subprocess.Popen(line, cwd=tmp_path, env=os.environ | {"PLAYMAT_PATIENCE": "inf"}) as run:
        try:
            while run.poll() is None and not list(tmp_path.glob("*.pid")):
                time.sleep(0.02)
        finally:
            run.kill()
    (pid,) = (int(path.stem) for path in tmp_path.glob("*.pid"))
    deadline = time.monotonic() + 20
    while is_running(pid) and time.monotonic() < deadline:
        time.sleep(0.02)
    if is_running(pid):
        os.kill(pid, signal.SIGKILL)
        pytest.fail("the worker was left running")


@pytest.mark.slow
def test_what_a_plugin_prints_stays_out_of_the_json(rule, tmp_path):
    noisy = rule("noisy", "print('hello')\n@playmat.rule\ndef on_start():\n    print('start')")
    line = [sys.executable, "-m", "playmat", "compare", "blink", "--games", "1", "--json", *noisy]
    done = subprocess.run(line, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["games"] == 1
    assert "hello" in done.stderr and "start" in done.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.slow
def test_a_full_standard_output_is_an_error_without_a_traceback():
    with open("/dev/full", "w") as full:
        line = [sys.executable, "-m", "playmat", "simulate", "blink", "--games", "1"]
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "No space left" in done.stderr and "Traceback" not in done.stderr


def test_a_plugin_travels_to_a_cluster_with_the_file_that_it_imports(rule, tmp_path):
    (tmp_path / "limits_of_mine.py").write_text("CAP = 3")
    _, path, _, name = rule(
        "short", "import limits_of_mine\n@playmat.rule\ndef action_cap():\n    return limits_of_mine.CAP"
    )
    bundle = Bundle.of(Trial((playmat.Setup("blink", PLAYERS, variants=[name], plugins=[path]),), 1, False))
    for source in tmp_path.glob("*.py"):
        source.unlink()
    ((outcome,),) = bundle.play(range(1)).games
    assert outcome.reason == "unfinished" and outcome.actions <= 3
