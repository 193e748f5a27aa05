"""Turns a contest and its inputs into the lines of a log, and lines back into inputs."""

from __future__ import annotations

import json
import zlib

from playmat import inputs, limits
from playmat.log.format import FORMAT, Entry
from playmat.log.spelling import logged_action, logged_options
from playmat.model.series import GameRecord
from playmat.play.runner import Applied, Runner
from playmat.support.jsonable import jsonable
from playmat.support.ordering import steadied

_TYPES: dict[type, str] = {
    inputs.Attempt: "action",
    inputs.Wait: "timer",
    inputs.Undo: "undo",
    inputs.Reset: "reset",
    inputs.Stop: "stop",
    inputs.Concede: "stop",
}


def header_of(runner: Runner) -> Entry:
    engine, source = runner.engine, runner.registry.source
    used = [*engine.owners, *runner.bots.values()]
    return {
        "playmat_log": FORMAT,
        "game": engine.game.name,
        "variants": [variant.name for variant in engine.variants],
        "options": logged_options(engine, runner.setup.options),
        "players": [{"name": player.name, "bot": player.bot} for player in runner.setup.players],
        "seed": runner.setup.seed,
        "position": jsonable(runner.setup.position),
        "plugins": {
            one.name: {"version": source[one].version} | ({"file": path.name} if (path := source[one].path) else {})
            for one in used
        },
    } | ({"earlier": list(map(_past_game, runner.setup.earlier))} if runner.setup.earlier else {})


def _past_game(game: GameRecord) -> Entry:
    played = {"players": game.names, "seed": game.seed, "actions": game.actions, "time_ms": game.time_ms}
    return dict(jsonable(played) | jsonable(game.result) | {"title": game.title})


def entry_of(runner: Runner, news: Applied | GameRecord) -> Entry:
    if isinstance(news, GameRecord):
        result = news.result
        return {"type": "result", "winners": list(result.winners), "reason": result.reason, "last": runner.finished}
    one = news.input
    entry: Entry = {"type": _TYPES.get(type(one)), "at": news.at}
    if isinstance(one, inputs.NextGame):
        entry = {"type": "game", "players": list(runner.fixture.names), "seed": runner.match.seed}
    elif isinstance(one, inputs.Attempt):
        entry |= {"seat": one.seat, "action": logged_action(runner.engine, one.action)[: limits.ACTION_CHARACTERS + 1]}
        entry |= {"refused": news.refusal.code} if news.refusal else {}
    elif isinstance(one, inputs.Undo):
        entry["steps"] = one.steps
    elif isinstance(one, inputs.Concede):
        entry["seat"] = one.seat
    elif isinstance(one, inputs.Reset) and one.keep:
        entry["keep"] = True
    return entry | {"check": _fingerprint(runner)}


def input_of(entry: Entry) -> inputs.Input | None:
    """`None` for a timer or a result, which come by themselves."""
    match entry["type"]:
        case "game":
            return inputs.NextGame()
        case "action":
            return inputs.Attempt(entry["seat"], entry["action"])
        case "undo":
            return inputs.Undo(entry["steps"])
        case "reset":
            return inputs.Reset(entry.get("keep") is True)
        case "stop":
            return inputs.Concede(entry["seat"]) if "seat" in entry else inputs.Stop()
    return None


def _fingerprint(runner: Runner) -> str:
    """Tells a replay when the rules have changed. It rests on nothing but the public notation."""
    match = runner.match
    text = json.dumps([match.position(), match.state.phase, match.state.turn], sort_keys=True, default=_spelt)
    return f"{zlib.crc32(text.encode()):08x}"


def _spelt(value: object) -> str:
    return str(steadied(value))
