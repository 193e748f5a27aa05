"""What the lights make of a scene."""

import typing

import attrs
import pytest

import playmat
from playmat.scene import (
    Bracket,
    Cell,
    Glyph,
    Lock,
    Pairing,
    Panel,
    Scene,
    Standings,
    Tile,
    board,
    dice,
    disc,
    goal_edges,
    grid,
)
from playmat_adalight.frames import frame
from playmat_adalight.lamps import OFF, Lamp, LampOrder
from playmat_adalight.options import Options

PATTERNS = typing.get_args(typing.get_type_hints(Glyph)["light"])


def tiles(*names):
    """Each tile has as many faces as its name has letters, which tells them apart."""
    return Scene(tuple(Tile(name, (0, 0), (None,) * len(name)) for name in names))


def test_a_thing_keeps_its_tile_when_others_come_go_and_change_places():
    order = LampOrder()
    shown = [
        [len(lamp.faces) for lamp in order.lamps(tiles(*names))]
        for names in (("a", "bb", "ccc"), ("ccc", "a"), ("dddd", "eeeee", "ccc", "a"))
    ]
    assert shown == [[1, 2, 3], [1, 6, 3], [1, 4, 3, 5]]


def test_squares_are_lit_row_by_row():
    lamps = LampOrder().lamps(grid([0, None, None, 1], columns=2, action="mark {index}", seat=None))
    assert [set(lamp.faces) for lamp in lamps] == [{(255, 0, 0)}, {(24, 24, 24)}, {(24, 24, 24)}, {(0, 0, 255)}]


def test_a_countdown_is_counted_in_faces():
    host, order = playmat.Host(playmat.Setup("blink", [playmat.Player("Ann"), playmat.Player("Bo")])), LampOrder()
    for seconds in (3, 2, 1):
        assert {6 - lamp.faces.count(OFF) for lamp in order.lamps(host.scene())} == {seconds}
        host.tick(1000)


def test_a_bracket_shows_a_tile_for_each_pairing_of_the_round():
    first = (Pairing(("Ann", "Bo"), (0, 2), "Bo"), Pairing(("Cy", "Di"), (1, 0)))
    done, playing = LampOrder().lamps(
        Scene(bracket=Bracket((first, (Pairing(("Bo", None)),)), ("Semi", "Final"), (0, 1)))
    )
    assert done == Lamp(((0, 255, 0), (0, 255, 0), OFF, OFF, OFF, (0, 255, 0)))
    assert playing.pattern == "pulse"
    assert [max(face) == 255 for face in playing.faces] == [False, False, True, False, False, False]


def test_standings_show_where_the_next_two_players_stand_and_at_last_the_champion():
    rows = (("Ann", "2"), ("Bo", "1"), ("Cy", "0"))
    playing = LampOrder().lamps(Scene(standings=Standings("League", ("Won",), rows, ("Cy", "Ann"))))
    assert [(lamp.faces[0], lamp.pattern) for lamp in playing] == [
        ((0, 40, 255), "pulse"),
        ((24, 24, 24), "steady"),
        ((255, 110, 0), "pulse"),
    ]
    over = LampOrder().lamps(Scene(standings=Standings("League", ("Won",), rows)))
    assert [lamp.faces[0] for lamp in over] == [(0, 255, 0), (24, 24, 24), (24, 24, 24)]


def test_partners_draw_piles_share_a_colour_and_a_locked_hand_is_faint():
    scene = playmat.new_match("blink", 4, variants=["teams"], seed=1).scene()
    scene = attrs.evolve(scene, countdown=None, things=[thing for thing in scene.things if thing.seat is not None])
    free, locked = LampOrder().lamps(scene), LampOrder().lamps(attrs.evolve(scene, locks=(Lock(1, "frozen"),)))
    assert free[0] == free[8] != free[4] == free[12]
    assert [number for number, lamp in enumerate(locked) if lamp != free[number]] == [5, 6, 7]
    assert max(locked[5].faces[0]) == 31


def test_dice_and_the_cells_of_a_hex_board_are_lit():
    assert [6 - lamp.faces.count(OFF) for lamp in LampOrder().lamps(dice([1, 4, 6]))] == [1, 4, 6]
    hexes = board({Cell(0, 0): disc(1)}, columns=1, rows=1, action="", seat=None, colours=goal_edges(1, 1), hexes=True)
    assert [lamp.faces[5] for lamp in LampOrder().lamps(hexes)] == [(0, 0, 255), *[(31, 0, 0)] * 2, *[(0, 0, 31)] * 2]


def test_a_game_with_text_on_its_cards_is_refused_before_the_port_is_opened(cli, examples):
    game = ["crazy-eights", "--plugin", examples / "crazy_eights.py", "--player", "A:easy", "--player", "B:easy"]
    done = cli("play", *game, "--renderer", "adalight", "--set", "adalight.port=no-such-port")
    assert done.exit_code == 2
    assert "adalight cannot show Crazy eights: it has text on its pieces" in done.stderr


def test_a_game_of_panels_is_refused(cli, examples):
    game = ["tally-sheet", "--plugin", examples.parent / "tests" / "panels" / "tally_sheet.py"]
    done = cli("play", *game, "--player=A:easy", "--player=B:easy", "--renderer=adalight", "--set=adalight.port=none")
    assert done.exit_code == 2
    assert "adalight cannot show Tally sheet: it has a panel" in done.stderr


def test_a_panel_among_pieces_takes_no_tile():
    pieces = tiles("a", "bb")
    mixed = attrs.evolve(pieces, things=(Panel("sheet", (0, 0, 2, 1)), *pieces.things))
    assert LampOrder().lamps(mixed) == LampOrder().lamps(pieces)


def test_what_cannot_be_lit_in_mid_game_is_told_once_and_play_goes_on(light, plugin, caplog):
    source = """
        variant = playmat.Variant("sevens")

        @playmat.rule
        def face(card, result):
            return attrs.evolve(result, count=7) if card.count == 5 else result
    """
    position = {
        "piles": [["red-star-1"], ["red-star-2"]],
        "hands": [["red-drop-1", "red-drop-2", "red-drop-3"], ["red-star-3"]],
    }
    position["draw"] = [["red-drop-5"], []]
    people = [playmat.Player("Ann"), playmat.Player("Bo")]
    setup = playmat.Setup("blink", people, variants=["sevens"], plugins=[plugin("sevens", source)], position=position)
    host, _ = light(setup, "loop://")
    host.tick(3000)
    for card in ("red-drop-1", "red-drop-2"):
        host.attempt(0, f"play {card} 0")
        host.tick(1000)
    assert caplog.text.count("a piece with 7 symbols") == 1


@pytest.mark.parametrize("count", [1, 5])
def test_every_pattern_is_its_own_and_none_puts_a_face_out(count):
    faces = ((255, 0, 0),) * count + (OFF,) * (6 - count)
    films = {
        tuple(frame([Lamp(faces, pattern)], ms, Options(brightness=10))[6::3] for ms in range(0, 2000, 50))
        for pattern in PATTERNS
    }
    assert len(films) == len(PATTERNS) == 6
    assert {reds.count(0) for film in films for reds in film} == {6 - count}


@pytest.mark.parametrize(("lamps", "leds"), [(0, 300), (300, 65_400)])
def test_the_count_of_leds_always_fits_the_header(lamps, leds):
    data = frame([Lamp()] * lamps, 0, Options(leds_per_face=50))
    assert int.from_bytes(data[3:5]) + 1 == (len(data) - 6) / 3 == leds
