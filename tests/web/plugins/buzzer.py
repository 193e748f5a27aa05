"""A race with one button, and others that set off a faulty rule."""

import os
import time

import attrs

import playmat


@attrs.frozen
class Buzz(playmat.Action):
    def apply(self, step, seat):
        step.table = (*step.table, seat)


@attrs.frozen
class Fault(playmat.Action):
    kind: str

    def apply(self, step):
        while self.kind == "loop":
            pass
        if self.kind == "sleep":
            time.sleep(600)
        if self.kind == "exit":
            os._exit(3)
        raise ZeroDivisionError("the rule is broken")


@attrs.frozen
class Options:
    slack_ms: int = 100


game = playmat.Game(
    "buzzer", players=[1, 2], real_time=True, actions=[Buzz, Fault], options=Options, grace_option="slack_ms"
)


@playmat.rule
def set_up():
    return ()


@playmat.rule
def actions():
    return [Buzz(), *map(Fault, ["raise", "loop", "sleep", "exit"])]


@playmat.rule
def note(state):
    return "buzzed: " + " ".join(map(str, state.table))


@playmat.rule
def outcome(state):
    return playmat.Result([state.table[0]], "first") if len(state.table) == 5 else None
