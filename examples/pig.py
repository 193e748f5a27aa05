"""Roll as often as you dare, but a one loses all that you have rolled this turn."""

import attrs

import playmat
from playmat import Acted, Refused, Result, State, Step, who
from playmat.scene import Gesture, Scene, dice


@attrs.frozen
class Options:
    goal: int = playmat.option(100, "The score that wins", least=10, most=1000)


@attrs.frozen
class Table:
    scores: tuple[int, ...]
    rolls: tuple[int, ...] = ()
    """The rolls of this turn, or of the last one if it ended in a one."""

    @property
    def at_stake(self) -> int:
        """The points that holding would add to the score."""
        return 0 if 1 in self.rolls else sum(self.rolls)


@attrs.frozen
class Roll(playmat.Action):
    def apply(self, step: Step[Table]) -> None:
        rolls = step.table.rolls
        if 1 in rolls:
            rolls = ()  # They were the last player's.
        number = step.random.randint(1, 6)
        step.table = Table(step.table.scores, (*rolls, number))
        if number == 1:
            step.next_turn()


@attrs.frozen
class Hold(playmat.Action):
    def check(self, state: State[Table]) -> None:
        if state.table.at_stake == 0:
            raise Refused("nothing-rolled", "roll first")

    def apply(self, step: Step[Table], seat: int, rules: playmat.Rules) -> None:
        scores = list(step.table.scores)
        scores[seat] += rules.points_held(step.state)
        step.table = Table(tuple(scores))
        step.next_turn()


game = playmat.Game(
    "pig",
    players=range(2, 7),
    options=Options,
    actions=[Roll, Hold],
)


@playmat.hook
def points_held(state: State[Table]) -> int:
    """What holding adds to the score of the player whose turn it is."""
    return state.table.at_stake


@playmat.rule
def instructions(options: Options) -> str:
    return (
        "Roll as often as you dare, then hold to add what you have rolled to your score. "
        f"A one ends your turn, and what you have rolled is lost. The first to reach {options.goal} wins."
    )


@playmat.rule
def set_up(step: Step[Table]) -> Table:
    return Table(scores=(0,) * step.seats)


@playmat.rule
def scores(state: State[Table]) -> tuple[int, ...]:
    return state.table.scores


@playmat.rule
def outcome(state: State[Table], options: Options, rules: playmat.Rules) -> Result | None:
    """It asks the rules for the scores, so that a head start or a house rule's points count."""
    winners = [seat for seat, score in enumerate(rules.scores(state)) if score >= options.goal]
    return Result(winners, "goal") if winners else None


@playmat.rule
def evaluate(state: State[Table], seat: int) -> float:
    """The lead over the best rival, with the points at stake counted for the player who can hold them."""
    points = list(state.table.scores)
    points[state.turn or 0] += state.table.at_stake
    own_points = points.pop(seat)
    # Halving keeps it between -1000 and 1000, as bots expect, even with the highest goal.
    return (own_points - max(points)) / 2


@playmat.rule
def rule_of_thumb(state: State[Table], seat: int, options: Options, rules: playmat.Rules) -> playmat.Action:
    """What a bot does when it has no time to think."""
    at_stake = state.table.at_stake
    is_enough = at_stake >= 20 or rules.scores(state)[seat] + at_stake >= options.goal
    return Hold() if is_enough else Roll()


@playmat.rule
def scene(state: State[Table], options: Options, rules: playmat.Rules) -> Scene:
    table = state.table
    seat = state.turn or 0
    if table.at_stake > 0:
        prompt = f"{who(seat)}: {table.at_stake} at stake. Roll again, or hold"
    elif 1 in table.rolls:
        last_seat = (seat - 1) % state.seats
        prompt = f"{who(last_seat)} rolled a one. {who(seat)} to roll"
    else:
        prompt = f"{who(seat)} to roll"
    status = [f"{score} of {options.goal}" for score in rules.scores(state)]
    numbers = table.rolls or [None]  # A blank die lies there before the first roll.
    # playmat would show Hold only while it is legal, which would move Roll from under the pointer.
    buttons = (Gesture(seat, "roll", label="Roll"), Gesture(seat, "hold", label="Hold"))
    return attrs.evolve(dice(numbers, status=status, prompt=prompt), gestures=buttons)


@playmat.rule
def illustration() -> Scene:
    return dice([4, 6, 1], prompt="A four and a six make 10, but the one loses it all")


@playmat.rule
def wording(state: State[Table], subject: object, rules: playmat.Rules) -> str | None:
    """The list of moves asks with the state just after each move."""
    match subject:
        case Acted(seat, Roll()):
            return f"{who(seat)} rolled a {state.table.rolls[-1]}"
        case Acted(seat, Hold()):
            return f"{who(seat)} held, and has {rules.scores(state)[seat]}"
    return None
