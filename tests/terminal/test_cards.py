import pytest

import playmat
from playmat.scene import DECK, Hand
from playmat_terminal.options import Options

STUCK = {
    "piles": [["red-star-3"], ["blue-drop-1"]],
    "hands": [["green-flower-4", "grey-flower-2"], ["yellow-crescent-2", "brown-triangle-4"]],
    "draw": [[], []],
}
KNOCK = """
@attrs.frozen
class Knock(playmat.Action):
    def allowed(self):
        return True

    def apply(self, step, seat):
        step.remember(variant, f"{playmat.who(seat)} knocked")

variant = playmat.Variant("knock", actions=[Knock])

@playmat.rule
def note(memory):
    return memory
"""
BIG_HAND = """
variant = playmat.Variant("big-hand", games=["blink"])

@playmat.rule
def hand_size():
    return {}
"""


def test_each_person_plays_with_their_own_keys(race):
    sitting = race()
    sitting.keys("s", "J")
    assert sitting.actions == [(0, "play grey-star-5 0"), (1, "play yellow-crescent-1 1")]


def test_the_keys_can_be_set_and_are_shown(race):
    sitting = race(keys=Options(keys=("123 4", "789 0")))
    assert "8" in sitting.text_around("brown-star-4", 1, 2)
    sitting.keys("s", "8")
    assert sitting.actions == [(1, "play brown-star-4 0")]


@pytest.mark.parametrize(("keys", "pile"), [("a", 0), ("wa", 1), ("wwa", 0), ("ia", 0)])
def test_a_person_chooses_the_pile_when_both_fit(race, keys, pile):
    sitting = race()
    sitting.keys(*keys)
    assert sitting.actions == [(0, f"play red-drop-2 {pile}")]


def test_a_click_plays_where_it_fits_and_a_drag_names_the_pile(race):
    sitting = race()
    sitting.drag("red-drop-2", "pile-1")
    sitting.click("grey-star-5")
    assert sitting.actions == [(0, "play red-drop-2 1"), (0, "play grey-star-5 0")]


def test_a_click_on_a_pile_makes_it_the_favourite(race):
    sitting = race()
    sitting.click("pile-1")
    sitting.click("red-drop-2")
    assert sitting.actions == [(0, "play red-drop-2 1")]


def test_a_refusal_is_explained_and_then_fades(race):
    sitting = race()
    sitting.keys("d")
    assert "Ann: " in sitting.text and "match" in sitting.text[80:]
    assert "✗" in sitting.text_around("green-flower-4", 2, 2)
    sitting.wait(3000)
    assert "match" not in sitting.text[80:]


def test_the_referee_calls_a_mismatch_above_the_table(race):
    sitting = race(variants=["referee"])
    sitting.keys("d")
    assert "Referee: Ann, four green flowers" in sitting.text.splitlines()[0]
    assert "wait" in sitting.text
    assert sitting.text_around("pile-0", 4, 3).count("★") == 3


@pytest.mark.parametrize(("delay", "gap"), [(250, 30), (500, 90), (660, 40)])
def test_a_held_key_plays_once(race, delay, gap):
    sitting = race()
    for ms in (delay, *[gap] * 12, 500):
        sitting.interface.key("a", sitting.now)
        sitting.wait(ms, step=10)
    assert len(sitting.actions) == 1


def test_quick_taps_of_one_key_all_play(race):
    sitting = race()
    sitting.keys("a", "a", "a")
    assert len(sitting.actions) == 3


def test_two_keys_in_one_frame_are_aimed_one_after_the_other(race):
    sitting = race()
    for key in "sa":
        sitting.interface.key(key, sitting.now)
    sitting.wait(100)
    assert sitting.actions == [(0, "play grey-star-5 0"), (0, "play red-drop-2 1")]


def test_a_card_leaves_in_the_next_frame_and_slides_onto_its_pile(race):
    sitting = race()
    sitting.interface.key("s", sitting.now)
    sitting.wait(16, step=16)
    assert "Ann  5 left" in sitting.text
    assert sitting.text_around("pile-0", 4, 2).count("★") < 5
    sitting.wait(150)
    assert sitting.text_around("pile-0", 4, 3).count("★") == 5


def test_hints_mark_only_what_fits_and_only_for_their_seat(race):
    sitting = race(variants=["hints"])
    cards = ["red-drop-2", "grey-star-5", "green-flower-4", "brown-star-4"]
    assert ["✓" in sitting.text_around(card, 2, 2) for card in cards] == [True, True, False, False]
    assert "✓" not in race().text


def test_a_shared_screen_is_the_same_whichever_card_is_given_up(sit):
    def screens(choose):
        sitting = sit("blink", "Ann", "Bo", position=STUCK)
        sitting.wait(1600)
        shown = [*choose(sitting), sitting.wait(50).rows]
        assert "has chosen" in sitting.text
        return shown

    def by_key(key):
        return lambda sitting: [sitting.interface.key(key, sitting.now), sitting.canvas.rows]

    def by_mouse(card):
        def choose(sitting):
            place = sitting.canvas.places[card]
            sitting.interface.point(*place)
            sitting.interface.press(*place)
            yield sitting.canvas.rows
            sitting.interface.release(*place, sitting.now)

        return choose

    assert screens(by_key("a")) == screens(by_key("s"))
    assert screens(by_mouse("green-flower-4")) == screens(by_mouse("grey-flower-2"))


def test_a_house_rules_button_has_a_key_for_each_person_and_its_note_shows(race, plugin):
    sitting = race(**plugin("knock", KNOCK))
    key = sitting.text.partition("Bo: knock")[0].split()[-1]
    sitting.keys(key.lower())
    assert "Bo knocked" in sitting.text
    sitting.click_text("Ann: knock")
    assert "Ann knocked" in sitting.text


@pytest.mark.slow
@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize(("people", "slots"), [(2, 3), (2, 9), (3, 3), (3, 5), (3, 8)])
def test_every_card_can_be_read_and_reached_at_80_by_24(sit, plugin, people, slots, colour):
    rule = plugin("big-hand", BIG_HAND.format(slots))
    sitting = sit("blink", *["Ann", "Bo", "Cy"][:people], colour=colour, **rule)
    sitting.wait(3200, step=200)
    sitting.wait(200, step=200)
    cards = [card for hand in sitting.host.scene().things if isinstance(hand, Hand) for card in hand.cards]
    assert len(cards) == people * slots
    for card in cards:
        text = sitting.text_of(card.id)
        pip, count = card.face.glyph.character, card.face.count
        assert text.count(pip) == count or f"{count}{pip}" in text
    assert all(name in sitting.text for name in ["Ann", "Bo", "Cy"][:people])
    assert "larger" not in sitting.text


@pytest.mark.parametrize("size", [(80, 24), (34, 16)])
def test_without_colour_the_six_colours_of_cards_all_read_differently(sit, size):
    colours = ["red", "yellow", "green", "blue", "grey", "brown"]
    cards = [f"{colour}-star-1" for colour in colours]
    position = {"piles": [["red-star-2"], ["red-star-3"]], "hands": [cards[:3], cards[3:]], "draw": [[], []]}
    canvas = sit("blink", "A:easy", "B:easy", position=position, colour=False, size=size).canvas
    texts = {"".join(canvas.rows[y][x][0] for (x, y), hit in canvas.hits.items() if hit == card) for card in cards}
    assert len(texts) == 6


def test_keys_stay_with_the_person_when_a_tournament_swaps_seats(sit):
    sitting = sit("blink", "Ann", "Bo", variants=["tournament"])
    owners = []
    for _ in range(2):
        while sitting.host.stage != "running":
            sitting.keys("enter")
        sitting.wait(3200, step=200)
        sitting.events.clear()
        sitting.keys("a")
        seat = next(event.seat for event in sitting.events if isinstance(event, playmat.Acted | playmat.ActionRefused))
        owners.append((seat, sitting.host.players[seat].name))
        while sitting.host.stage == "running":
            for seat in (0, 1):
                for action in sitting.contest.match.legal_actions(seat)[:1]:
                    sitting.host.attempt(seat, action)
            sitting.host.tick(200)
    assert owners[0][0] != owners[1][0]
    assert owners[0][1] == owners[1][1]


def test_no_key_is_ever_hidden_by_a_sliding_card(race):
    sitting = race()
    keys = {(x, y): row[x] for y, row in enumerate(sitting.canvas.rows) for x in range(80) if row[x][0] in "ASD▴"}
    sitting.interface.key("s", sitting.now)
    frames = [sitting.wait(16, step=16) for _ in range(8)]
    assert frames[0].is_moving
    assert all(frame.rows[y][x][0] == cell[0] for frame in frames for (x, y), cell in keys.items())


def test_a_seat_that_is_locked_out_is_dimmed_and_told_why_and_for_how_long(race):
    sitting = race(variants=["no-guessing"])
    bright, places = sitting.inks_of("red-drop-2"), sitting.canvas.places
    sitting.keys("d")
    (lock,) = sitting.host.scene().locks
    assert f"Ann: {lock}" in sitting.text
    assert "wait 1 s" in sitting.text
    assert (226, 52, 56) in bright - sitting.inks_of("red-drop-2")
    assert sitting.canvas.places == places
    sitting.wait(3000, step=500)
    assert (sitting.inks_of("red-drop-2"), "wait" in sitting.text) == (bright, False)


def test_teams_and_whose_piles_are_whose_fit_80_by_24(sit):
    sitting = sit("blink", "Ann", "Bo", "Cy", "Di", variants=["teams"])
    scene = sitting.host.scene()
    for badge in scene.badges:
        assert f"{sitting.host.players[badge.seat].name} Team {badge.side + 1}" in " ".join(sitting.text.split())
    piles = [pile for pile in scene.things if getattr(pile, "shared_by", ())]
    assert len(piles) == 4
    for pile in piles:
        assert "+".join(sitting.host.players[seat].name for seat in pile.shared_by) in sitting.text_around(
            pile.id, 6, 3
        )


def hands(count):
    held = f"[show.DECK[-{count}:], show.DECK[:20]]"
    return f"show.card_table(0, hands={held}, face_up={{'pile': show.DECK[:1]}}, action='mark 4')"


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize(
    ("count", "size"), [(5, (80, 24)), (16, (80, 24)), (30, (80, 24)), (51, (80, 24)), (16, (160, 50))]
)
def test_a_large_hand_fans_or_wraps_and_every_card_shows_its_rank_and_suit(staged, count, size, colour):
    sitting = staged(hands(count), size=size, colour=colour)
    for card in DECK[-count:]:
        text = sitting.text_of(str(card))
        assert card.face.text in text and card.face.glyph.character in text
    assert "larger" not in sitting.text


def test_the_arrows_show_a_cursor_under_a_card_that_has_no_key(staged):
    sitting = staged(hands(30))
    last = str(DECK[-1])
    for _ in range(45):
        if sitting.interface.controller.selection.focus != last:
            sitting.interface.key("right", sitting.now)
    assert "▲" in sitting.text_of(last)
    sitting.keys("enter")
    assert sitting.actions[0] == (0, "mark 4")


def test_cards_grow_with_the_terminal(race):
    assert len(race(size=(160, 50)).text_of("pile-0")) > 2 * len(race().text_of("pile-0"))


def test_enter_plays_the_chosen_card_at_crazy_eights(sit, examples):
    sitting = sit("crazy-eights", "Ann", "Bo:easy", plugins=[examples / "crazy_eights.py"], seed=1)
    selection = sitting.interface.controller.selection
    card = "8C"  # An eight can always be played.
    for _ in range(12):
        if selection.focus != card:
            sitting.keys("right")
    assert selection.focus == card
    sitting.keys("enter")
    assert sitting.actions == [(0, f"play {card}")]
