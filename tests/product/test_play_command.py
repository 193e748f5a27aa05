"""What `playmat play` adds for people: recommended rules, the way back into a match, and the latest replay."""

import json
import subprocess
import sys

import pytest

import playmat

LEAVER = """
    @attrs.frozen
    class Options:
        keys: tuple[str, ...] = playmat.ui.keys_option()
        size: int = 1

    class Leaver(playmat.Display):
        def __init__(self, host, options):
            self.host = host
            print(options)

        def show(self):
            self.host.control("quit")

    renderer = playmat.Renderer("leaver", Leaver, options=Options, takes_input=True)
"""


@pytest.fixture
def leaver(plugin):
    return ["--plugin", plugin("leaver", LEAVER), "--renderer", "leaver"]


def as_the_shell_reads(arguments):
    echo = f'"{sys.executable}" -S -c "import json, sys; print(json.dumps(sys.argv[1:]))" {arguments.strip()}'
    return json.loads(subprocess.check_output(echo, shell=True))


def test_the_printed_resume_command_keeps_the_renderer_and_its_options(cli, leaver):
    first = cli("play", "blink", *leaver, "--set", """leaver.keys=["q,'d z a", "klm"]""", "--set", "leaver.size=3")
    again = cli(*as_the_shell_reads(first.stderr.partition("Go on with: playmat ")[2]))
    assert first.stdout == again.stdout == """Options(keys=("q,'d z a", 'klm'), size=3)\n"""


def test_replay_with_no_path_takes_the_latest_log(cli, leaver):
    assert "there is no match" in cli("replay", "--verify").stderr
    for game in ("blink", "paintbrush"):
        cli("play", game, *leaver)
    assert json.loads(cli("replay", "--verify", "--json").stdout)["game"] == "paintbrush"


@pytest.mark.parametrize(
    ("flags", "variants"),
    [
        ([], ["no-guessing"]),
        (["--players", 3], ["three-player", "no-guessing"]),
        (["--without", "no-guessing"], []),
        (["--variant", "referee"], ["referee"]),
        (["--player", "A:easy", "--player", "B:easy"], []),
    ],
)
def test_no_guessing_is_turned_on_for_people_unless_another_rule_punishes(cli, leaver, flags, variants):
    result = cli("play", "blink", *leaver, *flags, "--json")
    assert json.loads(result.stdout)["variants"] == variants
    assert ("turning on the variant no-guessing" in result.stderr) == ("no-guessing" in variants)


def test_a_match_file_keeps_its_own_rules(cli, leaver, tmp_path):
    (tmp_path / "plain.toml").write_text('game = "blink"')
    assert json.loads(cli("play", tmp_path / "plain.toml", *leaver, "--json").stdout)["variants"] == []


def test_the_start_screen_recommends_it_in_the_same_way():
    form = playmat.ui.SetupForm()
    chosen = [form.setup.variants]
    for name, value in [("referee", "on"), ("referee", "off"), ("no-guessing", "off")]:
        form.set(f"variant.{name}", value)
        chosen.append(playmat.ui.SetupForm(setup=form.setup).setup.variants)
    assert chosen == [("no-guessing",), ("referee",), ("no-guessing",), ()]
