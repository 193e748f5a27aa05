"""A league in which nobody plays twice running."""

import itertools

import pytest

import playmat
from playmat import ui
from playouts import players


def schedule(count, **options):
    names = tuple(f"P{number}" for number in range(count))
    setup = playmat.Setup("blink", players(*names), variants=["league"], options={"league": options})
    series = setup.rules().series(names, playmat.Dice(1))
    games = [next(series).names]
    with pytest.raises(StopIteration):
        while True:
            games.append(series.send(playmat.Result([0], "out")).names)
    return games


def twice_running(games):
    return sum(1 for game, following in itertools.pairwise(games) if set(game) & set(following))


@pytest.mark.parametrize("rounds", [1, 2, 3])
@pytest.mark.parametrize("count", [5, 6, 7, 8, 12])
def test_with_rests_the_same_games_are_played_and_nobody_plays_twice_running(count, rounds):
    games = schedule(count, rounds=rounds, rests=True)
    assert (twice_running(games), sorted(games)) == (0, sorted(schedule(count, rounds=rounds)))


def test_rests_are_off_unless_a_start_screen_turns_them_on():
    assert twice_running(schedule(6)) == 4
    form = ui.SetupForm(setup=playmat.Setup("blink", players("Ann", "Bo")))
    form.set("variant.league", "on")
    assert form.press("start").options["league"] == {"rests": True}
