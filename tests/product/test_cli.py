import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from playmat.cli.main import main

BOTS = ["--player", "A:normal", "--player", "B:hard", "--renderer", "none", "--seed", "1", "--json"]


def playmat(*arguments, **env):
    env = {key: value for key, value in (os.environ | env).items() if "DISPLAY" not in key}
    command = [sys.executable, "-m", "playmat", *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=120)


@pytest.mark.parametrize("game", [["blink"], ["paintbrush", "--variant", "move-limit", "--set", "move-limit.moves=1"]])
@pytest.mark.slow
def test_a_seed_gives_the_same_result_under_any_hash_seed(game):
    (output,) = {playmat("play", *game, *BOTS, PYTHONHASHSEED=value).stdout for value in ("0", "99")}
    assert {"game", "seed", "winners", "reason"} <= json.loads(output).keys()


@pytest.mark.slow
def test_with_nowhere_to_play_it_says_so_and_shows_two_bots(home):
    result = playmat("play", "blink", "--seed", "1")
    assert result.returncode == 0 and "no display" in result.stderr
    assert "Bot 1: play " in result.stdout and "Bot 2: play " in result.stdout
    assert not (home / "logs").exists()


def test_json_alone_goes_to_standard_output(cli):
    result = cli("play", "blink", "--renderer", "text", "--json", "--players", 3)
    assert len(json.loads(result.stdout)["players"]) == 3
    assert "turning on the variant three-player" in result.stderr and "play " in result.stderr


@pytest.mark.slow
def test_four_players_for_blink_are_a_tournament(cli):
    result = cli("play", "blink", "--players", 4, "--renderer", "text", "--json")
    summary = json.loads(result.stdout)
    assert summary["champion"] in summary["players"] and len(summary["games"]) >= 6
    assert "Semi-finals" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("paly blink", "did you mean 'play'?"),
        ("play blnik", "there is no game 'blnik'; did you mean 'blink'?"),
        ("play blink --variant refree", "did you mean 'referee'?"),
        ("play blink --renderer txet", "did you mean 'text'?"),
        ("play blink --player A:hrad", "did you mean 'hard'?"),
        ("play blink --player A:", "no bot after its colon"),
        ("play blink --player A:easy --player a:easy", "two players are called"),
        ("play blink --player Ada --renderer text", "Ada has nowhere to play"),
        ("play blink --players 2 --player A --player B --player C", "3 players are named, but --players is 2"),
        ("play blink --players 257", "players must be 256 or less"),
        ("play blink --players two", "players must be a whole number, got 'two'"),
        ("play blink --seed -1", "seed must be 0 or more"),
        ("play blink --set penalty_ms=5", "--set takes NAME.KEY=VALUE"),
        ("play blink --set referee.penalty_ms=5", "that variant is off"),
        ("play blink --set refree.penalty_ms=5", "did you mean 'referee'?"),
        ("play blink --set text.colour=5", "unknown key 'options.text.colour'"),
        ("play blink --variant referee --without referee", "both on and off"),
        ("play missing.toml", "cannot read missing.toml"),
        ("resume", "there is no unfinished match"),
    ],
)
def test_bad_usage_names_the_cause(cli, arguments, message):
    result = cli(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_rule_that_fails_in_play_exits_with_1(cli, plugin):
    rule = plugin("oops", 'v = playmat.Variant("oops")\n@playmat.rule\ndef after_action():\n    return {}["x"]')
    result = cli("play", "blink", *BOTS, "--plugin", rule, "--variant", "oops")
    assert result.exit_code == 1 and "oops.py, line 5" in result.stderr


def test_a_rule_that_is_loaded_but_off_is_pointed_out(cli, examples):
    result = cli("play", "blink", *BOTS, "--plugin", examples / "house_rules" / "rainbow.py")
    assert "turn it on with --variant rainbow" in result.stderr


def test_list_shows_options_and_origins(cli, examples):
    rule = examples / "house_rules" / "rainbow.py"
    listing = cli("list", "--plugin", rule)
    for text in (
        "paintbrush",
        "referee.penalty_ms = 1000",
        "rainbow.colour = ",
        "rainbow.py",
        "pyglet",
        "hard",
        "playmat 0.",
    ):
        assert text in listing.stdout
    assert listing.stderr == ""


def test_rules_says_who_set_each(cli, examples):
    shown = cli("rules", "blink", "--variant", "wild", "--variant", "no-color").stdout
    assert "replaced by no-colour, adjusted by wild" in shown
    assert "matches(state, seat, card, top, pile)" in cli("rules", "blink", "--hooks").stdout
    assert "call --> restart" in cli("rules", examples / "blink-referee.toml", "--diagram").stdout


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("pl", "play"),
        ("play pa", "paintbrush"),
        ("play blink --variant ref", "referee"),
        ("play blink --set referee.", "referee.penalty_ms="),
    ],
)
def test_shell_completion(words, offer):
    env = {
        "_PLAYMAT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"playmat {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    assert CliRunner().invoke(main, env=env, prog_name="playmat").stdout.split() == [f"plain,{offer}"]


def test_version(cli):
    assert cli("--version").stdout.startswith("playmat 0.")


@pytest.mark.slow
def test_help_loads_no_engine_and_a_match_no_heavy_library():
    script = """if True:
        import sys
        from playmat.cli.main import main
        main(["--help"], standalone_mode=False)
        assert not {"attrs", "pluggy", "rich"} & set(sys.modules)
        main(["play", "blink", "--renderer", "none"], standalone_mode=False)
        assert not {"pyglet", "textual", "serial", "dask", "numpy"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], check=True, stdout=subprocess.DEVNULL)


@pytest.mark.parametrize("arguments", [["rule"], ["rule", "--game", "paintbrush"], ["game"], ["renderer"]])
@pytest.mark.slow
def test_new_writes_a_start_whose_test_passes(cli, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert cli("new", arguments[0], "My Idea", *arguments[1:]).exit_code == 0
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"], check=True, stdout=subprocess.DEVNULL
    )
    again = cli("new", arguments[0], "my-idea")
    assert again.exit_code == 2 and "exists already" in again.stderr


@pytest.mark.parametrize(("name", "cause"), [("../x", "a name is"), ("json", "would hide")])
def test_new_refuses_a_bad_name(cli, tmp_path, monkeypatch, name, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in cli("new", "rule", name).stderr
    assert not list(tmp_path.iterdir())


def test_a_users_rule_wins_over_a_shipped_one_of_its_name(cli, tmp_path, monkeypatch, home):
    (home / "plugins").mkdir(parents=True)
    monkeypatch.chdir(home / "plugins")
    assert cli("new", "rule", "referee").exit_code == 0
    listing = cli("list")
    assert listing.stderr == "" and "referee.penalty_ms" not in listing.stdout
    assert "penalty_ms" not in cli("rules", "blink", "--variant", "referee").stdout
    monkeypatch.chdir(tmp_path)
    assert "is taken by" in cli("new", "rule", "referee").stderr
