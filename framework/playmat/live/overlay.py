"""What a live table shows over the game's own scene: a pause, a bracket, a count-in, a champion."""

from __future__ import annotations

from typing import Any

from playmat.live.replay import ReplayTable
from playmat.live.session import Session
from playmat.live.stage import LINGER_MS
from playmat.support.text import printable


def overlay(session: Session) -> dict[str, Any]:
    """The fields of the scene to replace."""
    table = session.table
    changes: dict[str, Any] = {} if session.is_live else {"gestures": (), "arrange": None}
    if not isinstance(table, ReplayTable):
        return changes | _for_stage(session)
    if session.failure or (table.stage.name != "paused" and (table.runner.over or not table.is_done)):
        changes |= _for_stage(session)
    elif table.is_done:
        changes["banner"] = "The log ends here"
    return changes | {"prompt": table.progress}


def _for_stage(session: Session) -> dict[str, Any]:
    table, runner, stage = session.table, session.table.runner, session.table.stage.name
    if session.failure:
        return {"banner": printable(str(session.failure)), "countdown": None}
    if session.holds or stage == "paused":
        return {"banner": next(iter(session.holds.values()), "Paused"), "countdown": None}
    if stage == "set-up":
        fixture = runner.fixture
        banner = f"{fixture.title}: {' against '.join(fixture.names)}"
        return {"bracket": fixture.bracket, "banner": banner, "countdown": None, "prompt": ""}
    if table.count_in_ms:
        return {"countdown": -(-table.count_in_ms // 1000)}
    if stage == "over" and (standing := runner.series.standing) and table.stage.ms > LINGER_MS // 2:
        return {"bracket": standing.bracket, "banner": f"Champion: {standing.champion}"}
    if stage == "over" and not runner.match.result:
        return {"banner": str(runner.series.games[-1].result), "winners": (), "prompt": "", "turn": None}
    return {}
