"""State machines declared as data. A game's phases and the life of a match both use this one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

import attrs

from playmat.model.actions import Action
from playmat.support.ordering import in_order


def names(value: str | Iterable[str]) -> tuple[str, ...]:
    """A converter that takes a lone name for a list of one."""
    return (value,) if isinstance(value, str) else tuple(in_order(value))


def _kinds(value: Iterable[type[Action]]) -> tuple[type[Action], ...]:
    return tuple(in_order(value))


@attrs.frozen
class Phase:
    """One state of a game. A variant's phase with the name of an existing one adds to it."""

    name: str
    allows: tuple[type[Action], ...] = attrs.field(default=(), converter=_kinds, kw_only=True)
    to: tuple[str, ...] = attrs.field(default=(), converter=names, kw_only=True)
    """The phases that rules may enter from this one."""
    lasts_ms: int | None = attrs.field(default=None, kw_only=True)
    """After this long, a timer with the phase's name goes off."""
    then: str | None = attrs.field(default=None, kw_only=True)
    """The phase that follows that timer, unless a rule has entered another."""
    countdown: bool = attrs.field(default=False, kw_only=True)
    """Show the seconds that are left."""
    at_once: bool = attrs.field(default=False, kw_only=True)
    """Every seat that can act makes one secret choice. The choices are carried out together, and `then` follows."""

    @property
    def exits(self) -> tuple[str, ...]:
        return (*self.to, self.then) if self.then and self.then not in self.to else self.to


class StateMachine:
    """Phases and the ways between them, and the order of play. The first phase is the start."""

    next_player: Callable[[Any, int], int] | None = None
    """The hook of that name. The engine sets it only where some rule changes the order, to spare the other games."""

    def __init__(self, phases: Iterable[Phase]) -> None:
        self.phases: dict[str, Phase] = {}
        for phase in phases:
            known = self.phases.get(phase.name)
            self.phases[phase.name] = _merged(known, phase) if known else phase
        self.start = next(iter(self.phases))

    def go(self, source: str, target: str) -> Phase:
        """Returns the phase `target`, or raises `ValueError` if no way leads to it from `source`."""
        if target not in self.phases[source].exits:
            raise ValueError(f"no way leads from phase {source!r} to {target!r}; add it to the Phase's `to`")
        return self.phases[target]

    def mermaid(self) -> str:
        ids = {name: name.replace("-", "_").replace(" ", "_") for name in self.phases}
        lines = ["stateDiagram-v2", f"[*] --> {ids[self.start]}"]
        for name, phase in self.phases.items():
            verbs = ", ".join(kind.verb for kind in phase.allows)
            lines.append(f"{ids[name]}: {name}" + (f" ({verbs})" if verbs else ""))
            label = "" if phase.lasts_ms is None else f": after {phase.lasts_ms} ms"
            lines += [f"{ids[name]} --> {ids[target]}{label}" for target in phase.exits]
        return "\n    ".join(lines)


def _merged(known: Phase, more: Phase) -> Phase:
    return Phase(
        known.name,
        allows=dict.fromkeys(known.allows + more.allows),
        to=dict.fromkeys(known.to + more.to),
        lasts_ms=known.lasts_ms if more.lasts_ms is None else more.lasts_ms,
        then=more.then or known.then,
        countdown=known.countdown or more.countdown,
        at_once=known.at_once or more.at_once,
    )
