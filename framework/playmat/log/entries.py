"""Turns a contest and its inputs into the lines of a log, and lines back into inputs."""

from __future__ import annotations

import json
import zlib

from playmat import inputs, limits
from playmat.engine.variants import HouseRule
from playmat.loading.registry import Registry
from playmat.log.format import FORMAT, FORMAT_WITHOUT_HOUSE_RULES, Entry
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
    engine = runner.engine
    plugins: dict[str, Entry] = {}
    selection = engine.selection
    for plugin in (engine.game, *selection.by_name, *(budgeted.bot for budgeted in runner.bots.values())):
        source = runner.registry.source[plugin]
        plugins[plugin.name] = {"version": source.version}
        if source.path:
            plugins[plugin.name]["file"] = source.path.name
    header: Entry = {
        "playmat_log": FORMAT if selection.house_rules else FORMAT_WITHOUT_HOUSE_RULES,
        "game": engine.game.name,
        "variants": [variant.name for variant in selection.by_name],
        "options": logged_options(engine, runner.setup.options),
        "players": [{"name": player.name, "bot": player.bot} for player in runner.setup.players],
        "seed": runner.setup.seed,
        "position": jsonable(runner.setup.position),
        "plugins": plugins,
    }
    if selection.house_rules:
        header["house_rules"] = [_house_rule(rule, runner.registry) for rule in selection.house_rules]
    if runner.setup.earlier:
        header["earlier"] = list(map(_past_game, runner.setup.earlier))
    return header


def _house_rule(rule: HouseRule, known: Registry) -> Entry:
    entry: Entry = {"text": rule.text, "phrases": rule.stored}
    paths = [known.source[source].path for source in rule.sources]
    if any(paths):
        entry["files"] = [path.name for path in paths if path]
    return entry


def _past_game(game: GameRecord) -> Entry:
    played = {"players": game.names, "seed": game.seed, "actions": game.actions, "time_ms": game.time_ms}
    result = {"winners": game.result.winners, "reason": game.result.reason, "sides": game.result.sides}
    return played | result | {"title": game.title}


def entry_of(runner: Runner, news: Applied | GameRecord) -> Entry:
    if isinstance(news, GameRecord):
        result = news.result
        ending = {"type": "result", "winners": list(result.winners), "reason": result.reason, "last": runner.finished}
        return ending | {"scores": list(result.scores)} if result.scores else ending
    input = news.input
    entry: Entry = {"type": _TYPES.get(type(input)), "at": news.at}
    if isinstance(input, inputs.NextGame):
        entry = {"type": "game", "players": list(runner.scheduled.names), "seed": runner.match.seed}
    elif isinstance(input, inputs.Attempt):
        entry["seat"] = input.seat
        # One character over the limit is enough for a replay to refuse it again.
        entry["action"] = logged_action(runner.engine, input.action)[: limits.ACTION_CHARACTERS + 1]
        if news.refusal:
            entry["refused"] = news.refusal.code
    elif isinstance(input, inputs.Undo):
        entry["steps"] = input.steps
    elif isinstance(input, inputs.Concede):
        entry["seat"] = input.seat
    elif isinstance(input, inputs.Reset) and input.keep:
        entry["keep"] = True
    return entry | {"check": _fingerprint(runner)}


def input_of(entry: Entry) -> inputs.Input | None:
    """Returns `None` for a timer or a result, which come by themselves."""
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
    text = _as_stable_json([match.position(), match.state.phase, match.state.turn])
    return f"{zlib.crc32(text.encode()):08x}"


def _as_stable_text(value: object) -> str:
    return str(steadied(value))


_as_stable_json = json.JSONEncoder(sort_keys=True, default=_as_stable_text).encode
