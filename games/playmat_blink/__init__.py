"""The card race: match colour, shape or count, and be the first with no cards."""

import playmat
from playmat_blink import deal, hookspecs, positions, race, standing, teaching, views, words
from playmat_blink.cards import COLOURS, DECK, SHAPES, Card
from playmat_blink.deal import with_head_start
from playmat_blink.effects import end_on_fewest_cards, next_run, shuffle_piles, start_clock
from playmat_blink.matching import Way
from playmat_blink.phrases import phrases as _phrases  # noqa: F401  # The loader finds it here.
from playmat_blink.race import Flipped, Offer, Offered, Play, Stalled
from playmat_blink.seating import Seating
from playmat_blink.table import Table

__all__ = [
    "COLOURS",
    "DECK",
    "SHAPES",
    "Card",
    "Flipped",
    "Offer",
    "Offered",
    "Play",
    "Seating",
    "Stalled",
    "Table",
    "Way",
    "end_on_fewest_cards",
    "next_run",
    "shuffle_piles",
    "start_clock",
    "with_head_start",
]

_game = playmat.Game(
    "blink",
    players=2,
    featured=True,
    options=race.Options,
    real_time=True,
    grace_option="grace_ms",
    secrets=True,
    how_to_play=(
        "There are no turns. Put a card from your hand on a centre pile whose top card shares its colour, "
        "its shape or its count. The first with no cards left wins."
    ),
    phases=[
        playmat.Phase("countdown", lasts_ms=3000, then="race", countdown=True),
        playmat.Phase("race", allows=[Play], to="stall"),
        # Every play is refused in a stall. It is allowed here so that a late one can be refused as too late.
        playmat.Phase("stall", allows=[Play], lasts_ms=1500, then="race", to="offer"),
        playmat.Phase("offer", allows=[Offer], to="race"),
    ],
    modules=[hookspecs, deal, race, positions, standing, views, words, teaching],
)
