import os
import subprocess
import sys

import pytest

import playmat
from playmat.testing import play

BONUS = 'v = playmat.Variant("bonus")\n@playmat.rule\ndef worth(result):\n    return result + {}\n'


@pytest.fixture
def user_folder(home, monkeypatch):
    monkeypatch.delenv("PLAYMAT_BLOCK")
    (home / "plugins").mkdir(parents=True)
    return home / "plugins"


def test_a_rule_in_the_users_folder_is_found_and_a_broken_neighbour_stops_nothing(user_folder, tally_file, cli):
    (user_folder / "bonus.py").write_text("import playmat\n" + BONUS.format(5), encoding="utf-16")
    (user_folder / "broken.py").write_text("import playmat\nimport no_such_module\n")
    result = cli("play", "tally", "--plugin", tally_file, "--variant", "bonus", "--renderer", "silent", "--json")
    assert result.exit_code == 0 and '"actions": 2' in result.stdout
    assert "broken.py failed to load: line 2: ModuleNotFoundError" in result.stderr


def test_a_name_taken_twice_stops_only_those_who_use_it(plugin, tally_file):
    files = [tally_file, plugin("mine", BONUS.format(1)), plugin("yours", BONUS.format(2))]
    assert playmat.new_match("tally", plugins=files).legal_actions(0)
    with pytest.raises(playmat.SetupError, match=r"'bonus' is taken twice, by .*mine.py and .*yours.py"):
        playmat.new_match("tally", variants=["bonus"], plugins=files)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("def broken(:", "line 2: SyntaxError"),
        ("raise SystemExit(3)", "line 2: SystemExit"),
        ("x = 1", "declares nothing"),
        ('a, b = playmat.Variant("a"), playmat.Variant("b")', "one game or variant"),
        ('v = playmat.Variant("two words")', "name"),
        ('v = playmat.Variant("a", options=dict)', "@attrs.frozen"),
    ],
)
def test_a_named_file_that_does_not_load_says_why(plugin, tally_file, source, complaint):
    with pytest.raises(playmat.SetupError, match=f"faulty.py failed to load.*{complaint}"):
        playmat.new_match("tally", plugins=[tally_file, plugin("faulty", source)])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(playmat.SetupError, match=r"cannot read plugin .*gone\.py"):
        playmat.new_match("tally", plugins=[tmp_path / "gone.py"])


@pytest.mark.parametrize("age", [0, 60])
def test_an_edit_is_picked_up_at_once(plugin, tally_file, age):
    for bonus in (1, 2, 3):
        path = plugin("bonus", BONUS.format(bonus))
        os.utime(path, (os.path.getmtime(path) - age + bonus * (age > 0),) * 2)
        match = playmat.new_match("tally", variants=["bonus"], plugins=[tally_file, path])
        assert play(match, (0, "add 1")).state.table == 1 + bonus


@pytest.mark.slow
def test_installed_packages_are_found_and_a_broken_one_is_named(tmp_path, tally_file):
    site = tmp_path / "site"
    (info := site / "house-2.5.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: house\nVersion: 2.5\n")
    (info / "entry_points.txt").write_text(
        "[playmat]\nabsent = no_such_module\nbonus = house_bonus\nbad = house_bonus:v\n"
    )
    (site / "house_bonus.py").write_text("import playmat\n" + BONUS.format(1))
    env = {**os.environ, "PYTHONPATH": str(site), "PLAYMAT_BLOCK": ""}
    run = [sys.executable, "-m", "playmat"]
    listing = subprocess.run([*run, "list"], env=env, capture_output=True, text=True, check=True)
    assert any("bonus" in line and "house 2.5" in line for line in listing.stdout.splitlines())
    assert "plugin absent (house 2.5) failed to load" in listing.stderr
    usage = subprocess.run([*run, "--help"], env=env, capture_output=True, text=True, check=True)
    assert "the command bad failed to load" in usage.stderr
