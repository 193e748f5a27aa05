"""The league and winner-stays-on, fed with chosen results. The tournament has a file of its own."""

import itertools
from collections import Counter

import pytest

import playmat
from playmat import Result
from playouts import heard, players


def run(format, names, winner, **options):
    """The fixtures and the standing, where `winner` gives a game's winner from its names, or `None` for a tie."""
    rules = playmat.Setup("blink", players(*names), variants=[format], options={format: options}).rules()
    series, fixtures, result = rules.series(tuple(names), playmat.Dice(1)), [], None
    while True:
        try:
            fixtures.append(fixture := series.send(result))
        except StopIteration as end:
            return fixtures, end.value
        name = winner(fixture.names)
        result = Result([fixture.names.index(name)] if name else [0, 1], "test")


@pytest.mark.parametrize("names", ["AB", "ABC", "ABCD", "ABCDEFG", "ABCDEFGH"])
def test_each_pair_meets_once_and_the_first_seat_is_shared_out(names):
    fixtures, standing = run("league", names, min)
    assert sorted(tuple(sorted(game.names)) for game in fixtures) == list(itertools.combinations(names, 2))
    firsts = Counter(game.names[0] for game in fixtures)
    assert all(abs(2 * firsts[name] - (len(names) - 1)) <= 1 for name in names)
    assert "".join(row[0] for row in standing.standings.rows) == names and standing.champion == "A"


def test_a_second_round_swaps_the_seats():
    fixtures, _ = run("league", "ABC", min, rounds=2)
    assert sorted(game.names for game in fixtures) == list(itertools.permutations("ABC", 2))


def test_the_table_counts_ties_and_shows_who_is_next():
    fixtures, standing = run("league", "ABC", lambda names: "A" if "A" in names else None)
    assert all(game.standings.current == game.names for game in fixtures)
    assert [row[1:] for row in standing.standings.rows] == [tuple("22004"), tuple("20111"), tuple("20111")]


@pytest.mark.parametrize(
    ("wins", "champions", "how"),
    [("BA AC AD BC DB CD", "B", "the games between the leaders"), ("AB BC CA AD BD CD", "ABC", "lot")],
)
def test_leaders_level_on_points(wins, champions, how):
    def winner(names):
        first, second = names
        return first if first + second in wins.split() else second

    _, standing = run("league", "ABCD", winner)
    assert standing.champion in champions and standing.standings.title.endswith(how)


def test_the_winner_stays_on_and_the_loser_queues():
    fixtures, standing = run("winner-stays-on", "ABC", lambda names: "C" if "C" in names else "A")
    assert ["".join(game.names) for game in fixtures] == ["BA", "CA", "BC", "AC"]
    assert (standing.champion, standing.standings.rows[0]) == ("C", ("C", "3", "3"))


def test_ties_move_the_queue_on_and_cannot_go_on_for_ever():
    fixtures, standing = run("winner-stays-on", "ABC", lambda names: None, ties=4)
    assert ["".join(game.names) for game in fixtures] == ["BA", "CB", "AC", "BA"]
    assert standing.standings.title.endswith("by lot")


def test_four_at_blink_play_a_league_in_place_of_a_tournament():
    contest = playmat.Contest(
        playmat.Setup("blink", players("A:easy", "B:hard", "C:easy", "D:easy"), variants=["league"], seed=1)
    )
    ends = heard(contest.bus, playmat.SeriesEnded)
    contest.play_out()
    assert (len(contest.games), ends[0].champion, ends[0].standings.rows[0][-1]) == (6, "B", "6")
