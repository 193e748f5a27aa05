import pytest

import playmat
from playmat.scene import SEAT_COLOURS, Tile

RED, BLUE = (255, 84, 84), (64, 140, 255)
ROW = {"tiles": {"0,0": "000000", "1,0": "...0..", "2,0": "......", "3,0": "......", "4,0": "1.....", "5,0": "111111"}}
FORK = {
    "tiles": {"0,0": "000000", "1,0": "...0..", "2,0": "1.....", "3,0": "111111", "1,1": "0.....", "2,-1": "......"}
}


@pytest.fixture
def fork(sit):
    return sit("paintbrush", "Ann", "Bo", position=FORK | {"to_move": 0})


def tile_at(sitting, *cell):
    return next(tile.id for tile in sitting.host.scene().things if isinstance(tile, Tile) and tile.cell == cell)


def colours_around(sitting, thing):
    return {rgb for _, ink in sitting.around(thing, 3, 1) for rgb in ink[:2]}


def test_a_click_picks_a_colour_and_another_places_the_brush(sit):
    sitting = sit("paintbrush", "Ann", "Bo")
    sitting.click("tile-6")
    sitting.wait(400)
    sitting.click("spot-2,0")
    assert [action.split()[0] for _, action in sitting.actions] == ["colour", "place"]
    assert sitting.host.scene().badges[0].colour.name == "yellow"


def test_the_blank_tiles_can_be_laid_out_before_the_first_brush(sit):
    sitting = sit("paintbrush", "Ann", "Bo")
    sitting.drag(tile_at(sitting, -1, 0), "spot-2,0")
    assert "2,0" in sitting.position["tiles"]
    assert "-1,0" not in sitting.position["tiles"]


def test_a_tile_is_dragged_and_turned_with_the_wheel(fork):
    fork.interface.press(*fork.canvas.places[tile_at(fork, 1, 1)])
    for notches in (1, 1, 1, -1):
        fork.interface.wheel(notches)
    fork.interface.release(*fork.canvas.places["spot-3,-1"], fork.now)
    fork.wait(50)
    assert fork.actions == [(0, "move 1,1 3,-1 2")]


def test_pointing_previews_the_paint_without_making_the_move(fork):
    canvas = tile_at(fork, 2, -1)
    assert RED not in colours_around(fork, canvas)
    fork.click(tile_at(fork, 0, 0))
    fork.point("spot-2,-2")
    assert RED in colours_around(fork, canvas)
    fork.keys("escape")
    assert RED not in colours_around(fork, canvas)
    assert not fork.actions
    assert not fork.host.closed


def test_hints_show_what_may_be_lifted_and_where_it_may_go(sit):
    sitting = sit("paintbrush", "Ann", "Bo", position=ROW | {"to_move": 0})
    assert ["×" in sitting.text_around(tile_at(sitting, q, 0), 1, 0) for q in range(6)] == [0, 1, 1, 1, 1, 0]
    sitting.click(tile_at(sitting, 0, 0))
    assert [sitting.text_around(spot, 0, 0) for spot in ("spot-6,0", "spot--1,0")] == ["+", "·"]


def test_a_wrong_move_says_why_before_and_after_it_is_tried(fork):
    fork.click(tile_at(fork, 1, 0))
    fork.point("spot-4,0")
    assert "split the shape" in fork.text
    fork.click("spot-4,0")
    assert any("Ann: " in line and "split the shape" in line for line in fork.text.splitlines())
    assert not fork.actions


@pytest.mark.parametrize(("clicks", "expected"), [(1, []), (2, [playmat.Undone]), (3, [playmat.Reset])])
def test_a_double_click_undoes_and_a_triple_click_only_resets(fork, clicks, expected):
    fork.drag(tile_at(fork, 1, 1), "spot-3,-1")
    fork.wait(1000)
    fork.events.clear()
    fork.click(tile_at(fork, 0, 0), clicks)
    fork.wait(500)
    assert [type(event) for event in fork.events if isinstance(event, playmat.Undone | playmat.Reset)] == expected


def test_a_whole_game_is_played_by_keyboard_alone(sit):
    sitting = sit("paintbrush", "Ann", "Bo", variants=["move-limit"], options={"move-limit": {"moves": 4}})
    sitting.keys("q")
    for _ in range(2):
        sitting.keys("right", "enter")
        sitting.wait(1000)
    for _ in range(4):
        sitting.keys("enter", "r", "r", "R", "enter")
        sitting.wait(1000)
    assert [action.split()[0] for _, action in sitting.actions] == ["colour", "place", "place", *["move"] * 4]
    assert sitting.actions[-1][1].endswith(" 1")
    assert "Play again" in sitting.text


@pytest.mark.slow
@pytest.mark.parametrize("colour", [True, False])
def test_the_arrows_bring_every_tile_of_a_hundred_into_view(sit, colour):
    sitting = sit("paintbrush", "Ann", "Bo", options={"paintbrush": {"tiles": 100}}, colour=colour)
    for _ in range(2):
        sitting.keys("right", "enter")
        sitting.wait(1000)
    seen = set(sitting.canvas.hits.values())
    assert "▶" in sitting.text[80:] and len([hit for hit in seen if str(hit).startswith("tile")]) < 100
    for _ in range(100):
        sitting.interface.key("right", sitting.now)
        canvas = sitting.canvas
        seen |= {thing for thing, place in canvas.places.items() if canvas.hits.get(place) == thing}
    assert seen >= {f"tile-{number}" for number in range(100)}


def test_a_large_board_scrolls_by_mouse_and_zooms_out_to_fit(sit):
    sitting = sit("paintbrush", "Ann", "Bo", options={"paintbrush": {"tiles": 100}})
    before = sitting.canvas.places["tile-0"]
    sitting.click_text("◀")
    assert sitting.canvas.places["tile-0"][0] > before[0]
    sitting.keys("-")
    assert set(sitting.canvas.hits.values()) >= set(sitting.canvas.places)


def test_four_players_and_their_brushes_fit(sit):
    sitting = sit("paintbrush", "Ann", "Bo", "Cy", "Di")
    assert set(sitting.canvas.hits.values()) >= {thing.id for thing in sitting.host.scene().things}
    assert sitting.text.count("✎") == 4
    assert all(name in sitting.text[80:] for name in ("Ann", "Bo", "Cy", "Di"))


def test_without_colour_each_face_has_the_letter_of_its_colour(sit):
    tiles = FORK["tiles"] | {"1,1": "01..1."}
    sitting = sit("paintbrush", "Ann", "Bo", position={"tiles": tiles, "to_move": 0}, colour=False)
    north_west, north_east, west, east, south_west, south_east = (
        letter for letter in sitting.text_around(tile_at(sitting, 1, 1), 2, 1) if letter in "RB·"
    )
    faces = east + south_east + south_west + west + north_west + north_east
    assert faces == sitting.position["tiles"]["1,1"].translate(str.maketrans("01.", "RB·"))


@pytest.mark.parametrize("size", [(80, 24), (70, 14), (120, 30), (200, 60)])
@pytest.mark.parametrize("face", range(6))
def test_paint_is_drawn_on_the_side_that_it_faces(sit, size, face):
    lone = "." * face + "1" + "." * (5 - face)
    tiles = {"0,0": lone, "0,1": "......", "1,1": "......", "2,1": "000000", "3,0": "......", "3,1": "111111"}
    sitting = sit("paintbrush", "Ann", "Bo", position={"tiles": tiles, "to_move": 0}, size=size)
    canvas, tile = sitting.canvas, tile_at(sitting, 0, 0)
    dots = [(x, y) for (x, y), hit in canvas.hits.items() if hit == tile and BLUE in canvas.rows[y][x][1][:2]]
    x, y = (sum(dot[axis] for dot in dots) / len(dots) - canvas.places[tile][axis] for axis in (0, 1))
    assert (x > 0) == (face in (0, 1, 5))
    if face in (1, 2):
        assert y >= 0
    elif face in (4, 5):
        assert y < 0
    else:
        assert abs(y) <= 0.5


def test_tic_tac_toe_is_played_by_mouse_and_keyboard(sit, examples):
    sitting = sit("tic-tac-toe", "Ann", "Bo", plugins=[examples / "tic_tac_toe.py"])
    sitting.keys("right", "down", "enter")
    sitting.click("square-0")
    sitting.click("square-4")
    sitting.keys("up", "enter")
    sitting.click("square-5")
    assert [action for _, action in sitting.actions] == [f"mark {square}" for square in (3, 0, 4, 1, 5)]
    assert "★ Ann" in sitting.text


def test_a_bots_tile_slides_to_its_place_and_stays_marked_while_the_others_keep_still(sit):
    sitting = sit("paintbrush", "Ann:random", "Bo", position=FORK | {"to_move": 0}, size=(100, 40))
    before = sitting.canvas.places
    while not sitting.actions:
        sitting.wait(50)
    assert sitting.canvas.is_moving
    after = sitting.wait(1500, step=250).places
    (mark,) = sitting.host.scene().marks
    assert [tile for tile in before if tile.startswith("tile") and before[tile] != after[tile]] == [mark.thing]
    assert mark.text in sitting.text_of(mark.thing)
    assert sitting.text_around(next(tile for tile in after if after[tile] == before[mark.thing]), 0, 0) == "○"


HEX = """show.board(
    {show.Cell(2, 3): show.disc(0), show.Cell(3, 3): show.disc(1)},
    columns=11, rows=11, action="mark {index}", seat=0, colours=show.goal_edges(11, 11), hexes=True, status=["", ""],
)"""


@pytest.mark.parametrize("size", [(80, 24), (130, 40), (200, 60)])
def test_all_of_hex_fits_with_its_stones_and_goal_edges(staged, size):
    sitting = staged(HEX, size=size)
    assert set(sitting.canvas.hits.values()) >= {thing.id for thing in sitting.host.scene().things}
    assert SEAT_COLOURS[0].rgb in sitting.inks_of("cell-2,3") - sitting.inks_of("cell-3,3")
    top, side, empty = (sitting.around(f"cell-{cell}", 0, 0)[0][1].ground for cell in ("4,-1", "-1,4", "8,8"))
    assert top[0] > 2 * top[2] and side[2] > 2 * side[0] and max(empty) < 100
    sitting.click("cell-4,0")
    assert sitting.actions[0] == (0, "mark 4")


def test_without_colour_stones_and_goal_edges_have_letters(staged):
    sitting = staged(HEX, colour=False)
    assert [sitting.text_of(f"cell-{cell}").strip() for cell in ("2,3", "3,3", "4,-1", "-1,4")] == [*"RBrb"]


def test_a_checker_is_lifted_by_one_click_and_put_down_by_another(sit, examples):
    sitting = sit("checkers", "Ann", "Bo", plugins=[examples / "checkers.py"])
    assert [sitting.text_of(f"cell-{cell}").count("•") for cell in ("2,5", "1,6")] == [1, 0]
    sitting.click("cell-2,5")
    assert [sitting.text_of(f"cell-{cell}").count("+") for cell in ("1,4", "3,4", "5,4")] == [1, 1, 0]
    sitting.point("cell-3,4")
    assert SEAT_COLOURS[0].rgb in sitting.inks_of("cell-3,4") - sitting.inks_of("cell-2,5")
    assert not sitting.actions
    sitting.click("cell-3,4")
    assert len(sitting.actions) == 1


@pytest.mark.parametrize("colour", [True, False])
def test_every_number_on_a_die_looks_different(staged, colour):
    sitting = staged("show.dice([1, 2, 3, 4, 5, 6, 12, 20, None])", colour=colour, size=(140, 30))
    assert len({sitting.text_of(f"die-{index}") for index in range(9)}) == 9


def test_a_board_larger_than_the_screen_follows_the_cursor(staged):
    sitting = staged('show.board({}, columns=40, rows=30, action="mark 4", seat=0)')
    assert "cell-0,0" not in sitting.canvas.hits.values()
    sitting.keys("right")
    assert "[" in sitting.text_of("cell-0,0")


def test_the_latest_moves_are_listed_under_the_table(sit, examples):
    sitting = sit("tic-tac-toe", "Ann", "Bot:random", plugins=[examples / "tic_tac_toe.py"])
    place = sitting.point("square-4")
    sitting.click("square-4")
    sitting.wait(1000)
    assert "Ann marked row 2, column 2 · Bot marked row" in sitting.text
    assert sitting.point("square-4") == place
