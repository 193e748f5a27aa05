"""Who may do what: which of a stage's controls the people at one screen get."""

from __future__ import annotations

from collections.abc import Collection

from playmat.live import undo
from playmat.live.display import ControlName
from playmat.live.session import Session
from playmat.live.stage import STAGE_RULES, ScreenSeats

_QUIT: ControlName = "quit"


def offered(session: Session, seats: ScreenSeats, rights: Collection[str] | None) -> list[ControlName]:
    """With `None` for `rights`, the screen has them all."""
    controls: list[ControlName] = []
    for control in (*STAGE_RULES[session.stage].controls, _QUIT):
        if (rights is None or control in rights) and _may_use(session, control, seats):
            controls.append(control)
    return controls


def _may_use(session: Session, control: ControlName, seats: ScreenSeats) -> bool:
    table, runner, request = session.table, session.table.runner, session.request
    match control:
        case "ready":
            return any(name in session.unready for name in session.names(seats.held))
        case "reveal":
            return seats.incoming is not None
        case "undo":
            return _may_go_back(session, seats) and undo.can_undo(table, seats.held, session.guided)
        case "reset":
            return _may_go_back(session, seats) and undo.steps_to_last_action(runner, table.people) > 0
        case "allow":
            return request is not None and any(name in request.unanswered for name in session.names(seats.held))
        case "refuse":
            is_asker = request is not None and request.asker in session.names(seats.held)
            return is_asker or _may_use(session, "allow", seats)
        case "concede":
            return session.guided and seats.looking is not None
        case "skip":
            return not table.people and bool(runner.engine.selection.series)
        case "menu":
            return session.guided
        case "close-menu":
            return session.may_close_menu
        case "replay":
            return bool(session.guided and session.recorder and session.recorder.path)
        case "leave-replay":
            return session.played is not table
    return True


def _may_go_back(session: Session, seats: ScreenSeats) -> bool:
    if session.table.runner.rules.game.real_time:
        return False
    return bool(seats.held if session.guided else session.table.people)
