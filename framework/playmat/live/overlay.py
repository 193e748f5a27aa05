"""What a live table shows over the game's own scene: the ready screen, a pause, a bracket, a champion."""

from __future__ import annotations

from typing import Any

import attrs

from playmat.engine.wording import describe
from playmat.errors import RuleError
from playmat.live.caption import caption
from playmat.live.guide import Guide
from playmat.live.replay import ReplayTable
from playmat.live.session import Session
from playmat.live.shared_screen import covered
from playmat.live.stage import RESULT_MS
from playmat.scene import Scene
from playmat.support.text import listed, literal, printable, shown, with_names


def overlay(session: Session, scene: Scene, seats: tuple[int, ...]) -> dict[str, Any]:
    """The fields of the scene to replace, for a viewer that holds `seats`."""
    table, remark = session.table, session.time_remark
    line = " · ".join(filter(None, [caption(table.runner), remark if session.guide and table.runner.over else ""]))
    changes: dict[str, Any] = {"caption": literal(line)} | (
        {} if session.is_live else {"gestures": (), "arrange": None}
    )
    if session.guide and session.guide.unready and not session.failure:
        return changes | _ready_screen(session, scene, session.guide, seats)
    if session.guide and not table.runner.over and (session.holds or table.stage.name == "paused"):
        everything = table.runner.rules.game.real_time or table.runner.engine.has_secrets
        changes |= {"things": covered(scene, everything), "marks": (), "prompt": ""}
    if not isinstance(table, ReplayTable):
        return changes | _for_stage(session)
    if session.failure or (table.stage.name != "paused" and (table.runner.over or not table.is_done)):
        changes |= _for_stage(session)
    elif table.is_done:
        changes["banner"] = "The log ends here"
    return changes | {"prompt": table.progress}


def _ready_screen(session: Session, scene: Scene, guide: Guide, seats: tuple[int, ...]) -> dict[str, Any]:
    runner, names, unready = session.table.runner, session.table.runner.fixture.names, guide.unready
    example = guide.illustration() or Scene()
    if not isinstance(example, Scene):
        authors = runner.engine.chains["illustration"].authors
        raise RuleError(f"an illustration must be a Scene, got {shown(example)} (see illustration in {authors})")
    waiting = f"Waiting for {listed(names[seat] for seat in unready)}" if set(unready).isdisjoint(seats) else ""
    return {
        "things": tuple(thing.reworded(lambda text: with_names(text, names)) for thing in example.things),
        "marks": example.marks,
        "prompt": with_names(example.prompt, names),
        "badges": tuple(
            attrs.evolve(one, text="" if one.seat in unready else "ready", at=None) for one in scene.badges
        ),
        "banner": next(iter(session.holds.values()), literal(waiting)),
        "notes": ("This match goes on where it was left",) * bool(runner.match.actors),
        "locks": (),
        "turn": None,
        "countdown": None,
    }


def _for_stage(session: Session) -> dict[str, Any]:
    table, runner, stage = session.table, session.table.runner, session.table.stage.name
    fixture = runner.fixture
    if session.failure:
        return {"banner": printable(str(session.failure)), "countdown": None}
    if session.holds or stage == "paused":
        return {"banner": next(iter(session.holds.values()), "Paused"), "countdown": None}
    if session.guide and session.guide.request:
        return {"banner": with_names(str(session.guide.request), fixture.names)}
    if stage == "set-up":
        banner = ": ".join(filter(None, [printable(fixture.title), " against ".join(fixture.names)]))
        overview = {"bracket": fixture.bracket, "standings": fixture.standings}
        return overview | {"banner": literal(banner), "caption": "", "countdown": None, "prompt": ""}
    if table.count_in_ms and stage == "running":
        return {"countdown": -(-table.count_in_ms // 1000)}
    if stage == "over" and (standing := runner.series.standing) and table.stage.ms > RESULT_MS:
        overview = {"bracket": standing.bracket, "standings": standing.standings}
        return overview | {"banner": literal(f"Champion: {standing.champion}"), "caption": ""}
    if stage == "over" and not runner.match.result:
        result = runner.series.games[-1].result
        banner = with_names(describe(runner.engine, runner.match.state, result), fixture.names)
        return {"banner": banner, "winners": result.winners, "prompt": "", "turn": None, "countdown": None}
    return {}
