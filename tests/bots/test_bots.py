import itertools
import statistics

import pytest

import playmat
from playouts import heard, played_out, players


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


def wins(game, better, worse, games, **setup):
    """The wins of each, with seats swapped from game to game."""
    count = {"better": 0, "worse": 0}
    for seed in range(games):
        specs = [f"better:{better}", f"worse:{worse}"]
        if seed % 2:
            specs.reverse()
        (record,) = played_out(game, *specs, seed=seed, **setup).games
        if len(record.result.winners) == 1:
            count[record.names[record.result.winners[0]]] += 1
    return count["better"], count["worse"]


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below_at_blink(better, worse):
    assert wins("blink", better, worse, 20)[0] >= 18


@pytest.mark.slow
def test_two_normal_bots_take_one_to_two_minutes_and_neither_seat_has_an_edge():
    games = [played_out("blink", "A:normal", "B:normal", seed=seed).games[0] for seed in range(200)]
    low, *_, high = statistics.quantiles((game.time_ms for game in games), n=10)
    assert 60_000 < low < high < 120_000
    winners = [game.result.winners for game in games]
    assert abs(winners.count((0,)) - winners.count((1,))) < 40


def test_reaction_times_vary():
    contest = playmat.Contest(playmat.Setup("blink", players("Bot:hard", "Idle:easy"), seed=1))
    times = []
    contest.bus.subscribe(playmat.Acted, lambda event: event.seat == 0 and times.append(contest.match.time))
    contest.play_out()
    gaps = [b - a for a, b in itertools.pairwise(times)]
    assert len(set(gaps)) > len(gaps) * 0.8 and min(gaps) > 100


@pytest.mark.parametrize("game", ["blink", slow("paintbrush")])
def test_live_play_gives_the_same_game_as_virtual_time(game):
    setup = playmat.Setup(game, players("A:normal", "B:easy"), seed=5)
    contest, host = playmat.Contest(setup), playmat.Host(setup)
    virtual, live = heard(contest.bus, playmat.Acted), heard(host.bus, playmat.Acted)
    contest.play_out()
    while host.stage != "over":
        host.tick(37)
    assert live == [event for event in virtual if event.seen_by(None)]


def test_a_bot_is_given_no_state_in_a_game_with_secrets(plugin):
    source = """
        def think(sight):
            assert sight.state is None and "draw" not in sight.view and sight.view["hands"]
            return playmat.Plan(sight.actions[0], 10)
        bot = playmat.Bot("honest", think)
    """
    (game,) = played_out("blink", "A:honest", "B:easy", plugins=[plugin("honest", source)], seed=1).games
    assert game.result.winners == (0,)


@pytest.mark.slow
def test_the_search_beats_random_at_paintbrush():
    assert wins("paintbrush", "normal", "random", 8) == (8, 0)
    assert wins("paintbrush", "easy", "random", 20)[0] >= 10


@pytest.mark.slow
def test_the_search_plays_a_game_that_it_has_never_seen(examples):
    plugins = [examples / "tic_tac_toe.py"]
    won, lost = wins("tic-tac-toe", "normal", "random", 6, plugins=plugins)
    assert won >= 4 and lost == 0
    assert wins("tic-tac-toe", "normal", "normal", 2, plugins=plugins) == (0, 0)


def test_the_search_respects_a_house_rules_ending():
    position = {
        "tiles": {"0,0": "000100", "1,0": "000000", "2,0": "111111", "3,0": "000000", "2,1": "......", "1,1": "111111"}
    }
    options = {"four-moves": {"count": 1}}
    (game,) = played_out("paintbrush", "A:normal", "B:normal", position=position, options=options, seed=1).games
    assert (game.actions, game.result.winners) == (1, (0,))


@pytest.mark.slow
def test_paintbrush_between_normal_bots_has_winners_and_no_early_tie():
    games = [played_out("paintbrush", "A:normal", "B:normal", seed=seed).games[0] for seed in range(8)]
    assert len([game for game in games if len(game.result.winners) == 1]) >= 6
    assert not any(game.result.is_tie for game in games)


def test_a_bot_that_has_lost_helps_the_game_to_its_end():
    tiles = {f"{q},0": "000000" for q in range(5)} | {"0,1": "111111", "5,0": "0.0000", "-1,1": "1.0000"}
    for seed in range(3):
        (game,) = played_out("paintbrush", "A:normal", "B:hard", position={"tiles": tiles}, seed=seed).games
        assert game.result.winners == (0,) and game.actions <= 8


@pytest.mark.slow
def test_a_game_that_goes_nowhere_is_stopped_early(plugin):
    dry = plugin("dry", "variant = playmat.Variant('dry')\n@playmat.rule\ndef passes(face):\n    return face")
    setup = {"variants": ["dry"], "without": ["four-moves"], "plugins": [dry]}
    (game,) = played_out("paintbrush", "A:easy", "B:easy", seed=1, **setup).games
    assert game.result.reason == "unfinished" and game.actions < 100


@pytest.mark.parametrize("variant", ["no-turning", *map(slow, ["two-moves", "stones", "capture", "teams"])])
def test_a_bot_makes_only_legal_moves_under_a_house_rule(variant):
    seats = [f"{name}:normal" for name in ("ABCD" if variant == "teams" else "AB")]
    setup = {"variants": [variant, "move-limit"], "options": {"move-limit": {"moves": 16}}}
    contest = playmat.Contest(playmat.Setup("paintbrush", players(*seats), seed=1, **setup))
    refused = heard(contest.bus, playmat.ActionRefused)
    contest.play_out()
    assert not refused and contest.games[0].actions > 10
