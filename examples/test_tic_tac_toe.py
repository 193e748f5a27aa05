from pathlib import Path

import playmat
import playmat.testing

FILE = Path(__file__).with_name("tic_tac_toe.py")


def test_its_tree_has_the_known_size():
    rules = playmat.new_match("tic-tac-toe", plugins=[FILE]).rules
    games_from = {}

    def count_games(state):
        if state.result:
            games_from[state.table] = 1
        elif state.table not in games_from:
            moves = rules.legal_actions(state, state.turn)
            games_from[state.table] = sum(count_games(rules.apply(state, state.turn, move)) for move in moves)
        return games_from[state.table]

    assert count_games(rules.start(0)) == 255_168
    assert len(games_from) == 5_478


def test_it_has_no_fault():
    playmat.testing.check("tic-tac-toe", plugins=[FILE])
