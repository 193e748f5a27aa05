"""What the lab tells a designer: scores, the lead, luck against skill, and the actions that go with winning."""

import json
import pickle
import random
from pathlib import Path

import pytest

import playmat
from playmat_lab.bundle import Bundle
from playmat_lab.study.histogram import Histogram
from playmat_lab.tally import Tally
from playmat_lab.trial import Trial

pytestmark = pytest.mark.usefixtures("no_processes")

RANDOM = "--player A:random --player B:random"

SCRIPTED = """
import attrs, playmat

@attrs.frozen
class Options:
    points: tuple[int, ...] = (1, 1)
    low: bool = False
    teams: bool = False
    secret: bool = False
    die: int = 1

@attrs.frozen
class Go(playmat.Action):
    def apply(self, step, options):
        step.table += (options.points[len(step.table)] * step.random.randint(1, options.die),)
        step.next_turn()

game = playmat.Game("script", players=[1, 2, 4], options=Options, actions=[Go])

@playmat.rule
def set_up():
    return ()

@playmat.rule
def scores(state, options):
    is_hidden = options.secret and len(state.table) < len(options.points)
    return [0 if is_hidden else sum(state.table[seat :: state.seats]) for seat in range(state.seats)]

@playmat.rule
def lowest_wins(options):
    return options.low

@playmat.rule
def sides(options, result):
    return [(0, 2), (1, 3)] if options.teams else result

@playmat.rule
def outcome(state, options, rules):
    return playmat.Result(rules.best_scorers(state), "done") if len(state.table) == len(options.points) else None
"""

PICKING = """
import attrs, playmat

@attrs.frozen
class Options:
    luck: int = 0

@attrs.frozen
class Pick(playmat.Action):
    worth: int
    colour: str

    def apply(self, step, options):
        step.table += (self.worth + step.random.randint(0, options.luck),)
        step.next_turn()

game = playmat.Game("picking", players=[1, 2], options=Options, actions=[Pick])

@playmat.rule
def set_up():
    return ()

@playmat.rule
def actions():
    return [Pick(worth, colour) for worth in (0, 5) for colour in ("red", "blue")]

@playmat.rule
def scores(state):
    return [sum(state.table[seat :: state.seats]) for seat in range(state.seats)]

@playmat.rule
def outcome(state, rules):
    if len(state.table) < 2 * state.seats:
        return None
    has_lost_alone = state.seats == 1 and sum(state.table) < 10
    return playmat.Result([] if has_lost_alone else rules.best_scorers(state), "done")
"""

SHEDDING = """
import attrs, playmat

@attrs.frozen
class Shed(playmat.Action):
    card: int

    def apply(self, step, seat):
        hands = list(step.table)
        hands[seat] -= 1
        step.table = tuple(hands)
        step.turn = step.random.randint(0, 1)
        if not hands[seat]:
            step.end([seat], "out")

game = playmat.Game("shedding", actions=[Shed])

@playmat.rule
def set_up():
    return (5, 6)

@playmat.rule
def actions(state, seat):
    return [Shed(card) for card in range(state.table[seat])]
"""


@pytest.fixture(autouse=True)
def games(cli):
    for name, source in (("script", SCRIPTED), ("picking", PICKING), ("shedding", SHEDDING)):
        Path(f"{name}.py").write_text(source)


def script(points, *options):
    options = (f"points=[{','.join(map(str, points))}]", *options)
    settings = " ".join(f"--set script.{option}" for option in options)
    return f"script --plugin script.py {settings} --seed 1"


def words(result):
    return " ".join(result.stdout.split())


def test_the_lead_is_read_when_all_have_had_a_turn_and_the_finish_counts(report):
    # After each round it stands 1-2, 4-3, 5-6, 6-7 and 16-8. After single turns it would change more often.
    found = report(f"simulate {script([1, 2, 3, 1, 1, 3, 1, 1, 10, 1])} {RANDOM} --games 2 --study")
    lead = found["lead"]
    assert (lead["by"], lead["changes"]["mean"], lead["comebacks"]["mean"]) == ("scores", 3, 0)
    assert list(lead["winner_behind"].values()) == [0, 1, 1, 0, 0, 1, 1, 1, 1]
    assert found["score_spread"]["margin"]["mean"] == 8


def test_low_scores_lead_where_they_win(report, cli):
    line = f"simulate {script([5, 1, 1, 1, 1, 9], 'low=true')} {RANDOM} --games 2 --study"
    found = report(line)
    assert (found["wins"], found["lead"]["comebacks"]["mean"], found["lead"]["changes"]["mean"]) == ([2, 0], 1, 1)
    assert "from 7 to 11, and low is good" in words(cli(line))


def test_partners_add_up_their_scores(report):
    players = f"{RANDOM} --player C:random --player D:random"
    found = report(f"simulate {script([5, 4, 0, 4, 0, 1, 0, 1], 'teams=true')} {players} --games 2 --study")
    assert (found["lead"]["changes"]["mean"], found["score_spread"]["margin"]["mean"]) == (0, 5)


def test_a_game_whose_scores_come_at_the_end_gives_no_way_to_tell_who_leads(cli):
    text = words(cli(f"simulate {script([1, 2, 3, 4], 'secret=true')} {RANDOM} --games 2 --study"))
    assert "no way to tell who leads" in text


def test_negative_scores_keep_their_intervals(report):
    found = report(f"simulate {script([-1, -2], 'die=6')} {RANDOM} --games 30")
    for score in found["scores"]:
        assert score["interval"][0] < score["mean"] < score["interval"][1] < 0
    assert found["score_spread"]["least"] == -12
    assert (found["lead"], found["skill"], found["choices"]) == (None, None, None)


def test_a_series_is_studied_game_by_game(report):
    league = "--variant league --set league.rounds=3"
    found = report(f"simulate {script([1, 2, 1, 1, 9, 1])} {RANDOM} {league} --games 2 --study")
    assert (found["scores"], found["score_spread"]["margin"]["mean"]) == ([], 7)
    assert (found["lead"]["changes"]["mean"], found["lead"]["comebacks"]["mean"]) == (1, 1)


def test_a_histogram_stays_small_and_close():
    histogram, chance = Histogram(), random.Random(1)
    for _ in range(20_000):
        histogram.add(chance.uniform(-1e6, 1e6))
    assert len(histogram.counts) <= 1000
    assert histogram.percentile(90) == pytest.approx(8e5, rel=0.03)
    assert histogram.moment(2) ** 0.5 == pytest.approx(1e6 / 3**0.5, rel=0.02)


def test_a_game_without_decisions_is_told_so_and_gets_no_advice_on_bots(cli, report):
    line = "simulate snakes-and-ladders --games 2 --seed 1 --player A:easy --player B:normal"
    text = words(cli(line))
    assert "This game has no decisions" in text
    assert "level" not in text
    assert "luck against skill" not in text
    found = report(line, "--study")
    assert (found["has_decisions"], found["skill"], found["lead"]["by"]) == (False, None, "evaluate")


def test_a_choice_that_a_clock_makes_for_the_bots_is_still_a_decision(report, examples):
    line = f"simulate pig {RANDOM} --games 1 --seed 1 --rule"
    assert report(line, "A turn lasts 1 second.", "--plugin", examples / "pig.py")["has_decisions"]


def test_a_rule_that_adds_a_choice_gives_the_game_decisions(cli, rule):
    flags = rule(
        "resting",
        """
        @attrs.frozen
        class Rest(playmat.Action):
            def apply(self, step):
                step.next_turn()

        variant = playmat.Variant("resting", actions=[Rest])
        """,
    )
    line = f"compare {script([1, 2])} {RANDOM} --games 3"
    assert [arm["has_decisions"] for arm in json.loads(cli(line, *flags, "--json").stdout)["arms"]] == [False, True]
    text = words(cli(line, *flags))
    assert "Without it, the game has no decisions" in text
    assert "bots' level" in text


@pytest.mark.slow
def test_the_kind_that_wins_is_found_and_one_that_does_not_matter_is_not(cli, report):
    line = f"simulate picking --plugin picking.py {RANDOM} --games 150 --seed 1 --study"
    found = report(line)
    real = {one["kind"]: one["gap"] for one in found["choices"] if abs(one["gap"]) > one["noise"]}
    assert real == {"pick: worth 5": pytest.approx(0.6, abs=0.1), "pick: worth 0": pytest.approx(-0.6, abs=0.1)}
    assert len(found["choices"]) == 4
    assert found["skill"]["wins"] > 3 * found["skill"]["losses"]
    text = cli(line).stdout
    assert "association, not cause" in " ".join(text.split())
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.slow
def test_having_played_more_and_having_had_fewer_options_do_not_go_with_winning():
    """Which card is shed changes nothing, though winners shed more, and more often from a small hand."""
    setup = playmat.Setup("shedding", ["A:random", "B:random"], plugins=["shedding.py"], seed=1)
    tally = Tally(setup, rotate=False)
    for (outcome,) in Trial.of([setup], rotate=False, studies=True).play(range(800)).games:
        tally.add(outcome)
    associations = tally.choices.associations()
    assert len(associations) >= 5
    assert not any(one.is_real for one in associations)
    assert min(one.noise for one in associations) < 0.06


@pytest.mark.slow
def test_a_player_alone_is_judged_by_the_score(cli, report):
    line = "simulate picking --plugin picking.py --player A:random --games 80 --seed 1 --study"
    found = report(line)
    assert (found["lead"], found["score_spread"]["margin"]) == (None, None)
    assert found["choices"][0]["kind"].startswith("pick: worth")
    assert found["skill"]["wins"] > 3 * found["skill"]["losses"]
    assert "Actions that go with a good score" in cli(line).stdout


@pytest.mark.slow
def test_a_rule_that_favours_a_name_helps_both_bots_equally(report):
    line = "simulate blink --player Lily:normal --player Dad:normal --games 6 --seed 1 --study --rule"
    skill = report(line, "When Lily plays a card, they win.")["skill"]
    assert (skill["stronger"], skill["weaker"], skill["wins"], skill["losses"]) == ("hard", "normal", 3, 3)


@pytest.mark.slow
def test_compare_says_how_more_luck_changes_scores_skill_and_choices(cli, report):
    line = f"compare picking --plugin picking.py {RANDOM} --sweep picking.luck=0,200 --games 200 --seed 1"
    changes = report(line, "--study")["arms"][1]["design_changes"]
    signs = {(one["kind"], one["name"]): one["change"] > 0 for one in changes if one["changed"]}
    assert signs["spread", "mean"] and signs["spread", "deviation"] and signs["spread", "margin"]
    assert signs["behind", "at 50% by scores"]
    assert not signs["skill", "stronger_wins"]
    assert not signs["choice", "pick: worth 5"]
    assert ("choice", "pick: colour red") not in signs
    assert max(map(len, cli(line, "--plot", "c.svg").stdout.splitlines())) <= 80
    assert "Luck against skill" in Path("c.svg").read_text(encoding="utf-8")


def test_compare_sees_a_rule_that_changes_only_the_scores(cli, rule):
    flags = rule("double", "@playmat.rule\ndef scores(result):\n    return [2 * score for score in result]\n")
    text = words(cli(f"compare {script([1, 2])} {RANDOM} --games 30", *flags))
    assert "The mean score is 1.5 higher." in text
    assert "Nothing" not in text


@pytest.mark.slow
def test_a_study_leaves_the_games_as_they_are_and_is_drawn(cli, report):
    line = "simulate blink --games 12 --seed 1"
    plain, studied = report(line), report(line, "--plot", "s.svg")
    assert {key for key in plain if plain[key] != studied[key]} == {"lead", "skill", "choices"}
    assert "Lead changes" in Path("s.svg").read_text(encoding="utf-8")
    assert "--study adds lead changes" in cli(line).stdout
    assert "exists already" in cli(line, "--plot", "s.svg", code=2).stderr


def test_a_cluster_takes_the_same_notes():
    setup = playmat.Setup("picking", ["A:random", "B:random"], plugins=["picking.py"], seed=1)
    trial = Trial.of([setup], rotate=True, counts_rules=True, studies=True)
    games = pickle.loads(pickle.dumps(Bundle.of(trial))).play(range(2)).games
    assert games == trial.play(range(2)).games
    assert games[0][0].notes[0].chances


def test_an_evaluate_rule_that_fails_is_named(cli, rule):
    flags = rule("broken", "@playmat.rule\ndef evaluate(state):\n    return 1 / 0\n")
    error = cli(f"simulate {script([1, 2])} {RANDOM} --games 2 --study", *flags, code=1).stderr
    assert "evaluate failed" in error
    assert "broken.py, line 5" in error
