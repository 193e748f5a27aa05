"""The slips of a first-time author. One that may be meant gets advice, and does not fail the check."""

import pytest

import playmat
from playmat.testing import Fault, check, play

RACE = """
    from playmat.scene import Gesture, Scene, Square

    @attrs.frozen
    class Run(playmat.Action):
        def apply(self, step):
            step.table += 1
            step.next_turn()

    game = playmat.Game("race", players=2, actions=[Run])
    bot = playmat.Bot("normal", lambda sight: None, games="race")

    @playmat.hook
    def is_over(state) -> bool:
        return False

    @playmat.rule
    def set_up():
        return 0

    @playmat.rule
    def outcome(state, rules):
        if rules.is_over(state) or state.table >= 6:
            return playmat.Result([0], "home")

    @playmat.rule
    def scene(state):
        return Scene((Square("track", (0, 0), None),), (Gesture(state.turn, "run", "track"),))
"""


@pytest.fixture
def checked(cli, plugin, monkeypatch):
    """Checks the race with a variant that has one rule, or with one piece of its source replaced."""
    # A second process costs more than all the rest, and has its tests in test_check.py.
    monkeypatch.setattr("playmat.testing.fault_search.compare_with_second_process", lambda games: None)

    def run(rule=None, *, slip=("", ""), declared=""):
        flags = ["--plugin", plugin("race", RACE.replace(*slip))]
        if rule:
            source = f"variant = playmat.Variant('x', {declared})\n@playmat.rule\ndef {rule}\n"
            flags += ["--plugin", plugin("x", source), "--variant", "x"]
        return cli("check", "race", "--games", "2", *flags)

    return run


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("is_over(state): state.table > 4", "only ever returned None"),
        ("after_action(step): return step.table + 1", "assign to `step.table`"),
        ("disguise(): pass", "`secrets=True`"),
    ],
)
def test_a_rule_that_looks_like_a_slip_is_named(checked, rule, advice):
    result = checked(rule)
    said, verdict = result.stdout.splitlines()
    assert said.startswith(f"Advice: `{rule.partition('(')[0]}` in x (") and advice in said
    assert (result.exit_code, verdict) == (0, "No fault in 2 games of race + x, but see the advice above")


def test_a_rule_that_says_yes_or_nothing_gets_no_advice(checked):
    assert checked("is_over(state): return True if state.table > 4 else None").stdout.startswith("No fault")


def test_a_rule_that_raises_is_not_said_to_return_none(checked):
    result = checked("is_over(): return 1 / 0")
    assert "ZeroDivisionError" in result.output and "None" not in result.output


@pytest.mark.slow
def test_a_lock_without_a_reason_gets_advice_and_a_word(tally, tally_file, caplog):
    source = """
        @playmat.rule
        def on_start(step):
            step.start_timer("nap", 1000)
        @playmat.rule
        def must_wait(state):
            return state.time < 1000
    """
    assert [lock.reason for lock in tally(nap=source).scene().locks] == ["wait", "wait"]
    check("tally", variants=["nap"], plugins=[tally_file, tally.file("nap", source)], games=1)
    assert "`must_wait` in nap" in caplog.text and "return the reason" in caplog.text


def test_a_series_without_a_champion_gets_advice(checked):
    result = checked("series(entrants): yield playmat.Fixture(entrants)", declared="players=2, seats=2")
    assert result.exit_code == 0 and "return playmat.Standing(name)" in result.stdout


@pytest.mark.parametrize(
    ("slip", "fails", "said"),
    [
        (("step.next_turn()", "step.next_turn"), False, "seat 1 never got to move"),
        (('"run", "track"', '"rnu", "track"'), True, "'rnu' is refused (there is no action 'rnu'"),
        (("step.next_turn()", "return step.next_turn() or 1"), False, "`apply` in race"),
        ((", actions=[Run]", ""), True, "`actions=[Run]`"),
        (("return 0", "0"), True, "in set_up): it returned None"),
        (("(0, 0), None", "(0, 0), 'X'"), True, "must be a playmat.scene.Face, got 'X'"),
        (("def scene(state):", "def actions(): [Run()]\n    def unused(state):"), True, "(see actions in race)"),
    ],
)
def test_a_slip_in_a_game_is_named(checked, slip, fails, said):
    result = checked(slip=slip)
    assert bool(result.exit_code) == fails and said in result.output


@pytest.mark.parametrize("thing", ["'a scoreboard'", "type('Dial', (), {'id': 'dial'})()"])
def test_a_thing_that_no_renderer_knows_is_refused(checked, thing):
    result = checked(f"scene(result): return attrs.evolve(result, things=(*result.things, {thing}))")
    assert result.exit_code == 1
    assert "no renderer can draw" in result.stdout and "(see scene in" in result.stdout


def test_sides_that_are_bare_seats_are_laid_at_their_rule(checked):
    result = checked("sides(): return [0, 1]")
    assert result.exit_code == 1 and "got [0, 1] (see sides in x)" in result.stdout


@pytest.mark.parametrize("trap", ["True", "last.is_tie", "not last.winners", "len(last.seats) < step.seats"])
def test_made_up_earlier_games_bring_out_a_fault_that_can_be_played_again(tally, tally_file, trap):
    source = (
        f"@playmat.rule\ndef after_action(step):\n    for last in step.state.earlier[-1:]:\n        1 / (not ({trap}))"
    )
    setup = {"variants": ["grudge"], "plugins": [tally_file, tally.file("grudge", source)]}
    with pytest.raises(Fault) as caught:
        check("tally", **setup)
    fault = caught.value
    assert len(fault.earlier) == 1 and "earlier=[PastGame(" in str(fault)
    with pytest.raises(playmat.RuleError, match="ZeroDivisionError"):
        play(playmat.new_match("tally", seed=fault.seed, earlier=fault.earlier, **setup), *fault.steps)


def test_a_fault_that_needs_no_earlier_games_has_none(tally, tally_file):
    files = [tally_file, tally.file("crash", "@playmat.rule\ndef after_action():\n    1 / 0")]
    with pytest.raises(Fault) as caught:
        check("tally", variants=["crash"], plugins=files, seed=1, games=1)
    assert caught.value.earlier == ()


@pytest.mark.slow
def test_the_last_line_says_what_was_not_checked(cli, tally, tally_file):
    bomb = tally.file("bomb", "@playmat.rule\ndef after_action():\n    1 / 0")
    result = cli("check", "tally", "--plugin", tally_file, "--plugin", bomb, "--games", "1")
    assert result.stdout == "No fault in 1 game of tally. The variant bomb was NOT checked: add --variant bomb\n"


@pytest.mark.parametrize(
    ("name", "text", "advice"), [("rule.py.txt", "", "take the .txt off"), ("rule.py", r"{\rtf1 x}", "plain text")]
)
def test_a_file_that_an_editor_saved_its_own_way_gets_advice(tmp_path, name, text, advice):
    (tmp_path / name).write_text(text)
    with pytest.raises(playmat.SetupError, match=advice):
        playmat.new_match("tally", plugins=[tmp_path / "rule.py"])


def test_resume_names_every_missing_plugin_file(cli, tally, tally_file, tmp_path):
    extra, log = tally.file("extra", "@playmat.rule\ndef note():\n    return 'hi'"), str(tmp_path / "game.jsonl")
    flags = ["--plugin", tally_file, "--plugin", extra, "--variant", "extra", "--log", log]
    assert cli("play", "tally", *flags, "--player", "A:normal", "--player", "B:normal").exit_code == 0
    advice = cli("resume", log).output.partition("if you trust those files, add ")[2]
    assert advice.count("--plugin") == 2 and "tally.py" in advice and "extra.py" in advice


def test_a_bare_seat_as_the_winners_is_explained():
    with pytest.raises(TypeError, match=r"a list of seats, such as \[0\], got 0"):
        playmat.Result(0, "home")
