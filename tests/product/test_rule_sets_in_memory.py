"""A rule set that a program built works with the checker, the log and the lab, or is refused with the reason."""

import contextlib
import importlib
import subprocess
import sys
import time

import pytest

import playmat
from playmat.testing import Fault, check
from playmat_lab.adviser import adviser
from playmat_lab.bundle import Bundle
from playmat_lab.trial import Trial

BOTS = ["Ann:normal", "Bo:normal"]
LIBRARY = """
    @attrs.frozen
    class Win(playmat.Action):
        def apply(self, step):
            step.end([0], "first")

    def set_up():
        return 0

    def position(result):
        return {"order": list(set("abcdefghijklmnop"))}
"""


@pytest.fixture
def library(plugin, tmp_path, monkeypatch):
    """A module of plain functions, which another process can import."""
    plugin("rule_library", LIBRARY)
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("rule_library")
    del sys.modules["rule_library"]


@pytest.fixture
def game(library):
    return playmat.Game("first-wins", actions=[library.Win], rules=[library.set_up])


def hand_of(size, name="small-hand"):
    return playmat.Variant(name, games=["blink"], rules={"hand_size": lambda: size})


def test_check_finds_a_fault_in_one(game):
    broken = playmat.Variant("broken", rules={"after_action": lambda: 1 / 0})
    with pytest.raises(Fault, match="ZeroDivisionError"):
        check(game, variants=[broken], games=1)


@pytest.mark.slow
def test_check_plays_one_again_in_a_second_process(game, library):
    with pytest.raises(Fault, match="another process plays another game"):
        check(game, variants=[playmat.Variant("unordered", rules=[library.position])], games=1)


def test_check_says_which_function_cannot_go_to_the_second_process(game, caplog):
    check(game, variants=[playmat.Variant("noted", rules={"note": lambda: "hello"})], games=1)
    assert "not played again in a second process" in caplog.text
    assert "<lambda>; define it at the top level" in caplog.text


@pytest.mark.slow
def test_a_rule_set_of_the_main_script_is_named_too(library, tmp_path):
    script = """if True:
        import playmat, playmat.testing, rule_library
        game = playmat.Game("first-wins", actions=[rule_library.Win], rules=[rule_library.set_up])
        playmat.testing.check(game, games=1)
    """
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "another process cannot load first-wins" in done.stderr


@pytest.mark.parametrize("name", ["small-hand", "referee"])
def test_a_log_resumes_with_it_and_asks_for_it_otherwise(cli, tmp_path, name):
    log = tmp_path / "log.jsonl"
    contest = playmat.Contest(playmat.Setup("blink", BOTS, variants=[hand_of(2, name)], seed=1))
    with contextlib.closing(playmat.Recorder(log)) as recorder:
        recorder.record(contest)
        contest.advance(8000)
    with contextlib.closing(playmat.Recorder()) as recorder:
        with pytest.raises(playmat.SetupError, match=f"needs '{name}', which a program built in memory"):
            recorder.resume(log)
        resumed = recorder.resume(log, [hand_of(2, name)])
        assert resumed.match.position() == contest.match.position()
        resumed.play_out()
    contest.play_out()
    assert resumed.summary() == contest.summary()
    refused = cli("replay", log, "--verify")
    assert refused.exit_code == 2 and "built in memory" in refused.stderr


def verdict(setup):
    job = adviser.start(setup)
    deadline = time.monotonic() + 120
    while not job.poll().done and time.monotonic() < deadline:
        time.sleep(0.02)
    return job.poll().text


@pytest.mark.slow
def test_the_fairness_check_plays_one_in_its_workers(game):
    assert verdict(playmat.Setup(game, BOTS)).startswith("Not fair. Ann won 40 of 40 games.\n")


def test_the_fairness_check_names_a_function_that_its_workers_cannot_load():
    text = verdict(playmat.Setup("blink", BOTS, variants=[hand_of(2)]))
    assert text.startswith("The check failed: another process cannot load hand_of.<locals>.<lambda>; define it")


def test_a_bundle_for_a_cluster_keeps_one():
    short = playmat.Variant("short", rules={"action_cap": lambda: 3})
    bundle = Bundle.of(Trial((playmat.Setup("blink", BOTS, variants=[short]),), 1, False))
    ((outcome,),) = bundle.play(range(1)).games
    assert outcome.reason == "unfinished"
