"""Paintbrush's rules that change the turn, the score, the tiles or the sides."""

import pytest

import playmat
from playmat.scene import Tile
from playmat.testing import play
from playmat_paintbrush import Cell
from playouts import heard, random_steps, refusal

BLANK, RED, BLUE = "......", "000000", "111111"
ROW = {"0,0": RED, "1,0": BLANK, "2,0": BLANK, "3,0": BLUE}


def paintbrush(rule, tiles=None, players=None, **options):
    position = tiles and {"tiles": tiles}
    return playmat.new_match("paintbrush", players, variants=[rule], position=position, options={rule: options})


def badges(match):
    return [badge.text for badge in match.scene().badges]


def test_two_moves_but_one_brush():
    match, turns = playmat.new_match("paintbrush", variants=["two-moves"], without=["four-moves"]), []
    for _ in range(7):
        turns.append(seat := match.state.turn)
        match.submit(seat, match.legal_actions(seat)[0])
    assert turns == [0, 1, 0, 0, 1, 1, 0]
    assert "<seat 0>: second move of two" in match.scene().notes


def test_score_faces():
    match = paintbrush("score-faces", ROW | {"2,0": ".11.1."})
    assert (badges(match), list(match.rules.leaders(match.state))) == (["7 faces", "10 faces"], [1])


def test_a_stone_takes_no_paint_stays_put_and_looks_like_one():
    match = paintbrush("stones", ROW | {"0,1": BLANK}, cells="0,1")
    assert (match.position()["tiles"]["0,1"], match.view(0)["stones"]) == (BLANK, ["0,1"])
    assert refusal(match, 0, "move 0,1 4,0 0").message == "a stone cannot be moved"
    (stone,) = (tile for tile in match.scene().things if isinstance(tile, Tile) and tile.cell == (0, 1))
    assert (stone.emblem.name, stone.seat, {face.name for face in stone.faces}) == ("stone", None, {"grey"})


def test_the_game_ends_with_the_stones_unpainted():
    match = paintbrush("stones", {"0,0": "000.00", "1,0": BLANK, "2,0": BLUE, "2,1": RED}, cells="1,0")
    assert play(match, (0, "move 2,1 -1,0 0")).result == playmat.Result([0], "all-brushes")


def test_stones_follow_the_layout_until_a_brush_is_down():
    match = play(paintbrush("stones"), (1, "arrange 10,0;11,0;12,0;13,0;14,0;15,0"))
    stones = match.view(0)["stones"]
    first, second = map(Cell.parse, stones)
    assert second not in first.neighbours
    for _ in random_steps(match, 1, most=60):
        assert [match.position()["tiles"][cell] for cell in stones] == [BLANK] * 2


@pytest.mark.parametrize(
    ("options", "cause"), [({"count": 6}, "leave none"), ({"cells": "9,9"}, "no blank tile at 9,9")]
)
def test_stones_that_do_not_fit_are_refused(options, cause):
    with pytest.raises(playmat.SetupError, match=cause):
        paintbrush("stones", **options)


def test_a_surrounded_brush_changes_hands_and_paints_for_its_new_owner():
    tiles = {"0,0": BLUE, "1,0": RED, "0,1": RED, "2,0": RED, "-1,0": BLANK, "-2,0": BLUE}
    match = paintbrush("capture", tiles)
    events = heard(match.bus)
    assert badges(play(match, (0, "move 2,0 1,-1 0"))) == ["4 brushes", "1 brush"]
    assert match.position()["tiles"]["-1,0"] == "0..1.."
    assert "<seat 0> captured the brush at 0,0" in map(str, events)
    assert match.rules.decided(match.state) is None
    match.undo()
    assert badges(play(match, (0, "move 2,0 2,-1 0"))) == ["3 brushes", "2 brushes"]


def test_a_team_adds_its_brushes_up():
    row = [RED] * 3 + [BLUE] * 2 + ["222222"] + ["333333"] * 3
    match = paintbrush("teams", {f"{q},0": faces for q, faces in enumerate(row)})
    assert (match.result.winners, match.result.is_tie) == ((1, 3), False)
    assert match.scene().banner == "A win for <seat 1> and <seat 3>: 5 brushes to 4"
    assert match.scene().notes == ("Team 1: 4 brushes. Team 2: 5 brushes",)
