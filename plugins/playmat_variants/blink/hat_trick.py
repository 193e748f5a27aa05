"""Play three cards running, and you hand a card to the next player."""

import playmat
from playmat_blink import Play, Table

# The memory is the seat that played last, and how many cards it has played towards a hat-trick.
variant = playmat.Variant("hat-trick", title="Hat-trick", games=["blink"], memory=(None, 0))


@playmat.rule
def after_action(step: playmat.Step[Table], seat: int, action: playmat.Action, memory: tuple[int | None, int]) -> None:
    if not isinstance(action, Play):
        return
    last_seat, run = memory
    run = run + 1 if seat == last_seat else 1
    step.remember(variant, (seat, run % 3))
    if run == 3 and step.table.draw[seat]:
        gift, *rest = step.table.draw[seat]
        rival = (seat + 1) % step.seats
        step.table = step.table.with_draw(seat, rest).with_draw(rival, [*step.table.draw[rival], gift])
        step.emit(playmat.Notice(f"Hat-trick! {playmat.who(seat)} gave {playmat.who(rival)} a card"))
