"""Snowflake cards join the deck: play one, and your opponents are frozen for a moment."""

import math
from collections.abc import Sequence

import attrs

import playmat
from playmat import Rules, State, Step, who
from playmat.scene import Face, Glyph, Point
from playmat_blink import Card, Play, Table

_COLOURS = ("blue", "grey", "brown", "red", "yellow", "green") * 2
_COUNTS = (1, 1, 2, 2, 3, 3, 2, 2, 3, 3, 4, 4)
FREEZES = tuple(Card.special(colour, "freeze", count) for colour, count in zip(_COLOURS, _COUNTS, strict=True))


@attrs.frozen
class Options:
    cards: int = playmat.option(6, "Snowflake cards", least=1, most=len(FREEZES))
    freeze_ms: int = playmat.option(2000, "Time frozen", least=1, most=60_000)


@attrs.frozen
class Frozen(playmat.Event):
    seat: int

    def __str__(self) -> str:
        return f"A snowflake freezes {who(self.seat)}"


variant = playmat.Variant("freeze", title="Freeze cards", group="Twists", games=["blink"], options=Options)


def _snowflake_arm(degrees: float) -> tuple[Point, ...]:
    """Returns the outline of one arm, pointing at that angle."""
    side = [(0, 0.08), (0.5, 0.08), (0.7, 0.34), (0.81, 0.25), (0.68, 0.08), (1, 0.08)]
    other_side = [(x, -y) for x, y in reversed(side)]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in side + other_side)


SNOWFLAKE = Glyph("snowflake", tuple(_snowflake_arm(degrees) for degrees in range(30, 360, 60)), "❄", "sparkle")


@playmat.rule
def deck(options: Options, result: Sequence[Card]) -> list[Card]:
    return [*result, *FREEZES[: options.cards]]


@playmat.rule
def face(card: Card, result: Face) -> Face:
    return attrs.evolve(result, glyph=SNOWFLAKE) if card in FREEZES else result


@playmat.rule
def after_action(step: Step[Table], seat: int, action: playmat.Action, options: Options, rules: Rules) -> None:
    if not isinstance(action, Play) or action.card not in FREEZES:
        return
    rival_sides = [side for side in rules.sides(step.state) if seat not in side]
    for side in rival_sides:
        for rival in side:
            step.start_timer(f"freeze-{rival}", options.freeze_ms)
            step.emit(Frozen(rival))


@playmat.rule
def must_wait(state: State[Table], seat: int) -> str | None:
    if state.time_left(f"freeze-{seat}") is not None:
        return "frozen by a snowflake"
    return None
