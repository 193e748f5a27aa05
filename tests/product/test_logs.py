import contextlib
import itertools
import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playmat

FIXTURES = Path(__file__).with_name("logs")
QUIET = ["--renderer", "none", "--json"]
numbers = itertools.count()

PERSON = """
    import os, random

    class Person(playmat.Display):
        \"\"\"Makes random attempts, right and wrong, undoes and resets, and leaves after a number of frames.\"\"\"

        def __init__(self, host, options):
            self.host, self.frames, self.random = host, options.frames, random.Random(options.frames)
            self.rewinds = options.rewinds

        def run(self):
            host, random = self.host, self.random
            for _ in range(self.frames):
                if gestures := host.scene(settled=True).gestures:
                    gesture = random.choice(gestures)
                    targets = sorted(gesture.targets.keys() & (gesture.hints or gesture.targets)) or [None]
                    host.attempt(gesture.seat, gesture.action(random.choice(targets), random.randrange(6)))
                host.tick(random.randrange(900))
                host.control(random.choices(["next", "undo", "reset"], [40, 3, 1])[0] if self.rewinds else "next")
            if os.environ.get("INTERRUPT"):
                raise KeyboardInterrupt

    @attrs.frozen
    class Options:
        frames: int = 150
        rewinds: bool = True

    renderer = playmat.Renderer("person", Person, options=Options, takes_input=True)
"""

WILD = """
    variant = playmat.Variant("wild")

    @playmat.rule
    def matches(card, result):
        return result or card.count == 5
"""

REMOTE = """
    class Remote(playmat.Display):
        def __init__(self, host, options):
            self.host = host

        def run(self):
            for key in "{}".split():
                self.host.tick(int(key)) if key.isdigit() else self.host.control(key)
                print(key, self.host.time, self.host.stage, hash(self.host.scene().things))

    renderer = playmat.Renderer("remote", Remote, takes_input=True)
"""


@pytest.fixture
def person(plugin):
    return ["--plugin", plugin("person", PERSON), "--renderer", "person"]


@pytest.fixture(scope="module")
def logs_played():
    return {}


@pytest.fixture
def blink_log(cli, tmp_path, logs_played):
    """A test's own copy of a log that is played only once."""
    path = tmp_path / "blink.jsonl"
    if "blink" not in logs_played:
        assert cli("play", "blink", "--seed", 1, "--log", path, *QUIET).exit_code == 0
        logs_played["blink"] = path.read_bytes()
    path.write_bytes(logs_played["blink"])
    return path


def verified(cli, path, *flags):
    result = cli("replay", path, "--verify", "--json", *flags)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", sorted({log.stem for log in FIXTURES.glob("format-*/*.jsonl")}))
def test_the_logs_of_every_format_still_open(cli, name):
    logs = sorted(FIXTURES.glob(f"format-*/{name}.jsonl"))
    assert logs
    for log in logs:
        expected = json.loads(log.with_suffix(".json").read_text())
        assert expected.items() <= verified(cli, log).items()


@given(
    st.sampled_from(
        [
            ("blink", variants)
            for n in range(4)
            for variants in itertools.combinations(["referee", "handicap", "hints", "tournament"], n)
        ]
        + [("blink", ("three-player", "referee"))]
        + [("paintbrush", variants) for variants in ((), ("move-limit",), ("move-limit", "tournament"), ("hints",))] * 3
    ),
    st.integers(0, 1000),
)
@pytest.mark.slow
def test_any_match_replays_to_the_same_state(cli, person, tmp_path, setup, seed):
    path, (game, variants) = tmp_path / f"{next(numbers)}.jsonl", setup
    flags = [*(f"--variant={variant}" for variant in variants), f"--seed={seed}", f"--set=person.frames={seed % 200}"]
    if "three-player" in variants:
        flags.append("--players=3")
    result = cli(
        "play",
        game,
        "--player",
        "Ada",
        "--player",
        "Bot:easy",
        *flags,
        *person,
        "--log",
        path,
        "--json",
    )
    assert verified(cli, path) == json.loads(result.stdout)


def test_a_match_with_a_person_is_logged_by_itself_and_resumes(cli, person, home, monkeypatch):
    monkeypatch.setenv("INTERRUPT", "1")
    first = cli("play", "blink", "--without=no-guessing", "--seed", 1, *person, "--set", "person.frames=20")
    (log,) = (home / "logs").iterdir()
    assert first.exit_code == 130 and f"playmat resume {log}" in first.stderr
    before = log.read_bytes()
    monkeypatch.delenv("INTERRUPT")
    second = cli("resume", *person, "--set", "person.frames=900", "--set", "person.rewinds=no", "--json")
    assert log.read_bytes().startswith(before) and json.loads(second.stdout)["winners"]
    assert verified(cli, log) == json.loads(second.stdout)
    assert "no unfinished match" in cli("resume", *person).stderr


def test_an_existing_file_is_never_overwritten(cli, blink_log):
    before = blink_log.read_bytes()
    result = cli("play", "blink", "--log", blink_log, *QUIET)
    assert result.exit_code == 2 and "exists already" in result.stderr and blink_log.read_bytes() == before


@given(st.floats(0, 1))
def test_a_log_cut_at_any_byte_resumes_to_the_same_end_or_is_refused(cli, blink_log, tmp_path, share):
    whole, cut = blink_log.read_bytes(), tmp_path / "cut.jsonl"
    length = int(share**2 * len(whole))
    cut.write_bytes(whole[:length])
    result = cli("resume", cut, *QUIET)
    if length < whole.index(b"\n"):
        assert result.exit_code == 2 and "playmat log" in result.stderr
    else:
        assert cut.read_bytes() == whole
        assert ("cut short" in result.stderr) == (b"\n" not in whole[length - 1 : length + 1])


@pytest.mark.slow
@given(st.data())
def test_arbitrary_damage_raises_only_our_errors(cli, blink_log, tmp_path, data):
    lines = [json.loads(line) for line in blink_log.read_text().splitlines()]
    line = lines[data.draw(st.sampled_from([0, 0, 0, 1, 2, 3, 9, -1]))]
    value = st.none() | st.integers() | st.text() | st.sampled_from(["undo", "reset", "stop", "game", "timer", 10**15])
    line[data.draw(st.sampled_from(sorted(line)))] = data.draw(
        value | st.lists(value) | st.dictionaries(st.text(), value)
    )
    damaged = tmp_path / "damaged.jsonl"
    damaged.write_bytes("\n".join(map(json.dumps, lines)).encode() + data.draw(st.binary()))
    result = cli("replay", damaged, "--verify")
    assert result.exit_code == 0 or "damaged.jsonl" in result.stderr


@pytest.mark.parametrize(
    ("damage", "code", "message"),
    [
        (lambda lines: lines.insert(5, "{oops"), 2, "line 6 is damaged"),
        (lambda lines: lines.insert(5, "[" * 100_000), 2, "line 6 is damaged"),
        (lambda lines: lines.insert(5, '"' + "x" * 2_000_000), 2, "longer than"),
        (lambda lines: lines.pop(5), 1, "line 6 differs"),
        (lambda lines: lines.append(lines[5]), 1, "differs"),
        (
            lambda lines: lines.insert(0, lines.pop(0).replace('"playmat_log":1', '"playmat_log":99')),
            2,
            "upgrade playmat",
        ),
    ],
)
def test_damage_is_reported_by_line(cli, blink_log, damage, code, message):
    lines = blink_log.read_text().splitlines()
    damage(lines)
    blink_log.write_text("\n".join(lines) + "\n")
    for command in (["replay", "--verify"], ["resume", *QUIET]):
        result = cli(*command, blink_log)
        assert result.exit_code == code and message in result.stderr
    assert blink_log.read_text().splitlines() == lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_that_an_editor_saved_still_replays(cli, blink_log, encoding):
    expected = verified(cli, blink_log)
    blink_log.write_text(blink_log.read_text(), encoding=encoding, newline="\r\n")
    assert verified(cli, blink_log) == expected


def test_a_log_runs_no_code_and_names_the_first_input_that_differs(cli, tmp_path, plugin):
    rule, log = Path(plugin("wild", WILD)), tmp_path / "wild.jsonl"
    cli("play", "blink", "--plugin", rule, "--variant", "wild", "--seed", 1, "--log", log, *QUIET)
    assert verified(cli, log, "--plugin", rule)["variants"] == ["wild"]
    rule.write_text(
        rule.read_text().replace("result or card.count == 5", "result")
        + f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
    )
    result = cli("replay", log, "--verify")
    assert result.exit_code == 2 and "add --plugin wild.py" in result.stderr and not (tmp_path / "ran").exists()
    result = cli("replay", log, "--verify", "--plugin", rule)
    assert result.exit_code == 1
    assert "-5 " in result.stderr and "is now refused as" in result.stderr and "wild changed since" in result.stderr


@pytest.mark.slow
def test_replay_shows_what_play_showed(cli, tmp_path):
    played = cli("play", "blink", "--players", 4, "--renderer", "text", "--log", tmp_path / "t.jsonl")
    assert cli("replay", tmp_path / "t.jsonl", "--renderer", "text").stdout == played.stdout


def test_replay_pauses_steps_goes_back_and_changes_speed(cli, plugin, blink_log):
    keys = "0 9000 pause 5000 step step back back resume faster 1000" + " 60000" * 2 + " again"
    result = cli("replay", blink_log, "--plugin", plugin("remote", REMOTE.format(keys)), "--renderer", "remote")
    _, watched, _, paused, one, two, back, start, _, _, fast, _, end, again = (
        line.split() for line in result.stdout.splitlines()[:14]
    )
    assert watched[1] == paused[1] == "9000"
    assert one[3] == back[3] != two[3] and start[3] == watched[3]
    assert int(fast[1]) == int(start[1]) + 2000
    assert (end[2], again[1]) == ("over", "0")


def test_a_log_catches_up_once_it_can_be_written(tmp_path):
    (blocker := tmp_path / "folder").touch()
    warnings = []
    contest = playmat.Contest(playmat.Setup("blink", ["A:easy", "B:easy"], seed=1))
    with contextlib.closing(playmat.Recorder(blocker / "log.jsonl", warn=warnings.append)) as recorder:
        recorder.record(contest)
        contest.advance(10_000)
        assert not recorder.catch_up() and recorder.path is None and len(warnings) == 1
        blocker.unlink()
        assert recorder.catch_up()
        contest.advance(5_000)
    with contextlib.closing(playmat.Recorder()) as reader:
        assert reader.resume(recorder.path).match.position() == contest.match.position()


def test_an_unwritable_folder_warns_once_and_play_goes_on(cli, tmp_path):
    (tmp_path / "file").touch()
    result = cli("play", "blink", "--log", tmp_path / "file" / "log.jsonl", *QUIET)
    assert json.loads(result.stdout)["winners"] and result.stderr.count("cannot write the log") == 1


@pytest.mark.slow
def test_a_full_disk_warns_once_and_leaves_a_log_that_resumes(cli, blink_log, tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "full.jsonl"
    result = subprocess.run(
        [sys.executable, "-B", "-m", "playmat", "play", "blink", "--seed", "1", "--log", path, *QUIET],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert json.loads(result.stdout)["winners"] and result.stderr.count("cannot write the log") == 1
    cli("resume", path, *QUIET)
    assert path.read_bytes() == blink_log.read_bytes()


SLOW = """
    import time

    class Slow(playmat.Display):
        def __init__(self, host, options):
            host.bus.subscribe(playmat.Acted, lambda event: (print(event.action, flush=True), time.sleep(0.001)))

    renderer = playmat.Renderer("slow", Slow, live=False)
"""


def start(plugin, *arguments):
    command = [sys.executable, "-m", "playmat", *arguments, "--plugin", plugin("slow", SLOW), "--renderer", "slow"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.slow
def test_a_tournament_killed_fifty_times_ends_as_an_undisturbed_one(cli, plugin, tmp_path):
    setup = ["play", "blink", "--players", "24", "--variant", "referee", "--seed", "4", "--log"]
    expected = cli(*setup, tmp_path / "calm.jsonl", *QUIET).stdout
    log, moments, shown = tmp_path / "killed.jsonl", random.Random(0), 0
    for kill in range(50):
        with start(plugin, *(["resume"] if kill else setup), log) as process:
            lines = [process.stdout.readline() for _ in range(moments.randint(1, 15))]
            time.sleep(moments.random() * 0.003)
            assert process.poll() is None
            process.kill()
            lines += process.stdout.readlines()
        shown += len(lines)
        logged = [line for line in log.read_text().splitlines() if '"play ' in line and "refused" not in line]
        assert len(logged) >= shown
    assert cli("resume", log, *QUIET).stdout == expected
    assert log.read_bytes() == (tmp_path / "calm.jsonl").read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.slow
def test_two_processes_cannot_write_one_log_and_ctrl_c_says_how_to_resume(cli, plugin, tmp_path):
    log = tmp_path / "busy.jsonl"
    with start(plugin, "play", "blink", "--players", "256", "--log", log) as process:
        process.stdout.readline()
        second = cli("resume", log, *QUIET)
        process.send_signal(signal.SIGINT)
        _, said = process.communicate()
    assert second.exit_code == 2 and "being written by another playmat" in second.stderr
    assert process.returncode == 130 and f"playmat resume {log}" in said and "Traceback" not in said


def test_an_input_is_logged_even_if_a_rule_fails_right_after_it(cli, plugin, tmp_path):
    source = """
        v = playmat.Variant("fragile")
        @playmat.rule
        def must_wait(state):
            return 1 / 0 if state.turn == 1 else None
    """
    rule, log = plugin("fragile", source), tmp_path / "log.jsonl"
    bots = ["--player=A:random", "--player=B:random"]
    assert (
        cli("play", "paintbrush", *bots, "--plugin", rule, "--variant", "fragile", "--log", log, *QUIET).exit_code == 1
    )
    assert json.loads(log.read_text().splitlines()[-1])["action"].startswith("place ")
