"""Our bots against others: OpenSpiel's tree search, rules of thumb, and the released bots.

python benchmarks/bots_rivals.py [connect-four|hex|crazy-eights|pig|paintbrush]... [--bot NAME] [--games N]

Seats are swapped from game to game, and a tie or an unfinished game scores a half.
"""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from lab_released import released

import playmat

GAMES = Path(__file__).parent / "games"
Rival = Callable[[playmat.Match, list[str]], str]
"""Returns its action, given the match and the actions so far."""

RELEASED_BOT = """
import json, sys, playmat, playmat_bots
for line in sys.stdin:
    name, seed, history = json.loads(line)
    match = playmat.new_match("paintbrush", seed=seed)
    for action in history:
        match.submit(match.state.turn, action)
    seat, dice = match.state.turn, playmat.Dice(1000 * seed + len(history))
    sight = playmat.Sight(seat, match.legal_actions(seat), dice, match.rules, 0, 0, match.state)
    search = getattr(playmat_bots, "_" + name).think(sight)
    try:
        while True:
            next(search)
    except StopIteration as end:
        print(end.value.action, flush=True)
"""


def open_spiel(name: str, verb: str) -> Rival:
    """Returns its MCTS at 1,000 simulations, with one random rollout each, its usual exploration, and its solver on."""
    import pyspiel

    game = pyspiel.load_game(name)

    def choose(match: playmat.Match, history: list[str]) -> str:
        state, seed = game.new_initial_state(), (1000 * match.seed + len(history)) % 2**31
        for action in history:
            state.apply_action(int(action.split()[1]))
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, seed), 2, 1000, 1000, True, seed, False)
        return f"{verb} {bot.step(state)}"

    return choose


def first_that_fits(match: playmat.Match, history: list[str]) -> str:
    return str(match.legal_actions(match.state.turn)[0])


def hold_at_20(match: playmat.Match, history: list[str]) -> str:
    banked, total = match.state.table
    return "hold" if total >= 20 or banked[match.state.turn] + total >= 100 else "roll"


@contextlib.contextmanager
def released_bot(name: str) -> Iterator[Rival]:
    """It thinks in a process of its own, with the released rules and their `evaluate`."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with released() as env, subprocess.Popen([sys.executable, "-c", RELEASED_BOT], env=env, **pipes) as process:

        def choose(match: playmat.Match, history: list[str]) -> str:
            print(json.dumps([name, match.seed, history]), file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield choose


def play(setup: playmat.Setup, seat: int, rival: Rival, seconds: list[float]) -> str:
    """Returns how the game ends for our bot in `seat`. The time of each of its moves goes into `seconds`."""
    contest, history, stalled = playmat.Contest(setup), [], 0
    contest.bus.subscribe(playmat.Acted, lambda event: history.append(str(event.action)))
    match, rules = contest.match, contest.rules
    cap = rules.action_cap(match.state)
    # A released bot that has lost spoils the last canvas for ever, so a game counts once it is decided.
    while not (winners := match.result.winners if match.result else rules.decided(match.state)):
        if match.result or len(history) >= cap or stalled >= cap // 5:
            return "unfinished"
        before, start = rules.progress(match.state), time.process_time()
        if match.state.turn == seat:
            contest.advance(700)
            seconds.append(time.process_time() - start)
        else:
            contest.apply(playmat.inputs.Attempt(1 - seat, rival(match, history)))
        stalled = stalled + 1 if before is not None and before == rules.progress(match.state) else 0
    if len(winners) > 1:
        return "tied"
    return "won" if seat in winners else "lost"


def duel(game: str, bot: str, against: str, rival: Rival, games: int, **options: object) -> None:
    plugins = [] if game == "paintbrush" else [GAMES / f"{game.replace('-', '_')}.py"]
    outcomes, seconds = Counter(), []
    for number in range(games):
        seat = number % 2
        players = [playmat.Player("Ours", bot), playmat.Player("Rival")]
        if seat == 1:
            players.reverse()
        seed = number // 2 if game in ("crazy-eights", "pig") else number  # Each side gets the same deal or dice once.
        setup = playmat.Setup(game, players, seed=seed, plugins=plugins, options={game: options})
        outcomes[play(setup, seat, rival, seconds)] += 1
        print(dict(outcomes), end="\r", file=sys.stderr)
    score = (games + outcomes["won"] - outcomes["lost"]) / (2 * games)
    counts = ", ".join(f"{outcomes[word]} {word}" for word in ("won", "lost", "tied", "unfinished"))
    print(
        f"{game} {options or ''}: {bot} against {against} scores {score:.0%} ({counts}); "
        f"{statistics.mean(seconds):.3f} s a move, {max(seconds):.2f} s at most",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games_to_play", nargs="*", default=["connect-four", "hex", "crazy-eights", "pig", "paintbrush"]
    )
    parser.add_argument("--bot", choices=["normal", "hard"])
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    bot, games = arguments.bot, arguments.games
    for game in arguments.games_to_play:
        if game == "connect-four":
            duel(game, bot or "hard", "OpenSpiel's MCTS", open_spiel("connect_four", "drop"), games)
        elif game == "hex":
            duel(game, bot or "hard", "OpenSpiel's MCTS", open_spiel("hex(board_size=7)", "put"), games)
        elif game == "crazy-eights":
            for ends in (False, True):
                duel(game, bot or "hard", "the first card that fits", first_that_fits, games, draw_ends_turn=ends)
        elif game == "pig":
            for evaluate in ("all", "banked"):
                duel(game, bot or "normal", "hold at 20", hold_at_20, 10 * games, evaluate=evaluate)
        elif game == "paintbrush":
            for name in [bot] if bot else ["normal", "hard"]:
                with released_bot(name) as rival:
                    duel(game, name, f"the released {name}", rival, games)


if __name__ == "__main__":
    main()
