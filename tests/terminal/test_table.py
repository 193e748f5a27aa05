import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

import playmat
from playmat_terminal import styles
from playmat_terminal.options import Options

GAMES = ["blink", "paintbrush"]


def test_every_control_is_shown_and_works_by_key_and_by_click(sit):
    sitting = sit("paintbrush", "Ann", "Bo")
    sitting.keys("right", "enter")
    assert all(f"  {control.label}" in sitting.text for control in sitting.host.controls)
    sitting.click_text("Undo")
    assert "Taken back" in sitting.text
    sitting.keys("space")
    assert "Paused" in sitting.text
    sitting.click_text("Resume")
    assert sitting.host.stage == "running"
    sitting.keys("escape", "x", "escape")
    assert not sitting.host.closed
    sitting.keys("escape")
    assert sitting.host.closed


def test_help_shows_the_rules_in_force_and_stops_the_game(race):
    sitting = race(variants=["referee"], options={"referee": {"penalty_ms": 750}})
    sitting.keys("?")
    time = sitting.host.time
    sitting.keys("a")
    assert "0.75" in " ".join(sitting.text.split())
    assert (sitting.host.time, sitting.actions) == (time, [])
    sitting.keys("escape")
    assert "Get ready: 3" in sitting.text
    assert not sitting.host.closed


def test_long_help_scrolls_to_its_end(sit):
    sitting = sit("paintbrush", "Ann", "Bo", size=(60, 12))
    assert "zoom" not in sitting.text
    sitting.keys("?", *["down"] * 30)
    assert "zoom" in sitting.text


@pytest.mark.parametrize("entrants", [2, 5, 16, 40, 256])
def test_a_bracket_shows_who_plays_next(sit, entrants):
    sitting = sit("blink", *(f"P{number}x:easy" for number in range(entrants)), variants=["tournament"])
    table = sitting.text.partition("\n")[2]
    assert all(player.name in table for player in sitting.host.players)
    assert "Skip this pairing" in table


@pytest.mark.parametrize("entrants", [3, 40])
def test_a_league_table_shows_who_plays_next_and_scrolls_to_everybody(sit, entrants):
    sitting = sit("blink", *(f"P{number}x:easy" for number in range(entrants)), variants=["league"])
    seen = set()
    for _ in range(entrants):
        rows = sitting.text.splitlines()[1:]
        assert {row.split()[2] for row in rows if "▶" in row} == {player.name for player in sitting.host.players}
        seen |= set(" ".join(rows).split())
        sitting.interface.wheel(1)
    assert seen >= {f"P{number}x" for number in range(entrants)} | set(sitting.host.scene().standings.columns)


def test_a_long_title_a_prompt_and_a_caption_are_all_shown_whole(sit, tmp_path, examples):
    title = "The Grand Old Game of Noughts and Crosses"
    source = (examples / "tic_tac_toe.py").read_text().replace('"tic-tac-toe",', f'"long", title="{title}",')
    (tmp_path / "long.py").write_text(source)
    sitting = sit("long", "Ann", "Bo", plugins=[tmp_path / "long.py"], variants=["tournament"])
    sitting.keys("enter")
    scene = sitting.host.scene()
    assert scene.caption
    assert all(text in sitting.text for text in (title, scene.caption, scene.prompt))


@pytest.mark.parametrize("things", ["()", "(show.Square('square', (0, 0)),)"])
def test_every_one_of_many_buttons_comes_into_sight(staged, things):
    buttons = "tuple(show.Gesture(0, f'mark {n}', label=f'Choose number {n}.') for n in range(22))"
    sitting, seen = staged(f"show.Scene({things}, {buttons})"), ""
    for _ in range(22):
        sitting.interface.key("right", sitting.now)
        seen += sitting.text
        assert sitting.interface.controller.selection.focus in sitting.canvas.hits.values()
    assert all(f"Choose number {n}." in seen for n in range(22))


def test_on_256_colours_brown_stays_brown_and_the_table_stays_grey():
    assert styles.among_256((108, 62, 32)) in (94, 130)
    assert styles.among_256((255, 0, 0)) == 196
    assert min(map(styles.among_256, (styles.FELT, styles.RAIL, styles.SLATE))) >= 232


def test_on_16_colours_the_cards_all_differ_and_no_text_is_lost_on_its_ground(sit):
    sitting = sit("blink", "Ann", "Bo", "Cy", "Di", variants=["teams", "hand-of-five"])
    colours = {card.face.colour.rgb for card, _ in sitting.host.scene().cards() if card.face}
    assert len(set(map(styles.among_16, colours))) == len(colours) == 6
    inks = {ink for row in sitting.canvas.rows for character, ink in row if character.isalnum()}
    assert all(styles.among_16(ink.text) != styles.among_16(ink.ground) for ink in inks)


@pytest.mark.parametrize("game", GAMES)
def test_names_are_only_ever_text(sit, game):
    sitting = sit(game, "[b]A[/]\x1b[2J", "名前 e\u0301\u0323\x07")
    assert "[b]A[/]" in sitting.text
    assert "名前" in sitting.text
    assert {cell_len(line) for line in sitting.text.splitlines()} == {80}
    assert "\x1b" not in sitting.text


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_match_has_the_same_events_as_with_no_renderer(sit, game):
    limit = {"variants": ["move-limit"], "options": {"move-limit": {"moves": 10}}} if game == "paintbrush" else {}
    sitting = sit(game, "A:random", "B:random", **limit)
    while sitting.host.stage != "over":
        sitting.wait(1000, step=250)
    bare, events = playmat.Host(sitting.contest.setup), []
    bare.bus.subscribe(playmat.Event, events.append)
    while bare.stage != "over":
        bare.tick(250)
    assert sitting.events == events


EXAMPLES = {name: name.replace("-", "_") + ".py" for name in ("tic-tac-toe", "checkers", "crazy-eights", "pig")}
KEYS = st.sampled_from([*"nasjwqurR+-?", "enter", "tab", "left", "down", "space", "backspace", "delete", "shift+up"])
POINTS = st.tuples(st.sampled_from(["point", "press", "release"]), st.floats(0, 1), st.floats(0, 1))
SIZES = st.tuples(st.integers(0, 110), st.integers(0, 40))


@pytest.mark.slow
@settings(max_examples=20)
@given(st.sampled_from([*GAMES, *EXAMPLES]), st.booleans(), st.lists(KEYS | POINTS | SIZES, min_size=8, max_size=25))
def test_no_input_or_size_breaks_the_screen(sit, examples, game, colour, inputs):
    plugins = [examples / EXAMPLES[game]] if game in EXAMPLES else []
    sitting = sit(game, "Ann", "名前" * 9, colour=colour, plugins=plugins, guided=True)
    sitting.keys(*["enter"] * (len(inputs) % 3))
    sitting.wait(3000, step=250)
    for step in inputs:
        match step:
            case (verb, x, y):
                place = int(x * sitting.size[0]), int(y * sitting.size[1])
                if verb == "release":
                    sitting.interface.release(*place, sitting.now)
                else:
                    getattr(sitting.interface, verb)(*place)
            case (_, _):
                sitting.size = step
            case key:
                sitting.interface.key(key, sitting.now)
        sitting.wait(150, step=150)
        assert all(cell_len(line) == sitting.size[0] for line in sitting.text.splitlines())


@pytest.mark.parametrize(
    ("keys", "cause"), [(("qwe a", "uiq"), "'q' more than once"), (("qw er",), "one pile key"), (("q?",), "other than")]
)
def test_keys_that_cannot_work_are_refused(keys, cause):
    with pytest.raises(ValueError, match=cause):
        Options(keys=keys)
