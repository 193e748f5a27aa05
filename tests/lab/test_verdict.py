import csv
import json
import time
from pathlib import Path

import pytest

import playmat
from playmat_lab.adviser import adviser

pytestmark = pytest.mark.usefixtures("no_processes")


@pytest.fixture
def simulate(report, toss):
    return lambda line="": report(f"simulate toss --seed 1 --workers 1 {line} --plugin", toss)


@pytest.fixture
def choice(rule):
    """The flags for a second action, which gives the game of `toss` a decision."""
    body = """
        @attrs.frozen
        class Take(playmat.Action):
            def apply(self, step, seat):
                step.end([seat], "taken")

        variant = playmat.Variant("taking", actions=[Take])
        """
    return rule("taking", body)


def test_it_stops_soon_when_a_seat_has_an_edge_and_says_so_last(cli, toss):
    text = " ".join(
        cli("simulate toss --seed 1 --set toss.first=0.9 --set toss.ties=0.2 --plugin", toss).stdout.split()
    )
    assert "toss: 40 games" in text
    verdict = text.partition("Verdict: ")[2]
    assert verdict.startswith("The first seat (Bot 1) has an edge")
    assert "% of all games were tied. Every game finished." in verdict
    assert "This game has no decisions" in verdict


@pytest.mark.slow
def test_it_goes_on_until_an_even_game_is_shown_to_be_even(simulate):
    found = simulate()
    low, high = found["verdict"]["interval"]
    assert found["verdict"]["finding"] == "even"
    assert found["games"] > 500 and 0.45 < low < 0.5 < high < 0.55


def test_a_few_games_are_not_called_even(simulate):
    assert simulate("--games 50")["verdict"]["finding"] == "unclear"


@pytest.mark.slow
def test_a_game_that_always_ties_is_not_called_even(simulate):
    verdict = simulate("--set toss.ties=1")["verdict"]
    assert verdict["finding"] == "no-winners" and "100.0% of all games were tied" in verdict["text"]


def test_a_seat_that_is_worse_off_than_the_rest_is_found(simulate):
    verdict = simulate("--players 4 --set toss.first=0")["verdict"]
    assert (verdict["finding"], verdict["seats"]) == ("edge", [0]) and "at a disadvantage" in verdict["text"]


def test_weak_and_unlike_bots_are_remarked_on(report, toss, choice):
    found = report(
        "simulate toss --seed 1 --player A:easy --player B:random --set toss.first=1 --plugin", toss, *choice
    )
    caveats = " ".join(found["verdict"]["caveats"])
    assert "easy and random bots miss" in caveats and "--rotate" in caveats


def test_a_teams_win_is_a_win(simulate):
    found = simulate("--players 4 --set toss.teams=true --set toss.first=1 --games 20 --csv out.csv")
    assert (found["ties"], found["wins"]) == (0, [20, 0, 20, 0])
    assert found["sides"] == [{"seats": [0, 2], "wins": 20}, {"seats": [1, 3], "wins": 0}]
    assert found["verdict"]["text"].startswith("The team of seats 0 and 2 has an edge")
    assert {row["winner"] for row in csv.DictReader(Path("out.csv").read_text().splitlines())} == {"Bot 1 & Bot 3"}


@pytest.mark.slow
def test_most_even_passes_over_values_at_which_most_games_tie(cli, report, toss):
    line = "compare toss --seed 1 --games 100 --workers 1 --set toss.first=0.7 --sweep"
    text = cli(line, "toss.ties=0.1,0.97,1", "--plugin", toss).stdout
    assert "most even at toss.ties=0.1:" in text and "most games have no winner: 0.97, 1." in text
    assert "Even there, the game is not even." in text and "no decisions" in text
    assert report(line, "toss.ties=0.9,1", "--plugin", toss)["most_even"] is None


@pytest.mark.slow
def test_escape_codes_reach_no_table_file_or_picture(cli, toss):
    pytest.importorskip("matplotlib")
    red = "\x1b[31mred\x07"
    text = cli(
        "compare toss --games 2 --plot out.svg --plugin", toss, "--sweep", f"toss.reason=plain,{red}", color=True
    ).stdout
    text += cli(
        "simulate toss --games 2 --csv out.csv --plugin", toss, "--set", f"toss.reason={red}", color=True
    ).stdout
    for written in (text, Path("out.svg").read_text(encoding="utf-8"), Path("out.csv").read_text()):
        assert "red" in written and "[31m" not in written and not {"\x1b", "\x07"} & set(written)


def finished(job):
    seen = [job.poll()]
    deadline = time.monotonic() + 120
    while not seen[-1].done and time.monotonic() < deadline:
        time.sleep(0.02)
        seen.append(job.poll())
    return seen


@pytest.mark.slow
def test_the_start_screens_button_answers_in_a_sentence_and_takes_one_check_at_a_time(toss):
    players = [playmat.Player("Ann"), playmat.Player("Bo", "normal")]
    slow = adviser.start(playmat.Setup("paintbrush", [playmat.Player(name, "hard") for name in "AB"]))
    try:
        while not slow.poll().progress:
            assert not slow.poll().done
            time.sleep(0.02)
        job = adviser.start(playmat.Setup("toss", players, options={"toss": {"first": 1}}, plugins=[toss]))
        assert job.poll() == playmat.Advice("Waiting for another check to finish")
    finally:
        slow.cancel()
    assert slow.poll().done
    assert finished(job)[-1].text.startswith("Not fair. Ann won 40 of 40 games.\n")


@pytest.mark.slow
def test_the_button_names_a_rule_that_fails(rule):
    _, path, _, name = rule("brittle", "@playmat.rule\ndef after_action():\n    print('x'); 1 / 0")
    players = [playmat.Player("Ann"), playmat.Player("Bo")]
    last = finished(adviser.start(playmat.Setup("blink", players, variants=[name], plugins=[path])))[-1]
    assert last.text.startswith("The check failed: variant brittle failed (brittle.py, line 5")


def test_a_handful_of_games_is_not_worded_as_a_finding(simulate):
    verdict = simulate("--games 3")["verdict"]
    assert verdict["text"] == "Too few games to tell whether a seat has an edge: the bots played only 3."


@pytest.mark.parametrize(("bot", "points_to_quick"), [("normal", True), ("normal@40", False)])
def test_a_run_out_of_time_points_to_quick_unless_its_bots_have_budgets(cli, toss, choice, bot, points_to_quick):
    result = cli(f"simulate toss --seconds 1e-12 --json --player A:{bot} --player B:{bot} --plugin", toss, *choice)
    caveats = " ".join(json.loads(result.stdout)["verdict"]["caveats"])
    assert ("--quick" in result.stderr, "--quick" in caveats) == (points_to_quick, points_to_quick)


@pytest.mark.parametrize(
    ("bot", "advice"), [("normal", "with hard"), ("normal@40", "with normal in"), ("easy@9", "normal ones")]
)
def test_the_advice_on_levels_allows_for_budgets(report, toss, choice, bot, advice):
    found = report(f"simulate toss --games 2 --player A:{bot} --player B:{bot} --plugin", toss, *choice)
    assert advice in found["verdict"]["caveats"][-1]
