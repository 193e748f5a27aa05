"""The bots in games of secrets and dice that give them little help."""

from pathlib import Path

import pytest

import playmat
from playouts import heard, players

ROOT = Path(__file__).parents[2]
GAMES = ROOT / "benchmarks" / "games"
LIARS_DICE = ROOT / "tests" / "sentences" / "liars_dice.py"

GIVEN = """
    import attrs
    import playmat.scene

    variant = playmat.Variant("given")

    @playmat.rule
    def on_start(step):
        table = step.table
        step.table = {table}
"""


def actions_of(setup, count):
    """Returns the first actions of a game as text, or all of them if it ends or waits for a person before that."""
    contest = playmat.Contest(setup)
    acted = heard(contest.bus, playmat.Acted)
    for _ in range(count):
        contest.advance(700)
    return [str(event.action) for event in acted]


@pytest.fixture
def given(plugin):
    """The first actions of a bot in seat 0, from a table that is given as an expression."""

    def play(game, file, bot, table, *, count=1, seats=2, seed=1):
        people = [f"P{seat}" for seat in range(1, seats)]
        plugins = [file, plugin("given", GIVEN.format(table=table))]
        setup = playmat.Setup(game, players(f"Bot:{bot}", *people), seed=seed, plugins=plugins, variants=["given"])
        return actions_of(setup, count)

    return play


def test_in_memory_it_takes_the_pair_that_it_has_seen(given):
    table = "table._replace(cards=2 * tuple(range(12)), seen=frozenset({2, 5, 7, 17}))"
    assert set(given("memory", GAMES / "memory.py", "normal@2000", table, count=2)) == {"flip 5", "flip 17"}


def test_in_memory_it_turns_up_a_new_card_before_an_old_one(given):
    """Any new card has a partner that it has seen. After an old one it would have to guess."""
    table = "table._replace(cards=2 * tuple(range(12)), seen=frozenset(range(12)))"
    flips = given("memory", GAMES / "memory.py", "normal@2000", table, count=2)
    first, second = (int(flip.removeprefix("flip ")) for flip in flips)
    assert first == second + 12


@pytest.mark.parametrize(("bid", "answer"), [((4, 6), "challenge"), ((2, 2), "bid 3 2")])
def test_in_liars_dice_it_calls_only_an_unlikely_bid(given, bid, answer):
    """The game has no scores, so the bot has to find out that the dice in the cups are what counts."""
    table = f"attrs.evolve(table, cups=((2, 2, 2), table.cups[1]), bid={bid}, bidder=1)"
    assert given("liars-dice", LIARS_DICE, "normal@1000", table) == [answer]


def test_in_a_plain_hearts_it_ducks_the_queen(given):
    hands = "(('KS', '2S', '4H', '9D'), ('2D', '3D', '2H'), ('4D', '5D', '3H'), ('6D', '7D', '5H'))"
    cards = "lambda names: tuple(card for card in playmat.scene.DECK if str(card) in names)"
    table = f"table._replace(hands=tuple(map({cards}, {hands})), trick=({cards})(['3S', '5S', 'QS']))"
    assert given("plain-hearts", GAMES / "plain_hearts.py", "normal@400", table, seats=4) == ["play 2S"]


@pytest.mark.slow
def test_it_marks_the_dice_to_keep_and_then_rolls(given):
    table = "table._replace(dice=(6, 6, 1, 2, 6), rolls=2, open_boxes=(('sixes', 'five'),))"
    *keeps, last = given("toggle-dice", GAMES / "toggle_dice.py", "normal", table, count=4, seats=1)
    assert (sorted(keeps), last) == (["keep 0", "keep 1", "keep 4"], "roll")


SWITCHES = """
    import attrs

    @attrs.frozen
    class Switch(playmat.Action):
        number: int

        def apply(self, step):
            step.table ^= {{self.number}}

    @attrs.frozen
    class Stop(playmat.Action):
        def apply(self, step):
            step.end([1], "stopped")

    game = playmat.Game("switches", players=2, secrets={secrets}, actions=[Switch, Stop])

    @playmat.rule
    def set_up():
        return frozenset()

    @playmat.rule
    def actions():
        return [Switch(0), Switch(1), Switch(2), Stop()]

    @playmat.rule
    def evaluate(state):
        return 1 + len(state.table)

    @playmat.rule
    def view(state):
        return {{"on": sorted(state.table)}}

    @playmat.rule
    def disguise():
        pass
"""


@pytest.mark.parametrize("secrets", [False, True])
@pytest.mark.parametrize("bot", ["easy", "normal@0", "normal@8", "normal@300"])
def test_it_never_returns_to_a_position_in_a_turn(plugin, bot, secrets):
    """To stop is to lose, so nothing else keeps it from switching for ever."""
    file = plugin("switches", SWITCHES.format(secrets=secrets))
    *switches, last = actions_of(playmat.Setup("switches", players(f"A:{bot}", "B"), seed=1, plugins=[file]), 12)
    positions = [frozenset()]
    for switch in switches:
        positions.append(positions[-1] ^ {switch})
    assert last == "stop"
    assert len(set(positions)) == len(positions)


DISCARD = """
    import itertools
    import attrs

    @attrs.frozen
    class Discard(playmat.Action):
        first: int
        second: int
        third: int

        def apply(self, step):
            step.table = sum(card in (3, 7, 11) for card in attrs.astuple(self)), step.table[1], 20

    @attrs.frozen
    class Wait(playmat.Action):
        def apply(self, step):
            gain, points, waits = step.table
            if waits == 1:
                points += gain + step.random.randint(0, 1)
            step.table = gain, points, waits - 1

    game = playmat.Game("discard", players=1, secrets=True, actions=[Discard, Wait])

    @playmat.rule
    def set_up():
        return 0, 0, 0

    @playmat.rule
    def actions(state):
        return [Wait()] if state.table[2] else [Discard(*cards) for cards in itertools.combinations(range(13), 3)]

    @playmat.rule
    def scores(state):
        return [state.table[1]]

    @playmat.rule
    def view(state):
        return {"waits": state.table[2]}

    @playmat.rule
    def disguise():
        pass
"""


@pytest.mark.slow
def test_among_too_many_actions_to_try_it_finds_the_best_by_its_words(plugin):
    """It has the positions for half of the 286 discards, once each."""
    file = plugin("discard", DISCARD)
    for seed in range(3):
        setup = playmat.Setup("discard", players("A:hard@3000"), seed=seed, plugins=[file])
        assert actions_of(setup, 1) == ["discard 3 7 11"]


LATE_POINTS = """
    from typing import NamedTuple
    import attrs

    class Table(NamedTuple):
        totals: tuple = (0, 0)
        taken: tuple = (0, 0)
        plays: int = 0

    @attrs.frozen
    class Take(playmat.Action):
        count: int

        def apply(self, step, seat):
            totals, taken, plays = step.table
            taken = tuple(count + self.count * (owner == seat) for owner, count in enumerate(taken))
            step.table = Table(totals, taken, plays + 1)
            if plays == 39:
                step.table = Table(tuple(sum(both) + step.random.randint(0, 1) for both in zip(totals, taken)))
            step.next_turn()

    game = playmat.Game("late-points", players=2, secrets=True, actions=[Take])

    @playmat.rule
    def set_up():
        return Table()

    @playmat.rule
    def actions():
        return [Take(count) for count in range(4)]

    @playmat.rule
    def scores(state):
        return state.table.totals

    @playmat.rule
    def lowest_wins():
        return True

    @playmat.rule
    def view(state):
        return {"plays": state.table.plays}

    @playmat.rule
    def disguise():
        pass
"""


def test_on_a_small_budget_it_finds_what_foretells_points_that_come_late(plugin):
    file = plugin("late_points", LATE_POINTS)
    setup = playmat.Setup("late-points", players("A:hard@12", "B:hard@12"), seed=1, plugins=[file])
    assert actions_of(setup, 8) == ["take 0"] * 8


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "file", "bot", "seats"),
    [
        ("checkers", ROOT / "examples" / "checkers.py", "normal@8", 2),
        ("memory", GAMES / "memory.py", "normal@20", 2),
        ("liars-dice", LIARS_DICE, "normal@20", 2),
        ("crazy-eights", None, "normal@2", 2),
        ("hearts", None, "normal@2", 4),
    ],
)
def test_a_bot_on_a_small_budget_beats_random_play(game, file, bot, seats):
    wins = 0
    for seed in range(12):
        seat = seed % seats
        specs = [f"P{other}:{bot if other == seat else 'random'}" for other in range(seats)]
        contest = playmat.Contest(playmat.Setup(game, players(*specs), seed=seed, plugins=[file] if file else []))
        contest.play_out()
        wins += contest.games[0].result.winners == (seat,)
    assert wins >= 8
