"""House rules that are sentences, played with the tiles alone."""

import random

import pytest

from playmat_tiles.lights import hue, lit
from playmat_tiles.poses import Pose
from tiles.rig import CARD_ROWS, EIGHT, EmulatedCluster, Rig, setup_of
from tiles.test_board import NOTHING, ON_BLANKS, OPENING, board_of, carry_out, opened, started
from tiles.test_loose_tiles import racing

LAST_CARD = "When a player is down to one card without calling last card, they take 2 cards from the middle."
CLOCK = "A turn lasts 10 seconds."


def any_move(rig):
    return random.Random(1).choice(rig.match.legal_actions(rig.match.state.turn))


def test_swapped_hands_are_played_by_their_new_owners(capsys):
    sentence = "When a player plays a green card, the players swap hands."
    rig = racing(EmulatedCluster(CARD_ROWS), house_rules=[sentence])
    anns_tiles = {rig.tile_with(card) for card in ("red-flower-2", "grey-crescent-5", "green-drop-4")}
    rig.table.press(rig.tile_with("green-drop-4"))
    rig.wait(1500)
    assert rig.shows_the_cards()
    assert rig.tile_with("brown-star-2") in anns_tiles
    rig.table.press(rig.tile_with("brown-star-2"))
    rig.wait(500)
    assert rig.actions[-1] == "play brown-star-2 0"
    assert capsys.readouterr().err.count(f"House rules: {sentence}") == 1


def test_a_frozen_hand_is_dim_until_it_thaws():
    sentence = "When a player plays a green card, their opponents are frozen for 2 seconds."
    rig = racing(EmulatedCluster(CARD_ROWS), house_rules=[sentence])
    tile, picture = rig.tile_with("brown-star-2"), rig.cards()["brown-star-2"]
    rig.table.press(rig.tile_with("green-drop-4"))
    rig.wait(1200)
    assert rig.table.pictures()[tile] == picture.dimmed()
    rig.wait(2000)
    assert rig.table.pictures()[tile] == picture


def test_each_person_is_asked_for_a_tile_to_call_last_card_with():
    hands = [["red-flower-2", "grey-crescent-5", "green-drop-4"], ["yellow-crescent-1", "brown-star-2", "red-drop-5"]]
    position = {"piles": [["red-star-3"], ["blue-drop-1"]], "hands": hands, "draw": [[], []]}
    table = EmulatedCluster([*CARD_ROWS, (8, 8), (9, 6)])
    rig = Rig(setup_of("blink", position=position, house_rules=[LAST_CARD]), table)
    rig.until(lambda: any("'Last card!' for Ann and 1 more need a spare tile" in text for text in rig.notices))
    rig.carry(8, (2, 0))
    rig.carry(9, (-1, 0))
    rig.until(lambda: "'Last card!' for Bob is the tile with one pulsing face in blue" in rig.notices[-1])
    rig.wait(1500)
    table.press(rig.tile_with("green-drop-4"))
    rig.wait(1000)
    table.press(table.pictures().index(lit(hue(0).light, 1, "pulse")))
    rig.wait(1000)
    assert rig.actions == ["play green-drop-4 1", "last-card"]


@pytest.mark.slow
def test_the_second_player_goes_first_and_moves_again():
    rig = started(house_rules=["Player 2 goes first.", "When Player 2 moves a tile, they move again."])
    assert rig.match.state.turn == 1
    rig.play(*OPENING)
    rig.play(any_move(rig))
    rig.until(rig.shows_the_board)
    assert rig.match.state.turn == 1
    rig.play(any_move(rig))
    rig.until(rig.shows_the_board)


def test_a_move_settles_though_the_clock_ticks():
    rig = opened(house_rules=[CLOCK])
    move = str(any_move(rig))
    rig.play(move)
    assert rig.actions == [move]
    assert not any("Time is up" in text for text in rig.notices)


@pytest.mark.slow
def test_a_move_made_by_chance_is_carried_out_while_the_clock_waits(capsys):
    rig = opened(house_rules=[CLOCK])
    rig.until(lambda: rig.actions)
    rig.wait(12_000)
    assert len(rig.actions) == 1
    carry_out(rig)
    assert rig.shows_the_board()
    assert rig.flashing() == NOTHING
    said = capsys.readouterr().err
    assert "Time is up for Ann" in said
    assert "Seconds for this turn: 5" in said
    assert "Seconds for this turn: 3" not in said


def test_time_may_run_out_with_a_tile_in_the_hand():
    rig = opened(house_rules=[CLOCK])
    tile = rig.tile_on((-1, 1))
    rig.table.put(tile, None)
    rig.until(lambda: rig.actions)
    rig.wait(2000)
    rig.table.put(tile, Pose(min(rig.flashing()[1])))
    rig.wait(2000)
    if rig.flashing() != NOTHING:
        carry_out(rig)
    assert rig.shows_the_board()
    assert (rig.host.stage, len(rig.actions)) == ("running", 1)


@pytest.mark.parametrize("which", ["the tile that moved last", "a blank tile"])
def test_a_tile_that_is_taken_away_flashes_until_it_is_lifted_off(which):
    rig = opened(house_rules=[f"When Ann moves a tile, {which} is taken away."])
    rig.play("move 1,-1 2,-1 0")
    rig.wait(3000)
    (cell,), _ = rig.flashing()
    assert cell not in board_of(rig)
    assert rig.scene.banner.startswith("Take the flashing tile away")
    rig.table.put(rig.tile_on(cell), None)
    rig.wait(4000)
    rig.play(any_move(rig))
    rig.until(rig.shows_the_board)


def test_the_cabled_tile_is_taken_away_by_moving_it_aside():
    rig = opened(house_rules=["When Ann moves a tile, the tile that moved last is taken away."])
    rig.play("move 0,0 2,-1 0")
    rig.until(lambda: rig.flashing()[0] == {(2, -1)})
    rig.carry(0, (0, 2))
    rig.wait(5000)
    assert (rig.host.stage, rig.flashing()) == ("running", NOTHING)
    assert rig.shows_the_board()


def test_a_tile_that_is_added_is_asked_for():
    setup = setup_of("paintbrush", options=ON_BLANKS, house_rules=["When Ann moves a tile, a blank tile is added."])
    rig = Rig(setup, EmulatedCluster([*EIGHT, (9, 9)]))
    rig.pick_up_brushes()
    rig.play(*OPENING)
    rig.play(any_move(rig))
    rig.wait(3000)
    assert rig.scene.banner == "Put another tile where the edges flash"
    (gap,) = rig.flashing()[1]
    rig.carry(8, gap)
    rig.wait(3000)
    rig.play(any_move(rig))
    rig.until(rig.shows_the_board)
    assert len(board_of(rig)) == 9
