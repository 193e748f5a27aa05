"""What `Sight` offers to any bot."""

from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import playmat
from playouts import players

GAMES = Path(__file__).parents[2] / "benchmarks" / "games"

SPY = """
    import builtins

    def think(sight):
        builtins.spied.append(sight)
        return playmat.Plan(sight.actions[0])

    bot = playmat.Bot("spy", think)
"""


@pytest.fixture
def sight(plugin, monkeypatch):
    """What the first seat is given at the start of a game, and that game's match."""

    def get(game, *plugins, **setup):
        monkeypatch.setattr("builtins.spied", spied := [], raising=False)
        plugins = [plugin("spy", SPY), GAMES / f"{game.replace('-', '_')}.py", *plugins]
        contest = playmat.Contest(playmat.Setup(game, players("A:spy", "B"), seed=1, plugins=plugins, **setup))
        state = contest.match.state
        contest.advance(1)
        return spied[0], state

    return get


def test_a_sample_keeps_what_the_seat_knows_and_redraws_the_rest(sight):
    seen, real = sight("crazy-eights")
    samples = [seen.sample() for _ in range(20)]
    assert seen.state is None
    assert {sample.table.hands[0] for sample in samples} == {real.table.hands[0]}
    states = [real, *samples]
    assert len({state.table.hands[1] for state in states}) == len({state.luck for state in states}) == 21


def test_there_is_no_sample_where_a_secret_has_no_disguise(sight, plugin):
    secretive = plugin(
        "secretive", "variant = playmat.Variant('secretive', secrets=True)\n@playmat.rule\ndef note(): ..."
    )
    assert sight("crazy-eights", secretive, variants=["secretive"])[0].sample() is None


def test_outcomes_show_each_face_of_a_die_equally_often(sight):
    seen, _ = sight("pig")
    rolls = Counter(state.table.total for state in seen.outcomes(seen.state, 0, "roll"))
    assert rolls == dict.fromkeys((0, 2, 3, 4, 5, 6), 2)
    assert len(seen.outcomes(seen.state, 0, "hold")) == 1


def test_a_sample_can_start_from_a_state_that_the_bot_has_reached(sight):
    seen, _ = sight("memory")
    flipped = seen.rules.apply(seen.sample(), 0, "flip 3")
    samples = [seen.sample(flipped).table for _ in range(5)]
    assert {(table.first, table.cards[3]) for table in samples} == {(3, flipped.table.cards[3])}
    assert len({table.cards for table in samples}) == 5


THROW = """
    variant = playmat.Variant("throw")

    @playmat.rule
    def after_action(step):
        def die():
            return step.random.randint(1, 6)

        def exploding():
            face = die()
            return face + exploding() if face == 6 else face

        step.table = step.table._replace(total={total})
"""


@pytest.fixture
def throw(sight, plugin):
    """The sight of a game of Pig in which `hold` sets the total by chance."""
    return lambda total: sight("pig", plugin("throw", THROW.format(total=total)), variants=["throw"])[0]


def test_outcomes_of_two_dice_are_twelve_and_have_no_bias(throw):
    seen = throw("die() + die()")
    draws = [[state.table.total for state in seen.outcomes(seen.state, 0, "hold")] for _ in range(90)]
    for totals in draws:
        assert (len(totals), sum(totals), sum(total % 2 for total in totals), totals.count(7)) == (12, 84, 6, 2)
    counts = Counter(total for totals in draws for total in totals)
    assert counts == pytest.approx({total: 30 * (6 - abs(total - 7)) for total in range(2, 13)}, abs=15)


@pytest.mark.parametrize(
    ("total", "ways"),
    [
        ("die() + die()", {total: 6 - abs(total - 7) for total in range(2, 13)}),
        ("step.random.choice([1, 1, 5])", {1: 2, 5: 1}),
        ("step.random.shuffled([1, 2, 3]).index(3)", {0: 1, 1: 1, 2: 1}),
        ("0 if die() < 6 else die() % 2 + 1", {0: 10, 1: 1, 2: 1}),
    ],
    ids=["two dice", "a choice", "a small shuffle", "a second die after a six"],
)
def test_chances_are_exact(throw, total, ways):
    seen = throw(total)
    chances = [(state.table.total, probability) for probability, state in seen.chances(seen.state, 0, "hold")]
    assert sorted(chances) == [(total, Fraction(count, sum(ways.values()))) for total, count in ways.items()]


@pytest.mark.parametrize(
    "total", ["step.random.shuffled(range(52))[0]", "int(9 * step.random.random())", "exploding()"]
)
def test_there_are_no_chances_where_the_ways_cannot_be_counted(throw, total):
    seen = throw(total)
    assert seen.chances(seen.state, 0, "hold") is None


def test_chances_keep_to_their_limit_and_lead_to_states_that_play_on(sight):
    seen, _ = sight("pig")
    assert seen.chances(seen.state, 0, "roll", most=5) is None
    assert seen.chances(seen.state, 0, "hold") == [(1, seen.rules.apply(seen.state, 0, "hold"))]
    _, rolled = seen.chances(seen.state, 0, "roll", most=6)[-1]
    assert len(seen.chances(rolled, 0, "roll")) == 6
    with pytest.raises(playmat.Refused):
        seen.chances(seen.state, 1, "roll")


def test_a_sight_knows_the_positions_of_its_turn_since_the_last_roll():
    script, went_back = ["roll", "keep 0", "keep 1", "roll", "keep 1"], []

    def think(sight):
        keeps = [action for action in sight.actions if action.verb == "keep"]
        went_back.append([keep.die for keep in keeps if sight.has_been_in(sight.rules.apply(sight.state, 0, keep))])
        return playmat.Plan(script.pop(0)) if script else None

    plugins = [playmat.Bot("scripted", think), GAMES / "toggle_dice.py"]
    playmat.Contest(playmat.Setup("toggle-dice", players("A:scripted"), seed=1, plugins=plugins)).advance(100)
    assert went_back == [[], [], [0], [1], [], [1]]
