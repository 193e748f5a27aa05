"""An action's field can be a tuple."""

import pytest

import playmat
from playouts import players

SOURCE = """
    from playmat.scene import Cell

    @attrs.frozen
    class Keep(playmat.Action):
        dice: tuple[int, ...]
        hop: tuple[Cell, str]

        def check(self):
            pass

        def apply(self, step):
            step.table = (self.dice, self.hop)

    game = playmat.Game("keep", actions=[Keep])

    @playmat.rule
    def set_up():
        return ()

    @playmat.rule
    def actions():
        return [Keep((), (Cell(0, 0), "a b"))]
"""


@pytest.fixture
def setup(plugin):
    return playmat.Setup("keep", players("Ann", "Bo"), plugins=[plugin("keep", SOURCE)], seed=1)


@pytest.mark.parametrize(("word", "dice"), [("-", ()), ("-1", (-1,)), ("2;2;5", (2, 2, 5))])
def test_a_tuple_is_one_word(setup, word, dice):
    match = playmat.new_match("keep", plugins=setup.plugins)
    match.submit(0, f"keep {word} 1,2;up")
    assert match.state.table == (dice, ((1, 2), "up"))


@pytest.mark.parametrize(("text", "words"), [("keep 1;;2 1,2;up", "whole number"), ("keep 1 1,2", "must have 2 items")])
def test_a_wrong_tuple_is_refused(setup, text, words):
    with pytest.raises(playmat.Refused, match=words):
        playmat.new_match("keep", plugins=setup.plugins).submit(0, text)


def test_tuples_come_back_from_a_log(setup, tmp_path):
    log = tmp_path / "keep.jsonl"
    contest = playmat.Contest(setup)
    recorder = playmat.Recorder(log)
    recorder.record(contest)
    contest.advance(0, [(0, "keep 3;4 1,2;up"), (0, contest.match.legal_actions(0)[0])])
    recorder.close()
    assert "keep 3;4 1,2;up" in log.read_text()
    assert recorder.resume(log, setup.plugins).match.state.table == ((), ((0, 0), "a b"))
    recorder.close()
