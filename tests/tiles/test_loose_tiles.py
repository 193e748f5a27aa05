"""Cards and squares, a tile each."""

import pytest

import playmat
from playmat_tiles.lights import DIM, HUES, OFF, WHITE, lit
from tiles.rig import CARD_ROWS, EmulatedCluster, Rig, card_pictures, race, setup_of

POSITION = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["red-flower-2", "grey-crescent-5", "green-drop-4"], ["yellow-crescent-1", "brown-star-2"]],
    "draw": [["red-triangle-5", "red-drop-5"], ["grey-lightning-4", "green-star-5"]],
}


def racing(table, **more):
    rig = Rig(setup_of("blink", position=POSITION, **more), table)
    rig.until(lambda: rig.scene.gestures and rig.shows_the_cards())
    rig.wait(1000)
    return rig


def test_each_hand_gets_a_row_of_tiles_and_is_told_which():
    rig = Rig(setup_of("blink"), EmulatedCluster(CARD_ROWS))
    rig.until(lambda: "red for Ann, blue for Bob" in rig.scene.banner)
    rig.wait(1500)
    rows = [{faces[0] for cell, faces in rig.faces().items() if cell[1] == row} for row in (-1, 0, 1)]
    assert rows in ([{HUES["red"]}, {DIM}, {HUES["blue"]}], [{HUES["blue"]}, {DIM}, {HUES["red"]}])


def test_every_card_of_the_deck_looks_different():
    seen = {}
    for seed in range(60):
        seen |= card_pictures(playmat.new_match("blink", seed=seed).scene())
    assert len(set(seen.values())) == len(seen) == 60


def test_a_press_plays_the_card_without_waiting_for_a_double_click():
    rig = racing(EmulatedCluster(CARD_ROWS))
    rig.table.press(rig.tile_with("green-drop-4"))
    rig.wait(200)
    assert rig.actions == ["play green-drop-4 1"]


def test_a_second_press_does_not_play_a_card_that_was_not_lit_yet():
    rig = racing(EmulatedCluster(CARD_ROWS))
    tile = rig.tile_with("red-flower-2")
    rig.table.press(tile)
    rig.wait(80)
    rig.table.press(tile)
    rig.wait(2000)
    assert rig.actions == ["play red-flower-2 0"]


def test_the_referee_calls_a_mismatch(any_cluster):
    rig = racing(any_cluster(CARD_ROWS), variants=["referee"])
    rig.table.press(rig.tile_with("grey-crescent-5"))
    rig.until(lambda: "Referee" in rig.scene.banner)


def test_the_race_waits_for_a_tile_that_is_taken_away_and_a_spare_will_do():
    table = EmulatedCluster([*CARD_ROWS, (2, 0)])
    rig = racing(table)
    spare = table.pictures().index(lit(OFF))
    taken = next(tile for tile in (4, 5) if tile != spare)
    place, card = table.poses[taken], table.pictures()[taken]
    table.put(spare, None)
    table.put(taken, None)
    rig.until(lambda: "needs 8 tiles" in rig.scene.banner)
    stopped = rig.host.time
    rig.wait(10_000)
    assert rig.host.time == stopped
    table.put(spare, place)
    rig.until(lambda: rig.scene.gestures and table.pictures()[spare] == card)


@pytest.mark.parametrize(("players", "needed"), [("AB", 8), ("ABC", 12)])
def test_too_few_tiles_are_refused_with_the_number_needed(players, needed):
    rig = Rig(setup_of("blink", *players), EmulatedCluster(CARD_ROWS[:6]))
    with pytest.raises(playmat.SetupError, match=f"needs {needed} tiles, and 6 are connected"):
        rig.wait(20_000)


def test_tic_tac_toe_is_won_along_a_row_of_real_tiles(examples):
    cells = [(q, r) for q in range(3) for r in range(3)]
    for line in ([(0, 0), (1, 0), (2, 0)], [(1, 0), (1, 1), (1, 2)], [(2, 0), (1, 1), (0, 2)]):
        rig = Rig(setup_of("tic-tac-toe", plugins=[examples / "tic_tac_toe.py"]), EmulatedCluster(cells))
        rig.until(lambda: rig.table.pictures() == [lit(DIM)] * 9)  # noqa: B023
        others = [cell for cell in cells if cell not in line]
        for cell in (line[0], others[0], line[1], others[1], line[2]):
            rig.click(rig.tile_on(cell))
        rig.wait(1000)
        assert rig.match.result.winners == (0,)
        assert {rig.faces()[cell] for cell in line} == {lit(HUES["red"]).faces}


@pytest.mark.slow
def test_a_tournament_prints_its_bracket_and_goes_on_at_a_click(capsys):
    rig = Rig(setup_of("blink", "Ann", "Bob", "Cy", "Di", variants=["tournament"]), EmulatedCluster(CARD_ROWS))
    rig.wait(6000)
    assert "\n".join(rig.scene.bracket.lines()) in capsys.readouterr().err
    rig.click(3)
    race(rig, seed=1)
    rig.click(3)
    assert rig.host.stage == "over", "a last frantic press must not clear the result away"
    rig.wait(2000)
    rig.click(3)
    rig.wait(500)
    assert rig.host.stage != "over"


def test_the_hand_of_a_seat_that_must_wait_is_dim(plugin):
    rule = """
        variant = playmat.Variant("bench")

        @playmat.rule
        def must_wait(seat):
            return "benched" if seat == 1 else None
    """
    rig = Rig(
        setup_of("blink", position=POSITION, variants=["bench"], plugins=[plugin("bench", rule)]),
        EmulatedCluster(CARD_ROWS),
    )
    rig.wait(10_000)
    assert {lit(HUES["red"], 2, "spin"), lit(0b01_01_00, 1, "sweep")} <= set(rig.table.pictures())


def test_a_die_lights_a_face_for_each_pip(examples):
    rig = Rig(setup_of("pig", plugins=[examples / "pig.py"], seed=2), EmulatedCluster(CARD_ROWS))
    rig.until(lambda: lit(HUES["red"], 1, "pulse") in rig.table.pictures())
    rig.click(rig.table.pictures().index(lit(HUES["red"], 1, "pulse")))
    rig.wait(1000)
    assert rig.actions == ["roll"]
    assert lit(WHITE, *rig.match.state.table.rolls) in rig.table.pictures()


def test_a_click_lifts_a_piece_that_has_several_targets_and_a_second_puts_it_down(plugin):
    source = """
        from playmat.scene import Cell, board, pawn

        @attrs.frozen
        class Go(playmat.Action):
            to: Cell

            def apply(self, step):
                step.table = self.to

        game = playmat.Game("walk", actions=[Go])

        @playmat.rule
        def set_up():
            return Cell(1, 0)

        @playmat.rule
        def actions():
            return [Go(Cell(column, 0)) for column in range(3)]

        @playmat.rule
        def scene(state):
            return board({state.table: pawn(0)}, columns=3, rows=1, action="go {target}", seat=0)
    """
    rig = Rig(setup_of("walk", plugins=[plugin("walk", source)]), EmulatedCluster([(0, 0), (1, 0), (2, 0)]))
    rig.until(lambda: rig.table.pictures()[1] == lit(HUES["red"]))
    for flashing in ({(1, 0)}, set(), {(1, 0)}):
        rig.click(1)
        rig.wait(500)
        assert (rig.actions, rig.flashing()[0]) == ([], flashing)
    rig.click(2)
    rig.wait(500)
    assert rig.table.pictures() == [lit(DIM), lit(DIM), lit(HUES["red"])]


def test_a_hundred_buttons_are_folded_onto_the_tiles_that_there_are(plugin):
    source = """
        @attrs.frozen
        class Pick(playmat.Action):
            number: int

            def apply(self):
                pass

        game = playmat.Game("hundred", actions=[Pick])

        @playmat.rule
        def set_up():
            return None

        @playmat.rule
        def actions():
            return [Pick(number) for number in range(1, 102)]
    """
    rig = Rig(setup_of("hundred", plugins=[plugin("hundred", source)]), EmulatedCluster(CARD_ROWS))
    rig.until(lambda: lit(HUES["cyan"], 1, "pulse") in rig.table.pictures())
    assert "'pick 1 … pick 20' is the tile with one pulsing face in red" in rig.notices[-1]
    rig.click(rig.table.pictures().index(lit(HUES["cyan"], 1, "pulse")))
    rig.until(lambda: rig.actions == ["pick 101"])


def test_a_triple_click_deals_again():
    rig = racing(EmulatedCluster(CARD_ROWS))
    race(rig, seed=1)
    rig.wait(2500)
    assert "sparkle" in {picture.animation for picture in rig.table.pictures()}
    rig.click(0, times=3)
    rig.until(lambda: rig.scene.gestures)


@pytest.mark.slow
def test_three_players_race_on_twelve_tiles():
    rig = Rig(setup_of("blink", *"ABC"), EmulatedCluster([(q, r) for q in range(4) for r in range(3)]))
    race(rig, seed=2)
    rig.until(rig.shows_the_winners)
