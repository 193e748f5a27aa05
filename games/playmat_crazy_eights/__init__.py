"""Follow suit or rank, play an eight on anything, and be the first with no cards."""

import playmat
from playmat_crazy_eights import deal, ending, hookspecs, strategy, teaching, turns, views, words
from playmat_crazy_eights.calling import CALLING_PHASES, HOW_TO_CALL, has_forgotten_to_call
from playmat_crazy_eights.effects import add_penalty, draw_cards, skip_players
from playmat_crazy_eights.events import Played
from playmat_crazy_eights.phrases import phrases as _phrases  # noqa: F401  # The loader finds it here.
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import Draw, Play

__all__ = [
    "CALLING_PHASES",
    "HOW_TO_CALL",
    "Draw",
    "Play",
    "Played",
    "Table",
    "add_penalty",
    "draw_cards",
    "has_forgotten_to_call",
    "skip_players",
]

_game = playmat.Game(
    "crazy-eights",
    title="Crazy Eights",
    players=range(2, 7),
    secrets=True,
    how_to_play=(
        "Play a card of the same suit or rank as the top of the pile, or play an eight and name a suit. "
        "If you cannot, draw a card. The first with no cards left wins."
    ),
    phases=[
        playmat.Phase("turn", allows=[Play, Draw], to=["playing-on", "choosing"]),
        playmat.Phase("playing-on", allows=[Play, turns.EndTurn], to=["turn", "choosing"]),
        playmat.Phase("choosing", allows=[turns.NameSuit, turns.NameRank, turns.SwapWith, turns.MakeDraw], to="turn"),
    ],
    modules=[hookspecs, deal, turns, ending, views, words, teaching, strategy],
)
