"""Programs written against a release keep working. What `released/` holds is never edited."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import playmat
from product.released_api import describe

RELEASED = Path(__file__).with_name("released")


def accepts(now, then):
    """Whether every call that fitted `then` fits `now`."""
    by_position = [one for one in then if one[1] != "KEYWORD_ONLY"]
    added = [one for one in now if one[0] not in [name for name, _, _ in then]]
    kept = {name: has_default for name, _, has_default in now}
    return (
        [one[:2] for one in now[: len(by_position)]] == [one[:2] for one in by_position]
        and all(name in kept and kept[name] >= has_default for name, _, has_default in then)
        and all(has_default for _, _, has_default in added)
    )


def test_the_released_names_signatures_and_flags_are_kept():
    then, now = json.loads((RELEASED / "api.json").read_text()), describe()
    assert len(then) > 400
    assert then.keys() - now.keys() == set()
    assert [name for name, one in then.items() if one and not accepts(now[name], one)] == []


def test_the_released_examples_pass_their_own_tests(tmp_path):
    zipfile.ZipFile(RELEASED / "examples.zip").extractall(tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "--import-mode=importlib", "-p", "no:cacheprovider", "examples"]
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
