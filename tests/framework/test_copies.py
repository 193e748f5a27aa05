"""All that a user would hold can be copied and pickled, into another process too."""

import copy
import pickle
import subprocess
import sys

import pytest

import playmat
from playmat.testing import Fault, play

CHANCE = """
    @attrs.frozen
    class Rolled(playmat.Event):
        eyes: int

    variant = playmat.Variant("chance", memory=Rolled(0))

    @playmat.rule
    def after_action(step):
        step.remember(variant, Rolled(step.random.randint(1, 10**6)))
"""
WAYS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def elsewhere(value, code):
    """What `code` prints in a new process, which has imported nothing before it unpickles `it`."""
    script = f"import pickle, sys\nit = pickle.load(sys.stdin.buffer)\n{code}"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(value), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


@pytest.mark.parametrize("way", WAYS)
def test_a_copy_of_a_match_goes_its_own_way_and_tells_nobody(tally, way):
    match, heard = play(tally(chance=CHANCE), (0, "add 2")), []
    match.bus.subscribe(playmat.Event, lambda event: heard.append(event))
    twin = way(match)
    assert twin.state == match.state and twin.rules is match.rules
    twin.submit(1, match.legal_actions(1)[0])
    after = twin.state
    twin.undo(), twin.undo()
    assert (twin.state.table, match.state.table, heard) == (0, 2, [])
    assert play(match, (1, "add 1")).state == after


@pytest.mark.parametrize("way", WAYS)
def test_small_values(tally, way):
    match, dice = tally(), playmat.Dice(3)
    dice.random()
    assert way(dice).shuffled(range(9)) == dice.shuffled(range(9))
    for value in (match.state, match.scene(0), playmat.Acted(0, match.legal_actions(0)[0]), match.rules.game):
        assert way(value) == value
    for error in (playmat.Refused("a", "b"), playmat.RuleError("c"), Fault("hang", "d", 1, [(0, "add 1")])):
        assert (str(way(error)), vars(way(error))) == (str(error), vars(error))
    match.bus.subscribe(playmat.Event, pytest.fail)
    way(match.bus).publish(playmat.Notice("for nobody"))


@pytest.mark.slow
def test_another_process_loads_the_plugin_files_by_itself(tally):
    match = play(tally(chance=CHANCE), (0, "add 2"))
    there = elsewhere((match.state, match), "it[1].submit(1, 'add 1'); print(it[0].memory, it[1].state)")
    assert there == f"{match.state.memory} {play(match, (1, 'add 1')).state}"


@pytest.mark.slow
def test_a_checkpoint_outlives_an_edit_and_names_a_file_that_has_gone(tally, tmp_path):
    match, file = tally(chance=CHANCE), tmp_path / "chance.py"
    file.write_text(file.read_text() + "# edited\n")
    assert elsewhere(match, "it.submit(0, 'add 1'); print(it.state.table)") == "1"
    file.unlink()
    with pytest.raises(AssertionError, match=r"cannot read plugin .*chance\.py"):
        elsewhere(match, "")
