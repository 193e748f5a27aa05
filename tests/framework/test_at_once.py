"""Phases in which everybody acts at once, scores, and the list of moves."""

import json

import attrs
import pytest

import playmat
import playmat.testing
from playouts import heard, players

DUEL = """
    @attrs.frozen
    class Show(playmat.Action):
        number: int

    @attrs.frozen
    class Rest(playmat.Action):
        def apply(self, step):
            step.next_turn()
            step.enter("showing")

    game = playmat.Game("duel", players=[2, 3], phases=[
        playmat.Phase("showing", allows=[Show], at_once=True, then="resting"),
        playmat.Phase("resting", allows=[Rest], to="showing"),
    ])

    @playmat.rule
    def set_up(step):
        return (0,) * step.seats

    @playmat.rule
    def actions(state):
        return [Show(1), Show(2), Show(3)] if state.phase == "showing" else [Rest()]

    @playmat.rule
    def on_choices(step, choices):
        shown = {seat: action.number for seat, action in choices.items()}
        step.table = tuple(total + shown.get(seat, 0) for seat, total in enumerate(step.table))
        step.reveal(shown)

    @playmat.rule
    def scores(state):
        return state.table

    @playmat.rule
    def outcome(state, rules):
        return playmat.Result(rules.best_scorers(state), "six") if max(state.table) >= 6 else None
"""


@pytest.fixture
def duel(plugin):
    def setup(*specs, rule=None):
        files = [plugin("duel", DUEL)]
        if rule:
            files.append(plugin("house", f'variant = playmat.Variant("house", {rule[0]})\n{rule[1]}'))
        variants = ["house"] if rule else []
        return playmat.Setup("duel", players(*specs or ("Ann", "Bo")), variants=variants, plugins=files, seed=1)

    return setup


def ready(setup):
    host = playmat.Host(setup, guided=True)
    host.control("ready")
    host.tick(0)
    return host


def move(host, viewer, seat, action):
    viewer.attempt(seat, action)
    host.tick(0)


def play_to_six(match):
    for seat, action in [(0, "show 3"), (1, "show 1"), (0, "rest"), (1, "show 1"), (0, "show 3")]:
        match.submit(seat, action)


def test_choices_come_in_any_order_and_take_effect_together(duel):
    match = playmat.Contest(duel()).match
    match.submit(1, "show 2")
    state = match.state
    assert (state.table, state.turn, state.choosers, str(state.choice_of(1))) == ((0, 0), None, (0,), "show 2")
    assert not match.legal_actions(1) and not [press for press in match.scene(1).gestures if press.seat == 1]
    with pytest.raises(playmat.Refused, match="until everybody has chosen"):
        match.submit(1, "show 3")
    match.submit(0, "show 3")
    assert (match.state.table, match.state.phase, match.state.turn, match.state.choosers) == ((3, 2), "resting", 0, ())


def test_what_is_revealed_stays_until_the_next_move(duel):
    match = playmat.Contest(duel()).match
    match.submit(0, "show 3")
    match.submit(1, "show 2")
    match.advance(60_000)
    assert match.state.revealed == {0: 3, 1: 2}
    match.submit(0, "rest")
    assert match.state.revealed is None


def test_a_timed_phase_goes_on_with_the_choices_that_were_made(duel):
    match = playmat.Contest(duel(rule=('phases=[playmat.Phase("showing", lasts_ms=5000)]', ""))).match
    match.submit(1, "show 2")
    match.advance(5000)
    assert (match.state.table, match.state.phase, match.state.turn) == ((0, 2), "resting", 0)


def test_another_screen_learns_only_that_a_choice_was_made(duel):
    note = "@playmat.rule\ndef note(state):\n    return str(state.table)"
    host = ready(duel("Ann", "Bo", "Cy", rule=("", note)))
    ann, bo, cy = map(host.viewer, ("Ann", "Bo", "Cy"))
    events = heard(ann.bus, playmat.Event)
    move(host, bo, 1, "show 2")
    assert (ann.waiting.who, bo.scene().prompt) == (("Ann", "Cy"), "Waiting for Ann and Cy to choose")
    move(host, cy, 2, "show 1")
    assert [ann.say(event) for event in events] == list(ann.scene().moves) == ["Bo has chosen", "Cy has chosen"]
    assert ann.preview(0, "show 1").notes == ("(0, 0, 0)",)
    move(host, ann, 0, "show 3")
    assert bo.scene().moves[-1] == "Ann: show 3. Bo: show 2. Cy: show 1"


def test_a_shared_screen_goes_from_one_person_to_the_next(duel):
    host = ready(duel())
    for seat, name in enumerate(("Ann", "Bo")):
        assert (host.scene().banner, host.scene().gestures) == (f"Pass the screen to {name}", ())
        assert "show" not in str(host.scene().moves)
        host.control("reveal")
        assert {gesture.seat for gesture in host.scene().gestures} == {seat}
        move(host, host, seat, "show 2")
    assert [badge.text for badge in host.scene().badges] == ["2", "2"]


def test_a_choice_is_taken_back_freely_until_it_is_revealed(duel):
    host = ready(duel())
    ann, bo = (host.viewer(name, controls=["undo", "allow", "refuse"]) for name in ("Ann", "Bo"))
    move(host, ann, 0, "show 1")
    ann.control("undo")
    assert (ann.waiting.who, ann.scene().moves) == (("Ann", "Bo"), ())
    move(host, ann, 0, "show 2")
    move(host, bo, 1, "show 3")
    bo.control("undo")
    assert ann.scene().banner == "May Bo take back this move, knowing what the others chose? Ann: show 2. Bo: show 3"
    ann.control("allow")
    assert (ann.waiting.who, ann.scene().moves) == (("Bo",), ("Ann has chosen",))


def test_a_bot_is_not_shown_what_the_others_chose(duel, plugin):
    spy = """
def think(sight):
    assert not sight.real_time
    for state in (sight.state, sight.sample()):
        assert state.choice_of(0) is None and state.choosers == (0, 1)
    return playmat.Plan("show 1")

bot = playmat.Bot("spy", think)"""
    contest = playmat.Contest(attrs.evolve(duel(), plugins=[*duel().plugins, plugin("spy", spy)]))
    contest.apply(playmat.inputs.Attempt(0, "show 3"))
    host = playmat.Host(contest)
    host.seat_bot("Bo", "spy")
    host.tick(100)
    assert contest.match.state.table == (3, 1)


def test_check_passes_the_game_and_finds_a_choice_that_is_given_away(duel):
    playmat.testing.check("duel", plugins=duel().plugins, games=2)
    leaky = duel(rule=("", "@playmat.rule\ndef note(state):\n    return str(state.choice_of(0))"))
    with pytest.raises(AssertionError, match="gives away"):
        playmat.testing.check("duel", variants=["house"], plugins=leaky.plugins, games=6)


def test_scores_reach_the_result_and_its_words(duel):
    match = playmat.Contest(duel()).match
    play_to_six(match)
    assert (match.result.scores, match.view(0)["result"]["scores"]) == ((6, 2), [6, 2])
    assert match.scene().banner == f"A win for {playmat.who(0)}, 6 to 2"


def test_the_lowest_score_may_win_and_bots_are_told(duel):
    match = playmat.Contest(duel(rule=("", "@playmat.rule\ndef lowest_wins():\n    return True"))).match
    play_to_six(match)
    assert (match.result.winners, match.rules.evaluate(match.state, 1)) == ((1,), 4)


def test_wrong_scores_name_their_rule(duel):
    match = playmat.Contest(duel(rule=("", "@playmat.rule\ndef scores(result):\n    return [1]"))).match
    with pytest.raises(playmat.RuleError, match=r"a number for each seat.*house"):
        match.scene()


@pytest.mark.parametrize(("logged", "verifies"), [({}, True), ({"scores": [6, 2]}, True), ({"scores": [6, 3]}, False)])
def test_a_log_holds_the_scores_and_verifies_without_them(duel, cli, tmp_path, logged, verifies):
    setup, path = duel(), tmp_path / "duel.jsonl"
    contest, recorder = playmat.Contest(setup), playmat.Recorder(path)
    recorder.record(contest)
    for seat, action in [(0, "show 3"), (1, "show 1"), (0, "rest"), (1, "show 1"), (0, "show 3")]:
        contest.apply(playmat.inputs.Attempt(seat, action))
    recorder.close()
    *lines, last = path.read_text().splitlines()
    result = json.loads(last)
    assert result.pop("scores") == contest.summary()["scores"] == [6, 2]
    path.write_text("\n".join([*lines, json.dumps(result | logged), ""]))
    replayed = cli("replay", path, "--verify", "--plugin", setup.plugins[0])
    assert (replayed.exit_code == 0, "with the scores" in replayed.output) == (verifies, not verifies)


SERIES = """
@playmat.rule
def series(entrants):
    run = 0
    while run < 40:
        result = yield playmat.Fixture(entrants)
        run = run + 1 if {} else 0
    return playmat.Standing(entrants[0])"""


@pytest.mark.slow
@pytest.mark.parametrize("condition", ["result.winners == (0,)", "result.reason == 'six'", "max(result.scores) > 5"])
def test_check_does_not_blame_a_series_for_its_own_made_up_results(duel, condition):
    setup = duel(rule=("seats=2", SERIES.format(condition)))
    playmat.testing.check("duel", variants=["house"], plugins=setup.plugins, games=1)
