"""`simulate --quick` and "Is it fair?". The games move the clock, so the speed of the machine does not matter."""

import csv
import json
import re
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import playmat
from playmat_lab import batches, fairness_check
from playmat_lab.quick import inquiry
from playmat_lab.trial import Trial

# Each player says "a" or "b" in turn. Chance picks the winner, unless the first player has found the knack.
KNACK = """
import attrs, playmat

@attrs.frozen
class Options:
    moves: int = 4
    first: float = 0.5
    ties: float = 0

@attrs.frozen
class Say(playmat.Action):
    word: str

    def apply(self, step, options):
        step.table += (self.word,)
        if len(step.table) == options.moves:
            share = 0.95 if step.table[0] == "b" else options.first
            step.end([0 if step.random.random() < share else 1], "said")
            if step.random.random() < options.ties:
                step.end([0, 1], "tie")

game = playmat.Game("knack", players=[2], options=Options, actions=[Say])

@playmat.rule
def set_up():
    return ()

@playmat.rule
def actions():
    return [Say("a"), Say("b")]

def think(sight):
    has_knack = sight.budget is None or sight.budget >= 1000
    return playmat.Plan(Say("b" if has_knack else "a"))

bot = playmat.Bot("learner", think)
"""
# This changes the luck, and nothing else.
STIR = """
import playmat

variant = playmat.Variant("stir", games=["knack"])

@playmat.rule
def on_start(step):
    step.random.random()
"""
LEARNERS = "--player A:learner --player B:learner"


@pytest.fixture
def knack(tmp_path):
    path = tmp_path / "knack.py"
    path.write_text(KNACK)
    return str(path)


@pytest.fixture
def clock(no_processes, monkeypatch):
    """A game takes `seconds_a_game(bot)`, by the bot in the first seat."""
    clock = SimpleNamespace(now=0.0, seconds_a_game=lambda bot: 0.05)
    fake_time = SimpleNamespace(monotonic=lambda: clock.now, perf_counter=time.perf_counter)
    for module in (batches, inquiry, fairness_check):
        monkeypatch.setattr(module, "time", fake_time)
    play = Trial.play

    def timed(trial, numbers):
        seconds = len(numbers) * clock.seconds_a_game(trial.setups[0].players[0].bot)
        clock.now += seconds
        return play(trial, numbers)._replace(seconds=seconds)

    monkeypatch.setattr(Trial, "play", timed)
    return clock


def budget(bot):
    return int(bot.partition("@")[2])


def test_a_longer_game_gets_fewer_positions_for_an_action(report, knack, no_processes):
    short, long = (
        report(f"simulate knack --quick --games 1 {LEARNERS} --set knack.moves={moves} --plugin", knack)["players"][0]
        for moves in (11, 101)
    )
    assert budget(short["bot"]) == pytest.approx(10 * budget(long["bot"]), rel=0.1)


def test_named_bots_keep_their_levels_and_a_smaller_budget_of_their_own(report, no_processes):
    players = "--player A:easy --player B:hard --player C:random --player D:normal@1"
    found = report(f"simulate crazy-eights --quick --games 1 {players}")
    easy, hard, *others = (player["bot"] for player in found["players"])
    assert (easy, hard, others) == (f"easy@{budget(easy)}", f"hard@{budget(easy)}", ["random", "normal@1"])


@pytest.mark.parametrize("game", ["blink", "snakes-and-ladders"])
def test_bots_with_nothing_to_search_play_as_in_plain_simulate(report, no_processes, game):
    quick, plain = (report(f"simulate {game} --games 3 --seed 1 {flag}") for flag in ("--quick", ""))
    assert len(quick.pop("strengths")) == 1
    assert quick == plain


def test_a_seed_gives_the_same_answer_on_a_slower_machine(report, knack, clock):
    fast = report(f"simulate knack --quick --seed 1 --seconds 20 {LEARNERS} --plugin", knack)
    clock.seconds_a_game = lambda bot: 0.08
    slow = report(f"simulate knack --quick --seed 1 --seconds 20 {LEARNERS} --plugin", knack)
    assert fast["strengths"][0] == slow["strengths"][0]
    low, high = fast["verdict"]["interval"]
    assert fast["verdict"]["finding"] == "near-even" and 0.19 < high - low <= 0.2


def test_stronger_bots_have_their_own_games_and_may_find_otherwise(cli, knack, clock):
    line = f"simulate knack --quick --seed 1 --seconds 16 {LEARNERS} --csv out.csv --json"
    result = cli(line, "--plugin", knack)
    found = json.loads(result.stdout)
    first, stronger = found["strengths"]
    assert (first["finding"], stronger["finding"], stronger["seats"]) == ("near-even", "edge", [0])
    assert (found["games"], found["wins"]) == (first["games"], first["wins"])
    assert f"Stronger bots ({stronger['bots'][0]}) find otherwise" in found["verdict"]["caveats"][-1]
    rows = list(csv.DictReader(Path("out.csv").read_text().splitlines()))
    first_seeds, stronger_seeds = (
        {row["seed"] for row in rows if row["seat_0"] == f"A:{strength['bots'][0]}"} for strength in (first, stronger)
    )
    assert (len(first_seeds), len(stronger_seeds)) == (first["games"], stronger["games"])
    assert len(first_seeds & stronger_seeds) == 10
    assert f"{first['bots'][0]}: after 100 games, the first seat (A) wins" in result.stderr


def test_the_report_says_that_stronger_bots_agree(cli, knack, clock):
    flags = f"--seed 1 --seconds 10 {LEARNERS} --set knack.first=0.75"
    text = cli(f"simulate knack --quick {flags} --plugin", knack).stdout
    assert "find the same" in text and text.count("an edge\n") == 2


def test_a_game_that_is_too_slow_for_the_budget_gets_lighter_bots(report, knack, clock):
    clock.seconds_a_game = lambda bot: budget(bot) / 500
    lighter, usual = report(f"simulate knack --quick --seed 1 {LEARNERS} --plugin", knack)["strengths"]
    assert budget(lighter["bots"][0]) < budget(usual["bots"][0]) / 4
    assert (lighter["finding"], usual["finding"]) == ("near-even", "unclear")


def test_a_run_that_finishes_no_game_says_so(cli, knack, clock, monkeypatch):
    find_budget = inquiry.Budget.of

    def slowly(setup):
        clock.now += 60
        return find_budget(setup)

    monkeypatch.setattr(inquiry.Budget, "of", slowly)
    assert "no game has finished" in cli("simulate knack --quick --plugin", knack).stderr


def ask(*arguments, paces=(), **more):
    said = []
    fairness_check.run(playmat.Setup(*arguments, seed=1, **more), said.append, paces)
    assert [advice.done for advice in said].index(True) == len(said) - 1
    return [advice.text for advice in said]


@pytest.mark.slow
def test_players_are_told_of_each_rule_and_of_what_the_last_one_changed(clock):
    clock.seconds_a_game = lambda bot: 0.25
    never, lily_wins = (
        "When a player tries a wrong card, they take 1 card from the middle",
        "When Lily plays a card, they win",
    )
    said = ask("blink", ["Lily", "Dad"], house_rules=[never, "Everybody holds 4 cards", lily_wins])
    fair, length, *rules, change, bots, people = said[-1].splitlines()
    assert fair == "Not fair. Lily won 40 of 40 games."
    assert length.startswith("A game takes about") and length.endswith("seconds.")
    assert rules[0] == f'"{never}" never came into play in the bots\' games.'
    assert rules[1].startswith('"Everybody holds 4 cards" comes into play about')
    assert rules[2] == f'"{lily_wins}" comes into play about once a game.'
    assert change.startswith(f'With "{lily_wins}", Lily wins about 100 games in 100 instead of') and "shorter" in change
    assert (bots, people) == ("Bots played 40 games.", "They took Lily and Dad to be equally good.")
    assert any(text.startswith("Bots are playing: after") and "Lily wins between" in text for text in said)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds_a_game", "about_the_rule"),
    [(0.03, 'If "Stir" changes who wins, it is by no more than'), (0.15, 'too few games to tell what "Stir" changes')],
)
def test_a_rule_is_not_cleared_by_a_few_games(clock, knack, tmp_path, seconds_a_game, about_the_rule):
    stir = tmp_path / "stir.py"
    stir.write_text(STIR)
    clock.seconds_a_game = lambda bot: seconds_a_game
    said = ask("knack", ["A:learner@1", "B:learner@1"], variants=["stir"], plugins=[knack, stir])
    assert about_the_rule in said[-1]


@pytest.mark.slow
def test_players_are_told_what_the_last_sentence_and_the_last_ticked_rule_each_changed(clock):
    clock.seconds_a_game = lambda bot: 0.2
    answer = ask("blink", ["Lily", "Dad"], house_rules=["The game ends after 20 seconds"], variants=["handicap"])[-1]
    assert answer.splitlines()[1].endswith("a head start is meant for players who differ.")
    assert 'With "The game ends after 20 seconds", ' in answer and 'With "Head start", Lily wins about' in answer


def test_games_that_lean_to_one_side_go_on_until_the_edge_shows(report, knack, clock):
    clock.seconds_a_game = lambda bot: 0.02
    line = f"simulate knack --quick --seed 2 --seconds 16 {LEARNERS} --set knack.first=0.59 --plugin"
    first = report(line, knack)["strengths"][0]
    assert first["finding"] == "edge" and first["games"] > 250


def test_players_are_told_every_share_and_that_a_game_has_no_choices(clock, toss):
    fair, _, luck = ask("toss", ["You", "Bo", "Cy"], options={"toss": {"first": 0.6}}, plugins=[toss])[-1].splitlines()
    assert fair.startswith("Not fair. Of 100 games, you win about") and ", Bo " in fair and " and Cy " in fair
    assert luck.startswith("Nobody ever has a choice, so luck alone decides.")


def test_the_margin_is_out_of_all_games_as_the_shares_are(clock, knack):
    clock.seconds_a_game = lambda bot: 0.1
    fair = ask("knack", ["A:learner@1", "B:learner@1"], options={"knack": {"ties": 0.5}}, plugins=[knack])[-1]
    wins, margin = map(int, re.search(r"A wins about (\d+) .* give or take (\d+)", fair).groups())
    assert abs(wins - 25) <= margin <= 5


def test_bots_with_no_budget_for_a_search_still_win_games_of_paintbrush(report, no_processes):
    found = report("simulate paintbrush --player A:normal@1 --player B:normal@1 --games 10 --seed 1")
    assert sum(found["wins"]) >= 8


def test_players_have_the_answer_while_stronger_bots_check_it(clock, knack):
    said = ask("knack", ["A:learner", "B:learner"], plugins=[knack])
    assert any(text.startswith("It looks fair.") and "\nChecking with stronger bots" in text for text in said)
    assert "It depends on how well you play. With stronger bots: Not fair." in said[-1]


def test_players_are_not_given_a_finding_from_a_handful_of_games(clock, toss):
    clock.seconds_a_game = lambda bot: 10
    assert ask("toss", ["Ann", "Bo"], plugins=[toss])[-1].startswith("These games take too long to tell")


@pytest.mark.slow
def test_people_are_played_at_the_pace_that_they_have_shown(clock):
    paces = [playmat.Pace("blink", "Lily", 20, 120_000), playmat.Pace("blink", "Dad", 30, 45_000)]
    answer = ask("blink", ["Lily", "Dad"], paces=paces)[-1]
    assert answer.startswith("Not fair. Dad won") and "the pace that Lily and Dad had" in answer
