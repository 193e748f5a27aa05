from pathlib import Path

import pytest

import playmat
import playmat.testing

FILE = Path(__file__).with_name("pig.py")


@pytest.mark.slow
def test_it_has_no_fault():
    playmat.testing.check("pig", 3, plugins=[FILE], options={"pig": {"goal": 30}}, games=2)


def test_holding_banks_the_rolls_and_a_one_loses_them():
    match, scores, stake = playmat.new_match("pig", seed=1, plugins=[FILE]), [0, 0], 0
    with pytest.raises(playmat.Refused, match="roll first"):
        match.submit(0, "hold")
    while not match.result:
        seat = match.state.turn
        if stake >= 15:
            match.submit(seat, "hold")
            scores[seat], stake = scores[seat] + stake, 0
        else:
            match.submit(seat, "roll")
            rolled = match.state.table.rolls[-1]
            stake = 0 if rolled == 1 else stake + rolled
        assert match.state.turn == (seat if stake else 1 - seat)
        assert list(match.state.table.scores) == scores
        assert match.rules.evaluate(match.state, seat) == (scores[seat] + stake - scores[1 - seat]) / 2
    assert match.scene().banner == f"A win for {playmat.who(seat)}, {scores[seat]} to {scores[1 - seat]}"


def test_a_bots_hold_is_told():
    players = [playmat.Player("Ann", "easy"), playmat.Player("Bo", "easy")]
    host = playmat.Host(playmat.Setup("pig", players, plugins=[FILE], seed=1))
    told = set()
    for _ in range(40):
        host.tick(700)
        told.update(host.scene().moves)
    assert any(line.startswith("Bo held, and has ") for line in told) and "Ann rolled a 1" in told
