import pytest

import playmat
import playmat.testing
from playmat import Refused, Result
from playmat_paintbrush import Cell


def scores(match):
    return match.view(0)["scores"]


def sources(match):
    return {str(move.source) for move in match.legal_actions(match.state.turn)}


def test_the_fixture_makes_a_brush(paintbrush):
    match = paintbrush()
    match.submit(0, paintbrush.brush)
    assert (scores(match), match.state.turn, match.result) == ([2, 1], 1, None)


@pytest.mark.parametrize(
    ("sentence", "result"),
    [
        ("The first to 2 brushes wins.", Result([0], "first-to")),
        ("The first to 4 brushes wins.", None),
        ("The first to 2 brushes loses.", Result([1], "house-rule")),
        ("The game ends after 1 move.", Result([0], "move-limit")),
        ("When a player makes a brush, the game is scored.", Result([0], "scored")),
        ("When a player makes a brush, they lose.", Result([1], "house-rule")),
        ("When a player makes a brush, they win.", Result([0], "house-rule")),
    ],
)
def test_endings(paintbrush, sentence, result):
    match = paintbrush(sentence)
    match.submit(0, paintbrush.brush)
    assert match.result == result


def test_the_race_goes_to_whoever_has_the_brushes_whatever_the_score(paintbrush):
    match = paintbrush("The first to 2 brushes wins.", "Player 2 starts with 5 extra points.")
    match.submit(0, paintbrush.brush)
    assert (scores(match), match.result.winners) == ([2, 6], (0,))


@pytest.mark.parametrize(
    ("sentences", "decided"),
    [([], [0]), (["The first to 7 brushes wins."], [0]), (["The first to 7 brushes loses."], None)],
)
def test_a_lead_decides_the_game_only_where_the_leader_wins(sentences, decided):
    tiles = {f"{q},0": "000000" for q in range(6)} | {"6,0": "111111", "0,1": "......"}
    match = playmat.new_match("paintbrush", position={"tiles": tiles}, house_rules=sentences)
    assert match.rules.decided(match.state) == decided


@pytest.mark.parametrize(
    ("sentences", "winners"),
    [
        ([], (0,)),
        (["The lowest score wins."], (1,)),
        (["Player 2 starts with 1 extra point.", "Equal scores share the win."], (0, 1)),
    ],
)
def test_who_wins_when_time_is_up(paintbrush, sentences, winners):
    match = paintbrush("The game ends after 1 minute.", *sentences)
    match.submit(0, paintbrush.brush)
    match.advance(60_000)
    assert match.result == Result(winners, "time-up")


@pytest.mark.parametrize(
    ("sentence", "pinned"),
    [
        ("Nobody may lift another player's brush.", {"2,0"}),
        ("Nobody may lift another player’s brush", {"2,0"}),
        ("Nobody may lift their own brush.", {"0,0"}),
        ("Nobody may lift a brush.", {"0,0", "2,0"}),
        ("Nobody else may lift the brushes of Player 2.", {"2,0"}),
        ("Nobody else may lift the brushes of Player 1.", set()),
        ("Nobody may lift a tile with 1 or more faces of another player's colour.", {"2,0", "2,1"}),
    ],
)
def test_what_may_be_lifted(paintbrush, sentence, pinned):
    assert sources(paintbrush()) - sources(paintbrush(sentence)) == pinned


def test_blank_tiles_can_be_pinned():
    position = {"tiles": {"0,0": "000000", "1,0": "111111", "2,0": "......", "3,0": "......"}}
    assert sources(playmat.new_match("paintbrush", position=position, house_rules="Nobody may lift a blank tile")) == {
        "0,0"
    }


@pytest.mark.parametrize(
    ("sentence", "turns"),
    [
        ("Player 1 may not turn tiles.", {0}),
        ("Player 2 may not turn tiles.", set(range(6))),
        ("A tile may be turned by 1 step at most.", {0, 1, 5}),
    ],
)
def test_how_a_tile_may_be_turned(paintbrush, sentence, turns):
    assert {move.turn for move in paintbrush(sentence).legal_actions(0)} == turns


@pytest.mark.parametrize(
    ("sentence", "tiles"),
    [
        (None, ["1..0..", "...1.."]),
        ("Only brushes spread paint.", ["1..0..", "......"]),
        ("Brushes paint only blank faces.", ["1..1..", "...1.."]),
    ],
)
def test_how_paint_spreads(sentence, tiles):
    position = {"tiles": {"0,0": "000000", "1,0": "1..1..", "2,0": "......"}}
    match = playmat.new_match("paintbrush", position=position, house_rules=[sentence] if sentence else [])
    assert [match.position()["tiles"][cell] for cell in ("1,0", "2,0")] == tiles


@pytest.mark.parametrize(
    ("sentence", "brushes"),
    [
        ("A tile with 5 faces of one colour becomes a brush.", 2),
        ("Player 1 needs only 5 faces for a brush.", 2),
        ("Player 2 needs only 5 faces for a brush.", 1),
    ],
)
def test_a_brush_can_need_fewer_faces(sentence, brushes):
    position = {"tiles": {"0,0": "000000", "1,0": "000..0", "-1,0": "111111", "-2,0": "......"}}
    assert scores(playmat.new_match("paintbrush", position=position, house_rules=[sentence]))[0] == brushes


def test_the_number_of_tiles():
    assert len(playmat.new_match("paintbrush", house_rules="There are 14 tiles").position()["tiles"]) == 12


@pytest.mark.parametrize(
    ("players", "effect", "turn"),
    [
        (2, "they move again", 0),
        (2, "the next player misses a turn", 0),
        (3, "they move again", 0),
        (3, "the next player misses a turn", 2),
        (3, "play changes direction", 2),
        (3, "everybody else misses a turn", 0),
    ],
)
def test_a_brush_changes_whose_turn_it_is(paintbrush, players, effect, turn):
    match = paintbrush(f"When a player makes a brush, {effect}.", players=players)
    match.submit(0, paintbrush.brush)
    assert match.state.turn == turn


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        (", they score 2 extra points", [4, 1]),
        (", their opponents lose 1 point", [2, 0]),
        (" and they are ahead, they score 1 extra point", [3, 1]),
        (" and they are behind, they score 1 extra point", [2, 1]),
        (" and they have at least 2 brushes and the tile that moved last is a brush, they score 1 point", [3, 1]),
        (" and they have fewer than 2 brushes, they score 1 extra point", [2, 1]),
        (", the tile that moved last is taken away", [1, 1]),
    ],
)
def test_conditions_and_points(paintbrush, rest, expected):
    match = paintbrush(f"When a player makes a brush{rest}.")
    match.submit(0, paintbrush.brush)
    assert scores(match) == expected


def test_a_brush_of_another_colour_is_given_and_not_made(paintbrush):
    made, given = "When a player makes a brush", "When a player is given a brush by another player's move"
    match = paintbrush(f"{made}, they score 5 points.", f"{given}, they score 1 point.", "Player 2 goes first.")
    match.submit(1, paintbrush.brush)
    assert scores(match) == [3, 1]


def test_a_sentence_fires_once_in_a_step_however_many_brushes_it_makes():
    tiles = {"0,0": "......", "1,-1": "0000.0", "0,-1": "00000.", "0,1": "111111", "-1,1": "000000"}
    rules = [
        "When a player makes a brush, they score 10 points.",
        "When a player makes 2 brushes in one move, Player 2 scores 5 points.",
    ]
    match = playmat.new_match("paintbrush", position={"tiles": tiles}, house_rules=rules)
    match.submit(0, "move -1,1 1,-2 0")
    assert scores(match) == [13, 6]


def test_tiles_come_and_go_and_the_rest_keep_their_numbers(paintbrush):
    match = paintbrush("When a player makes a brush, that tile is removed and a blank tile is added.")
    before = {cell: match.state.table.number_of(cell) for cell in match.state.table.tiles}
    ids = {thing.cell: thing.id for thing in match.scene().things if thing.id.startswith("tile")}
    match.submit(0, paintbrush.brush)
    board = match.state.table
    gone = before.pop(Cell(0, 2))
    assert (len(board.tiles), board.cell_of(gone), board.cell_of(6) in board.tiles) == (6, None, True)
    assert {cell: board.number_of(cell) for cell in before} == before
    assert all(ids[cell] == thing.id for thing in match.scene().things for cell in before if thing.cell == cell)


def test_a_tile_that_holds_the_shape_together_cannot_be_removed(paintbrush):
    board = paintbrush().state.table
    assert not board.can_remove(Cell(1, 0))
    with pytest.raises(ValueError, match="cannot be taken away"):
        board.without_tile(Cell(1, 0))


def test_a_kept_tile_stays_its_keepers_wherever_it_goes(paintbrush):
    match = paintbrush("When a player makes a brush, only they may lift that tile from then on.")
    playmat.testing.play(match, (0, paintbrush.brush), (1, "move 2,1 3,0 0"), (0, "move -1,0 0,-1 0"))
    with pytest.raises(Refused, match="only <seat 0> may lift"):
        match.submit(1, "move 0,-1 -1,0 0")


def test_free_faces_are_painted(paintbrush):
    plain, match = paintbrush(), paintbrush("When a player moves a tile, the next player gets 2 more faces painted.")
    for game in (plain, match):
        game.submit(0, paintbrush.brush)
    assert match.state.table.faces_of(1) == plain.state.table.faces_of(1) + 2


@pytest.mark.parametrize(
    ("sentence", "order"),
    [("Player 2 goes first.", [1, 2, 0, 1]), ("Play goes the other way round.", [0, 2, 1, 0])],
)
def test_everybody_places_a_brush_whoever_goes_first(sentence, order):
    match = playmat.new_match("paintbrush", 3, house_rules=[sentence])
    turns = []
    while match.state.phase == "placing":
        turns.append(match.state.turn)
        assert len({thing.id for thing in match.scene().things}) == len(match.scene().things)
        match.submit(turns[-1], match.legal_actions(turns[-1])[0])
    assert [*turns, match.state.turn] == order
    assert match.state.table.yet_to_place() == []


def test_a_fair_start_holds_whoever_goes_first():
    match = playmat.new_match("paintbrush", variants=["fair-start"], house_rules=["Player 2 goes first."])
    plain = playmat.new_match("paintbrush", variants=["fair-start"])
    assert match.legal_actions(1) == plain.legal_actions(0)


@pytest.mark.parametrize(("effect", "headline"), [("win", "You all win together"), ("lose", "You all lose together")])
def test_a_result_that_everybody_shares_is_worded_so(paintbrush, effect, headline):
    match = paintbrush(f"When a player makes a brush, everybody {effect}s.")
    match.submit(0, paintbrush.brush)
    assert (match.result.headline, match.result.is_tie) == (headline, False)
    assert match.scene().banner.startswith(headline)
