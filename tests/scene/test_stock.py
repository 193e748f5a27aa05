"""The stock pieces, and the helpers that lay a table out."""

import itertools
import re

import pytest

import playmat
from playmat import scene as show
from playmat.scene import DECK, Cell, Hand, Pile, PlayingCard


def hands_of(scene):
    return [thing for thing in scene.things if isinstance(thing, Hand)]


def box(points, width=1.0, height=1.4):
    xs, ys = zip(*points, strict=True)
    return min(xs) - width / 2, min(ys) - height / 2, max(xs) + width / 2, max(ys) + height / 2


def boxes(scene):
    found = [
        box(one.places if isinstance(one, Hand) else [one.at]) for one in scene.things if getattr(one, "places", 1)
    ]
    return found + [box([badge.at], 2.6, 0.46) for badge in scene.badges if badge.at]


def overlaps(scene):
    pairs = itertools.combinations(boxes(scene), 2)
    return [(a, b) for a, b in pairs if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]]


def test_each_card_has_its_own_notation_name_and_look():
    assert [PlayingCard.parse(str(card).lower()) for card in DECK] == list(DECK)
    assert len({card.name for card in DECK}) == len({(card.face.text, card.face.glyph) for card in DECK}) == 52
    assert (str(PlayingCard(10, "hearts")), PlayingCard.parse("QC").face.name) == ("10H", "queen of clubs")


@pytest.mark.parametrize(("kind", "text"), [(PlayingCard, "1H"), (PlayingCard, ""), (Cell, "3"), (Cell, "a,1")])
def test_bad_notation_is_told_how_it_goes(kind, text):
    with pytest.raises(ValueError, match="as in"):
        kind.parse(text)


def test_the_art_keeps_within_its_bounds():
    faces = [*show.SUITS.values(), show.disc(0), show.disc(1, crowned=True), show.pawn(5)]
    faces += [square.face for square in show.dice(range(1, 7)).things]
    assert all(abs(value) <= 1 for face in faces for part in face.glyph.outline for point in part for value in point)


def test_a_die_has_its_pips_or_its_number():
    *pipped, twenty, unthrown = show.dice([1, 2, 3, 4, 5, 6, 20, None]).things
    assert [len(set(one.face.glyph.outline)) for one in pipped] == [1, 2, 3, 4, 5, 6]
    assert (twenty.face.text, twenty.face.count, unthrown.face) == ("20", 0, None)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("held", [0, 1, 5, 13, 40])
@pytest.mark.parametrize("piles", [0, 2, 8])
@pytest.mark.parametrize("has_stacks", [False, True])
def test_nothing_on_a_card_table_overlaps(seats, held, piles, has_stacks):
    hands, middle = [DECK[:held]] * seats, {f"pile {n}": DECK for n in range(piles)}
    scene = show.card_table(1, hands=hands, stacks=[DECK] * seats * has_stacks, face_up=middle)
    assert not overlaps(scene)
    ids = [thing.id for thing in scene.things] + [card.id for card, _ in scene.cards()]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_viewer_sits_at_the_bottom_of_a_squarish_table_and_sees_one_hand(seats):
    def seen(viewer, deck):
        hands = [deck[8 * seat : 8 * seat + 8] for seat in range(seats)]
        return show.card_table(viewer, hands=hands, face_down={"stock": deck[50:]}, action="play {card}")

    for viewer in range(seats):
        scene, own = seen(viewer, DECK), slice(8 * viewer, 8 * viewer + 8)
        other_deal = list(reversed(DECK))
        other_deal[own] = DECK[own]
        assert scene == seen(viewer, other_deal)
        assert max(hands_of(scene), key=lambda hand: hand.places[0][1]).seat == viewer
        assert [one.template for one in scene.gestures] == [f"play {card}" for card in DECK[own]]
        left, top, right, bottom = box([corner for one in boxes(scene) for corner in (one[:2], one[2:])], 0, 0)
        assert 0.9 < (right - left) / (bottom - top) < 1.2
    assert seen(None, DECK) == seen(None, DECK[::-1])


def test_a_hand_of_thirteen_lies_in_one_row_so_that_the_table_stays_still():
    dealt, played = (show.card_table(0, hands=[DECK[:held]] * 4) for held in (13, 12))
    assert len({y for _, y in hands_of(dealt)[0].places}) == 1
    assert [badge.at for badge in dealt.badges] == [badge.at for badge in played.badges]


def test_a_card_is_carried_onto_a_pile_and_a_pile_is_pressed():
    piles = {"face_down": {"stock": DECK}, "face_up": {"left": DECK[5:6], "right": ()}}
    scene = show.card_table(
        0,
        hands=[DECK[:1], ()],
        **piles,
        action="lay {index} {target}",
        onto=["left", "right"],
        presses={"stock": "draw"},
    )
    lay, draw = scene.gestures
    assert (lay.action("right"), draw.pick, draw.action(), draw.label) == ("lay 0 right", "stock", "draw", "Draw")


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: show.card_table(0, hands=[DECK], action="play {crad}"), "there is {card}, {index}"),
        (lambda: show.card_table(0, hands=[DECK], action="play {card} {target}"), "needs `onto`"),
        (lambda: show.card_table(0, hands=[DECK], onto=["heap"]), "no pile 'heap'"),
        (lambda: show.card_table(0, hands=[DECK] * 7), "up to six seats"),
        (lambda: show.board({Cell(3, 0): show.disc(0)}, columns=3, rows=3, action="", seat=0), "a piece is on 3,0"),
        (lambda: show.pawn(6), "seats 0 to 5"),
    ],
)
def test_an_authors_slip_is_named(build, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        build()


def test_a_hex_board_has_goal_edges_that_cannot_be_pressed():
    scene = show.board(
        {}, columns=3, rows=3, action="put {cell} {index}", seat=1, colours=show.goal_edges(3, 3), hexes=True
    )
    cells = {spot.id: spot for spot in scene.things if isinstance(spot, show.Spot)}
    assert len(cells) == 9 + 12
    assert {cells[one.pick].colour for one in scene.gestures} == {None}
    assert {spot.colour for spot in cells.values() if spot.cell[1] in (-1, 3)} == {show.SEAT_COLOURS[0]}
    assert scene.gestures[5].action() == "put 2,1 5"


def test_a_piece_is_carried_anywhere_but_onto_another_that_can_move():
    pieces = {Cell(0, 0): show.pawn(0), Cell(1, 0): show.pawn(0), Cell(2, 0): show.pawn(1)}
    moves = [(Cell(0, 0), Cell(0, 1)), (Cell(1, 0), Cell(2, 0))]
    first, _, stuck = show.board(pieces, columns=3, rows=2, action="go {cell} {target}", seat=0, moves=moves).gestures
    assert [first.action(target) for target in first.hints] == ["go 0,0 0,1"]
    assert (sorted(first.targets.values()), stuck.hints) == (["0,1", "1,1", "2,0", "2,1"], frozenset())


ROWS = """
    from playmat.scene import *

    game = playmat.Game("rows")

    @playmat.rule
    def set_up():
        return None

    @playmat.rule
    def scene():
        rows = enumerate([2.2, -2.2, -4.8])
        hands = [Hand(str(y), n % 2, tuple((1.1 * x, y) for x in range({0})), (Card("back"),) * {0}) for n, y in rows]
        return Scene((Pile("pile", (0, 0), 0), *hands), badges=(Badge(0, at=(0, 3.4)), Badge(1, at=(0, -3.4))))
"""


@pytest.mark.parametrize("slots", [10, 16, 17, 18, 52])
def test_a_long_row_is_fanned_or_wrapped_beside_the_piles_and_pushes_the_rest_away(plugin, slots):
    scene = playmat.new_match("rows", plugins=[plugin("rows", ROWS.format(slots))]).scene()
    assert not overlaps(scene)
    assert [thing.at for thing in scene.things if isinstance(thing, Pile)] == [(0, 0)]
    for hand in hands_of(scene):
        assert len(set(hand.places)) == slots
        assert all(-0.01 < x < 9.31 for x, _ in hand.places)
        assert hand.places[1][0] - hand.places[0][0] >= 0.55


def test_a_hand_of_nine_in_blink_keeps_its_places(plugin):
    nine = plugin("nine", "variant = playmat.Variant('nine')\n@playmat.rule\ndef hand_size():\n    return 9")
    match = playmat.new_match("blink", variants=["nine"], plugins=[nine])
    assert [len(hand.places) for hand in hands_of(match.scene())] == [9, 9]
    assert match.scene().things == match.rules.scene(match.state, None).things


def test_a_board_without_an_action_is_only_looked_at():
    assert show.board({}, columns=2, rows=2).gestures == show.board({}, columns=2, rows=2, seat=0).gestures == ()


def test_labels_give_way_to_pieces_and_dice_lie_beside_the_board():
    labels = {Cell(0, 0): "1", Cell(1, 0): "2"}
    first, second, die = show.board({Cell(0, 0): show.pawn(0)}, columns=2, rows=1, labels=labels, dice=[5]).things
    assert (first.face, second.face.text, second.face.count) == (show.pawn(0), "2", 0)
    assert die.face == show.dice([5]).things[0].face and die.cell[0] > 2


def test_pawns_that_share_a_cell_are_counted_and_named():
    assert show.pawns([1]) == show.pawn(1)
    assert (show.pawns([0, 1]).count, show.pawns([0, 1]).name) == (2, "red and blue pawns")


def test_text_in_place_of_a_piece_is_refused():
    with pytest.raises(TypeError, match=r"must be a Face.*got 'X'"):
        show.board({Cell(0, 0): "X"}, columns=1, rows=1)
