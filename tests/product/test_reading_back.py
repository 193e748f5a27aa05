"""Whatever is logged reads back, and a log costs only as much as is read of it."""

import errno
import json
import sys
import tracemalloc
import types

import pytest

import playmat
from playmat import inputs, limits
from playmat.log import writer

QUIET = ["--renderer", "none", "--json"]
SHORT_GAME = [
    "paintbrush",
    "--player=A:random",
    "--player=B:random",
    "--variant=move-limit",
    "--set=move-limit.moves=1",
]
OPTIONS = """
    import enum
    Level = enum.IntEnum("Level", "low high")
    Mood = enum.Enum("Mood", {{"calm": "wild", "wild": "calm"}})

    class Bare:
        def __init__(self, size):
            self.size = size

        @classmethod
        def parse(cls, text):
            return cls(int(text))

    @attrs.frozen
    class Options:
        x: {}

    variant = playmat.Variant("odd", options=Options)

    @playmat.rule
    def position(options, result):
        x = options.x
        return result | {{"x": repr(x.size if isinstance(x, Bare) else x)}}
"""
SAYING = """
    class Bare:
        parse = staticmethod(lambda text: Bare())

    @attrs.frozen
    class Say(playmat.Action):
        first: {kind}
        second: str

        def check(self):
            if self.second == "no":
                raise playmat.Refused("rude", "no")

        def apply(self, step):
            step.table += (self.first, self.second)

    game = playmat.Game("saying", actions=[Say], players=1)

    @playmat.rule
    def set_up():
        return ()

    @playmat.rule
    def actions():
        return [Say("New York", "city")]

    @playmat.rule
    def outcome(state):
        return playmat.Result([0], {reason}) if len(state.table) > 9 else None
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("field", "given"),
    [
        ("int = None", None),
        ('float = float("inf")', None),
        ('float = float("nan")', None),
        ("int = playmat.option(0, least=1)", None),
        ("str = 5", None),
        ("frozenset[int] = frozenset([1])", None),
        ("Level = Level.low", None),
        ("Level = Level.low", "high"),
        ("tuple[Level, ...] = ()", "high,low"),
        ("Mood = Mood.calm", "wild"),
        ("Bare = Bare(1)", None),
        ("Bare = Bare(1)", "7"),
        ("int = attrs.field(default=1, converter=lambda seconds: seconds * 1000)", "2"),
        ("int = attrs.field(default=1, init=False)", None),
    ],
)
def test_any_option(cli, plugin, tmp_path, field, given):
    rule, log = ["--plugin", plugin("odd", OPTIONS.format(field))], tmp_path / "log.jsonl"
    setting = [f"--set=odd.x={given}"] if given else []
    played = cli("play", *SHORT_GAME, *rule, "--variant", "odd", *setting, "--log", log, *QUIET)
    json.loads(log.read_text().splitlines()[0], parse_constant=pytest.fail)
    replayed = cli("replay", log, "--verify", "--json", *rule)
    assert (replayed.exit_code, replayed.stdout) == (0, played.stdout), replayed.stderr


@pytest.mark.parametrize(
    ("field", "spelling"),
    [("int = None", None), ('float = float("inf")', float("inf")), ("Level = Level.high", 2)],
)
def test_an_option_as_an_earlier_release_logged_it(cli, plugin, tmp_path, field, spelling):
    rule, log = ["--plugin", plugin("odd", OPTIONS.format(field))], tmp_path / "log.jsonl"
    cli("play", *SHORT_GAME, *rule, "--variant", "odd", "--log", log, *QUIET)
    header, *rest = map(json.loads, log.read_text().splitlines())
    header["options"]["odd"] = {"x": spelling}
    log.write_text("\n".join(map(json.dumps, [header, *rest])))
    assert cli("replay", log, "--verify", *rule).exit_code == 0


@pytest.mark.parametrize("reason", ['"done"', "None", r'"\x1b[31mred"'])
def test_any_action_and_any_reason(plugin, tmp_path, reason):
    files = [plugin("saying", SAYING.format(kind="str", reason=reason))]
    contest, recorder = playmat.Contest(playmat.Setup("saying", ["A"], plugins=files)), playmat.Recorder(tmp_path / "l")
    recorder.record(contest)
    (listed,) = contest.match.legal_actions(0)
    say = type(listed)
    assert str(listed) == "say New York city"
    attempts = [listed, str(listed), say("a b", "no"), "say a b c", say("", 'x "y"\n'), 'say "a" b', say("a", "b c")]
    refusals = [contest.apply(inputs.Attempt(-1, "say a b"))] + [contest.apply(inputs.Attempt(0, a)) for a in attempts]
    assert [refusal.code for refusal in refusals if refusal] == ["no-such-seat", "rude", "malformed"]
    assert contest.match.state.table[4:] == ("", 'x "y"\n', '"a"', "b", "a", "b c")
    recorder.close()
    assert recorder.resume(recorder.path, files).match.state == contest.match.state
    recorder.close()
    assert "\x1b" not in str(contest.match.result)


def test_what_cannot_be_logged_is_said_before_play(plugin, tmp_path):
    said = []
    files = [plugin("saying", SAYING.format(kind="Bare", reason="''"))]
    recorder = playmat.Recorder(tmp_path / "log", warn=said.append)
    recorder.record(contest := playmat.Contest(playmat.Setup("saying", ["A"], plugins=files)))
    assert "saying must give Bare a __str__" in said[0]
    contest.advance(0, [(0, "say x y")])
    assert contest.match.state.table and recorder.path is None


def test_a_log_stops_short_of_a_size_that_would_be_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LOG_BYTES", 2000)
    played = cli("play", "blink", "--log", tmp_path / "log", *QUIET)
    assert played.stderr.count("has reached the limit") == 1 and json.loads(played.stdout)["winners"]
    assert cli("replay", tmp_path / "log", "--verify").exit_code == 0


@pytest.mark.parametrize(("filler", "said"), [(b"\n", "line 1000003 "), (None, "line 3 differs")])
@pytest.mark.slow
def test_a_long_log_is_not_held_in_memory(cli, tmp_path, filler, said):
    cli("play", "blink", "--seed", 1, "--log", (log := tmp_path / "log"), *QUIET)
    lines = log.read_bytes().splitlines(keepends=True)
    wrong = lines[9] * (30_000_000 // len(lines[9])) if filler is None else filler * 10**6 + b"{\n" + filler * 3 * 10**7
    log.write_bytes(b"".join(lines[:2]) + wrong)
    tracemalloc.start()
    result = cli("replay", log, "--verify")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert said in result.stderr and peak < 20_000_000


def test_on_windows_the_lock_leaves_the_log_readable(cli, tmp_path, monkeypatch):
    """With a stand-in for `msvcrt`, whose `locking` takes bytes from the file's position on."""
    locked = set()

    def locking(descriptor, mode, count):
        if (start := writer.os.lseek(descriptor, 0, 1)) in locked:
            raise PermissionError(errno.EACCES, "Permission denied")
        locked.add(start)

    monkeypatch.setattr(writer, "sys", types.SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", types.SimpleNamespace(locking=locking, LK_NBLCK=2))
    cli("play", "blink", "--log", tmp_path / "log", *QUIET)
    assert min(locked) > limits.LOG_BYTES and cli("replay", tmp_path / "log", "--verify").exit_code == 0
    assert "being written by another playmat" in cli("resume", tmp_path / "log", *QUIET).stderr
