"""What a live table shows over the game's own scene: the ready screen, a pause, a question, a bracket, a champion."""

from __future__ import annotations

import functools
import math
from typing import Any

import attrs

from playmat.engine.wording import describe
from playmat.errors import RuleError
from playmat.live.caption import caption
from playmat.live.replay import ReplayTable
from playmat.live.session import Session
from playmat.live.shared_screen import covered
from playmat.live.stage import ScreenSeats
from playmat.live.table import RESULT_MS, Table
from playmat.live.undo import UndoRequest
from playmat.play.runner import Runner
from playmat.scene import Scene
from playmat.support.text import listed, literal, printable, shown, who, with_names

Changes = dict[str, Any]
"""The fields of a scene that are to be replaced."""


def is_covered(session: Session) -> bool:
    """Returns whether a pause or a hold hides the table, so that nobody can study it or see another's secrets."""
    is_stopped = bool(session.holds) or session.table.progress == "paused"
    return is_stopped and session.is_guiding and not session.table.runner.over


class Overlay:
    """Each viewer has one."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._illustrated_match: object = None
        self._illustration = Scene()
        self._captioned: tuple[object, ...] = ()
        """What `_last_caption` was made from."""
        self._last_caption = ""

    def changes(self, scene: Scene, seats: ScreenSeats) -> Changes:
        """Returns what to change in the game's scene for the people at one screen."""
        session, table = self._session, self._session.table
        runner = table.runner
        changes: Changes = {}
        if not session.is_live:
            changes = {"gestures": (), "arrange": None}
        elif seats.incoming is None and not isinstance(table, ReplayTable):
            return changes  # Play is going on, with nothing to say about it.
        if session.unready and not session.failure:
            return changes | self._ready_screen(scene, seats)
        if seats.incoming is not None:
            changes |= _hand_over(runner, scene, seats.incoming)
        if is_covered(session):
            everything = runner.rules.game.real_time or runner.engine.has_secrets
            changes |= {"things": covered(scene, everything), "marks": (), "prompt": ""}
        if isinstance(table, ReplayTable):
            return changes | _replay(session, table, seats)
        return changes | _announcement(session, seats)

    def _ready_screen(self, scene: Scene, seats: ScreenSeats) -> Changes:
        session, runner = self._session, self._session.table.runner
        names, unready, example = runner.fixture.names, session.unready, self._example()
        if session.holds:
            banner = _hold_reason(session)
        elif any(names[seat] in unready for seat in seats.held):
            banner = ""
        else:
            banner = literal(f"Waiting for {listed(unready)}")
        badges = []
        for badge in scene.badges:
            badges.append(attrs.evolve(badge, text="" if names[badge.seat] in unready else "ready", at=None))
        notes = _teams(runner, seats)
        if runner.match.actors:
            notes.append("This match goes on where it was left")
        return {
            "things": tuple(thing.reworded(functools.partial(with_names, names=names)) for thing in example.things),
            "marks": example.marks,
            "prompt": with_names(example.prompt, names),
            "badges": tuple(badges),
            "banner": banner,
            "notes": tuple(notes),
            "moves": (),
            "locks": (),
            "turn": None,
            "countdown": None,
        }

    def caption(self) -> str:
        """The line is kept, since it counts the wins of up to a hundred games."""
        session, runner = self._session, self._session.table.runner
        remark = session.time_remark if runner.over and session.is_guiding else ""
        made_from = (runner, runner.fixture, runner.series.games[-1:], remark)
        if made_from != self._captioned:
            self._captioned = made_from
            self._last_caption = literal(" · ".join(filter(None, (caption(runner), remark))))
        return self._last_caption

    def _example(self) -> Scene:
        """The game's illustration is kept, since it may be slow and the ready screen needs it in every frame."""
        runner = self._session.table.runner
        if self._illustrated_match is not runner.match:
            example = runner.engine.call("illustration", runner.match.state) or Scene()
            if not isinstance(example, Scene):
                authors = runner.engine.chains["illustration"].authors
                raise RuleError(
                    f"an illustration must be a Scene, got {shown(example)} (see illustration in {authors})"
                )
            self._illustrated_match, self._illustration = runner.match, example
        return self._illustration


def _teams(runner: Runner, seats: ScreenSeats) -> list[str]:
    """Returns a note on who plays with whom, or none if everybody plays alone."""
    sides = runner.engine.sides(runner.match.state)
    if not sides:
        return []
    text = " against ".join(listed(map(who, side)) for side in sides)
    if len(seats.held) == 1:
        (own,) = seats.held
        partners = [who(seat) for side in sides if own in side for seat in side if seat != own]
        rivals = [who(seat) for side in sides if own not in side for seat in side]
        if partners and rivals:
            text = f"You play with {listed(partners)}, against {listed(rivals)}"
    return [with_names(text, runner.fixture.names)]


def _hold_reason(session: Session) -> str:
    return next(iter(session.holds.values()))


def _hand_over(runner: Runner, scene: Scene, incoming: int) -> Changes:
    """Piles in the middle stay face up. A board is covered, since its pieces do not say whose secrets they are."""
    things = scene.things
    if runner.engine.has_secrets:
        things = tuple(thing.covered(everything=bool(thing.grid)) for thing in things)
    return {
        "things": things,
        "gestures": (),
        "marks": (),
        "prompt": "",
        "banner": with_names(f"Pass the screen to {who(incoming)}", runner.fixture.names),
    }


def _replay(session: Session, replay: ReplayTable, seats: ScreenSeats) -> Changes:
    changes: Changes = {}
    stops_in_mid_game = replay.is_done and not replay.runner.over
    if session.failure or (replay.progress != "paused" and not stops_in_mid_game):
        changes = _announcement(session, seats)
    elif replay.is_done:
        changes = {"banner": "The log ends here"}
    return changes | {"prompt": replay.status_line}


def _announcement(session: Session, seats: ScreenSeats) -> Changes:
    """Says why play is not going on. A replay and the table behind a start screen say it in the same words."""
    table = session.table
    if session.failure:
        return {"banner": printable(str(session.failure)), "countdown": None}
    if session.holds:
        return {"banner": _hold_reason(session), "countdown": None}
    if session.request:
        return _question(table.runner, session.request, seats)
    match table.progress:
        case "paused":
            return {"banner": "Paused", "countdown": None}
        case "set-up":
            return _overview(table.runner)
        case "running":
            return {"countdown": math.ceil(table.count_in_ms / 1000)} if table.count_in_ms else {}
        case "over":
            return _result(table)


def _question(runner: Runner, request: UndoRequest, seats: ScreenSeats) -> Changes:
    if any(runner.fixture.names[seat] in request.unanswered for seat in seats.held):
        prompt = "Allow it, or play on"
    else:
        prompt = literal(f"Waiting for {listed(request.unanswered)} to answer")
    return {"banner": request.question, "prompt": prompt, "winners": None}


def _overview(runner: Runner) -> Changes:
    fixture = runner.fixture
    banner = " against ".join(fixture.names)
    if fixture.title:
        banner = f"{printable(fixture.title)}: {banner}"
    return {
        "bracket": fixture.bracket,
        "standings": fixture.standings,
        "banner": literal(banner),
        "caption": "",
        "moves": (),
        "countdown": None,
        "prompt": "",
    }


def _result(table: Table) -> Changes:
    runner, standing = table.runner, table.runner.standing
    if standing and table.progress_ms > RESULT_MS:
        banner = literal(f"Champion: {standing.champion}")
        return {
            "bracket": standing.bracket,
            "standings": standing.standings,
            "banner": banner,
            "caption": "",
            "moves": (),
        }
    if runner.match.result or not runner.over:
        return {}
    # The game was conceded or stopped, so its own scene knows of no result.
    result = runner.series.games[-1].result
    banner = with_names(describe(runner.engine, runner.match.state, result), runner.fixture.names)
    return {"banner": banner, "winners": result.winners, "prompt": "", "turn": None, "countdown": None}
