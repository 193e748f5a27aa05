"""Sentences wherever a set-up is taken: flags, match files, logs, copies and the lab."""

import json
import pickle
import re
import shlex
from pathlib import Path

import pytest

import playmat
import playmat.testing

DOCS = Path(__file__).parents[2] / "docs"
FROZEN = "When a player plays a red card, their opponents are frozen for 2 seconds."
BOTS = ["--player", "Lily:easy", "--player", "Dad:easy", "--renderer", "none", "--seed", "1"]


def test_flags_come_on_top_of_a_match_file_and_commas_do_not_split_them(cli, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('game = "blink"\nhouse_rules = ["lily holds five cards"]\n')
    played = json.loads(cli("play", file, "--rule", FROZEN, *BOTS, "--json").stdout)
    assert (played["house_rules"], played["variants"]) == (["Lily holds 5 cards.", FROZEN], [])


def test_a_bad_sentence_on_the_command_line_is_one_clear_error(cli):
    result = cli("play", "blink", "--rule", "Stars are wilde", *BOTS)
    assert result.exit_code != 0
    assert 'Did you mean "Stars go on anything."' in result.stderr


def test_a_sentence_that_punishes_takes_the_place_of_the_recommended_variant():
    form = playmat.ui.SetupForm(local=False)
    assert form.setup.variants == ("no-guessing",)
    form.add_rule("When a player tries a wrong card, they take 1 card.")
    assert form.setup.variants == ()


@pytest.mark.parametrize(
    ("game", "sentences"),
    [
        ("blink", [FROZEN, "Lily holds 5 cards.", "The game is played on 3 centre piles."]),
        ("paintbrush", ["A turn lasts 1 second.", "Dad goes first.", "The game ends after 12 moves."]),
    ],
)
def test_a_log_with_sentences_replays_with_no_other_file_whatever_their_words(cli, tmp_path, game, sentences):
    log = tmp_path / "match.jsonl"
    assert cli("play", game, *(f"--rule={text}" for text in sentences), *BOTS, "--log", log).exit_code == 0
    header, *lines = log.read_text().splitlines()
    header = json.loads(header)
    assert [rule["text"] for rule in header["house_rules"]] == sentences
    for rule in header["house_rules"]:
        rule["text"] = "Words that no release has had."
    log.write_text("\n".join([json.dumps(header), *lines]) + "\n")
    assert cli("replay", log, "--verify").exit_code == 0

    log.write_text("\n".join([json.dumps(header), *lines[:5]]) + "\n")
    recorder = playmat.Recorder()
    assert recorder.resume(log).summary()["house_rules"] == sentences
    recorder.close()


@pytest.mark.parametrize(
    "damage",
    [[], [["blink.wild", {}]], [["blink.wild", {"cards": [[]]}]], [["blink.nothing", {}]], [3], [["blink.frozen", 1]]],
)
def test_a_damaged_sentence_in_a_log_is_named(cli, tmp_path, damage):
    log = tmp_path / "match.jsonl"
    cli("play", "blink", "--rule", "Stars are wild", *BOTS, "--log", log)
    header, *lines = log.read_text().splitlines()
    header = json.loads(header)
    header["house_rules"][0]["phrases"] = damage
    log.write_text("\n".join([json.dumps(header), *lines]) + "\n")
    result = cli("replay", log, "--verify")
    assert result.exit_code != 0
    assert 'house rule "Stars go on anything."' in result.stderr


def test_a_log_says_which_file_its_phrases_need(cli, tmp_path, examples):
    log, pig = tmp_path / "match.jsonl", ["--plugin", examples / "pig.py"]
    phrases = ["--plugin", examples / "pig_phrases.py"]
    rule = ["--rule", "Holding 10 or more scores double", "--set", "pig.goal=20"]
    assert cli("play", "pig", *pig, *phrases, *rule, *BOTS, "--log", log).exit_code == 0
    assert "--plugin pig_phrases.py" in cli("replay", log, "--verify", *pig).stderr
    assert cli("replay", log, "--verify", *pig, *phrases).exit_code == 0


def test_the_rules_of_a_sentence_can_be_rebuilt_from_a_pickle():
    rules = playmat.new_match("blink", house_rules=[FROZEN, "Player 1 holds 5 cards."]).rules
    variants = pickle.loads(pickle.dumps(rules.variants))
    assert [variant.help for variant in variants] == [variant.help for variant in rules.variants]
    assert variants[-1].has_rule("hand_size")


def test_a_sentence_has_only_the_hooks_that_it_uses():
    hooks = [rule.hook for rule in playmat.new_match("blink", house_rules=[FROZEN]).rules.variants[-1].marked_rules()]
    assert hooks == ["after_action"]


def test_the_ready_screen_and_the_help_show_the_sentences():
    setup = playmat.Setup("blink", ["Ann", "Ben"], house_rules=["stars are wild", FROZEN])
    host = playmat.Host(playmat.Contest(setup))
    assert ("House rules", f"Stars go on anything.\n{FROZEN}") in host.briefing()
    assert "being-frozen" not in str(host.rules_in_force()) + str(host.briefing()).lower()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["blink", "paintbrush"])
def test_every_phrase_has_an_example_that_can_be_played(cli, game):
    listing = json.loads(cli("phrases", game, "--json").stdout)
    assert {phrase["example"] for phrase in listing["phrases"]} == set(listing["examples"])
    assert len(listing["phrases"]) > 40
    for example in listing["examples"]:
        setup = playmat.Setup(game, ["Ann", "Ben"], house_rules=[example])
        assert playmat.Contest(setup).summary()["house_rules"] == [example]
    assert listing["examples"][0] in " ".join(cli("phrases", game).stdout.split())


def test_the_sentences_in_the_players_manual_work():
    page = (DOCS / "players" / "your-own-rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([A-Z][\w ]+) \| (.+) \|$", page, flags=re.MULTILINE)
    assert len(rows) > 10
    for game, sentence in rows:
        playmat.new_match(game.replace(" ", "-"), house_rules=[sentence])


def test_the_tutorial_shows_the_real_files_and_its_commands_run(cli, examples, monkeypatch):
    page = (DOCS / "authors" / "phrases.md").read_text(encoding="utf-8")
    hook, phrases, *_ = re.findall(r"```python\n(.*?)```", page, flags=re.DOTALL)
    assert hook in (examples / "pig.py").read_text(encoding="utf-8")
    assert phrases in (examples / "pig_phrases.py").read_text(encoding="utf-8")
    monkeypatch.chdir(examples)
    command = next(line for line in page.splitlines() if line.startswith("playmat phrases"))
    assert "Holding 20 or more scores double." in cli(*shlex.split(command)[1:]).stdout


def test_holding_scores_double_in_the_tutorial(examples):
    plugins, rules = [examples / "pig.py", examples / "pig_phrases.py"], ["Holding 10 or more scores double"]
    match = playmat.new_match("pig", seed=1, plugins=plugins, house_rules=rules)
    while match.state.table.at_stake < 10:
        match.submit(match.state.turn, "roll")
    at_stake = match.state.table.at_stake
    match.submit(match.state.turn, "hold")
    assert max(match.state.table.scores) == 2 * at_stake
