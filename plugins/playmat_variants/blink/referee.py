"""A wrong card stops play for everybody, and whoever played it stays out a little longer."""

import attrs

import playmat
from playmat import Phase, Refused, Rules, State, Step, who
from playmat.scene import Scene
from playmat_blink import Card, Play, Table

CALL_MS = 2000
RESTART_MS = 3000


@attrs.frozen
class Options:
    penalty_ms: int = playmat.option(1000, "Extra time out", least=0, most=600_000)


@attrs.frozen
class Called(playmat.Event):
    seat: int
    why: str
    card: Card
    top: Card

    def __str__(self) -> str:
        return f"Referee: {who(self.seat)}, {self.why}"


@attrs.frozen
class Memory:
    """The latest call, and the time until which each offender is out."""

    call: Called | None = None
    bans: tuple[tuple[int, int], ...] = ()


variant = playmat.Variant(
    "referee",
    title="Referee",
    group="Wrong cards",
    games=["blink"],
    options=Options,
    memory=Memory(),
    phases=[
        Phase("race", to="call"),
        Phase("call", lasts_ms=CALL_MS, then="restart"),
        Phase("restart", lasts_ms=RESTART_MS, then="race", countdown=True),
    ],
)


@playmat.rule
def punish(
    step: Step[Table], seat: int, action: playmat.Action, refusal: Refused, memory: Memory, options: Options
) -> bool | None:
    if not isinstance(action, Play) or refusal.code != "mismatch":
        return None
    # Play now pauses, so any other seat's ban is made longer by the length of the pause.
    pause = CALL_MS + RESTART_MS
    bans = {other: until + pause for other, until in memory.bans if until > step.time}
    bans[seat] = step.time + pause + options.penalty_ms
    for offender, until in bans.items():
        step.start_timer(f"referee-ban-{offender}", until - step.time)
    call = Called(seat, refusal.message, action.card, step.table.top(action.pile))
    step.remember(variant, Memory(call, tuple(bans.items())))
    step.emit(call)
    step.enter("call")
    return True


@playmat.rule
def must_wait(state: State[Table], seat: int, memory: Memory) -> str | None:
    if memory.bans and state.time < dict(memory.bans).get(seat, 0):
        return "the referee is keeping you out"
    return None


@playmat.rule
def note(state: State[Table], memory: Memory) -> str | None:
    out = [who(seat) for seat, until in memory.bans if until > state.time]
    return f"Kept out: {', '.join(out)}" if out else None


@playmat.rule
def wording(subject: object, rules: Rules, result: str | None) -> str | None:
    if isinstance(subject, Called):
        card = rules.card_name(subject.card)
        top = rules.card_name(subject.top)
        return f"Referee: {who(subject.seat)}, {card} on {top} is no match"
    return result


@playmat.rule
def scene(state: State[Table], memory: Memory, rules: Rules, result: Scene) -> Scene:
    if state.phase == "call":
        return attrs.evolve(result, banner=rules.wording(state, memory.call))
    return result
