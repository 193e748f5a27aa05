"""Play three cards running, and you hand a card to the next player."""

import playmat
from playmat_blink import Play, Table, next_run

# The memory is the seat that played last, and how many cards it has played towards a hat-trick.
variant = playmat.Variant("hat-trick", title="Hat-trick", group="Twists", games=["blink"], memory=(None, 0))


@playmat.rule
def after_action(step: playmat.Step[Table], seat: int, action: playmat.Action, memory: tuple[int | None, int]) -> None:
    if not isinstance(action, Play):
        return
    run = next_run(memory, seat, 3)
    step.remember(variant, run)
    if run == (seat, 3) and step.table.draw[seat]:
        rival = (seat + 1) % step.seats
        step.table = step.table.with_cards_given(seat, rival, 1)
        step.emit(playmat.Notice(f"Hat-trick! {playmat.who(seat)} gave {playmat.who(rival)} a card"))
