"""Three pages, upright and on their sides, tap at random under the checks of checks.js, in every game there is.

`PLAYMAT_SEEDS=1-20` runs those seeds, and `PLAYMAT_ROUNDS=8` makes each evening longer. A seed fixes what the people
choose from what they see. The deal and the timing of a race differ from run to run, so a failure prints the story.
"""

import os

import pytest

from browser.evening import Evening
from browser.games import every_game

pytestmark = pytest.mark.slow

FIRST_SEED, _, LAST_SEED = os.environ.get("PLAYMAT_SEEDS", "0").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
ROUNDS = int(os.environ.get("PLAYMAT_ROUNDS", "1"))
STEPS_IN_A_ROUND = 12


@pytest.mark.parametrize("game", every_game(), ids=lambda game: game.name)
@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_people_do_the_screens_are_right_and_somebody_can_go_on(server, visit, tmp_path, game, seed):
    evening = Evening(server, visit, game, seed)
    try:
        evening.move_on()
        for _ in range(ROUNDS):
            for _ in range(STEPS_IN_A_ROUND):
                evening.step()
            evening.move_on()
    except AssertionError:
        for name, person in evening.people.items():
            person.page.screenshot(path=tmp_path / f"{name}.png")
        print(*evening.story[-60:], f"The screens are in {tmp_path}", sep="\n")
        raise
    assert "Traceback" not in server.errors
