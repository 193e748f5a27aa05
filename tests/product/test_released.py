"""Programs written against a release keep working, and its stored files open. `released/` is never edited."""

import contextlib
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import attrs
import pytest

import playmat
import playmat_blink
from playmat import ui
from product.released_api import describe, sample_objects
from product.released_race import win_a_race
from web.phones import Server

FIRST = Path(__file__).with_name("released")
SECOND = FIRST / "4dff9e5"
each_release = pytest.mark.parametrize("release", [FIRST, SECOND], ids=["b2400d1", "4dff9e5"])

EXAMPLE_GAMES = {"checkers": "checkers.py", "crazy-eights": "crazy_eights.py", "pig": "pig.py"}
LOGS = sorted(SECOND.glob("logs/*.jsonl"))
EXAMPLE_LOGS = [log for log in LOGS if log.name.startswith(tuple(EXAMPLE_GAMES))]
SHIPPED_LOGS = [log for log in LOGS if log not in EXAMPLE_LOGS]


def read_json(path):
    return json.loads(path.read_bytes())


def accepts(now, then):
    """Whether every call that fitted the parameters `then` fits the parameters `now`."""
    positional_then = [(name, kind) for name, kind, _ in then if kind != "KEYWORD_ONLY"]
    if [(name, kind) for name, kind, _ in now[: len(positional_then)]] != positional_then:
        return False
    required_now = {name for name, _, has_default in now if not has_default}
    required_then = {name for name, _, has_default in then if not has_default}
    return required_now <= required_then and {name for name, _, _ in then} <= {name for name, _, _ in now}


@each_release
def test_the_released_names_signatures_and_flags_are_kept(release):
    then, now = read_json(release / "api.json"), describe()
    assert len(then) > 400
    assert then.keys() - now.keys() == set()
    assert [name for name, parameters in then.items() if parameters and not accepts(now[name], parameters)] == []


def test_the_objects_that_programs_are_handed_keep_their_members():
    objects = sample_objects()
    missing = [
        f"{expression}.{name}"
        for expression, names in read_json(SECOND / "members.json").items()
        for name in names
        if not hasattr(objects[expression], name)
    ]
    assert missing == []


@pytest.mark.slow
@each_release
def test_the_released_examples_pass_their_own_tests(release, tmp_path):
    shutil.unpack_archive(release / "examples.zip", tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "--import-mode=importlib", "-p", "no:cacheprovider", "examples"]
    # These two also compare the wording of Blink's prompt, which is free to change. Their play is tested below.
    command += ["-k", "not test_rainbow and not test_underdog"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_bot_of_ones_own_plays_the_game_that_it_played_for_that_seed(tmp_path):
    (tmp_path / "own.py").write_text(
        "import playmat\n"
        "def think(sight):\n"
        "    return playmat.Plan(sight.random.choice(sight.actions), delay_ms=sight.random.randint(500, 900))\n"
        "bot = playmat.Bot('own', think)\n"
    )
    players = [playmat.Player(name, "own") for name in "AB"]
    contest = playmat.Contest(playmat.Setup("blink", players, seed=1, plugins=[tmp_path / "own.py"]))
    played = []
    contest.bus.subscribe(playmat.Acted, lambda event: played.append(str(event.action)))
    contest.advance(60_000)
    assert (len(played), played[-1], contest.match.time) == (57, "play green-crescent-3 0", 26_363)


def test_a_subclass_of_a_games_action_is_written_with_its_own_verb_and_fields():
    @attrs.frozen
    class Slam(playmat_blink.Play):
        force: int

    assert str(Slam(playmat_blink.Card.parse("red-star-3"), 1, 2)) == "slam red-star-3 1 2"


def verify(cli, log, *flags):
    result = cli("replay", log, "--verify", "--json", *flags)
    assert result.exit_code == 0, result.stderr
    released, summary = read_json(log.with_suffix(".json"))["summary"], json.loads(result.stdout)
    # Keys may be added, to each game of a series too.
    for released_game, game in zip(released.pop("games", []), summary.get("games", []), strict=True):
        assert released_game.items() <= game.items()
    assert released.items() <= summary.items()


@pytest.mark.parametrize("log", SHIPPED_LOGS, ids=lambda log: log.stem)
def test_a_released_log_verifies(cli, log):
    verify(cli, log)


@pytest.fixture(scope="module")
def released_examples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with zipfile.ZipFile(SECOND / "examples.zip") as archive:
        archive.extractall(folder)
    return folder / "examples"


@pytest.mark.parametrize("folder", ["released_examples", "examples"])
@pytest.mark.parametrize("log", EXAMPLE_LOGS, ids=lambda log: log.stem)
def test_a_released_log_of_an_example_verifies_with_its_file_then_and_now(cli, request, log, folder):
    game = read_json(log.with_suffix(".json"))["summary"]["game"]
    verify(cli, log, "--plugin", request.getfixturevalue(folder) / EXAMPLE_GAMES[game])


@pytest.mark.parametrize("name", ["undo", "concession-undone", "concession-undone-last", "reset-keeping-choices"])
def test_a_released_log_is_resumed_where_it_stopped_and_added_to(cli, tmp_path, name):
    log = tmp_path / "log.jsonl"
    stored = (SECOND / f"logs/{name}.jsonl").read_bytes()
    log.write_bytes(stored)
    with contextlib.closing(playmat.Recorder()) as recorder:
        contest = recorder.resume(log)
        assert contest.match.position() == read_json(SECOND / f"logs/{name}.json")["position"]
        seat = contest.match.state.turn
        contest.apply(playmat.inputs.Attempt(seat, contest.match.legal_actions(seat)[0]))
    assert log.read_bytes().startswith(stored) and log.stat().st_size > len(stored)
    assert cli("replay", log, "--verify").exit_code == 0


@pytest.mark.parametrize(("rule", "card"), [("rainbow", "yellow-flower-5"), ("underdog", "green-flower-4")])
def test_a_released_matches_rule_plays_as_it_did_and_its_help_is_the_prompt(released_examples, rule, card):
    position = {"piles": [["red-star-3"], ["blue-drop-2"]], "hands": [[card, "green-flower-1"], ["grey-flower-5"]]}
    plugins = [released_examples / "house_rules" / f"{rule}.py"]
    match = playmat.new_match("blink", position=position, variants=[rule], plugins=plugins)
    assert [len(match.legal_actions(seat)) for seat in (0, 1)] == [2, 0]
    assert f"{match.scene().prompt}." == match.rules.variants[-1].help


def test_a_released_best_time_still_counts(home):
    home.mkdir()
    shutil.copy(SECOND / "best-times.json", home)
    assert "8.7 s" in win_a_race(pause_ms=1000)


def test_the_start_screen_begins_from_a_released_last_set_up(home):
    home.mkdir()
    shutil.copy(SECOND / "last-setup.toml", home)
    setup = ui.SetupForm().setup
    assert (setup.game, list(setup.players)) == ("blink", [playmat.Player("Zoë"), playmat.Player("Hawk", "hard")])
    assert {"piles", "freeze"} <= set(setup.variants)
    assert setup.options["piles"]["count"] == 4


@pytest.mark.slow
def test_a_server_reopens_released_tables_for_their_tokens(home):
    stored = SECOND / "served"
    for path in stored.glob("logs/**/*.json*"):
        copy = home / path.relative_to(stored)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(path.read_text().replace("{home}", home.as_posix()))
    expected = read_json(stored / "expected.json")

    with contextlib.closing(Server(home, "serve", "--port", 0)) as server:
        ann, bob, cy = (server.phone(guest["code"], guest["token"]) for guest in expected["guests"].values())
        for phone, you in ((ann, ("Ann", 0, True)), (bob, ("Bob", 1, False)), (cy, ("Cy", 0, True))):
            guest = phone.until(lambda phone=phone: phone.table)["you"]
            assert (guest["name"], guest["place"], guest["opener"]) == you
        assert cy.showing == "lobby"
        assert [place["bot"] for place in cy.table["places"]] == [None, "easy"]

        ann.until(lambda: ann.view.get("carries"))
        assert sorted(thing["cell"] for thing in ann.things.values() if thing["kind"] == "tile") == expected["tiles"]
        assert ann.view["turn"] == expected["turn"]
        tile, carry = next((tile, carry) for tile, carry in ann.view["carries"].items() if carry["hints"])
        assert ann.ask(ann.attempt_with(tile, carry["hints"][0]))["ok"]
        assert "Traceback" not in server.errors
