"""The cards from which a host picks a game. Each has a picture that is made from the game's own scenes."""

from __future__ import annotations

import functools
import json

import playmat
from playmat_web.protocol import Message
from playmat_web.tables.encoding import Encoder

_LARGEST_PICTURE_BYTES = 64 * 1024


@functools.lru_cache(maxsize=4)
def game_cards(games: tuple[tuple[str, playmat.Game], ...], plugins: tuple[str, ...]) -> Message:
    """Returns the message `games`, for these titles and games."""
    cards = [
        {"title": title, "help": playmat.printable(game.help), "picture": _picture(game, plugins)}
        for title, game in games
    ]
    return {"type": "games", "games": cards}


def _picture(game: playmat.Game, plugins: tuple[str, ...]) -> Message | None:
    """Returns a view of the game's illustration, or else of a table at its start, as a watcher sees them."""
    players = [f"Player {number + 1}" for number in range(game.players[0])]
    try:
        host = playmat.Host(playmat.Setup(game.name, players, plugins=plugins, seed=1), guided=True)
        watcher = host.viewer()
        things = watcher.scene(settled=True).things
        if not things:
            host.control("ready")
            things = watcher.scene(settled=True).things
    except playmat.PlaymatError:
        return None  # The form says what is wrong if the game is picked.
    text = Encoder().view({"things": things}, [])
    if not (things and text) or len(text) > _LARGEST_PICTURE_BYTES:
        return None
    view: Message = json.loads(text)
    return view
