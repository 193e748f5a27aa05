"""A rule set is a value: it can be built by code, and it shares the classes of the game that it is for."""

import copy
import pickle
import shutil
import subprocess
import sys

import attrs
import pytest

import playmat
from playmat.testing import check, play


def plus_one(result):
    return result + 1


def bonus(name, points, **more):
    def worth(result):
        return result + points

    return playmat.Variant(name, rules=[worth], **more)


def test_variants_built_by_code_are_played_in_their_order(tally_file):
    double = playmat.Variant("double", rules={"worth": lambda result: result * 2})
    for variants, total in ([bonus("five", 5), double], 12), ([double, bonus("five", 5)], 7):
        match = playmat.new_match("tally", variants=variants, plugins=[tally_file])
        assert play(match, (0, "add 1")).state.table == total


def test_two_values_of_one_name_are_not_mistaken_for_each_other(tally_file):
    matches = [playmat.new_match("tally", variants=[bonus("bonus", n)], plugins=[tally_file]) for n in (1, 2)]
    assert [play(match, (0, "add 1")).state.table for match in matches] == [2, 3]


def test_a_whole_game_and_a_bot_can_be_values(tmp_path):
    @attrs.frozen
    class Count(playmat.Action):
        def apply(self, step, seat):
            step.table += 1
            step.next_turn()

    def set_up():
        return 0

    def outcome(state):
        return playmat.Result([state.turn], "three") if state.table == 3 else None

    game = playmat.Game("count", actions=[Count], rules=[set_up, outcome])
    bot = playmat.Bot("counter", lambda sight: playmat.Plan(Count()))
    setup = playmat.Setup(game, ["Ann:counter", "Bo:counter"], plugins=[bot])
    contest = playmat.Contest(attrs.evolve(setup, seed=1))
    recorder = playmat.Recorder(tmp_path / "log.jsonl")
    recorder.record(contest)
    contest.play_out()
    recorder.close()
    assert (setup.game, contest.summary()["winners"]) == ("count", [1])
    assert recorder.resume(tmp_path / "log.jsonl", plugins=[game, bot]).finished
    recorder.close()


def test_a_value_has_conflicts_memory_and_options(tally_file):
    @attrs.frozen
    class Options:
        step: int = 1

    def after_action(step, memory, options):
        step.remember(counter, memory + options.step)

    counter = playmat.Variant("counter", rules=[after_action], memory=0, options=Options, conflicts="five")
    match = playmat.new_match("tally", variants=[counter], options={"counter": {"step": 3}}, plugins=[tally_file])
    assert play(match, (0, "add 1"), (1, "add 1")).state.memory["counter"] == 6
    with pytest.raises(playmat.SetupError, match="counter and five cannot be played together"):
        playmat.new_match("tally", variants=[counter, bonus("five", 5)], plugins=[tally_file])


@pytest.mark.slow
def test_a_value_survives_copying_and_pickling_and_passes_check(tally_file):
    variant = playmat.Variant("plus-one", rules={"worth": plus_one})
    setup = playmat.Setup("tally", ["Ann", "Bo"], variants=[variant], plugins=[tally_file])
    assert copy.deepcopy(setup) == setup
    contest = playmat.Contest(pickle.loads(pickle.dumps(setup)))
    contest.advance(0, [(0, "add 1")])
    assert contest.match.state.table == 2
    check("tally", variants=[variant], plugins=[tally_file], games=1)


def test_of_two_values_from_one_function_the_one_that_failed_is_named(tally_file):
    variants = [bonus("sound", 1), bonus("broken", None), bonus("later", 1)]
    with pytest.raises(playmat.RuleError, match=r"^variant broken failed \(test_rule_sets.py, line \d+, in worth\)"):
        playmat.new_match("tally", variants=variants, plugins=[tally_file]).submit(0, "add 1")


def test_one_file_can_hold_several_variants(plugin, tally_file):
    source = """
        one = playmat.Variant("one", rules={"worth": lambda result: result + 1})
        two = playmat.Variant("two", rules={"worth": lambda result: result + 2})
    """
    match = playmat.new_match("tally", variants=["two"], plugins=[tally_file, plugin("both", source)])
    assert play(match, (0, "add 1")).state.table == 3


def test_rules_must_be_functions_with_different_names():
    with pytest.raises(TypeError, match="plain function"):
        playmat.Variant("odd", rules=[3])
    with pytest.raises(TypeError, match="one name"):
        playmat.Variant("odd", rules=[lambda: 1, lambda: 2])


NO_PLAYING = """
import playmat
from crazy_eights import Play

variant = playmat.Variant("no-playing", games=["crazy-eights"])

@playmat.rule
def veto(action):
    return "not today" if isinstance(action, Play) else None
"""


@pytest.mark.parametrize("where", ["alone", "beside a copy", "beside an edited copy on the path"])
def test_a_rule_gets_the_classes_of_the_loaded_game_from_any_folder(where, examples, tmp_path, monkeypatch):
    game, rule = examples / "crazy_eights.py", tmp_path / "no_playing.py"
    rule.write_text(NO_PLAYING)
    if where != "alone":
        shutil.copy(game, tmp_path)
    if "edited" in where:
        (tmp_path / game.name).write_text(game.read_text(encoding="utf-8") + "\n# Mine\n", encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)

    def verbs(*variants):
        match = playmat.new_match("crazy-eights", seed=1, variants=variants, plugins=[rule, game])
        return {action.verb for action in match.legal_actions(0)}

    assert "play" in verbs() and "play" not in verbs("no-playing")


@pytest.mark.slow
@pytest.mark.parametrize("where", ["in another folder", "beside the rule, on the path"])
def test_another_process_gives_the_rule_the_same_classes(where, examples, tmp_path):
    (rule := tmp_path / "no_playing.py").write_text(NO_PLAYING)
    game = examples / "crazy_eights.py"
    if where != "in another folder":
        game = shutil.copy(game, tmp_path)
    match = playmat.new_match("crazy-eights", seed=1, variants=["no-playing"], plugins=[rule, game])
    code = "import pickle, sys; sys.exit(any(a.verb == 'play' for a in pickle.load(sys.stdin.buffer).legal_actions(0)))"
    assert subprocess.run([sys.executable, "-c", code], input=pickle.dumps(match), cwd=tmp_path).returncode == 0


COLORADO = """
    @attrs.frozen
    class PickColor(playmat.Action):
        name: str
        secret = True
        def apply(self, step, seat):
            step.next_turn()
    @attrs.frozen
    class Options:
        size: int = 1
    game = playmat.Game("colorado", actions=[PickColor], options=Options)
    @playmat.rule
    def set_up(options):
        return options.size
    @playmat.rule
    def actions():
        return [PickColor("red")]
"""


def test_a_name_with_color_in_it_is_kept_and_its_old_spelling_still_works(plugin):
    files = [plugin("colorado", COLORADO)]
    match = playmat.new_match("colourado", options={"colourado": {"size": 4}}, plugins=files)
    assert (match.rules.game.name, match.rules.game.title, match.state.table) == ("colorado", "Colorado", 4)


@pytest.mark.parametrize("attempt", ["pick-color blue", "Pick_Colour\tblue", "pick-color blue green"])
def test_a_refused_secret_action_stays_secret_however_it_is_spelt(plugin, attempt):
    contest = playmat.Contest(playmat.Setup("colorado", ["Ann", "Bo"], plugins=[plugin("colorado", COLORADO)]))
    refusals = []
    contest.bus.subscribe(playmat.ActionRefused, refusals.append)
    contest.advance(0, [(0, attempt)])
    assert [(refusal.seen_by(0), refusal.seen_by(1)) for refusal in refusals] == [(True, False)]


def test_rules_know_the_players_names(tally_file):
    contest = playmat.Contest(playmat.Setup("tally", ["Ann", "Bo"], plugins=[tally_file]))
    assert contest.match.state.names == ("Ann", "Bo")
    assert playmat.new_match("tally", plugins=[tally_file]).state.names == ("Player 1", "Player 2")
