"""Whoever lost the last game makes the first move of the next."""

import playmat
from playmat_paintbrush import Board, Place

variant = playmat.Variant("loser-starts", games=["paintbrush"])


# `state.earlier` holds the games of this series or evening, with the players by the seats that they have now.
@playmat.rule
def after_action(step: playmat.Step[Board], action: playmat.Action) -> None:
    last_brush_is_down = isinstance(action, Place) and step.phase == "moving"
    if not last_brush_is_down or not step.state.earlier:
        return
    last_game = step.state.earlier[-1]
    losers = [seat for seat in last_game.seats if seat not in last_game.winners]
    if last_game.winners and losers:
        step.turn = losers[0]
