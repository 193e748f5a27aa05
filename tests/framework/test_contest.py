import gc
import weakref

import pytest

import playmat
from playmat import inputs
from playouts import players

TWICE = """
    variant = playmat.Variant("twice", players=2, seats=2)

    @playmat.rule
    def series(entrants):
        yield playmat.Fixture(entrants)
        result = yield playmat.Fixture(entrants[::-1])
        return playmat.Standing(entrants[::-1][result.winners[0]])
"""


@pytest.fixture
def twice(tally_file, plugin):
    files = [tally_file, plugin("twice", TWICE)]
    return playmat.Setup("tally", players("Ann", "Bo"), variants="twice", options={"tally": {"goal": 2}}, plugins=files)


def test_people_go_on_to_the_second_game_of_a_series(twice):
    contest = playmat.Contest(twice)
    contest.advance(0, [(0, "add 2")])
    assert contest.game_over and not contest.finished
    contest.apply(inputs.NextGame())
    assert contest.apply(inputs.Attempt(1, "add 2")).code == "not-your-turn"
    assert contest.apply(inputs.Attempt(0, "add 2")) is None
    assert contest.summary()["champion"] == "Bo"


@pytest.mark.parametrize(
    ("one", "code"),
    [
        (inputs.NextGame(), "wrong-phase"),
        (inputs.Undo(), "nothing-to-undo"),
        (inputs.Wait(-1), "malformed"),
        ("add 1", "malformed"),
    ],
)
def test_an_input_that_cannot_happen_is_refused(twice, one, code):
    contest = playmat.Contest(twice)
    contest.advance(0)
    with pytest.raises(playmat.Refused) as caught:
        contest.apply(one)
    assert caught.value.code == code


def test_a_recorder_logs_every_kind_of_input_and_resumes_from_them(twice, tmp_path):
    contest, recorder = playmat.Contest(twice), playmat.Recorder(tmp_path / "match.jsonl")
    recorder.record(contest)
    add = inputs.Attempt(0, "add 1")
    for one in (add, inputs.Wait(40), inputs.Reset(), inputs.Undo(2), inputs.Stop(), inputs.NextGame(), add):
        contest.apply(one)
    recorder.close()
    resumed = recorder.resume(tmp_path / "match.jsonl", twice.plugins)
    recorder.close()
    assert (resumed.match.state, resumed.games) == (contest.match.state, contest.games)
    assert [game.result.reason for game in resumed.games] == ["unfinished"]


@pytest.mark.parametrize("name", ["kind", "answers", "rule0", "options1", "isinstance", "_rule0", "_kind1"])
@pytest.mark.parametrize("combine", ["replace", "gather"])
def test_a_hooks_argument_may_have_any_name(tally, name, combine):
    publisher = f"@playmat.hook(combine={combine!r})\ndef price({name}) -> int:\n    return {name}\n"
    publisher += "@playmat.rule\ndef note():\n    pass"
    wants, answer = (f"{name}, result", f"result + {name}") if combine == "replace" else (name, f"2 * {name}")
    match = tally(one=publisher, two=f"@playmat.rule\ndef price({wants}):\n    return {answer}")
    assert match.rules.price(4) == (8 if combine == "replace" else [4, 8])


def test_a_file_added_to_the_plugin_folder_is_seen_at_once(tally_file, home, monkeypatch):
    monkeypatch.setenv("PLAYMAT_BLOCK", "")
    assert playmat.new_match("tally", plugins=[tally_file]).view(0)["notes"] == []
    (home / "plugins").mkdir(parents=True)
    source = (
        "import playmat\nvariant = playmat.Variant('hi', default=True)\n@playmat.rule\ndef note():\n    return 'hi'"
    )
    (home / "plugins" / "hi.py").write_text(source)
    assert playmat.new_match("tally", plugins=[tally_file]).view(0)["notes"] == ["hi"]


def test_a_contest_with_a_refused_attempt_is_freed_without_the_garbage_collector(tally_file):
    def play():
        contest = playmat.Contest(playmat.Setup("tally", players("Ann", "Bo"), plugins=[tally_file]))
        contest.bus.subscribe(playmat.Event, listener := lambda event: None)
        refusal = contest.apply(inputs.Attempt(1, "add 1"))
        assert refusal.code == "not-your-turn"
        return weakref.ref(listener)

    gc.disable()
    try:
        assert play()() is None
    finally:
        gc.enable()
