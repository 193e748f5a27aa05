"""Going back at a live table: how far, who is asked, and what they are told."""

import pytest

import playmat
from playmat import inputs, ui
from playouts import heard, players

STEPS = """
    @attrs.frozen
    class Hop(playmat.Action):
        def apply(self, step, seat):
            step.table += f"h{seat}"

    @attrs.frozen
    class Land(playmat.Action):
        def apply(self, step, seat):
            step.table += f"l{seat}"
            step.next_turn()

    @attrs.frozen
    class Hide(playmat.Action):
        place: int
        secret = True

        def check(self):
            pass

        def apply(self, step):
            step.next_turn()

    game = playmat.Game("steps", players=[1, 2, 3], actions=[Hop, Land, Hide])
    bot = playmat.Bot("lander", lambda sight: playmat.Plan("land", 100))

    @playmat.rule
    def set_up():
        return "-"

    @playmat.rule
    def note(state):
        return state.table
"""
RIGHTS = ["undo", "reset", "allow", "refuse", "concede"]


@pytest.fixture
def setup(plugin):
    return lambda *specs: playmat.Setup("steps", players(*specs), plugins=[plugin("steps", STEPS)], seed=1)


def seated(start, **more):
    """Returns a guided host, and a screen for each of its people."""
    host = playmat.Host(start, guided=True, **more)
    host.control("ready")
    return host, *(host.viewer(host.players[seat].name, controls=RIGHTS) for seat in host.people)


def play(host, *actions):
    for action in actions:
        host.attempt(host.scene().turn, action)
        host.tick(0)


def moves(host):
    return host.scene().notes[0].removeprefix("-")


def offered(viewer):
    return [control.name for control in viewer.controls]


def test_an_undo_goes_back_to_the_start_of_the_askers_turn_and_names_every_move(setup):
    host, ann, ben = seated(setup("Ann", "Ben"))
    play(host, "land", "land", "hop", "hop", "land", "hop", "land")
    ann.control("undo")
    question = "May Ann take back these 5 moves? Ann: hop (2 times); Ann: land; Ben: hop; Ben: land"
    assert ann.scene().banner == ben.scene().banner == question
    ben.control("allow")
    assert (moves(host), host.scene().turn) == ("l0l1", 0)


def test_somebody_who_has_not_moved_has_nothing_to_take_back(setup):
    host, ann, ben = seated(setup("Ann", "Ben"))
    play(host, "land")
    assert "undo" in offered(ann) and "undo" not in offered(ben)


def test_the_question_keeps_a_secret_move_secret(setup):
    host, ann, _ = seated(setup("Ann", "Ben"))
    play(host, "land", "hide 7")
    ann.control("undo")
    assert ann.scene().banner.endswith("? Ann: land; Ben made a secret move")


def test_a_whole_turn_goes_back_against_a_bot(setup):
    host, _ = seated(setup("Ann", "Bot:lander"))
    play(host, "hop", "land")
    host.tick(100)
    assert moves(host) == "h0l0l1"
    host.control("undo")
    assert moves(host) == ""


@pytest.mark.parametrize(("guided", "specs"), [(True, ["Ann", "Ben"]), (True, ["Ann"]), (False, ["Ann", "Bot:lander"])])
def test_one_action_goes_back_at_a_shared_screen_in_a_game_for_one_and_without_guidance(setup, guided, specs):
    host = playmat.Host(setup(*specs), guided=guided)
    host.control("ready")
    play(host, "hop", "land")
    host.control("undo")
    assert moves(host) == "h0"


def test_the_asker_sees_who_has_yet_to_answer_and_is_told_of_a_refusal(setup):
    host, ann, ben, cy = seated(setup("Ann", "Ben", "Cy"))
    messages = ui.Messages(ann)
    play(host, "land")
    ann.control("undo")
    assert ann.scene().prompt == "Waiting for Ben and Cy to answer"
    ben.control("allow")
    assert (ann.waiting.what, ann.waiting.who, ben.scene().prompt) == ("answer", ("Cy",), "Waiting for Cy to answer")
    assert (offered(ann), offered(ben), offered(cy)) == (["refuse"], [], ["allow", "refuse"])
    cy.control("refuse")
    assert (messages.latest.text, moves(host)) == ("Cy said no, so nothing is taken back", "l0")
    ann.control("undo")
    messages.update(1)
    assert messages.latest is None


def test_a_request_is_carried_out_when_the_last_seat_to_answer_goes_to_a_bot(setup):
    host, ann, ben, _ = seated(setup("Ann", "Ben", "Cy"))
    play(host, "land")
    ann.control("undo")
    ben.control("allow")
    host.seat_bot("Cy", "lander")
    assert moves(host) == ""
    play(host, "hop", "land", "land")
    host.tick(100)
    host.seat_bot("Cy", None)
    assert (moves(host), host.waiting.what, host.scene().banner) == ("h0l0l1l2", "play", "")


@pytest.mark.parametrize(("name", "bot"), [("Ann", "lander"), ("Cy", None)])
def test_a_request_is_cancelled_when_the_asker_goes_or_somebody_new_comes(setup, name, bot):
    host, ann, ben = seated(setup("Ann", "Ben", "Cy:lander"))
    notices = heard(ben.bus, playmat.Notice)
    play(host, "land")
    ann.control("undo")
    host.seat_bot(name, bot)
    ben.control("allow")
    host.control("ready")
    assert (moves(host), host.waiting.what) == ("l0", "play")
    assert list(map(str, notices)) == ["The players have changed, so nothing is taken back"]


def test_a_request_is_cancelled_when_the_game_moves_on(setup):
    contest = playmat.Contest(setup("Ann", "Ben"))
    host, ann, ben = seated(contest)
    play(host, "land")
    ann.control("undo")
    contest.apply(inputs.Attempt(1, "land"))
    ben.control("allow")
    assert (moves(host), host.waiting.what) == ("l0l1", "play")


@pytest.mark.parametrize("played", [[], ["land", "land"]])
def test_an_undo_after_a_concession_only_withdraws_it_and_the_log_agrees(setup, tmp_path, played):
    log, start = tmp_path / "log.jsonl", setup("Ann", "Ben")
    recorder = playmat.Recorder(log)
    host, ann, ben = seated(start, recorder=recorder)
    play(host, *played)
    before = moves(host)
    ann.control("concede")
    ann.control("undo")
    assert ben.scene().banner == "May Ann take back the concession?"
    ben.control("allow")
    assert (host.stage, moves(host), host.scene().winners) == ("running", before, None)
    play(host, "hop")
    recorder.close()
    resumed = recorder.resume(log, start.plugins)
    recorder.close()
    assert (resumed.match.state.table, resumed.games, resumed.game_over) == (f"-{before}h0", [], False)


def test_the_input_undo_still_takes_back_a_concession_with_the_move_before_it(setup):
    """That is what older logs hold."""
    contest = playmat.Contest(setup("Ann", "Ben"))
    for change in (inputs.Attempt(0, "land"), inputs.Concede(1), inputs.Undo(1)):
        contest.apply(change)
    assert (contest.match.state.table, contest.game_over) == ("-", False)
    with pytest.raises(playmat.Refused, match="nothing to undo"):
        contest.apply(inputs.Undo(0))
