"""Small games with secrets, as the source of single-file plugins."""

HANDS = """
    @attrs.frozen
    class Play(playmat.Action):
        card: str

        def apply(self, step, seat):
            step.table = tuple(tuple(card for card in hand if card != self.card) for hand in step.table)
            step.emit(Peeked(seat, step.table[seat][0]))
            if step.turn is not None:
                step.next_turn()

    @attrs.frozen
    class Peeked(playmat.Event):
        seat: int
        card: str

        def seen_by(self, seat):
            return seat == self.seat

    game = playmat.Game("hands", players=[2, 3], secrets=True, real_time={real_time}, actions=[Play])

    @playmat.rule
    def set_up(step):
        return tuple(tuple(f"{{owner}}-{{n}}" for n in range(4)) for owner in ("ann", "bo", "cy")[: step.seats])

    @playmat.rule
    def actions(state, seat):
        return [Play(card) for card in state.table[seat]]

    @playmat.rule
    def view(state, seat):
        return {{"hand": list(state.table[seat])}}

    @playmat.rule
    def note(state):
        return f"{{sum(map(len, state.table))}} cards"
"""
