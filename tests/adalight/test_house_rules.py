"""The lights under house rules that are sentences."""

import pytest

import playmat
from playmat_adalight.lamps import Lamp, LampOrder

HANDS = [["red-flower-2", "grey-crescent-5", "green-drop-4"], ["yellow-crescent-1", "brown-star-2", "blue-star-4"]]
POSITION = {"piles": [["red-star-3"], ["blue-drop-1"]], "hands": HANDS, "draw": [["red-drop-5"], ["green-star-5"]]}


def lamps_after_a_green_card(*house_rules):
    match, order = playmat.new_match("blink", position=POSITION, house_rules=house_rules), LampOrder()
    order.lamps(match.scene())
    match.submit(0, "play green-drop-4 1")
    return order.lamps(match.scene())


def test_swapped_hands_change_places_on_the_strip():
    usual = lamps_after_a_green_card()
    swapped = lamps_after_a_green_card("When a player plays a green card, the players swap hands.")
    assert sorted(usual) == sorted(swapped)
    assert sum(1 for before, after in zip(usual, swapped, strict=True) if before != after) == 6


def test_a_frozen_hand_is_faint():
    usual = lamps_after_a_green_card()
    frozen = lamps_after_a_green_card("When a player plays a green card, their opponents are frozen for 2 seconds.")
    changed = [(before, after) for before, after in zip(usual, frozen, strict=True) if before != after]
    assert len(changed) == 3
    assert all(max(after.faces[0]) < max(before.faces[0]) / 4 for before, after in changed)


@pytest.mark.parametrize(("effect", "lit"), [("a blank tile is taken away", 7), ("a blank tile is added", 9)])
def test_a_tile_goes_out_or_lights_up_with_the_board(effect, lit):
    match = playmat.new_match("paintbrush", seed=1, house_rules=[f"When a player moves a tile, {effect}."])
    order = LampOrder()
    for _ in range(3):
        assert len(order.lamps(match.scene())) == 8
        match.submit(match.state.turn, match.legal_actions(match.state.turn)[0])
    assert sum(1 for lamp in order.lamps(match.scene()) if lamp != Lamp()) == lit
