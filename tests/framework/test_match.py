import json

import pytest

import playmat
from playmat.testing import play
from playouts import heard, legal, refusal


def test_the_framework_has_no_game_of_its_own():
    with pytest.raises(playmat.SetupError, match="there is no game 'blink'; there are none"):
        playmat.new_match("blink")


def test_every_public_name_imports():
    assert all(getattr(playmat, name) for name in playmat.__all__)


def test_a_game_to_its_end(tally):
    match = tally(options={"tally": {"goal": 4}})
    events = heard(match.bus)
    assert (legal(match, 0), legal(match, 1)) == ({"add 1", "add 2"}, set())
    play(match, (0, "add 2"), (1, match.rules.actions(match.state, 1)[1]))
    assert match.result == playmat.Result([1], "goal")
    assert events[-1] == playmat.GameEnded(match.result)
    assert json.loads(json.dumps(match.view(0)))["result"] == {"winners": [1], "reason": "goal"}
    assert refusal(match, 0, "add 1").code == "game-over"


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (0, "", "malformed"),
        (0, "ad 1", "malformed"),
        (0, "add", "malformed"),
        (0, "add one", "malformed"),
        (0, "add " + "1" * 5000, "malformed"),
        (0, None, "malformed"),
        (0, ["add"], "malformed"),
        (0, "add 3", "illegal"),
        (1, "add 1", "not-your-turn"),
        (2, "add 1", "no-such-seat"),
        (-1, "add 1", "no-such-seat"),
        ("0", "add 1", "no-such-seat"),
    ],
)
def test_refusals(tally, seat, action, code):
    assert refusal(tally(), seat, action).code == code


@pytest.mark.parametrize("ms", [-1, 0.5, "5"])
def test_time_only_moves_on_in_whole_milliseconds(tally, ms):
    with pytest.raises(playmat.Refused, match="whole milliseconds"):
        tally().advance(ms)


def test_undo_takes_back_the_clock_and_a_reset(tally):
    match = play(tally(), 100, (0, "add 1"), 50, (1, "add 2"), 25)
    before = match.state
    match.reset()
    assert (match.state.table, match.time) == (0, 0)
    match.undo()
    assert match.state == before
    match.undo()
    assert (match.state.table, match.time) == (1, 150)
    match.undo()
    with pytest.raises(playmat.Refused) as caught:
        match.undo()
    assert caught.value.code == "nothing-to-undo"


WINDFALL = """
    variant = playmat.Variant("windfall", memory=0)

    @playmat.rule
    def on_start(step):
        step.start_timer("windfall", 100)

    @playmat.rule
    def on_timer(step, memory):
        step.remember(variant, memory + step.random.randint(1, 1000))
        step.start_timer("windfall", 100)

    @playmat.rule
    def note(memory):
        return str(memory)
"""


def test_timers_memory_and_chance_do_not_depend_on_how_time_is_cut_up(tally):
    whole, pieces = play(tally(windfall=WINDFALL), 350), play(tally(windfall=WINDFALL), *[7] * 50)
    assert whole.state == pieces.state == whole.rules.advance(whole.rules.start(1), 350)
    assert whole.next_timer == 50
    assert whole.view(0)["notes"] != play(tally(seed=2, windfall=WINDFALL), 350).view(0)["notes"]


def test_a_variant_adds_a_phase_and_an_action_which_gets_a_button(tally):
    match = tally(
        nap="""
        @attrs.frozen
        class Nap(playmat.Action):
            def allowed(self, state):
                return state.table > 0

            def apply(self, step):
                step.enter("asleep")

        asleep = playmat.Phase("asleep", lasts_ms=2500, then="play", countdown=True)
        phases = [playmat.Phase("play", to="asleep"), asleep]
        variant = playmat.Variant("nap", actions=[Nap], phases=phases)
        """
    )
    assert refusal(match, 0, "nap").code == "illegal"
    match.submit(0, "add 1")
    assert {gesture.action() for gesture in match.scene().gestures} == legal(match, 1) == {"add 1", "add 2", "nap"}
    match.submit(1, "nap")
    assert (refusal(match, 1, "add 1").code, match.scene().countdown) == ("wrong-phase", 3)
    play(match, 2500, (1, "add 1"))
    assert match.state.table == 2


def test_a_rule_that_raises_is_named_with_its_line_and_the_match_stays(tally):
    match = tally(
        fragile="""
        @playmat.rule
        def after_action(step):
            step.table += 100
            return 1 / 0
        """
    )
    before, events = match.state, heard(match.bus)
    with pytest.raises(playmat.RuleError, match=r"variant fragile failed \(fragile.py, line 5.*ZeroDivisionError"):
        match.submit(0, "add 1")
    assert match.state is before and not events


@pytest.mark.parametrize(
    "source",
    [
        """
        @playmat.rule
        def after_action(step):
            step.emit(playmat.Notice("again"))
        @playmat.rule
        def on_event(step, event):
            step.emit(event)
        """,
        """
        @playmat.rule
        def after_action(step):
            step.start_timer("again", 0)
        @playmat.rule
        def on_timer(step):
            step.start_timer("again", 0)
        """,
        """
        @playmat.rule
        def worth(state, amount, rules):
            return rules.worth(state, amount)
        """,
    ],
)
def test_a_rule_that_feeds_itself_is_stopped_and_named(tally, source):
    with pytest.raises(playmat.RuleError, match="ouroboros"):
        play(tally(ouroboros=source), (0, "add 1"), 1)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("@playmat.rule\ndef actions(result):\n    return", "got None; return `result`"),
        ("@playmat.rule\ndef scene():\n    return 'a table'", "must return Scene, got 'a table'"),
        ("@playmat.rule\ndef after_action(step):\n    step.remember('sloppy', 1)", "the variant itself"),
    ],
)
def test_a_wrong_answer_is_blamed_on_the_rule_that_gave_it(tally, source, complaint):
    with pytest.raises(playmat.RuleError, match=rf"variant sloppy failed \(.*sloppy.py, line.*{complaint}"):
        play(tally(sloppy=source), (0, "add 1")).scene()


def test_an_action_without_fields_is_legal_by_default_and_a_timer_takes_any_number(tally):
    source = """
        @attrs.frozen
        class Wind(playmat.Action):
            def apply(self, step):
                step.start_timer("spring", 2.5 * 1000)

        variant = playmat.Variant("wind", actions=[Wind])
    """
    match = tally(wind=source)
    assert "wind" in legal(match, 0)
    assert play(match, (0, "wind")).next_timer == 2500


def test_actions_that_a_rule_has_asked_for_are_not_shared_or_mixed_up(tally):
    source = """
        @playmat.rule
        def actions(state, seat, result):
            return result[: 1 + state.table % 2]

        @playmat.rule
        def settle(step, rules):
            rules.is_stuck(step.state, step.turn)
    """
    match = tally(asking=source)
    start = match.state
    match.submit(0, "add 1")
    assert len(match.rules.legal_actions(start, 0)) == 1
    match.legal_actions(1).clear()
    assert len(match.legal_actions(1)) == 2
