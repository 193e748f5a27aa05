import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("no_processes")


def rows(name):
    with open(name, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def replayed(report, line, row):
    seats = [word for key, cell in row.items() if key.startswith("seat_") for word in ("--player", cell)]
    return report(f"play {line} --renderer none --seed {row['seed']}", *seats)


def test_the_report_adds_up_the_rows_and_each_row_replays(report):
    found = report("simulate blink --player Ann:hard --player Bo:normal --rotate --games 30 --seed 1 --csv out.csv")
    games = rows("out.csv")
    winners = Counter(row["winner"] for row in games)
    assert found["games"] == len({row["seed"] for row in games}) == 30
    assert Counter(row["seat_0"] for row in games) == {"Ann:hard": 15, "Bo:normal": 15}
    assert found["wins"] == [sum(row["winners"] == seat for row in games) for seat in "01"]
    assert [player["wins"] for player in found["players"]] == [winners["Ann"], winners["Bo"]]
    assert found["players"][0]["wins"] > max(found["wins"])
    assert sum(found["wins"]) + found["ties"] == 30
    assert found["endings"] == Counter(row["reason"] for row in games)
    actions = [int(row["actions"]) for row in games]
    assert (found["actions"]["least"], found["actions"]["most"]) == (min(actions), max(actions))
    assert sum(count for name, count in found["events"].items() if name.startswith("Acted:")) == sum(actions)
    assert found["events"]["ActionRefused:too-late"] > 0
    for row in games[:4]:
        again = replayed(report, "blink", row)
        assert " ".join(map(str, again["winners"])) == row["winners"]
        assert (again["actions"], again["time_ms"]) == (int(row["actions"]), int(row["time_ms"]))


def test_a_tournament_counts_as_one_and_replays(report):
    found = report("simulate blink --players 4 --player Ace:hard --games 3 --seed 1 --csv out.csv --workers 1")
    assert found["wins"] == [3, 0, 0, 0]
    assert found["events"]["GameEnded:out"] >= 3 * 6
    row = rows("out.csv")[1]
    assert sum(game["actions"] for game in replayed(report, "blink", row)["games"]) == int(row["actions"])


def test_unfinished_games_and_a_house_rules_own_events_are_counted(report, rule):
    flags = rule(
        "short",
        """
        print("loading")

        @attrs.frozen
        class Whistled(playmat.Event):
            pass

        @playmat.rule
        def action_cap():
            return 4

        @playmat.rule
        def after_action(step):
            step.emit(Whistled())
        """,
    )
    found = report("simulate paintbrush --player A:random --player B:random --games 5 --workers 1 --seed 1", *flags)
    assert (found["wins"], found["ties"], found["unfinished"]) == ([0, 0], 0, 5)
    assert found["events"]["Whistled"] == 20


def test_bots_stand_in_for_people_and_names_stay_text(cli):
    names = ["=1+1", "[red]x[/b]", "@:smile:;=2"]
    Path("m.toml").write_text(
        f'game = "blink"\nplayers = {json.dumps([{"name": n} for n in names])}'.replace('":', '" =')
    )
    result = cli("simulate m.toml --games 6 --seed 1 --csv out.csv --workers 1")
    assert "the bot normal stands in for =1+1" in result.stderr
    assert all(f"Wins of {name}" in result.stdout for name in names)
    games = rows("out.csv")
    assert games[0]["seat_0"] == "'=1+1:normal"
    assert not any(cell.startswith(tuple("=+-@")) for row in games for cell in row.values())


def test_a_failing_rule_is_named_with_a_seed_that_shows_it(cli, rule):
    flags = rule("brittle", "@playmat.rule\ndef after_action(step):\n    1 / step.random.randint(0, 150)")
    error = cli("simulate blink --games 100 --seed 1 --workers 1", *flags, code=1).stderr
    assert "variant brittle failed" in error
    again = cli("play blink --renderer none --seed", error.split()[-1], *flags, code=1)
    assert "variant brittle failed" in again.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--games 0", "--games must be from 1"),
        ("--games 99999999999999999999", "--games must be from 1"),
        ("--seconds 0", "--seconds must be above 0"),
        ("--seconds nan", "--seconds must be above 0"),
        ("--workers -1", "--workers must be from 1"),
        ("--workers 2 --scheduler 127.0.0.1:1", "--workers is for this machine"),
        ("--csv kept.csv", "exists already"),
        ("--csv nowhere/out.csv", "cannot write"),
        ("--variant refere --csv out.csv", "did you mean 'referee'"),
    ],
)
def test_bad_input_is_refused_before_the_work(cli, flags, cause):
    Path("kept.csv").write_text("mine")
    assert cause in cli(f"simulate blink {flags}", code=2).stderr
    assert [path.read_text() for path in Path().glob("*.csv")] == ["mine"]


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("distributed", "simulate blink --scheduler 127.0.0.1:1 --csv out.csv"),
        ("matplotlib", "compare blink --variant referee --plot out.png"),
    ],
)
def test_a_missing_extra_is_named(cli, monkeypatch, module, line):
    monkeypatch.setitem(sys.modules, module, None)
    assert 'pip install ".[lab]"' in cli(line, code=2).stderr
    assert not list(Path().glob("out.*"))


@pytest.mark.slow
def test_help_loads_no_engine_and_the_default_path_no_extra():
    code = (
        "import sys, playmat_lab.cli\n"
        "assert not {'rich', 'attrs', 'playmat.match'} & set(sys.modules)\n"
        "import playmat_lab.commands, playmat_lab.pettingzoo\n"
        "assert not {'numpy', 'scipy', 'distributed', 'matplotlib', 'pettingzoo'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_scores_are_in_the_report_and_the_csv_file(cli, examples, tmp_path):
    path = tmp_path / "games.csv"
    pig = [
        "pig",
        "--plugin",
        examples / "pig.py",
        "--set",
        "pig.goal=10",
        "--player",
        "A:random",
        "--player",
        "B:random",
    ]
    report = json.loads(cli("simulate", *pig, "--games", 4, "--seed", 1, "--json", "--csv", path).stdout)
    games = [list(map(int, row["scores"].split())) for row in csv.DictReader(path.read_text().splitlines())]
    assert all(max(scores) >= 10 for scores in games)
    assert [seat["mean"] for seat in report["scores"]] == [sum(seat) / 4 for seat in zip(*games, strict=True)]
