import time
from pathlib import Path

import pytest

SPRINT = Path(__file__).parents[1] / "lab/sprint.py"


@pytest.mark.slow
def test_two_answers_and_one_click_give_the_next_game_a_head_start(sit):
    desk = sit("sprint", "Lily", "Dad", guided=True, plugins=[SPRINT])

    def click(label):
        desk.click(desk.button(next(row.id for row in desk.state.menu.rows if row.label == label)))

    desk.keys("n")
    click("Make it fair")
    assert "Who is quicker, Lily or Dad?" in desk.texts()
    click("Dad")
    click("Twice as quick")
    while "Stop working it out" in desk.texts():
        time.sleep(0.1)
    (offer,) = [text for text in desk.texts() if text.startswith("Lily starts")]
    click(offer)
    assert f"Done: {offer}." in desk.texts()
    desk.keys("F5", "Return")
    steps = int(offer.split()[2])
    assert [badge.text for badge in desk.host.scene().badges] == [f"{6 - steps} to go", "6 to go"]
