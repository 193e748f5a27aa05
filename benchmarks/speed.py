"""Random playouts beside the peers, in moves per second with set-up included.

Needs the extra `peers`. Each pair runs in short alternating slices, and the figure is the median of the
slices' ratios, so that a machine whose speed drifts still gives a fair one.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import attrs
import pluggy

import playmat

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
SLICE_SECONDS = 0.05
SLICES = 41

Playout = Callable[[], int]
"""Plays one game and returns the number of moves."""

rng = random.Random(0)
choice, bits = rng.choice, rng.getrandbits


def tic_tac_toe() -> Playout:
    plugins = [str(EXAMPLES / "tic_tac_toe.py")]

    def playout() -> int:
        match, moves = playmat.new_match("tic-tac-toe", seed=bits(32), plugins=plugins), 0
        while not match.result:
            match.submit(moves % 2, choice(match.legal_actions(moves % 2)))
            moves += 1
        return moves

    return playout


def blink(*house_rules: str) -> Playout:
    def playout() -> int:
        match, moves = playmat.new_match("blink", seed=bits(32), variants=house_rules), 0
        while not match.result:
            seat = bits(1)
            if actions := match.legal_actions(seat) or match.legal_actions(seat := 1 - seat):
                match.submit(seat, choice(actions))
                moves += 1
            else:
                match.advance(match.next_timer)
        return moves

    return playout


def blink_rules() -> Playout:
    rules = playmat.new_match("blink").rules

    def playout() -> int:
        state, moves = rules.start(bits(32)), 0
        while not state.result:
            seat = bits(1)
            if actions := rules.legal_actions(state, seat) or rules.legal_actions(state, seat := 1 - seat):
                state = rules.apply(state, seat, choice(actions))
                moves += 1
            else:
                state = rules.advance(state, state.timers[0].due - state.time)
        return moves

    return playout


def paintbrush_rules() -> Playout:
    rules = playmat.new_match("paintbrush", options={"paintbrush": {"tiles": 12}}).rules

    def playout() -> int:
        state, moves = rules.start(bits(32)), 0
        while not state.result:
            state = rules.apply(state, state.turn, choice(rules.legal_actions(state, state.turn)))
            moves += 1
        return moves

    return playout


def open_spiel(name: str) -> Playout:
    import open_spiel.python.games  # noqa: F401  # registers the games written in Python
    import pyspiel

    game = pyspiel.load_game(name)
    has_chance = game.max_chance_outcomes() > 0

    def playout() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if has_chance and state.is_chance_node():
                state.apply_action(choice(state.legal_actions()))  # a card dealt is no move, here or in Blink
            else:
                state.apply_action(choice(state.legal_actions()))
                moves += 1
        return moves

    return playout


def rlcard_uno() -> Playout:
    """Through `rlcard.make`, its public way in, as Blink is played through `new_match`."""
    import rlcard

    env = rlcard.make("uno")

    def playout() -> int:
        (state, _), moves = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return playout


def rlcard_uno_game() -> Playout:
    """The game itself, without the environment that encodes observations, which is slower."""
    from rlcard.games.uno import Game

    game = Game()

    def playout() -> int:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            moves += 1
        return moves

    return playout


def pettingzoo_tic_tac_toe() -> Playout:
    from pettingzoo.classic.tictactoe.tictactoe import env

    game = env()

    def playout() -> int:
        game.reset()
        moves = 0
        while not (last := game.last())[2]:
            game.step(choice(last[0]["action_mask"].nonzero()[0].tolist()))
            moves += 1
        return moves

    return playout


@attrs.frozen
class Ping(playmat.Event):
    pass


def bus_event() -> Playout:
    bus, event = playmat.Bus(), Ping()
    bus.subscribe(Ping, lambda event: None)

    def thousand() -> int:
        for _ in range(1000):
            bus.publish(event)
        return 1000

    return thousand


def pluggy_call() -> Playout:
    class Plugin:
        @pluggy.HookspecMarker("peer")
        @pluggy.HookimplMarker("peer")
        def ping(self, event: object) -> None:
            pass

    manager, event = pluggy.PluginManager("peer"), Ping()
    manager.add_hookspecs(Plugin)
    manager.register(Plugin())
    hook = manager.hook

    def thousand() -> int:
        for _ in range(1000):
            hook.ping(event=event)
        return 1000

    return thousand


def rate(playout: Playout) -> float:
    start, moves = time.process_time(), 0
    while (spent := time.process_time() - start) < SLICE_SECONDS:
        moves += sum(playout() for _ in range(5))
    return moves / spent


def main() -> None:
    python_ttt = open_spiel("python_tic_tac_toe")
    rows = [
        ("tic-tac-toe", tic_tac_toe(), "OpenSpiel python_tic_tac_toe", python_ttt, 3),
        ("Blink", blink(), "RLCard Uno", rlcard_uno(), 1.5),
        ("Paintbrush, rules alone", paintbrush_rules(), "OpenSpiel python_tic_tac_toe", python_ttt, None),
        ("one event", bus_event(), "a pluggy hook call", pluggy_call(), 4),
        ("Blink, rules alone", blink_rules(), "OpenSpiel crazy_eights (C++)", open_spiel("crazy_eights"), None),
        ("Blink, three house rules", blink("wild", "switch-piles", "hat-trick"), "plain Blink", blink(), None),
        ("Blink, rules alone", blink_rules(), "RLCard Uno, rules alone", rlcard_uno_game(), None),
        ("tic-tac-toe", tic_tac_toe(), "PettingZoo tictactoe", pettingzoo_tic_tac_toe(), None),
        ("tic-tac-toe", tic_tac_toe(), "OpenSpiel tic_tac_toe (C++)", open_spiel("tic_tac_toe"), None),
    ]
    for name, ours, peer_name, peer, target in rows:
        if sys.argv[1:] and not any(word.lower() in name.lower() for word in sys.argv[1:]):
            continue
        slices = [(rate(ours), rate(peer)) for _ in range(SLICES)]
        mine, theirs = map(statistics.median, zip(*slices, strict=True))
        ratio = statistics.median(a / b for a, b in slices)
        goal = f" (at least {target}x)" if target else ""
        print(f"{name:26}{mine:>11,.0f}  {peer_name:30}{theirs:>11,.0f}  {ratio:5.2f}x{goal}", flush=True)


if __name__ == "__main__":
    main()
