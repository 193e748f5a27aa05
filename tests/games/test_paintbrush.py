import itertools
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playmat
from playmat.testing import play
from playmat_paintbrush import BrushMade, Cascade, Move, Passed
from playouts import heard, legal, random_steps, refusal

REFERENCE = Path(__file__).parents[3] / "shared" / "data" / "paintbrush-moves.jsonl"
STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
seeds = st.integers(0, 2**32)


def paintbrush(tiles, players=2, **setup):
    position = {"tiles": dict(tile.split("=") for tile in tiles.split()), "to_move": 0}
    return playmat.new_match("paintbrush", players, position=position, **setup)


def tiles_of(match):
    return {tuple(map(int, cell.split(","))): faces for cell, faces in match.position()["tiles"].items()}


def neighbours(cell):
    return [(cell[0] + q, cell[1] + r) for q, r in STEPS]


def one_piece(cells):
    reached = [next(iter(cells))]
    for cell in reached:
        reached += [near for near in neighbours(cell) if near in cells and near not in reached]
    return len(reached) == len(cells)


def is_brush(faces):
    return faces[0] != "." and faces == faces[0] * 6


def destinations(match):
    found = {}
    for move in match.legal_actions(match.state.turn):
        found.setdefault(move.source, set()).add(move.target)
    return found


def test_the_reference_moves_agree():
    if not REFERENCE.exists():
        pytest.skip("the reference moves are not beside this checkout")
    lines = [json.loads(line) for line in REFERENCE.read_text().splitlines()]
    assert len(lines) == 300
    for line in lines:
        match = playmat.new_match("paintbrush", line["players"], position=line["position"])
        assert {str(cell): len(cells) for cell, cells in destinations(match).items()} == line["movable"]
        match.submit(line["position"]["to_move"], line["action"])
        assert match.position()["tiles"] == line["after"]


@pytest.mark.parametrize(("players", "blank"), [(2, 6), (3, 9), (4, 8)])
def test_brushes_are_placed_in_seat_order_and_paint_at_once(players, blank):
    match = playmat.new_match("paintbrush", players)
    assert list(tiles_of(match).values()) == ["......"] * blank
    assert refusal(match, 0, "place 0,0").code == "occupied"
    assert refusal(match, 0, "place 99,99").code == "detached"
    for seat in range(players):
        assert match.state.phase == "placing"
        match.submit(seat, match.legal_actions(seat)[0])
        assert str(seat) * 6 in tiles_of(match).values()
        assert any("0" in faces and "." in faces for faces in tiles_of(match).values())
    assert (match.state.phase, match.state.turn) == ("moving", 0)


def test_colours_are_picked_until_the_brush_is_down():
    match = playmat.new_match("paintbrush")
    assert refusal(match, 0, "colour blue").code == "colour-taken"
    play(match, (0, "colour next"), (1, "color Red"), (0, "place 2,0"))
    assert match.view(0)["colours"] == ["yellow", "red"]
    assert refusal(match, 0, "colour green").code == "wrong-phase"


def test_the_blank_tiles_can_be_laid_out_afresh():
    match = playmat.new_match("paintbrush")
    assert "in pieces" in str(refusal(match, 0, "arrange 0,0;1,0;2,0;4,0"))
    match.submit(1, "arrange 0,0;1,0;2,0;3,0")
    assert set(tiles_of(match)) == {(0, 0), (1, 0), (2, 0), (3, 0)}


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (2, {"tiles": 5}, "2 players need at least 6 tiles"),
        (3, {"tiles": 11}, "3 players need at least 12 tiles"),
        (2, {"tiles": 101}, "must be 100 or less"),
        (2, {"colors": ["red", "Red"]}, "cannot both be red"),
        (2, {"layout": "0,0 1,0 2,0 4,0"}, "in pieces"),
        (2, {"layout": "0,0 1,0 2,0 2,0"}, "2,0 is there more than once"),
        (2, {"layout": "0,0 1,0 2,0 3,0", "tiles": 8}, "make 6"),
        (5, {}, "2 to 4 players"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_reason(players, options, cause):
    with pytest.raises(playmat.SetupError, match=cause):
        playmat.new_match("paintbrush", players, options={"paintbrush": options})


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("0,0=000000 2,0=......", "in pieces"),
        ("0,0=000000 1,0=..2...", "a seat from 0 to 1"),
        ("0,0=000000 +0,0=......", "more than once"),
    ],
)
def test_an_impossible_position_is_refused(tiles, cause):
    with pytest.raises(playmat.SetupError, match=cause):
        paintbrush(tiles)


ROW = "0,0=000000 1,0=...... 2,0=...... 3,0=111111"


@pytest.mark.parametrize(
    ("action", "code", "why"),
    [
        ("move 1,0 0,1 0", "split", "lifting 1,0 would split the shape"),
        ("move 5,5 0,1 0", "no-tile", "there is no tile at 5,5"),
        ("move 0,0 0,0 1", "not-moved", "not a move"),
        ("move 0,0 2,0 0", "occupied", "already a tile at 2,0"),
        ("move 0,0 -1,0 0", "detached", "does not touch"),
        ("move 0,0 999999,0 0", "detached", "does not touch"),
        ("move 0,0 1,1 6", "malformed", "from 0 to 5"),
        ("place 1,1", "wrong-phase", "you cannot"),
    ],
)
def test_a_refused_move_says_why(action, code, why):
    refused = refusal(paintbrush(ROW), 0, action)
    assert refused.code == code and why in str(refused)


def test_paint_turns_with_its_tile_and_passes_only_to_blank_faces():
    match = paintbrush("0,0=0..... 0,1=...... 0,2=1.....", without=["four-moves"])
    assert tiles_of(play(match, (0, "move 0,0 1,1 3")))[0, 1] == "0....."
    match.undo()
    assert tiles_of(play(match, (0, "move 0,0 1,2 3"))) == {(0, 1): "......", (0, 2): "1.....", (1, 2): "...0.."}


def test_only_the_lowest_of_equal_turns_is_listed():
    match = paintbrush("0,0=0..0.. 0,1=...... 0,2=111111")
    turns = {
        source: sorted({m.turn for m in match.legal_actions(0) if m.source == source}) for source in destinations(match)
    }
    assert turns == {(0, 0): [0, 1, 2], (0, 2): [0]}


def test_a_tile_in_a_ring_or_with_six_neighbours_may_be_lifted_and_a_hole_filled():
    ring = " ".join(f"{q},{r}=......" for q, r in STEPS)
    assert all((0, 0) in cells for cells in destinations(paintbrush(ring)).values())
    assert len(destinations(paintbrush(ring))) == 6
    assert len(destinations(paintbrush(ring + " 0,0=......"))) == 7


def test_a_cascade_goes_in_waves_to_the_end_of_the_game():
    match = paintbrush("0,0=000100 1,0=000100 2,0=000000 3,0=000000")
    events = heard(match.bus)
    match.submit(0, "move 3,0 -1,0 0")
    assert [event.cell for event in events if isinstance(event, BrushMade)] == [(0, 0), (1, 0)]
    assert Cascade(2) in events
    assert match.result == playmat.Result([0], "all-brushes")


def shuffle_one_tile(match, cells):
    for source, target in itertools.pairwise(cells):
        match.submit(match.state.turn, f"move {source} {target} 0")
    return match


BACK_AND_FORTH = ["0,0", "1,1", "0,0", "1,1", "0,0"]


def test_four_moves_of_one_tile_end_it_and_first_brushes_tie():
    match = shuffle_one_tile(paintbrush(ROW), BACK_AND_FORTH[:4])
    assert (match.result, match.scene().notes) == (None, ("Same tile moved: 3 of 4",))
    assert shuffle_one_tile(match, BACK_AND_FORTH[3:]).result == playmat.Result([0, 1], "four-moves")
    match.undo()
    match.submit(1, "move 3,0 2,1 0")
    assert (match.result, match.scene().notes) == (None, ("Same tile moved: 1 of 4",))


def test_four_moves_can_be_turned_off():
    assert shuffle_one_tile(paintbrush(ROW, without=["four-moves"]), BACK_AND_FORTH).result is None


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"move-limit": {"moves": 3}}, "move-limit"),
        ({"move-limit": {"moves": 3}, "four-moves": {"count": 3}}, "four-moves"),
    ],
)
def test_the_move_limit_gives_way_to_four_moves(options, reason):
    match = paintbrush(ROW, variants=["move-limit", "four-moves"], options=options)
    assert shuffle_one_tile(match, BACK_AND_FORTH[:4]).result.reason == reason


def test_the_last_move_paints_before_the_score_and_all_brushes_comes_first():
    match = paintbrush("0,0=000100 1,0=000000 2,0=111111 3,0=000000", options={"four-moves": {"count": 1}})
    assert play(match, (0, "move 3,0 -1,0 0")).result == playmat.Result([0], "all-brushes")


def test_among_equals_whoever_got_there_first_wins():
    match = paintbrush("0,0=111.11 1,0=111111 2,0=000000 3,0=.00000 1,1=111111 2,1=000000 2,-1=......")
    play(match, (0, "move 1,1 -1,0 0"), (1, "move 2,1 4,0 0"))
    assert match.view(0)["scores"] == [3, 3]
    assert match.rules.leaders(match.state) == [1]


@pytest.mark.parametrize(
    ("tiles", "scores", "winners"),
    [
        ("-1,0=.00000 1,0=111.11", [1, 1], (0, 1)),
        # Seat 0's second brush takes one wave more than seat 1's, which had one already.
        ("-1,0=.00000 -2,0=100000 1,0=111.11 2,0=111111", [2, 2], (1,)),
    ],
)
def test_within_a_move_an_earlier_wave_is_first_and_one_wave_is_shared(tiles, scores, winners):
    match = paintbrush(f"{tiles} -1,1=...... 0,1=...... 0,2=1..0..", options={"four-moves": {"count": 1}})
    match.submit(0, "move 0,2 0,0 0")
    assert (match.view(0)["scores"], match.result.winners) == (scores, winners)


def test_a_seat_with_no_move_is_skipped_and_a_table_with_none_ends(examples, plugin):
    setup = {
        "variants": ["hands-off", "wet-paint"],
    }
    match = paintbrush("0,0=000000 1,0=...... 2,0=111111 3,0=000000", **setup)
    passes = heard(match.bus, Passed)
    match.submit(0, "move 3,0 3,-1 0")
    assert (passes, match.state.turn) == ([Passed(1)], 0)
    frozen = plugin("frozen", 'v = playmat.Variant("frozen")\n@playmat.rule\ndef pinned():\n    return "no"')
    assert paintbrush(ROW, variants=["frozen"], plugins=[frozen]).result == playmat.Result([0, 1], "no-moves")


@pytest.mark.slow
@given(seeds, st.sampled_from([(2, 6), (2, 12), (4, 12), (3, 30)]))
def test_what_always_holds(seed, size):
    match = playmat.new_match("paintbrush", size[0], options={"paintbrush": {"tiles": size[1]}})
    states, brushes = [match.state], []
    for step in random_steps(match, seed, 40):
        if isinstance(step, int):
            states[-1] = match.state
            continue
        tiles = tiles_of(match)
        assert one_piece(tiles)
        now = [faces for faces in tiles.values() if is_brush(faces)]
        assert all(now.count(faces) >= brushes.count(faces) for faces in brushes)
        brushes = now
        for cell, faces in tiles.items():
            for face, near in enumerate(neighbours(cell)):
                if near in tiles and not is_brush(faces):
                    touching = tiles[near][face - 3]
                    assert faces[face] == touching or not (is_brush(tiles[near]) or faces[face] == ".")
        states.append(match.state)
    for state in reversed(states[:-1]):
        match.undo()
        assert match.state == state


@pytest.mark.slow
@given(seeds, st.integers(4, 60))
def test_the_moves_listed_are_those_of_the_written_rules(seed, steps):
    match = playmat.new_match("paintbrush", without=["four-moves"], options={"paintbrush": {"tiles": 14}})
    play(match, (0, match.legal_actions(0)[0]))
    play(match, (1, match.legal_actions(1)[0]))
    list(random_steps(match, seed, steps))
    tiles, expected = set(tiles_of(match)), {}
    for cell in tiles:
        if one_piece(rest := tiles - {cell}):
            expected[cell] = {near for other in rest for near in neighbours(other)} - tiles
    assert destinations(match) == expected
    moves = match.legal_actions(match.state.turn)
    assert [moves[index] for index in range(len(moves))] == list(moves)
    assert moves[-1] == list(moves)[-1] and len(legal(match, match.state.turn)) == len(moves)


@given(seeds, st.integers(0, 5), st.integers(-(10**6), 10**6), st.integers(-50, 50))
def test_turning_or_shifting_the_whole_board_changes_nothing_else(seed, sixths, dq, dr):
    def moved(cell):
        for _ in range(sixths):
            cell = (-cell[1], cell[0] + cell[1])
        return f"{cell[0] + dq},{cell[1] + dr}"

    def image(match):
        return {moved(cell): faces[6 - sixths :] + faces[: 6 - sixths] for cell, faces in tiles_of(match).items()}

    match = paintbrush("0,0=000000 1,0=0.1.0. 2,0=11.111 3,0=111111 1,1=00000. 0,1=......")
    twin = playmat.new_match("paintbrush", position={"tiles": image(match), "to_move": 0})
    events = heard(match.bus, playmat.Acted)
    for step in random_steps(match, seed, 30):
        if not isinstance(step, int):
            move = events[-1].action
            assert isinstance(move, Move)
            twin.submit(step[0], f"move {moved(move.source)} {moved(move.target)} {move.turn}")
            assert (twin.position()["tiles"], twin.result) == (image(match), match.result)
            assert len(twin.legal_actions(1 - step[0])) == len(match.legal_actions(1 - step[0]))


def test_a_cluster_can_wander_any_distance():
    match = paintbrush("0,0=...... 1,0=...... 2,0=......")
    for q in range(60):
        match.submit(q % 2, f"move {q},0 {q + 3},0 0")
    assert {len(cells) for cells in destinations(match).values()} == {7}


def test_paint_that_a_house_rule_lays_on_spreads(plugin):
    source = """
        from playmat_paintbrush import Cell
        v = playmat.Variant("splash")
        @playmat.rule
        def on_start(step):
            step.table = step.table.with_faces({Cell(1, 0): "000000"})
    """
    match = paintbrush(ROW, variants=["splash"], plugins=[plugin("splash", source)])
    assert (tiles_of(match)[2, 0], match.view(0)["scores"]) == ("1..0..", [2, 1])


@pytest.mark.slow
def test_the_check_gets_as_far_as_new_brushes_in_a_few_games(plugin):
    source = """
        from playmat_paintbrush import BrushMade
        v = playmat.Variant("late")
        @playmat.rule
        def on_event(event):
            assert not isinstance(event, BrushMade)
    """
    with pytest.raises(playmat.testing.Fault, match="variant late failed"):
        playmat.testing.check("paintbrush", variants=["late"], plugins=[plugin("late", source)], games=4)


def test_a_pinned_rule_that_raises_is_named_when_the_moves_are_counted(plugin):
    source = """
        variant = playmat.Variant("sticky")

        @playmat.rule
        def pinned(cell):
            return 1 // cell.q and None
    """
    position = {"tiles": {"0,0": "000000", "1,0": "......", "2,0": "111111"}}
    match = playmat.new_match("paintbrush", position=position, variants="sticky", plugins=[plugin("sticky", source)])
    with pytest.raises(playmat.RuleError, match="variant sticky failed"):
        len(match.legal_actions(0))
