"""Whoever lost the last game makes the first move of the next."""

import playmat
from playmat_paintbrush import Board, Place

variant = playmat.Variant("loser-starts", games=["paintbrush"])


# `state.earlier` holds the games of this series or evening, with the players by the seats that they have now.
@playmat.rule
def after_action(step: playmat.Step[Board], action: playmat.Action) -> None:
    if isinstance(action, Place) and step.phase == "moving" and step.state.earlier:
        last = step.state.earlier[-1]
        if last.winners and (losers := [seat for seat in last.seats if seat not in last.winners]):
            step.turn = losers[0]
