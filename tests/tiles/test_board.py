"""Paintbrush, played with the tiles alone."""

import random

import pytest

import playmat
from playmat.scene import Tile
from playmat_tiles.lights import HUES, lit
from playmat_tiles.poses import Pose, cells_of
from tiles.rig import BLANKS, EIGHT, SETTLE_MS, EmulatedCluster, Rig, setup_of

ON_BLANKS = {"paintbrush": {"layout": [f"{q},{r}" for q, r in BLANKS]}}
OPENING = ["place -1,1", "place 3,-1"]
LONG_ENOUGH = 3 * SETTLE_MS
NOTHING = (set(), set())


def board_of(rig):
    return {thing.cell for thing in rig.scene.things if isinstance(thing, Tile) and thing.cell}


def started(make_table=EmulatedCluster, *players, **more):
    rig = Rig(setup_of("paintbrush", *players, options=ON_BLANKS, **more), make_table(EIGHT))
    rig.pick_up_brushes()
    return rig


def opened(make_table=EmulatedCluster, **more):
    rig = started(make_table, **more)
    rig.play(*OPENING)
    rig.until(rig.shows_the_board)
    rig.actions.clear()
    return rig


def carry_out(rig):
    """Do what the lights ask, as a person would."""
    rig.until(lambda: all(rig.flashing()))
    rig.wait(1500)
    strays, gaps = rig.flashing()
    rig.carry(rig.tile_on(min(strays)), min(gaps), turn=2)
    rig.wait(1500)


def test_the_shape_on_the_table_becomes_the_board(any_cluster):
    cells = [(q, 0) for q in range(7)] + [(0, 1), (3, 1), (6, -1)]
    rig = Rig(setup_of("paintbrush"), any_cluster(cells))
    rig.until(lambda: rig.actions and {lit(HUES["red"]).faces, lit(HUES["blue"]).faces} <= set(rig.faces().values()))
    assert board_of(rig) == {cell for cell, faces in rig.faces().items() if not any(faces)}
    assert len(board_of(rig)) == 8


def test_blank_tiles_can_be_moved_and_added_until_a_brush_is_down():
    table = EmulatedCluster([*EIGHT, (9, 9)])
    rig = Rig(setup_of("paintbrush", options=ON_BLANKS), table)
    rig.wait(6000)
    rig.carry(8, (0, 2))
    rig.carry(5, (1, 2))
    rig.wait(LONG_ENOUGH)
    assert board_of(rig) == {*BLANKS, (0, 2), (1, 2)} - {(1, -1)}


def test_a_click_on_a_waiting_brush_picks_its_colour(any_cluster):
    rig = Rig(setup_of("paintbrush", options=ON_BLANKS), any_cluster(EIGHT))
    rig.until(lambda: lit(HUES["blue"]) in rig.table.pictures())
    brush = rig.table.pictures().index(lit(HUES["blue"]))
    rig.click(brush)
    rig.click(brush)
    rig.wait(LONG_ENOUGH)
    assert rig.match.view(0)["colours"] == ["red", "green"]
    assert rig.table.pictures()[brush] == lit(HUES["green"])


def test_a_brush_that_is_lifted_and_put_back_as_it_lay_is_placed(any_cluster, capsys):
    rig = Rig(setup_of("paintbrush", options=ON_BLANKS), any_cluster(EIGHT))
    rig.until(lambda: lit(HUES["red"]).faces in rig.faces().values())
    rig.wait(LONG_ENOUGH)
    assert "To leave it where it lies, turn it" in capsys.readouterr().err
    rig.carry(0, (0, 0), in_the_air_ms=3000)
    rig.wait(LONG_ENOUGH)
    assert not rig.actions, "lifting the cabled tile is not lifting the brush"
    cell = next(cell for cell, faces in rig.faces().items() if faces == lit(HUES["red"]).faces)
    rig.carry(rig.tile_on(cell), cell, in_the_air_ms=2000)
    rig.wait(2 * LONG_ENOUGH)
    assert rig.actions == ["place {},{}".format(*cell)]


def test_a_turn_that_the_rules_forbid_becomes_the_nearest_that_they_allow(plugin):
    rule = plugin("halves", "variant = playmat.Variant('halves')\n@playmat.rule\ndef turns():\n    return (0, 3)")
    rig = opened(plugins=[rule], variants=["halves"])
    rig.play("move 1,-1 0,2 2")
    assert rig.actions == ["move 1,-1 0,2 3"]
    rig.until(rig.shows_the_board)


def test_a_move_shows_at_once_and_counts_when_it_has_settled(any_cluster):
    rig = opened(any_cluster)
    preview = rig.host.preview(0, "move -1,1 0,2 0")
    rig.begin("move -1,1 0,2 0")
    touched = rig.now
    rig.until(lambda: rig.shows(preview))
    assert not rig.actions
    rig.until(lambda: rig.actions)
    assert rig.actions == ["move -1,1 0,2 0"]
    assert rig.now - touched >= SETTLE_MS


def test_turning_and_sliding_a_tile_after_it_touches_is_one_move(any_cluster):
    rig = opened(any_cluster)
    rig.play("move 3,-1 2,1 0")
    tile = rig.tile_on((2, 0))
    rig.carry(tile, (0, 2))
    for pose in (Pose((0, 2), 1), Pose((1, 2), 1), Pose((1, 2), 4)):
        rig.wait(900)
        rig.table.put(tile, pose)
    rig.wait(2 * LONG_ENOUGH)
    assert rig.actions[1:] == ["move 2,0 1,2 4"]
    assert rig.shows_the_board()


@pytest.mark.parametrize("next_lifted", [(1, -1), (0, 0)], ids=["a relay", "the cabled tile"])
def test_lifting_another_tile_makes_the_move_count(next_lifted):
    rig = Rig(setup_of("paintbrush", options=ON_BLANKS), EmulatedCluster(EIGHT), settle_ms=60_000)
    rig.pick_up_brushes()
    rig.begin("place -1,1")
    rig.wait(5000)
    assert not rig.actions
    rig.table.put(rig.tile_on(next_lifted), None)
    rig.wait(2000)
    assert rig.actions == ["place -1,1"]


def test_the_cabled_tile_can_be_moved_and_the_whole_cluster_slid_and_turned(any_cluster):
    rig = opened(any_cluster)
    slide = Pose((5, -7), 2)
    for tile, pose in enumerate(rig.table.poses):
        rig.table.put(tile, pose.carried(slide))
    rig.wait(LONG_ENOUGH)
    assert not rig.actions
    rig.carry(0, Pose((0, 2)).carried(slide).cell, turn=5)
    rig.until(lambda: rig.actions)
    assert rig.actions == ["move 0,0 0,2 5"]


def test_a_tile_put_back_is_no_move_even_after_a_preview(any_cluster):
    rig = opened(any_cluster)
    tile = rig.tile_on((1, -1))
    rig.carry(tile, (0, 2))
    rig.wait(700)
    rig.carry(tile, (1, -1), in_the_air_ms=3000)
    rig.wait(LONG_ENOUGH)
    assert not rig.actions
    assert rig.shows_the_board()


def test_a_tile_turned_on_its_cell_is_no_move_and_its_paint_turns_back():
    rig = opened()
    rig.carry(rig.tile_on((0, 1)), (0, 1), turn=2)
    assert not rig.shows_the_board()
    rig.wait(LONG_ENOUGH)
    assert not rig.actions
    assert rig.shows_the_board()


def test_a_split_shows_where_the_tile_belongs(any_cluster):
    rig = opened(any_cluster)
    tile, before = rig.tile_on((2, 0)), rig.match.position()
    rig.table.put(tile, None)
    rig.until(lambda: rig.flashing() == (set(), {(2, 0)}))
    rig.carry(tile, (2, -1))  # This joins the pieces again, and is illegal all the same.
    rig.wait(LONG_ENOUGH)
    assert rig.flashing() == ({(2, -1)}, {(2, 0)})
    assert "would split the shape" in rig.notices[-1]
    rig.carry(tile, (2, 0))
    rig.wait(LONG_ENOUGH)
    assert (rig.flashing(), rig.match.position()) == (NOTHING, before)


def test_a_house_rule_is_enforced_and_the_refused_tile_may_slide_on(tmp_path):
    rule = tmp_path / "no_south.py"
    rule.write_text(
        "import playmat\nvariant = playmat.Variant('no-south')\n@playmat.rule\ndef veto(action):\n"
        "    return 'too far south' if hasattr(action, 'target') and action.target.r > 1 else None\n"
    )
    rig = opened(plugins=[rule], variants=["no-south"])
    rig.begin("move 1,-1 0,2 0")
    rig.wait(LONG_ENOUGH)
    assert not rig.actions
    assert "too far south" in rig.notices[-1]
    rig.carry(rig.tile_on((0, 2)), (2, 1), in_the_air_ms=0)
    rig.wait(LONG_ENOUGH)
    assert rig.actions == ["move 1,-1 2,1 0"]


def test_two_tiles_moved_at_once_must_both_go_back(any_cluster):
    rig = opened(any_cluster)
    first, second = rig.tile_on((1, -1)), rig.tile_on((-1, 1))
    rig.table.put(first, None)
    rig.carry(second, (0, 2))
    rig.table.put(first, Pose((2, 1)))
    rig.wait(LONG_ENOUGH)
    assert rig.flashing() == ({(0, 2), (2, 1)}, {(1, -1), (-1, 1)})
    rig.carry(first, (1, -1))
    rig.wait(LONG_ENOUGH)
    assert rig.flashing() == ({(0, 2)}, {(-1, 1)})
    rig.carry(second, (-1, 1))
    rig.wait(LONG_ENOUGH)
    assert not rig.actions
    assert rig.shows_the_board()


@pytest.mark.parametrize("wait_ms", [600, LONG_ENOUGH], ids=["previewed", "counted"])
def test_a_double_click_undoes_and_the_lights_lead_the_tile_back(wait_ms):
    rig = opened()
    before = rig.match.position()
    rig.begin("move -1,1 0,2 1")
    rig.wait(wait_ms)
    rig.click(0, times=2)
    rig.wait(LONG_ENOUGH)
    assert (rig.match.position(), rig.flashing()) == (before, ({(0, 2)}, {(-1, 1)}))
    carry_out(rig)
    assert rig.shows_the_board()
    rig.play("move 1,-1 2,1 0")
    assert rig.actions[-1] == "move 1,-1 2,1 0"


def test_a_triple_click_resets_and_a_double_click_takes_that_back(any_cluster):
    rig = opened(any_cluster)
    rig.play("move 1,-1 0,2 3")
    before = rig.match.position()
    rig.click(2, times=3)
    rig.wait(LONG_ENOUGH)
    assert rig.match.state.phase == "placing"
    assert sorted(len(set(faces) - {0}) for faces in rig.faces().values()) == [0] * 6 + [1] * 2
    rig.click(2, times=2)
    rig.wait(LONG_ENOUGH)
    assert rig.match.position() == before
    assert rig.shows_the_board()


def test_people_carry_out_the_moves_of_bots_one_at_a_time():
    rig = Rig(setup_of("paintbrush", "Ann:easy", "Bob:random", options=ON_BLANKS), EmulatedCluster(EIGHT))
    for _ in range(6):
        rig.until(lambda: "flashing" in rig.scene.banner)
        played = len(rig.actions)
        rig.wait(10_000)
        assert len(rig.actions) == played
        carry_out(rig)
        assert len(rig.actions) > played or board_of(rig) <= cells_of(dict(enumerate(rig.table.poses)))
    assert len(rig.actions) >= 6


def test_a_bot_can_have_the_first_seat_on_the_shape_that_people_laid():
    rig = Rig(setup_of("paintbrush", "Ann:easy", "Bob"), EmulatedCluster([*EIGHT, (0, 2), (1, 2)]))
    rig.until(lambda: len(rig.actions) == 2)
    assert [action.split()[0] for action in rig.actions] == ["arrange", "place"]


def test_a_position_is_built_by_following_the_lights():
    tiles = {"0,0": "000000", "1,0": "......", "2,0": "......", "3,0": "......", "4,0": "......", "5,0": "111111"}
    rig = Rig(setup_of("paintbrush", position={"tiles": tiles}), EmulatedCluster([(q, 0) for q in range(5)] + [(1, 1)]))
    carry_out(rig)
    rig.wait(LONG_ENOUGH)
    assert rig.flashing() == NOTHING
    assert rig.scene.gestures


def test_the_brushes_of_the_seat_to_move_spin():
    rig = opened()
    rig.wait(1000)
    assert [rig.table.pictures()[rig.tile_on(cell)].animation for cell in ((-1, 1), (3, -1))] == ["spin", "steady"]


def test_too_few_tiles_are_refused_with_the_number_needed():
    rig = Rig(setup_of("paintbrush"), EmulatedCluster(BLANKS[:5]))
    with pytest.raises(playmat.SetupError, match=r"at least 6 tiles, brushes included, got 5"):
        rig.wait(20_000)


def test_a_house_rules_button_takes_a_spare_tile(tmp_path):
    rule = tmp_path / "passing.py"
    rule.write_text(
        "import attrs, playmat\n@attrs.frozen\nclass Rest(playmat.Action):\n"
        "    def check(self):\n        pass\n    def apply(self, step):\n        step.next_turn()\n"
        "variant = playmat.Variant('passing', phases=[playmat.Phase('moving', allows=[Rest])])\n"
    )
    setup = setup_of("paintbrush", options=ON_BLANKS, plugins=[rule], variants=["passing"])
    rig = Rig(setup, EmulatedCluster([*EIGHT, (9, 9)]))
    rig.pick_up_brushes()
    rig.play(*OPENING)
    rig.until(lambda: "'rest' needs a spare tile" in rig.notices[-1])
    rig.carry(8, (0, 2))
    rig.until(lambda: rig.table.pictures()[8] == lit(HUES["red"], 1, "pulse"))
    rig.click(8)
    rig.wait(1000)
    assert (rig.actions[-1], rig.match.state.turn) == ("rest", 1)


def fumble(rig, dice):
    """Anything that hands can do."""
    tile, lying = dice.randrange(len(rig.table.poses)), [pose for pose in rig.table.poses if pose]
    shore = sorted({pose.across(face) for pose in lying for face in range(6)} - {pose.cell for pose in lying})
    luck = dice.random()
    if luck < 0.6 or len(lying) < 7:
        rig.table.put(tile, Pose(dice.choice(shore), dice.randrange(6)))
    elif luck < 0.7:
        rig.table.put(tile, None)
    elif luck < 0.93:
        rig.click(tile, times=dice.choice([1, 1, 2, 2, 2, 3]))
    elif luck < 0.96:
        rig.table.restart(tile)
    else:
        rig.cable.plugged = not rig.cable.plugged
    rig.wait(dice.choice([0, 300, 1000, 3000]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_after_any_fumbling_a_reset_gives_a_table_that_plays(any_cluster, seed):
    rig, dice = opened(any_cluster), random.Random(seed)
    for _ in range(40):
        fumble(rig, dice)
    rig.cable.plugged = True
    for tile, cell in enumerate(EIGHT):
        rig.table.put(tile, Pose(cell))
    rig.wait(15_000)
    rig.click(1, times=3)
    rig.wait(15_000)
    assert sorted(len(set(faces) - {0}) for faces in rig.faces().values()) == [0] * 6 + [1] * 2
    assert rig.scene.arrange
    assert not [notice for notice in rig.notices if "serial number" in notice]
    assert rig.flashing() == NOTHING


def test_four_players_put_their_brushes_down_in_quick_succession():
    rig = Rig(setup_of("paintbrush", *"ABCD"), EmulatedCluster([(q, r) for q in range(6) for r in range(2)]))
    rig.until(lambda: rig.actions)
    rig.pick_up_brushes()
    places = [str(action) for action in rig.match.legal_actions(0)[:4]]
    for place in places:
        rig.begin(place)
        rig.wait(SETTLE_MS * 2 // 3)
    rig.wait(LONG_ENOUGH)
    assert rig.actions[1:] == places
    assert rig.shows_the_board()
