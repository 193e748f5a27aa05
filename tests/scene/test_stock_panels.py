"""Score sheets, tricks, grids of cards and tracks."""

import math

import pytest

from playmat.scene import DECK, Scene, card_grid, card_table, dice_tray, score_sheet, track, trick


def parts_of(*things):
    return {part.id: part for part in Scene(things).parts()}


def overlap(box, other):
    return box.left < other.right and other.left < box.right and box.top < other.bottom and other.top < box.bottom


def test_a_score_sheet_shows_scores_and_offers_and_leaves_the_dice_free():
    upper, lower = {"Ones": [3, None], "Twos": [None, None]}, {"Chance": [None, 0]}
    *sheets, tray = score_sheet(upper, lower, dice=[6, None], seat=1, offers={"Twos": 4, "Chance": 9})
    texts = {field.id: field.text for sheet in sheets for field in sheet.fields if field.id}
    assert texts == {"Ones/0": "3", "Ones/1": "", "Twos/0": "", "Twos/1": "+4", "Chance/0": "", "Chance/1": "0"}
    assert parts_of(tray)["die-0"].name == "die showing 6"
    assert not any(overlap(sheet.box, tray.box) for sheet in sheets)


@pytest.mark.parametrize("seats", range(2, 7))
def test_each_card_of_a_trick_lies_nearest_to_its_player_and_on_no_hand(seats):
    for viewer in (None, 1):
        panel = trick(dict(enumerate(DECK[:seats])), seats=seats, viewer=viewer)
        parts = parts_of(panel, *card_table(viewer, hands=[DECK[20:23]] * seats).things)
        for seat in range(seats):
            hand = parts[f"hand-{seat}"].box
            nearest = min(range(seats), key=lambda other: math.dist(parts[f"trick-{other}"].box.centre, hand.centre))
            assert parts[f"trick-{nearest}"].face == DECK[seat].face
            assert not overlap(panel.box, hand)


def test_a_grid_says_nothing_of_its_face_down_cards():
    grid = card_grid([DECK[0], DECK[1], None, DECK[2]], columns=2, face_up=[1])
    assert grid == card_grid([DECK[9], DECK[1], None, DECK[8]], columns=2, face_up=[1])
    assert parts_of(grid)["card-1"].name == "two of clubs"


def test_a_track_winds_upwards_and_pawns_share_a_square():
    parts = parts_of(track(12, columns=4, pawns=[5, 5, 0], jumps={2: 10, 11: 1}))
    centres = [parts[f"square-{square}"].box.centre for square in (1, 4, 5, 8, 9)]
    assert centres == [(0.5, 2.5), (3.5, 2.5), (3.5, 1.5), (0.5, 1.5), (0.5, 0.5)]
    first, second, waiting = (parts[f"pawn-{seat}"].box.centre for seat in range(3))
    assert first != second and all(math.dist(place, (3.5, 1.5)) < 0.4 for place in (first, second))
    assert waiting[1] > 3
    assert parts["square-11"].name == "square 11, snake down to 1"


@pytest.mark.parametrize(("start", "end"), [(2, 11), (11, 2)])
def test_a_ladder_or_a_snake_reaches_both_its_squares(start, end):
    panel = track(12, columns=4, pawns=[], jumps={start: end})
    for square in (start, end):
        centre = parts_of(panel)[f"square-{square}"].box.centre
        assert min(math.dist(centre, point) for line in panel.lines for point in (line.start, line.end)) < 0.3


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: score_sheet({"Ones": [1]}, offers={"Once": 1}), "no row 'Once'"),
        (lambda: trick({4: DECK[0]}, seats=4, viewer=0), "two to six seats"),
        (lambda: card_grid(DECK, columns=0), "0 columns"),
        (lambda: track(10, columns=5, pawns=[11]), "no square 11"),
        (lambda: track(10**9, columns=5, pawns=[]), "1 to 400 squares"),
    ],
)
def test_a_wrong_argument_is_named(build, words):
    with pytest.raises(ValueError, match=words):
        build()


def test_a_tray_holds_its_dice_apart_and_can_be_a_secret():
    tray = dice_tray("cup", [4, None], at=(1, 2), seat=1, secret=True)
    first, second = (parts_of(tray)[f"cup-{index}"] for index in (0, 1))
    assert (first.name, second.name) == ("die showing 4", "blank die")
    assert overlap(second.box, tray.box)
    assert not overlap(first.box, second.box)
    assert (tray.box.left, tray.box.top, tray.seat) == (1, 2, 1)
    assert dice_tray("cup", [], seat=1).seat is None
    with pytest.raises(ValueError, match="needs the `seat`"):
        dice_tray("cup", [4], secret=True)
