"""Roll two dice. Move by the one that you choose, and a rival of your choice moves by the other."""

import itertools
from collections.abc import Sequence

import attrs

import playmat
from playmat import Acted, Action, Rules, State, Step, who
from playmat.scene import Scene
from playmat_snakes_and_ladders import Roll, Table, move


@attrs.frozen
class Share(Action):
    own: int
    rival: int
    given: int

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        for mover, number in ((seat, self.own), (self.rival, self.given)):
            if step.table.last_square not in step.table.squares:
                move(step, mover, rules.distance(step.state, mover, (number,)), rules)
        step.remember(variant, False)
        step.next_turn()


# The memory says whether dice have been rolled that have yet to be shared.
variant = playmat.Variant(
    "share-the-dice",
    group="The dice",
    games=["snakes-and-ladders"],
    sentence="Throw two dice, one for you and one for a rival",
    actions=[Share],
    memory=False,
)


@playmat.rule
def dice_count() -> int:
    return 2


@playmat.rule
def use_roll(step: Step[Table]) -> None:
    step.remember(variant, True)


@playmat.rule
def actions(state: State[Table], seat: int, memory: bool, result: Sequence[Action]) -> Sequence[Action]:
    if not memory:
        return result
    rivals = [rival for rival in range(state.seats) if rival != seat]
    pairs = sorted(set(itertools.permutations(state.table.dice, 2)), reverse=True)
    return [*result, *(Share(own, rival, given) for own, given in pairs for rival in rivals)]


@playmat.rule
def veto(action: Action, memory: bool) -> str | None:
    return "share the dice first" if memory and isinstance(action, Roll) else None


@playmat.rule
def scene(state: State[Table], memory: bool, result: Scene) -> Scene:
    return attrs.evolve(result, prompt=f"{who(state.turn or 0)}: share the dice") if memory else result


@playmat.rule
def instructions(result: str) -> str:
    return f"{result} You roll two dice: one moves you, and the other moves a rival of your choice."


@playmat.rule
def wording(subject: object, result: str | None) -> str | None:
    match subject:
        case Share(own, rival, given):
            return f"Me {own}, {who(rival)} {given}"
        case Acted(seat, Share(own, rival, given)):
            return f"{who(seat)} took the {own} and gave {who(rival)} the {given}"
    return result
