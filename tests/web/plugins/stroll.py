"""A game for one that never ends. Its steps are slow while the log folder has a file called `mud`."""

import time

import attrs

import playmat


@attrs.frozen
class Stride(playmat.Action):
    def apply(self, step):
        if (playmat.Recorder.folder() / "mud").exists():
            time.sleep(0.05)
        step.table += 1


game = playmat.Game("stroll", players=[1], actions=[Stride])


@playmat.rule
def set_up():
    return 0


@playmat.rule
def actions():
    return [Stride()]


@playmat.rule
def note(state):
    return f"{state.table} steps"


@playmat.rule
def outcome(state):
    return None
