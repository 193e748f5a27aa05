"""A contest or a host that is copied in mid-play, with its bots in mid-thought, ends as the original does."""

import copy
import pickle
import threading

import pytest

import playmat
from framework.test_copies import WAYS, elsewhere
from playmat.play.contest import runner_of

SETUPS = [
    playmat.Setup("blink", ["A:easy", "B:hard", "C:normal", "D:random"], variants=["tournament", "referee"], seed=2),
    playmat.Setup("paintbrush", ["A:easy", "B:random"], variants=["move-limit"], seed=3),
]


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.game)
@pytest.mark.slow
def test_a_contest(setup, tmp_path):
    contest, recorder = playmat.Contest(setup), playmat.Recorder(tmp_path / "log.jsonl")
    recorder.record(contest)
    contest.advance(9000)
    runner_of(contest).run(contest.match.time + 5000, deadline=0)
    logged, twins = recorder.path.read_bytes(), [way(contest) for way in WAYS]
    there = elsewhere(contest, "it.play_out(); print(it.summary())")
    for twin in twins:
        ends = []
        twin.bus.subscribe(playmat.GameEnded, ends.append)
        twin.play_out()
        assert ends and str(twin.summary()) == there
    assert not contest.finished and recorder.path.read_bytes() == logged
    contest.play_out()
    recorder.close()
    assert str(contest.summary()) == there and pickle.loads(pickle.dumps(setup)) == setup


@pytest.mark.parametrize("way", WAYS[1:])
def test_a_host_leaves_its_displays_and_its_log_behind(way, tmp_path):
    recorder, display = playmat.Recorder(tmp_path / "log.jsonl"), playmat.Display()
    host = playmat.Host(playmat.Setup("blink", ["Ann", "Bot:hard"], seed=1), recorder=recorder, guided=True)
    display.lock = threading.Lock()
    host.add(display)
    host.control("ready")
    host.tick(4000, think_ms=0)
    host.tick(4000)
    host.press(next(gesture for gesture in host.scene().gestures if gesture.targets))
    twin, heard = way(host), ([], [])
    for either, events in zip((twin, host), heard, strict=True):
        either.bus.subscribe(playmat.Event, events.append)
        either.tick(6000)
    recorder.close()
    assert heard[0] == heard[1] != [] and twin.scene(settled=True) == host.scene(settled=True)


@pytest.mark.parametrize("game", ["blink", "paintbrush"])
def test_what_a_bot_is_shown(game, plugin):
    source = """
        import copy, pickle

        def think(sight):
            for twin in (copy.deepcopy(sight), pickle.loads(pickle.dumps(sight))):
                assert twin.view == sight.view and list(twin.actions) == list(sight.actions)
            assert twin.random.random() == sight.random.random()
            return playmat.Plan(twin.actions[0], 1000)

        bot = playmat.Bot("copier", think)
    """
    contest = playmat.Contest(playmat.Setup(game, ["A:copier", "B:copier"], seed=1, plugins=[plugin("c", source)]))
    start = copy.copy(contest.match)
    contest.advance(12_000)
    assert contest.match.position() != start.position()
