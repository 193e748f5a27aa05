"""Each check of `playmat.testing.check` is proved on a rule that has its fault."""

import pytest

import playmat
from playmat.testing import Fault, check, play

FAULTS = {
    "stuck": ("hang", 2, "@playmat.rule\ndef veto(state):\n    return 'no' if state.table >= 3 else None"),
    "loop": ("hang", None, "@playmat.rule\ndef after_action():\n    while True:\n        pass"),
    "eternal": (
        "endless",
        None,
        "@playmat.rule\ndef outcome():\n    return None\n@playmat.rule\ndef action_cap():\n    return 20",
    ),
    "crash": ("error", 2, "@playmat.rule\ndef after_action(step):\n    1 / (step.table != 3)"),
    "unlisted": (
        "refused",
        1,
        """
        @attrs.frozen
        class Pass(playmat.Action):
            def allowed(self, state):
                return state.table > 0
            def check(self):
                raise playmat.Refused("never", "no passing")
            def apply(self):
                pass
        variant = playmat.Variant("unlisted", actions=[Pass])
        """,
    ),
    "mistyped": (
        "refused",
        0,
        """
        @attrs.frozen
        class Shout(playmat.Action):
            word: str
            def apply(self):
                pass
        variant = playmat.Variant("mistyped", actions=[Shout])
        @playmat.rule
        def actions(result):
            return [*result, Shout(1)]
        """,
    ),
    "inplace": (
        "mutation",
        1,
        """
        variant = playmat.Variant("inplace", memory=[])
        @playmat.rule
        def after_action(memory, action):
            memory.append(action.amount)
        """,
    ),
    "wallclock": (
        "replay",
        1,
        "import random\n@playmat.rule\ndef after_action(step):\n    step.remember(variant, random.random())",
    ),
    "restless": (
        "replay",
        0,
        "import random\n@playmat.rule\ndef on_start(step):\n    step.remember(variant, random.random())",
    ),
    "global": (
        "undo",
        1,
        """
        moves = []
        @playmat.rule
        def after_action():
            moves.append(1)
        @playmat.rule
        def note():
            return f"{len(moves)} moves"
        """,
    ),
    "seedy": ("secret", 0, "@playmat.rule\ndef view(state):\n    return {'luck': state.luck}"),
    "telltale": (
        "secret",
        0,
        """
        variant = playmat.Variant("telltale", memory=0, secrets=True)
        @playmat.rule
        def disguise(step):
            step.remember(variant, step.random.randint(1, 99))
        @playmat.rule
        def note(memory):
            return f"The bomb is at {memory}"
        """,
    ),
    "unordered": (
        "replay",
        0,
        "@playmat.rule\ndef position(result):\n    return result | {'order': list(set('abcdefghijklmnop'))}",
    ),
    "lottery": (
        "replay",
        None,
        """
        @playmat.rule
        def outcome(result):
            return result and playmat.Result(result.winners, "".join(set("abcdefghijklmnop")))
        """,
    ),
    "crowded": (
        "unreachable",
        0,
        """
        from collections import UserList
        from playmat.scene import Gesture, Scene

        @playmat.rule
        def actions(result):
            return UserList(result)
        @playmat.rule
        def scene(state):
            return Scene(gestures=(Gesture(state.turn, "add 1", label="One"),))
        """,
    ),
    "hasty": ("error", None, "@playmat.rule\ndef decided(state):\n    return [0]"),
}

SECRET = """
    variant = playmat.Variant("leak", memory=0, secrets=True)
    @playmat.rule
    def disguise(step):
        step.remember(variant, step.random.randint(1, 10**6))
    @playmat.rule
    def {}(memory):
        return {}
"""


@pytest.mark.parametrize(
    ("hook", "answer", "kind"),
    [
        *((hook, "1 / 0", "error") for hook in ("on_reset", "progress", "sides", "wording", "concession")),
        *((hook, "7", "error") for hook in ("instructions", "illustration", "decided", "concession", "promising")),
        ("sides", "[[0], [0]]", "error"),
        ("repeat_choices", "[7]", "error"),
        ("pace", "-1", "error"),
        ("observation", "{'x': 'y'}", "error"),
        ("instructions", "f'Avoid {memory}'", "secret"),
        ("illustration", "playmat.scene.Scene(prompt=str(memory))", "secret"),
        ("wording", "str(memory)", "secret"),
        ("decided", "[0] if memory else None", "secret"),
        ("sides", "[[0, 1]] if memory else [[0], [1]]", "secret"),
        ("observation", "{'bomb': memory}", "secret"),
    ],
)
def test_the_hooks_that_no_action_goes_through_are_asked_too(tally_file, plugin, hook, answer, kind):
    with pytest.raises(Fault) as caught:
        check("tally", variants=["leak"], plugins=[tally_file, plugin("leak", SECRET.format(hook, answer))], games=1)
    assert caught.value.kind == kind
    assert hook in caught.value.detail or "the scene of seat" in caught.value.detail


def test_a_sound_game_passes(tally_file, cli):
    result = cli("check", "tally", "--plugin", tally_file)
    assert (result.exit_code, result.stdout) == (0, "No fault in 20 games of tally\n")


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_each_fault_is_found_with_the_shortest_steps(tally, tally_file, name):
    kind, steps, source = FAULTS[name]
    patience = 0.2 if name == "loop" else 60
    with pytest.raises(Fault) as caught:
        check("tally", variants=[name], plugins=[tally_file, tally.file(name, source)], patience=patience)
    assert caught.value.kind == kind
    assert steps is None or len(caught.value.steps) == steps


def test_the_steps_of_a_fault_bring_it_back(tally, tally_file, cli):
    files = [tally_file, tally.file("crash", FAULTS["crash"][2])]
    with pytest.raises(Fault) as caught:
        check("tally", variants=["crash"], plugins=files)
    with pytest.raises(playmat.RuleError):
        play(playmat.new_match("tally", seed=caught.value.seed, variants=["crash"], plugins=files), *caught.value.steps)
    result = cli("check", "tally", "--plugin", files[0], "--plugin", files[1], "--variant", "crash")
    assert result.exit_code == 1
    assert "crash.py, line 4" in result.stdout and "seat 1: add" in result.stdout
