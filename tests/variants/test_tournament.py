import itertools
from collections import Counter

import pytest

import playmat
from playouts import heard, played_out, players

INSTANT = """
    variant = playmat.Variant("instant")

    @playmat.rule
    def on_start(step):
        step.end({}, "instant")
"""


def bots(count):
    return [f"P{number}:random" for number in range(count)]


def instant(plugin, count, winners="[step.random.randint(0, 1)]", **setup):
    rule = plugin("instant", INSTANT.format(winners))
    return played_out("blink", *bots(count), variants=["tournament", "instant"], plugins=[rule], **{"seed": 1} | setup)


def pairings(summary):
    found = {}
    for game in summary["games"]:
        found.setdefault(frozenset(game["players"]), []).append(game)
    return list(found.values())


@pytest.mark.parametrize("count", [2, 3, 5, 6, 7, 8, 13, pytest.param(256, marks=pytest.mark.slow)])
def test_everybody_but_the_champion_loses_one_pairing_and_seats_swap(plugin, count):
    summary = instant(plugin, count).summary()
    losers = []
    for games in pairings(summary):
        wins = Counter(game["players"][game["winners"][0]] for game in games)
        ((winner, won),) = wins.most_common(1)
        assert won == 2 and len(games) <= 3
        assert all(a["players"] == b["players"][::-1] for a, b in itertools.pairwise(games))
        losers += set(games[0]["players"]) - {winner}
    assert sorted([*losers, summary["champion"]]) == sorted(summary["players"])
    assert (
        sum(summary["champion"] in games[0]["players"] for games in pairings(summary)) >= (count - 1).bit_length() - 1
    )


@pytest.mark.slow
def test_byes_go_by_lot(plugin):
    played_first = Counter(name for seed in range(90) for name in instant(plugin, 3, seed=seed).games[0].names)
    assert all(45 <= times <= 75 for times in played_first.values()) and len(played_first) == 3


def test_endless_ties_end_by_lot(plugin):
    contest = instant(plugin, 2, "[0, 1]")
    assert len(contest.games) == 5 and contest.summary()["champion"]


def test_best_of(plugin):
    assert len(instant(plugin, 2, "[0]", options={"tournament": {"best_of": 7}}).games) == 7
    with pytest.raises(playmat.SetupError, match="best_of must be an odd number"):
        instant(plugin, 2, options={"tournament": {"best_of": 2}})


def test_it_runs_any_two_player_game_with_the_other_variants_in_force(examples):
    options = {"move-limit": {"moves": 2}}
    contest = played_out("paintbrush", *bots(3), variants=["tournament", "move-limit"], options=options, seed=1)
    assert {game.result.reason for game in contest.games} == {"move-limit"}
    contest = played_out("tic-tac-toe", *bots(4), variants=["tournament"], plugins=[examples / "tic_tac_toe.py"])
    assert contest.summary()["champion"] in contest.summary()["players"]


def test_the_bracket_shows_between_games_and_a_pairing_of_bots_can_be_skipped():
    setup = playmat.Setup("blink", players(*bots(4)), seed=3)
    host = playmat.Host(setup)
    starts = heard(host.bus, playmat.GameStarted)
    assert (host.stage, host.scene().bracket.current) == ("set-up", (0, 0))
    host.control("skip")
    for _ in range(20):
        host.tick(1)
    assert (host.stage, host.scene().bracket.current) == ("set-up", (0, 1))
    assert [start.names for start in starts] == [game.names for game in played_out("blink", *bots(4), seed=3).games][
        : len(starts)
    ]


def test_a_pairing_with_a_person_waits_for_them():
    host = playmat.Host(playmat.Setup("blink", players("Ada", "Bot:easy"), variants=["tournament"]))
    for _ in range(3):
        host.tick(60_000)
    assert host.stage == "set-up" and [control.name for control in host.controls] == ["next", "quit"]
