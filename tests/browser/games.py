"""Finds the games that the browser tests play, so that a new one is covered as soon as it exists."""

import functools
from pathlib import Path

import playmat
from playmat.loading.registry import load_registry

EXAMPLES = Path(__file__).parents[2] / "examples"


@functools.cache
def example_games():
    """Returns the file of each one-file game in examples/, by the game's name."""
    installed = {game.name for game in load_registry().every(playmat.Game)}
    files = {}
    for path in sorted(EXAMPLES.glob("*.py")):
        if not path.name.startswith("test_") and "playmat.Game(" in path.read_text(encoding="utf-8"):
            games = load_registry([path]).every(playmat.Game)
            files |= {game.name: path for game in games if game.name not in installed}
    return files


def every_game():
    return load_registry(example_games().values()).every(playmat.Game)
