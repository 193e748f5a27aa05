"""What people do without thinking twice: sets, lists as memory, NumPy's numbers, prints and helper files."""

import json
import os
import subprocess
import sys

import pytest

import playmat
from playmat.testing import play

BONUS = "@playmat.rule\ndef worth(result):\n    return result + {}"


def run(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "playmat", *map(str, arguments)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, env=os.environ | environment)


@pytest.mark.slow
def test_sets_from_rules_give_one_game_in_every_process(tally, tally_file, tmp_path):
    source = """
        variant = playmat.Variant("sets", memory=())

        @playmat.hook
        def letters() -> list[str]:
            return set("abcdefghij")

        @playmat.rule
        def actions(result):
            return set(result)

        @playmat.rule
        def on_start(step, rules):
            step.remember(variant, (*rules.letters(), *step.random.shuffled(set("klmnopqrs"))))

        @playmat.rule
        def position(memory, result):
            return result | {"letters": memory, "unordered": set(memory)}
    """
    flags = ["tally", "--plugin", tally_file, "--plugin", tally.file("sets", source), "--variant=sets", "--seed=1"]
    for seed in "12":
        assert run("play", *flags, "--log", tmp_path / seed, PYTHONHASHSEED=seed).returncode == 0
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()


def test_a_set_stays_a_set_and_numbers_keep_the_order_that_logs_rely_on(tally):
    match = tally(sets="@playmat.hook\ndef kept(given):\n    return set(given)\n" + BONUS.format(0))
    assert list(match.rules.kept([100, 9, 3])) == list({100, 9, 3})
    assert match.rules.kept("cab") & {"a", "z"} == {"a"} and list(match.rules.kept("cab")) == ["a", "b", "c"]


@pytest.mark.parametrize(("memory", "log"), [("[]", "memory"), ("({'log': []},)", "memory[0]['log']")])
def test_each_game_has_its_own_mutable_memory_and_its_author_is_warned_once(tally, caplog, memory, log):
    source = f"""
        variant = playmat.Variant("keen", memory={memory})
        @playmat.rule
        def worth(memory):
            {log}.append(1)
            return len({log})
    """
    assert [play(tally(keen=source), (0, "add 1")).state.table for _ in range(3)] == [1, 1, 1]
    assert caplog.text.count("the memory of keen") == 1


def test_a_marker_as_memory_stays_itself(tally, caplog):
    source = "START = object()\nvariant = playmat.Variant('m', memory=START)\n"
    match = tally(m=source + "@playmat.rule\ndef worth(memory):\n    return 5 * (memory is START)")
    assert play(match, (0, "add 1")).state.table == 5 and not caplog.text


def test_numpys_numbers_count_as_numbers(tally_file, tmp_path):
    numpy = pytest.importorskip("numpy")
    zero, one, two = numpy.arange(3)
    given = {"seed": numpy.uint64(7), "options": {"tally": {"goal": numpy.int8(5)}}, "plugins": [tally_file]}
    match = play(playmat.new_match("tally", two, **given), (zero, "add 1"), two)
    state, rules = match.state, match.rules
    assert json.loads(json.dumps([match.seed, match.view(one)]))[1]["time"] == 2 and match.scene(one).gestures
    assert match.legal_actions(one) == rules.legal_actions(state, one) != []
    assert rules.refusal(state, one, "add 1") is None and rules.apply(state, one, "add 1").table == 2
    assert type(rules.advance(state, two).time) is int and rules.start(two) == rules.start(2)
    assert playmat.Dice(two).random() == playmat.Dice(2).random()

    contest, recorder = playmat.Contest(playmat.Setup("tally", ["A", "B"], **given)), playmat.Recorder(tmp_path / "l")
    recorder.record(contest)
    contest.advance(two, [(zero, "add 2")])
    recorder.close()
    assert recorder.resume(recorder.path, [tally_file]).match.state.table == 2
    recorder.close()


def test_any_collection_will_do_for_variants_and_text_for_players(tally, tally_file):
    files = {tally_file, *(tally.file(name, BONUS.format(1)) for name in "cab")}
    for variants in (set("cab"), (name for name in "abc"), dict.fromkeys("abc").keys()):
        rules = playmat.new_match("tally", variants=variants, plugins=files).rules
        assert [variant.name for variant in rules.variants] == ["a", "b", "c"]
    assert playmat.Setup("tally", ["a", "b:normal"]).players == (playmat.Player("a"), playmat.Player("b", "normal"))
    with pytest.raises(playmat.SetupError, match=r"a player is a playmat\.Player"):
        playmat.Setup("tally", 2)


@pytest.mark.parametrize("ms", [-5, float("nan"), "5", None])
def test_time_does_not_run_backwards(tally, ms):
    match = tally()
    with pytest.raises(playmat.Refused, match="0 or more"):
        match.rules.advance(match.state, ms)


def test_a_plugins_print_stays_out_of_json(cli, tally, tally_file, tmp_path):
    chatty = tally.file("chatty", "print('loading')\n@playmat.rule\ndef on_start():\n    print('starting')")
    files = ["--plugin", tally_file, "--plugin", chatty, "--json"]
    played = cli("play", "tally", "--variant", "chatty", "--log", tmp_path / "log", *files)
    assert "loading\n" in played.stderr and "starting\n" in played.stderr and json.loads(played.stdout)["winners"]
    for command in (["replay"], ["replay", "--verify"], ["resume"]):
        assert cli(*command, tmp_path / "log", *files).stdout == played.stdout


def test_a_plugin_imports_the_file_beside_it_as_that_is_now(tally, tally_file, tmp_path):
    def worth(folder):
        files = [tally_file, tmp_path / folder / "bonus.py"]
        return play(playmat.new_match("tally", variants=["bonus"], plugins=files), (0, "add 1")).state.table

    for folder, amount in (("mine", 2), ("yours", 3)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bonus.py").write_text(
            "import playmat, json\nv = playmat.Variant('bonus')\n@playmat.rule\ndef worth():\n"
            "    from our_numbers import AMOUNT\n    return json.loads(AMOUNT)\n"
        )
        (tmp_path / folder / "json.py").write_text("raise SystemExit('hides no module')")
        (tmp_path / folder / "our_numbers.py").write_text("from deeper import AMOUNT")
        (tmp_path / folder / "deeper.py").write_text(f"AMOUNT = '{amount}'")
    assert (worth("mine"), worth("yours")) == (2, 3)
    (tmp_path / "mine" / "deeper.py").write_text("AMOUNT = '4'")
    assert worth("mine") == 4
    files = playmat.Setup("tally", ["A"], plugins=[tmp_path / "mine" / "bonus.py"]).plugin_files()
    assert [os.path.basename(file) for file in files] == ["bonus.py", "our_numbers.py", "deeper.py"]


def test_a_fault_in_a_helper_is_reported_with_its_file(plugin, tally_file):
    plugin("our_helper", "1 / 0")
    with pytest.raises(playmat.SetupError, match=r"our_helper\.py, line 2: ZeroDivisionError"):
        playmat.new_match("tally", plugins=[tally_file, plugin("user", "import our_helper")])


def test_a_plugin_saved_on_windows_loads(tally_file, tmp_path):
    source = "import playmat\nv = playmat.Variant('w')\n@playmat.rule\ndef note():\n    return 'Zoë – 5 €'\n"
    (tmp_path / "w.py").write_text(source, encoding="cp1252", newline="\r\n")
    match = playmat.new_match("tally", variants=["w"], plugins=[tally_file, tmp_path / "w.py"])
    assert match.scene().notes == ("Zoë – 5 €",)


def test_a_name_that_looks_like_a_seat_is_left_as_it_is(tally_file):
    host, said = playmat.Host(playmat.Setup("tally", ["Ann", "<seat 0>"], plugins=[tally_file])), []
    host.bus.subscribe(playmat.Event, lambda event: said.append(host.say(host.say(event))))
    for seat in (0, 1):
        host.tick(1)
        host.attempt(seat, "add 1")
    host.tick(1)
    assert said == ["Ann against <seat 0>", "Ann: add 1", "<seat 0>: add 1"]


LEADERS = """
    @playmat.hook
    def leaders(state) -> list[int]:
        return [0]

    @playmat.rule
    def outcome(state, rules):
        return playmat.Result([seat + 0 for seat in rules.leaders(state)], "limit") if state.table else None
"""


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("7", r"^variant wrong failed .*must return list\[int\], got 7$"),
        ("['Ann']", r"^variant wrong failed .*got \['Ann'\]\nAfter that, variant limit failed"),
        ("[9]", "It had answers from .*leaders in wrong"),
    ],
)
def test_a_wrong_answer_is_laid_at_its_authors_door(tally, answer, said):
    match = tally(limit=LEADERS, wrong=f"@playmat.rule\ndef leaders():\n    return {answer}")
    with pytest.raises(playmat.RuleError, match=said):
        match.submit(0, "add 1")


@pytest.mark.parametrize(
    ("source", "flags", "code", "said"),
    [
        (
            "@attrs.frozen\nclass O:\n    x: int = 1\n    def __attrs_post_init__(self):\n        assert self.x > 1\n"
            "v = playmat.Variant('odd', options=O)",
            ["--variant=odd"],
            2,
            "options.odd: AssertionError (odd.py, line 6, in __attrs_post_init__: assert self.x > 1)",
        ),
        ("r = playmat.Renderer('odd', None, preference=lambda: 1 / 0)", [], 0, "renderer odd failed (odd.py, line 2"),
        (
            "class D(playmat.Display):\n    def close(self):\n        1 / 0\n"
            "r = playmat.Renderer('odd', lambda host, options: D(), live=False)",
            ["--renderer=odd"],
            1,
            "renderer odd failed (odd.py, line 4, in close)",
        ),
        ("r = playmat.Renderer('odd', None)", ["--log", "x" * 300], 0, "cannot write the log"),
    ],
)
def test_no_traceback_comes_from(cli, plugin, tally_file, source, flags, code, said):
    result = cli("play", "tally", "--plugin", tally_file, "--plugin", plugin("odd", source), *flags)
    assert result.exit_code == code and said in result.stderr


@pytest.mark.slow
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("command", [["--help"], ["list"], ["play", "tally", "--json"]])
def test_a_full_output_is_one_line_and_a_failure(tally_file, command):
    with open("/dev/full", "w") as full:
        done = run(*command, *["--plugin", tally_file] * (command != ["--help"]), stdout=full)
    assert done.returncode == 1
    assert done.stderr.endswith("Error: cannot write the output: No space left on device\n")
