"""Games as an author would have written them for the first release. They stay as they are, and must play well."""

import random
from pathlib import Path

import pytest

import playmat
import playmat.testing
from playmat import ui
from playmat.scene import Hand
from playouts import players

FILES = {"connect-four": "connect_four.py", "hex": "hex_game.py", "snap": "snap.py", "old-eights": "old_eights.py"}


def plugins(game):
    return [Path(__file__).with_name(FILES[game])]


def buttons(match, seat):
    return [one.template for one in match.scene(seat).gestures if one.seat == seat and one.pick is None]


@pytest.mark.slow
@pytest.mark.parametrize("game", FILES)
def test_it_has_no_fault(game):
    playmat.testing.check(game, plugins=plugins(game), games=1)


@pytest.mark.slow
@pytest.mark.parametrize("game", FILES)
def test_a_person_can_play_it_to_the_end_by_clicks(game):
    contest = playmat.Contest(playmat.Setup(game, players("Ann", "Bo:easy"), plugins=plugins(game), seed=3))
    host, dice, made = playmat.Host(contest), random.Random(1), []
    host.bus.subscribe(playmat.Acted, lambda event: made.append(event.action) if event.seat == 0 else None)
    controller, chosen = ui.Controller(host), []
    mouse = ui.Mouse(controller)
    while not contest.match.result:
        controller.update()
        if legal := contest.match.legal_actions(0):
            offered = {gesture.action(): thing for thing, gesture in controller.selection.gestures.presses.items()}
            assert offered.keys() >= set(map(str, legal))
            chosen.append(dice.choice(legal))
            mouse.press(offered[str(chosen[-1])])
            mouse.release(offered[str(chosen[-1])])
        host.tick(300)
    assert made == chosen != []


def test_a_row_of_sixteen_places_is_fanned_as_it_fills():
    match, pitches = playmat.new_match("old-eights", plugins=plugins("old-eights")), {}
    for held in range(5, 17):
        own = next(thing for thing in match.scene(0).things if isinstance(thing, Hand))
        xs = [x for x, _ in own.places]
        assert len(xs) == 16 and xs == sorted(xs) and max(map(abs, xs)) < 4.66
        pitches[held] = round(xs[1] - xs[0], 2)
        if held < 16:
            match.submit(0, "draw")
    assert (pitches[5], pitches[8], pitches[12], pitches[16]) == (1.12, 1.12, 0.77, 0.62)


def test_an_eight_gets_a_button_for_each_suit_that_a_click_does_not_name():
    matches = (playmat.new_match("old-eights", seed=seed, plugins=plugins("old-eights")) for seed in range(99))
    match = next(one for one in matches if [card for card in one.view(0)["hand"] if card[0] == "8"] == ["8h"])
    assert buttons(match, 0) == ["draw", "play 8h c", "play 8h d", "play 8h s"]
    assert "8h" not in repr(match.scene(1)) + repr(match.scene())


def test_the_snap_button_does_not_tell_when_to_press_it():
    match, seen = playmat.new_match("snap", 3, seed=1, plugins=plugins("snap")), set()
    while not match.result:
        seen.add(bool(match.legal_actions(0)))
        assert [buttons(match, seat) for seat in range(3)] == [["snap"]] * 3
        match.advance(match.next_timer)
    assert seen == {True, False}


def test_the_swap_button_of_hex_is_there_for_one_move():
    match, shown = playmat.new_match("hex", plugins=plugins("hex")), []
    for action in ("claim 1 2", "swap", "claim 3 3"):
        shown.append(buttons(match, match.state.turn))
        match.submit(match.state.turn, action)
    assert shown == [[], ["swap"], []]
