"""The outcome of a contest, as `--json` prints it."""

from typing import Any

from playmat.model.series import GameRecord
from playmat.model.state import UNFINISHED
from playmat.play.runner import Runner


def summarise(runner: Runner) -> dict[str, Any]:
    names = [player.name for player in runner.setup.players]
    head = {
        "game": runner.rules.game.name,
        "variants": [variant.name for variant in runner.engine.selection.by_name],
        "seed": runner.seed,
        "players": names,
    }
    if house_rules := runner.engine.selection.house_rules:
        head["house_rules"] = [rule.text for rule in house_rules]
    games = [_summarise_game(game) for game in runner.series.games]
    if not runner.engine.selection.series:
        game = games[0] if games else {"winners": [], "reason": UNFINISHED.reason}
        return head | {key: value for key, value in game.items() if key not in ("title", *head)}
    champion = runner.series.standing.champion if runner.series.standing else None
    return head | {
        "winners": [index for index, name in enumerate(names) if name == champion],
        "reason": runner.engine.selection.series.name if champion else UNFINISHED.reason,
        "champion": champion,
        "games": games,
    }


def _summarise_game(game: GameRecord) -> dict[str, Any]:
    summary = {
        "title": game.title,
        "players": list(game.names),
        "seed": game.seed,
        "winners": list(game.result.winners),
        "reason": game.result.reason,
        "actions": game.actions,
        "time_ms": game.time_ms,
    }
    if game.result.sides:
        summary["sides"] = [list(side) for side in game.result.sides]
    if game.result.scores:
        summary["scores"] = list(game.result.scores)
    return summary
