import re
import time
from pathlib import Path

import pytest

SPRINT = Path(__file__).parents[1] / "lab/sprint.py"


def race(sitting):
    """Dad takes a second for each step, and Lily two."""
    sitting.keys("enter")
    while sitting.host.waiting.what != "play":
        sitting.wait(50)
    for second in range(1, 7):
        sitting.wait(1000, step=250)
        if second % 2 == 0:
            sitting.host.attempt(0, "run")
            sitting.host.tick(0)  # Plays that come together are taken in a random order, and Dad's ends the race.
        sitting.host.attempt(1, "run")
    sitting.wait(3000, step=250)


@pytest.mark.slow
def test_it_asks_before_a_race_and_goes_by_the_paces_after_one(sit):
    sitting = sit("sprint", "Lily", "Dad", guided=True, plugins=[SPRINT])
    sitting.keys("n")
    sitting.click_text("Make it fair")
    assert "Who is quicker, Lily or Dad?" in sitting.text
    sitting.keys("f5")
    race(sitting)

    sitting.keys("n")
    sitting.click_text("Make it fair")
    while "Stop working it out" in sitting.text:
        time.sleep(0.05)
        sitting.wait(50)
    assert "A move takes Lily about 2.0 seconds and Dad 1.0." in sitting.text
    steps = int(re.search(r"\[ Lily starts (\d) ahead \]", sitting.text)[1])
    sitting.keys("tab", "enter")
    assert f"Done: Lily starts {steps} ahead." in sitting.text
    sitting.keys("f5", "enter")
    assert [badge.text for badge in sitting.host.scene().badges] == [f"{6 - steps} to go", "6 to go"]
