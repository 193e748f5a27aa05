"""A game of hex tiles at the window."""

import random

import pytest
from PIL import ImageChops

import playmat
from playmat.scene import Tile

POSITION = {
    "tiles": {"0,0": "000000", "1,0": "1..0..", "2,0": "111111", "0,1": "....0.", "1,1": ".....1", "0,2": "......"},
    "to_move": 0,
}


def board(sit, **settings):
    return sit("paintbrush", "Ann", "Bob", position=POSITION, **settings)


def tile_at(desk, *cell):
    return next(thing for thing in desk.host.scene().things if isinstance(thing, Tile) and thing.cell == cell)


def kinds(desk):
    return [type(event) for event in desk.events if isinstance(event, playmat.Undone | playmat.Reset)]


def face_colour(desk, photo, thing, across):
    """Of the east face, or with -1 the west one."""
    x, y = desk.pixel_of(thing)
    return photo.getpixel((x + round(across * desk.state.layout.view.zoom * 0.33), y))


@pytest.mark.slow
def test_a_game_is_played_to_the_end_by_mouse_with_the_view_following(sit):
    desk, luck = sit("paintbrush", "You", "Bot:easy", options={"four-moves": {"count": 3}}), random.Random(1)
    meant = []
    while desk.host.scene().winners is None:
        gesture = luck.choice([gesture for gesture in desk.host.scene().gestures if gesture.hints])
        target, turn = luck.choice(sorted(gesture.hints)), luck.randrange(3) * gesture.turns
        desk.carry(gesture.pick, target)
        desk.do(*["click", "--delay", 0, 5] * turn, "mouseup", 1)
        meant.append(gesture.action(target, turn))
        desk.wait_for(lambda: desk.host.scene().gestures or desk.host.scene().winners)
        desk.wait(500)
        layout = desk.state.layout
        assert all(250 < x < 1040 and 68 < y < 630 for x, y in map(layout.point, layout.things.tiles))
    assert [action for seat, action in desk.acted if seat == 0] == meant
    assert len(meant) > 2
    assert "Play again" in desk.texts()


@pytest.mark.slow
def test_the_paint_is_previewed_before_the_tile_is_let_go(sit):
    desk = board(sit)
    blank = tile_at(desk, 0, 2).id
    assert face_colour(desk, desk.photo(), blank, 1)[0] < 90
    desk.carry(tile_at(desk, 0, 0).id, "spot-1,2")
    desk.wait(400)
    assert face_colour(desk, desk.photo(), blank, 1)[0] > 110
    desk.keys("Escape")
    desk.do("mouseup", 1)
    desk.wait(600)
    assert face_colour(desk, desk.photo(), blank, 1)[0] < 90
    assert not desk.acted
    assert not desk.host.closed


@pytest.mark.slow
def test_a_turned_tile_is_drawn_turned_and_lands_as_it_was_shown(sit):
    position = {"tiles": {"0,0": "000000", "1,0": "111111", "0,1": "......", "0,2": "......", "0,3": "......"}}
    position["tiles"]["0,4"] = "1....."
    desk = sit("paintbrush", "Ann", "Bob", position=position | {"to_move": 0})
    tile = tile_at(desk, 0, 4).id
    desk.carry(tile, "spot--1,4")
    desk.do("click", "--repeat", 2, "--delay", 0, 5, "click", "--delay", 0, 3)
    desk.wait(600)
    for moment in ("held", "just dropped"):
        photo = desk.photo()
        assert face_colour(desk, photo, "spot--1,4" if moment == "held" else tile, -1)[2] > 200, moment
        desk.do("mouseup", 1)
    assert desk.acted == [(0, "move 0,4 -1,4 3")]


def test_a_tile_that_holds_the_shape_together_says_so(sit):
    tiles = {"0,0": "000000", "5,0": "111111"} | {f"{q},0": "......" for q in range(1, 5)}
    desk = sit("paintbrush", "Ann", "Bob", position={"tiles": tiles, "to_move": 0})
    desk.click(tile_at(desk, 2, 0).id)
    assert desk.state.message.kind == "refusal"
    assert desk.state.message.text in desk.texts()
    desk.click("spot-0,1")
    assert not desk.acted


@pytest.mark.slow
def test_a_tile_is_moved_by_a_click_on_it_and_a_click_on_a_cell(sit):
    desk = board(sit)
    desk.click(tile_at(desk, 0, 2).id)
    desk.click("spot-3,0")
    desk.wait(600)
    assert desk.acted == [(0, "move 0,2 3,0 0")]


@pytest.mark.slow
def test_the_keyboard_alone_picks_a_colour_places_and_moves(sit):
    desk = sit("paintbrush", "Ann", "Bob")
    desk.keys("u", *["Return"] * 2)
    desk.wait(1000)
    desk.keys(*["Return"] * 2)
    desk.wait(1000)
    assert [(seat, action.split()[0]) for seat, action in desk.acted] == [(1, "colour"), (0, "place"), (1, "place")]
    desk.keys("Tab")
    start = desk.state.selection.focus
    desk.keys("Tab", "shift+Tab")
    assert desk.state.selection.focus == start
    desk.wait_for(
        lambda: desk.keys("Tab") or desk.state.selection.gestures.carries.get(desk.state.selection.focus).hints
    )
    q, r = desk.state.layout.things.tiles[desk.state.selection.focus].cell
    desk.keys("Return", "Right", "Down", "r", "r", "r", "shift+r")
    target = desk.state.selection.held.target.removeprefix("spot-")
    desk.keys("Return")
    assert desk.acted[-1] == (0, f"move {q},{r} {target} 2")


@pytest.mark.slow
def test_a_click_picks_a_colour_and_a_click_on_a_cell_places_the_tile(sit):
    desk = sit("paintbrush", "You", "Bot:easy")
    gesture = next(gesture for gesture in desk.host.scene().gestures if gesture.targets)
    desk.click(gesture.pick)
    desk.wait(500)
    assert desk.host.scene().badges[0].colour.name == "yellow"
    desk.click(min(gesture.hints))
    assert desk.acted[1] == (0, gesture.action(min(gesture.hints)))


@pytest.mark.slow
def test_a_double_click_undoes_and_a_triple_click_only_resets(sit):
    desk = board(sit)
    still = tile_at(desk, 1, 0).id
    for source, target in (((0, 2), "spot-3,0"), ((3, 0), "spot-2,1")):
        desk.drag(tile_at(desk, *source).id, target)
        desk.wait(1500)
    desk.click(still, times=2)
    desk.wait(1500)
    assert kinds(desk) == [playmat.Undone]
    assert tile_at(desk, 3, 0)
    desk.click(still, times=3)
    desk.wait(500)
    assert kinds(desk) == [playmat.Undone, playmat.Reset]
    assert not desk.state.selection.held


@pytest.mark.slow
def test_two_slow_clicks_undo_nothing(sit):
    desk = board(sit)
    desk.drag(tile_at(desk, 0, 2).id, "spot-3,0")
    for _ in range(2):
        desk.wait(1000)
        desk.click(tile_at(desk, 1, 0).id)
    desk.wait(500)
    assert desk.acted
    assert not kinds(desk)


@pytest.mark.slow
def test_a_table_at_rest_is_not_drawn_again_and_patching_leaves_no_trace(sit):
    desk = board(sit)
    desk.drag(tile_at(desk, 0, 0).id, "spot-1,2")
    desk.paint()
    desk.wait(3500)
    desk.paint()
    desk.point_at(tile_at(desk, 1, 0).id)
    desk.wait(800)
    shown, patched = desk.window.shown, desk.photo()
    desk.wait(300)
    assert desk.window.shown is shown
    desk.window.on_expose()
    desk.tick(0)
    assert ImageChops.difference(patched, desk.photo()).getbbox() is None


@pytest.mark.slow
def test_the_cluster_is_built_by_dragging_and_the_view_stays_still(sit):
    desk = sit("paintbrush", "Ann", "Bob")
    view, tile = desk.state.layout.view, tile_at(desk, 0, 0).id
    desk.drag(tile, "spot-1,-1")
    desk.wait(1000)
    assert desk.acted[0][1].startswith("arrange")
    assert tile_at(desk, 1, -1)
    assert desk.state.layout.view == view
