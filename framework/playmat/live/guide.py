"""What a table does for people who learn the game from the screen: it waits for them, asks them and nudges them."""

from __future__ import annotations

import attrs

from playmat import inputs
from playmat.live.stage import CHAMPION_MS, RESULT_MS
from playmat.live.table import Table
from playmat.model.events import Notice
from playmat.support.text import who

_NUDGE_MS = 8000


@attrs.frozen
class Request:
    """An undo or a reset that some seats have yet to allow."""

    control: str
    asker: int
    waiting: frozenset[int]
    reveals: bool

    def __str__(self) -> str:
        what = "take a move back" if self.control == "undo" else "start again"
        return f"May {who(self.asker)} {what}{', knowing what was drawn or rolled' * self.reveals}?"


class Guide:
    """`ready` holds the names of those who have seen the rules, and lasts from one table to the next."""

    def __init__(self, table: Table, ready: set[str]) -> None:
        self._table, self._ready = table, ready
        self._request: Request | None = None
        self._still: tuple[object, int | None] = (None, None)
        """The pieces as they last changed, and when a nudge is due."""
        self._illustrated: tuple[object, object] = (None, None)

    def illustration(self) -> object:
        """What the game answers. It may be slow, and the ready screen asks in every frame."""
        runner = self._table.runner
        if self._illustrated[0] is not runner.match:
            self._illustrated = (runner.match, runner.engine.call("illustration", runner.match.state))
        return self._illustrated[1]

    @property
    def unready(self) -> tuple[int, ...]:
        """The seats that the game waits for before it starts."""
        table, names = self._table, self._table.runner.fixture.names
        waits = table.stage.name == "running" and not self._ready.issuperset(names)
        return tuple(seat for seat in table.people if names[seat] not in self._ready) if waits else ()

    @property
    def request(self) -> Request | None:
        """A request lapses when those who were to answer it have given their seats to bots."""
        return self._request if self._request and self._request.waiting.intersection(self._table.people) else None

    @property
    def next_due(self) -> int | None:
        due = self._still[1]
        return None if due is None or not self._table.is_live else max(0, due - self._table.runner.match.time)

    def offered(self, seats: tuple[int, ...], mover: int | None) -> list[str]:
        """The controls of a viewer that holds `seats`, of which `mover` is at the screen."""
        table, runner, stage = self._table, self._table.runner, self._table.stage
        if self.unready:
            return ["ready"] * any(seat in self.unready for seat in seats) + ["menu"]
        if request := self.request:
            is_asked = not request.waiting.isdisjoint(seats)
            return ["allow"] * is_asked + ["refuse"] * (is_asked or request.asker in seats)
        names = [name for name in table.offered() if seats or name not in ("undo", "reset")]
        if runner.series.standing and stage.ms <= CHAMPION_MS:
            names = ["next"] * (stage.ms <= RESULT_MS) + [name for name in names if name != "again"]
        if mover is not None and stage.name in (("paused",) if runner.rules.game.real_time else ("running", "paused")):
            names.append("concede")
        return names + ["menu"] * (stage.name != "running")

    def do(self, control: str, seats: tuple[int, ...], mover: int | None) -> None:
        table, runner, request = self._table, self._table.runner, self.request
        if control == "ready":
            self._ready.update(runner.fixture.names[seat] for seat in seats)
            table.count_in()
        elif control in ("undo", "reset"):
            reveals, others = self._would_reveal(control), frozenset(table.people).difference(seats)
            asker = seats[0] if len(seats) == 1 or not runner.match.actors else runner.match.actors[-1]
            asker = asker if asker is not None and asker in seats else seats[0]
            self._ask(Request(control, asker, others or frozenset(seats if reveals else ()), reveals))
        elif control == "allow" and request:
            self._ask(attrs.evolve(request, waiting=request.waiting.difference(seats)))
        elif control == "refuse":
            self._request = None
        elif control == "concede" and mover is not None:
            runner.apply(inputs.Concede(mover))
            table.stage.enter("over")
        elif control == "next" and runner.finished:
            table.stage.ms = RESULT_MS + 1
        else:
            getattr(table, f"do_{control}")()

    def nudge(self) -> None:
        """In a race, tell a person who has long been the only one with a move."""
        table, runner = self._table, self._table.runner
        state, (pieces, due) = runner.match.state, self._still
        if not (runner.rules.game.real_time and table.people and table.is_live):
            return
        if state.table is not pieces:
            self._still = (state.table, state.time + _NUDGE_MS)
        elif due is not None and state.time >= due:
            self._still = (pieces, None)
            able = [seat for seat in range(state.seats) if not runner.rules.is_stuck(state, seat)]
            if len(able) == 1 and able[0] in table.people and runner.rules.legal_actions(state, able[0]):
                runner.bus.publish(Notice(f"{who(able[0])}: look again! Only you can play"))

    def _ask(self, request: Request) -> None:
        self._request = request
        if not self.request:
            self._request = None
            getattr(self._table, f"do_{request.control}")()

    def _would_reveal(self, control: str) -> bool:
        """Whether going back would let somebody play on knowing a card or a roll that is to come."""
        runner, match = self._table.runner, self._table.runner.match
        steps = self._table.steps_back() if control == "undo" else len(match.actors)
        return runner.engine.has_secrets or match.state_before(steps).luck != match.state.luck
