"""What the console says in place of the tiles, and the games that they refuse."""

import colorsys
import re
from pathlib import Path

import pytest

import playmat
from playmat_tiles.emulator.tile import glow, on_screen
from playmat_tiles.lights import light_name, light_of, lit
from tiles.rig import CARD_ROWS, EIGHT, EmulatedCluster, Rig, paintbrush_script, race, setup_of

ROOT = Path(__file__).parents[2]
NOTATION = r"-?\d,-?\d|[a-z]+-[a-z]+-\d|<seat|\((out|[a-z]+-[a-z]+)\)"


@pytest.mark.slow
def test_a_race_is_told_with_a_legend_and_the_cards_left(capsys):
    rig = Rig(setup_of("blink"), EmulatedCluster(CARD_ROWS))
    race(rig, seed=1)
    rig.wait(1000)
    said = capsys.readouterr().err
    for words in (
        "grey is lit white",
        "brown is lit magenta",
        "star sparkles",
        "Ann: 29 left · Bob: 29 left",
        ": 0 left",
    ):
        assert said.count(words) == 1, words
    assert not re.search(NOTATION, said)


def test_paintbrush_is_told_with_its_notes_and_its_refusals_in_words(capsys):
    setup, script, _ = paintbrush_script(seed=2, moves=4)
    rig = Rig(setup, EmulatedCluster(EIGHT))
    rig.pick_up_brushes()
    notes = set()
    for action in script:
        notes.update(rig.scene.notes)
        rig.play(action)
    rig.wait(1000)
    rig.host.attempt(0, "move 5,5 6,6 0")
    rig.wait(100)
    said = capsys.readouterr().err
    assert notes and all(note in said for note in notes)
    assert "Ann (red): 1 brush" in said and "pulses until it counts" in said
    assert not re.search(NOTATION, said)


def test_a_league_is_told_with_its_table_and_the_fixture(capsys):
    rig = Rig(setup_of("blink", "Ann", "Bob", "Cy", variants=["league"]), EmulatedCluster(CARD_ROWS))
    rig.wait(6000)
    said = capsys.readouterr().err
    assert "\n".join(rig.scene.standings.lines()) in said and rig.scene.banner in said
    rig.click(3)
    rig.until(lambda: rig.scene.gestures)
    assert rig.scene.caption and rig.scene.caption in capsys.readouterr().err


@pytest.mark.slow
def test_teams_and_a_lock_are_told_once(capsys, plugin):
    rule = """
        variant = playmat.Variant("bench")

        @playmat.rule
        def on_start(step):
            step.start_timer("bench", 9000)

        @playmat.rule
        def must_wait(state, seat):
            return "benched" if seat == 1 and state.time_left("bench") else None
    """
    setup = setup_of("blink", "Ann", "Bob", "Cy", "Di", variants=["teams", "bench"], plugins=[plugin("bench", rule)])
    rig = Rig(setup, EmulatedCluster([(q, r) for q in range(4) for r in range(4)]))
    rig.until(lambda: rig.host.time > 10_000)
    said = capsys.readouterr().err
    assert said.count("Ann and Cy against Bob and Di") == said.count("Bob must wait: benched") == 1


@pytest.mark.parametrize(
    ("game", "file", "why"),
    [
        ("crazy-eights", "examples/crazy_eights.py", "it has text on its pieces"),
        ("old-eights", "tests/released_games/old_eights.py", r"it has a piece with \d+ symbols"),
        ("checkers", "examples/checkers.py", "it needs 64 tiles, and one cable serves 31"),
        ("tally-sheet", "tests/panels/tally_sheet.py", "it has a panel"),
        ("hex", "tests/released_games/hex_game.py", "it is played on the empty cells"),
    ],
)
def test_what_tiles_cannot_show_is_refused_before_the_port_is_opened(cli, game, file, why):
    done = cli(
        "play", game, "--plugin", ROOT / file, "--seed", 1, "--renderer", "tiles", "--set", "tiles.port=no-such-port"
    )
    assert done.exit_code == 2
    assert re.search(f"the tiles cannot show .*: {why}", done.stderr)


def test_the_emulator_shows_each_colour_of_blink_as_the_manual_and_the_console_name_it():
    scenes = (playmat.new_match("blink", seed=seed).scene() for seed in range(9))
    lights = {
        card.face.colour.name: light_of(card.face.colour) for scene in scenes for card, _ in scene.cards() if card.face
    }
    manual = (ROOT / "docs" / "players" / "tiles.md").read_text(encoding="utf-8")
    hues = {"red": 0, "yellow": 55, "green": 120, "blue": 240, "magenta": 305}
    assert len(lights) == 6
    for name, light in lights.items():
        hue, saturation, _ = colorsys.rgb_to_hsv(*on_screen(glow(lit(light), 0)[0]))
        looks = "white" if saturation < 0.2 else next(word for word in hues if abs(hues[word] - 360 * hue) < 10)
        assert looks == light_name(light)
        assert looks == name or f"{name} is {looks}" in manual
