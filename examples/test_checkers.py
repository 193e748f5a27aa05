from pathlib import Path

import pytest

import playmat
import playmat.testing

FILE = Path(__file__).with_name("checkers.py")


def new_match(**rows):
    """`row5="..r....."` and so on; the other rows are empty."""
    position = {"rows": [rows.get(f"row{row}", "." * 8) for row in range(8)]} if rows else None
    return playmat.new_match("checkers", position=position, plugins=[FILE])


def legal(match):
    return [str(action) for action in match.legal_actions(match.state.turn)]


@pytest.mark.slow
def test_it_has_no_fault():
    playmat.testing.check("checkers", plugins=[FILE], games=1)


def count_games(rules, state, turns):
    """Returns in how many ways the next `turns` turns can be played."""
    if turns == 0:
        return 1
    total = 0
    for move in rules.legal_actions(state, state.turn):
        after = rules.apply(state, state.turn, move)
        turns_left = turns if after.turn == state.turn else turns - 1
        total += count_games(rules, after, turns_left)
    return total


@pytest.mark.parametrize(("turns", "games"), [(1, 7), (2, 49), (3, 302), pytest.param(5, 7361, marks=pytest.mark.slow)])
def test_its_tree_has_the_known_size(turns, games):
    rules = new_match().rules
    assert count_games(rules, rules.start(0), turns) == games


def test_each_player_at_a_screen_of_their_own_has_their_men_at_the_bottom():
    host = playmat.Host(playmat.Setup("checkers", [playmat.Player("Ann"), playmat.Player("Bo")], plugins=[FILE]))
    for viewer, colour in ((host, "red"), (host.viewer("Ann"), "red"), (host.viewer("Bo"), "blue")):
        near_men = [square.face for square in viewer.scene().things if square.face and square.cell[1] > 4]
        assert {man.colour.name for man in near_men} == {colour}


def test_a_jump_is_forced_and_goes_on_with_the_same_piece():
    match = new_match(row2="...b....", row4=".b...b..", row5="r.....r.")
    with pytest.raises(playmat.Refused, match="you must jump"):
        match.submit(0, "move 6,5 7,4")
    match.submit(0, "move 0,5 2,3")
    assert legal(match) == ["move 2,3 4,1"]
    match.submit(0, "move 2,3 4,1")
    assert (match.state.turn, match.state.table.count(1)) == (1, 1)


def test_crowning_ends_the_turn_and_a_king_goes_backwards():
    match = new_match(row1="..b.b...", row2=".r......", row3="......b.")
    playmat.testing.play(match, (0, "move 1,2 3,0"), (1, "move 6,3 7,4"))
    assert legal(match) == ["move 3,0 5,2"]


def test_taking_the_last_piece_wins():
    match = playmat.testing.play(new_match(row4=".b......", row5="r......."), (0, "move 0,5 2,3"))
    assert match.scene().banner == f"{playmat.who(0)} took the last piece, and won"


def test_forty_quiet_moves_each_are_a_draw():
    match = new_match(row0=".B......", row7="......R.")
    there_and_back = (0, "move 6,7 7,6"), (1, "move 1,0 0,1"), (0, "move 7,6 6,7"), (1, "move 0,1 1,0")
    playmat.testing.play(match, *there_and_back * 19)
    assert match.scene().notes == ("Moves left before a draw: 2",)
    assert playmat.testing.play(match, *there_and_back).result == playmat.Result([0, 1], "draw")


def test_the_last_move_is_marked():
    match = new_match()
    assert match.scene().marks == ()
    for seat in (0, 1):
        move = match.legal_actions(seat)[0]
        match.submit(seat, move)
        places = {square.id: square.cell for square in match.scene().things}
        assert [places[mark.thing] for mark in match.scene().marks] == [move.source, move.target]
