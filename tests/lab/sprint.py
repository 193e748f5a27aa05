"""A race of six steps. It is so short that "Make it fair" needs a small part of its time."""

import attrs

import playmat
from playmat.scene import Gesture, dice


@attrs.frozen
class Options:
    steps: dict[playmat.PlayerName, int] = playmat.option({}, "Steps ahead", least=0, most=5)


@attrs.frozen
class Run(playmat.Action):
    def apply(self, step, seat):
        step.table = tuple(left - (runner == seat) for runner, left in enumerate(step.table))


ahead = playmat.Handicap("{player} starts {value} ahead", option="steps")
game = playmat.Game("sprint", players=[2, 3], real_time=True, options=Options, actions=[Run], handicaps=[ahead])


@playmat.rule
def set_up(step, options):
    return tuple(6 - options.steps.get(name, 0) for name in step.state.names)


@playmat.rule
def outcome(state):
    return playmat.Result([state.table.index(0)], "home") if 0 in state.table else None


@playmat.rule
def scene(state):
    buttons = tuple(Gesture(seat, "run", label="Run") for seat in range(state.seats))
    return attrs.evolve(dice([None], status=[f"{left} to go" for left in state.table]), gestures=buttons)
