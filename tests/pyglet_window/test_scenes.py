"""Playing cards, boards, and what a scene points out."""

import attrs
import pytest

from playmat.scene import (
    DECK,
    SEAT_COLOURS,
    Badge,
    Cell,
    Gesture,
    Invitation,
    Lock,
    Mark,
    Scene,
    Standings,
    board,
    card_table,
    disc,
    goal_edges,
)


@pytest.fixture
def desk(sit, examples):
    return sit("checkers", "Ann", "Bob", plugins=[examples / "checkers.py"])


def cut_out(desk, photo, rect):
    return photo.crop((*desk.pixel_of(rect[:2]), *desk.pixel_of((rect.right, rect.bottom))))


@pytest.mark.slow
def test_in_a_fan_each_card_shows_its_own_corner_and_the_topmost_is_hit(desk):
    desk.show(card_table(0, hands=[DECK[:24], DECK[30:33]], action="play {card}"))
    photo, rects = desk.photo(), {str(card): desk.state.layout.rect(str(card)) for card in DECK[:24]}
    for card, rect in rects.items():
        # This is nearer to the middle of the card beneath.
        assert desk.state.thing_at((rect.left + rect.width * 0.1, rect.centre[1])) == card
    corners = [rect._replace(left=rect.left + 3, top=rect.top + 3, width=rect.width * 0.25) for rect in rects.values()]
    darkest = [
        cut_out(desk, photo, corner._replace(height=corner.height * 0.17)).getextrema()[1][0] for corner in corners
    ]
    assert max(darkest) < 90


@pytest.mark.slow
def test_a_piece_is_carried_under_the_pointer_and_the_last_move_stays_lit(desk):
    gesture = next(gesture for gesture in desk.host.scene().gestures if gesture.hints)
    target = min(gesture.hints)
    rect, red = desk.state.layout.rect(target), desk.colour_at(gesture.pick)
    corner = (rect.left + 8, rect.top + 8)
    plain = desk.colour_at(corner)
    desk.carry(gesture.pick, target)
    desk.wait(500)
    assert desk.colour_at(target) == red != desk.colour_at(gesture.pick)
    desk.do("mouseup", 1, "mousemove", 3, 3)
    desk.wait(500)
    assert desk.acted == [(0, gesture.action(target))]
    assert desk.colour_at(target) == red
    assert desk.colour_at(corner) != plain


@pytest.mark.slow
def test_a_board_of_spots_is_drawn_with_its_colours_and_pieces(desk):
    pieces = {Cell(1, 1): disc(2)}
    scene = board(pieces, columns=3, rows=3, hexes=True, colours=goal_edges(3, 3), action="{cell}", seat=0)
    desk.show(attrs.evolve(scene, badges=()))
    assert desk.colour_at("cell-0,-1") == SEAT_COLOURS[0].rgb
    assert desk.colour_at("cell-3,0") == SEAT_COLOURS[1].rgb
    assert desk.colour_at("cell-1,1") == SEAT_COLOURS[2].rgb
    assert desk.colour_at("cell-0,0") == desk.colour_at("cell-2,2")  # The cloth is never the same in two places.


@pytest.mark.slow
def test_a_board_of_spots_among_tiles_stays_when_it_cannot_be_pressed(sit, examples):
    desk = sit("hex", "Ann", "Bob", plugins=[examples.parent / "tests" / "released_games" / "hex_game.py"])
    first, *_, last = (gesture.pick for gesture in desk.host.scene().gestures if gesture.pick)
    ground = desk.colour_at(last)
    desk.click(first)
    desk.keys("space")
    assert desk.acted
    assert desk.colour_at(last) == ground


@pytest.mark.slow
def test_a_card_that_a_bot_plays_comes_from_its_hand_and_covers_the_last_one(desk):
    desk.show(card_table(0, hands=[DECK[:3], DECK[3:6]], face_up={"pile": DECK[13:14]}))
    ace = desk.colour_at("pile")
    after = card_table(0, hands=[DECK[:3], DECK[3:5]], face_up={"pile": (DECK[13], DECK[5])})
    desk.host.scene = lambda settled=False: after
    desk.tick()
    assert desk.colour_at("pile") == ace
    desk.wait(1500)
    assert desk.colour_at("pile") != ace


@pytest.mark.slow
def test_marks_locks_teams_and_the_caption_are_written_out(desk):
    scene = card_table(0, hands=[DECK[:3], DECK[3:6]], face_up={"pile": DECK[9:10]}, action="play {card}")
    desk.show(scene)
    bright = sum(desk.colour_at("AC"))
    assert "A" in desk.texts()
    words = {"caption": "Final, game 2: Ann 1, Bob 0", "banner": "A banner so long that it leaves the title no room"}
    badges = tuple(attrs.evolve(badge, side=badge.seat) for badge in scene.badges)
    desk.show(attrs.evolve(scene, marks=(Mark("pile", "2/4"),), locks=(Lock(0, "Frozen", 3),), badges=badges, **words))
    assert {"Checkers", "2/4", "Frozen (3 s)", "Team 1", "Team 2", *words.values()} <= {*desk.texts()}
    assert "A" not in desk.texts()
    assert sum(desk.colour_at("AC")) < bright
    desk.show(Scene(badges=(Badge(0), Badge(1)), locks=(Lock(1, "Kept out"),)))
    assert "Kept out" in desk.texts()


def test_a_long_title_is_not_cut(sit, plugin):
    source = """
        @attrs.frozen
        class Wait(playmat.Action):
            def apply(self, step):
                step.next_turn()

        game = playmat.Game("long", actions=[Wait], title="The Great Northern Railway Robbery of 1887")

        @playmat.rule
        def set_up():
            return 0

        @playmat.rule
        def actions():
            return [Wait()]
    """
    desk = sit("long", "Ann", "Bob", plugins=[plugin("long", source)])
    desk.keys("space")
    assert {"The Great Northern Railway Robbery of 1887", "Paused"} <= {*desk.texts()}


@pytest.mark.slow
def test_every_row_of_long_standings_can_be_reached(desk):
    rows = tuple((f"Player {number}", str(900 - number)) for number in range(30))
    desk.show(Scene(standings=Standings("League", ("Points",), rows, ("Player 1",))))
    seen = {*desk.texts()}
    assert {"League", "Points", "next"} <= seen
    for _ in range(2):
        desk.do("click", "--repeat", 10, "--delay", 0, 5)
        seen |= {*desk.texts()}
    assert {cell for row in rows for cell in row} <= seen


@pytest.mark.slow
def test_buttons_that_do_not_fit_scroll_and_stay_off_the_commands(desk):
    buttons = tuple(Gesture(0, f"bid {number}", label=f"Bid {number} " + "and so on " * 9) for number in range(20))
    desk.show(attrs.evolve(desk.host.scene(), gestures=buttons))
    seen = set()
    for _ in range(5):
        seen |= {name for _, name in desk.state.clickable}
        rects = [rect for rect, _ in desk.state.clickable]
        assert not any(rect.overlaps(other) for at, rect in enumerate(rects) for other in rects[:at])
        desk.do("click", "--repeat", 4, "--delay", 0, 5)
    assert {button.id for button in desk.state.buttons} <= seen


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [{"variants": ["piles"], "options": {"piles": {"count": count}}} for count in (3, 8)] + [{"variants": ["teams"]}],
    ids=str,
)
def test_no_pile_key_lies_on_a_card(sit, settings):
    desk = sit("blink", *"ABCD"[: 4 if "teams" in settings["variants"] else 2], **settings)
    desk.wait_for(lambda: desk.host.scene().gestures)
    fonts, places = desk.window._fonts, []
    line = fonts.line

    def note_the_pile_key(text, style, at, tint):
        if text == "W":
            places.append(at)
        return line(text, style, at, tint)

    fonts.line = note_the_pile_key
    for _ in range(3):
        desk.keys("w")
    cards = [desk.state.layout.rect(card.id) for card, _ in desk.host.scene().cards()]
    assert len(set(places)) > 1
    assert not any(card.contains(place) for card in cards for place in places)


@pytest.mark.slow
def test_the_qr_code_is_sharp_and_clear_of_the_table(desk):
    rows = tuple("".join(str((x * y + x // 3) % 2 | (x in (0, 28))) for x in range(29)) for y in range(29))
    desk.host.invitation = Invitation("http://192.0.2.100:8000/table/ABCD", "ABCD", rows)
    desk.wait(1500)
    assert {"http://192.0.2.100:8000", "/table/ABCD", "Code ABCD"} <= {*desk.texts()}
    clear = desk.photo().convert("L").crop((round(desk.state.layout.rect("cell-7,0").right) + 12, 70, 1040, 620))
    code = clear.crop(clear.point(lambda grey: 255 if grey == 0 else 0).getbbox())
    assert code.size == (29 * 5, 29 * 5)
    assert code.tobytes() == bytes(
        255 if bit == "0" else 0 for row in rows for _ in range(5) for bit in row for _ in range(5)
    )
