"""Snowflake cards join the deck: play one, and your opponents are frozen for a moment."""

import math
from collections.abc import Sequence

import attrs

import playmat
from playmat import Rules, State, Step, who
from playmat.scene import Face, Glyph, Point
from playmat_blink import COLOURS, Card, Play, Table

FREEZES = tuple(Card.special(COLOURS[(3 + n) % 6], "freeze", 1 + n % 6 // 2 + n // 6) for n in range(12))


@attrs.frozen
class Options:
    cards: int = playmat.option(6, "Snowflake cards", least=1, most=len(FREEZES))
    freeze_ms: int = playmat.option(2000, "Time frozen", least=1, most=60_000)


@attrs.frozen
class Frozen(playmat.Event):
    seat: int

    def __str__(self) -> str:
        return f"A snowflake freezes {who(self.seat)}"


variant = playmat.Variant("freeze", title="Freeze cards", games=["blink"], options=Options)


def _arm(angle: float) -> tuple[Point, ...]:
    side = ((0, 0.08), (0.5, 0.08), (0.7, 0.34), (0.81, 0.25), (0.68, 0.08), (1, 0.08))
    cos, sin = math.cos(angle), math.sin(angle)
    return tuple((x * cos - y * sin, x * sin + y * cos) for x, y in (*side, *((x, -y) for x, y in side[::-1])))


SNOWFLAKE = Glyph("snowflake", tuple(_arm(math.radians(30 + 60 * n)) for n in range(6)), "❄", "sparkle")


@playmat.rule
def deck(options: Options, result: Sequence[Card]) -> list[Card]:
    return [*result, *FREEZES[: options.cards]]


@playmat.rule
def face(card: Card, result: Face) -> Face:
    return attrs.evolve(result, glyph=SNOWFLAKE) if card in FREEZES else result


@playmat.rule
def after_action(step: Step[Table], seat: int, action: playmat.Action, options: Options, rules: Rules) -> None:
    if isinstance(action, Play) and action.card in FREEZES:
        for rival in (one for side in rules.sides(step.state) if seat not in side for one in side):
            step.start_timer(f"freeze-{rival}", options.freeze_ms)
            step.emit(Frozen(rival))


@playmat.rule
def must_wait(state: State[Table], seat: int) -> str | None:
    return None if state.time_left(f"freeze-{seat}") is None else "frozen by a snowflake"
