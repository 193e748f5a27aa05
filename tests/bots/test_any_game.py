"""The bots in games that they know nothing of."""

from pathlib import Path

import pytest

import playmat
from playouts import heard, played_out

GAMES = Path(__file__).parents[2] / "benchmarks" / "games"


def first_action(game, bot, seed=1, plugins=(), seats=2, **setup):
    specs = [playmat.Player("Bot", bot), *(playmat.Player(f"P{seat}") for seat in range(1, seats))]
    contest = playmat.Contest(playmat.Setup(game, specs, seed=seed, plugins=plugins, **setup))
    acted = heard(contest.bus, playmat.Acted)
    contest.advance(700)
    return str(acted[0].action)


GIVEN = """
    variant = playmat.Variant("given")

    @playmat.rule
    def set_up(result):
        return {table}
"""


def choice(plugin, game, bot, table, seed=1, **setup):
    plugins = [plugin("given", GIVEN.format(table=table)), GAMES / f"{game.replace('-', '_')}.py"]
    return first_action(game, bot, seed, plugins, variants=["given"], **setup)


@pytest.mark.parametrize(
    ("columns", "best"),
    [
        ("(1, 1, 1), (), (), (0,), (), (0,), (0,)", {"drop 4"}),
        ("(1, 1, 1), (), (), (0, 0), (), (), (0,)", {"drop 0"}),
        ("(), (), (0, 1), (0, 1), (), (), ()", {"drop 1", "drop 4"}),
    ],
    ids=["wins", "blocks", "makes two threats at once"],
)
def test_with_no_evaluate_it(plugin, columns, best):
    assert choice(plugin, "connect-four", "normal", f"({columns})") in best


@pytest.mark.parametrize("evaluate", ["all", "banked"])
def test_it_weighs_the_dice(plugin, evaluate):
    def at(total):
        options = {"pig": {"evaluate": evaluate}}
        return {
            choice(plugin, "pig", "normal", f"result._replace(total={total})", seed, options=options) for seed in (1, 2)
        }

    assert (at(15), at(24)) == ({"roll"}, {"hold"})


@pytest.mark.slow
def test_with_hidden_cards_it_keeps_a_way_out_and_sees_no_secret(plugin):
    """Drawing is legal, but two plays win unless the other hand gets in the way."""
    unseen = [rank + suit for suit in "CDHS" for rank in "A345679TJQ" if rank + suit not in ("5H", "9H")]

    def with_unseen(cards, seed):
        table = f"type(result)((('8C', '5H'), {tuple(cards[:7])}), {tuple(cards[7:])}, '9H', 'H')"
        return choice(plugin, "crazy-eights", "normal", table, seed)

    for seed in (1, 2):
        assert with_unseen(unseen, seed) == with_unseen(unseen[::-1], seed) == "play 5H H"


DARE = """
    import attrs

    @attrs.frozen
    class Settle(playmat.Action):
        def apply(self, step):
            step.end([0, 1], "settled")

    @attrs.frozen
    class Dare(playmat.Action):
        def apply(self, step):
            step.next_turn()

    @attrs.frozen
    class Pick(playmat.Action):
        number: int

        def apply(self, step):
            step.table += (self.number,)
            if len(step.table) == 20:
                step.end([int(step.table.count(2) >= 12)], "counted")

    game = playmat.Game("dare", players=2, actions=[Settle, Dare, Pick])

    @playmat.rule
    def set_up():
        return ()

    @playmat.rule
    def actions(seat):
        return [Pick(1), Pick(2), Pick(3)] if seat else [Settle(), Dare()]
"""


@pytest.mark.slow
def test_it_does_not_count_on_an_opponent_who_plays_at_random(plugin):
    """Dared, the other seat wins by picking 2 twelve times in twenty, which luck does once in 77 tries."""
    path = plugin("dare", DARE)
    assert {first_action("dare", "hard", seed, [path]) for seed in range(3)} == {"settle"}


POOR_ADVICE = """
    import attrs

    @attrs.frozen
    class Pick(playmat.Action):
        number: int

        def apply(self, step, seat):
            step.table = self.number
            if self.number == 77:
                step.end([seat], "found")
            step.next_turn()

    game = playmat.Game("poor-advice", players=2, actions=[Pick])

    @playmat.rule
    def set_up():
        return 0

    @playmat.rule
    def actions():
        return [Pick(number) for number in range(100)]

    @playmat.rule
    def evaluate(state):
        return 1

    @playmat.rule
    def promising():
        return [Pick(1), Pick(2)]
"""


def test_hard_also_looks_at_actions_that_the_game_does_not_find_promising(plugin):
    path = plugin("poor_advice", POOR_ADVICE)
    assert first_action("poor-advice", "normal", plugins=[path]) in ("pick 1", "pick 2")
    assert first_action("poor-advice", "hard", plugins=[path]) == "pick 77"


GIFT = """
    import attrs

    @attrs.frozen
    class Give(playmat.Action):
        seat: int

        def apply(self, step):
            step.table = self.seat
            step.turn = 3

    @attrs.frozen
    class Finish(playmat.Action):
        def apply(self, step):
            step.end([step.table], "gift")

    game = playmat.Game("gift", players=4, actions=[Give, Finish])

    @playmat.rule
    def set_up():
        return -1

    @playmat.rule
    def actions(state):
        return [Give(1), Give(2), Give(3)] if state.table < 0 else [Finish()]

    @playmat.rule
    def sides():
        return [(0, 2), (1, 3)]
"""


@pytest.mark.parametrize(
    "more", ["", "\n    @playmat.rule\n    def evaluate(state, seat):\n        return 1 + (state.table == seat)"]
)
@pytest.mark.parametrize("bot", ["easy", "normal"])
def test_it_helps_its_partner(plugin, bot, more):
    path = plugin("gift", GIFT + more)
    assert {first_action("gift", bot, seed=seed, plugins=[path], seats=4) for seed in range(4)} == {"give 2"}


def test_it_keeps_to_a_games_pace(plugin):
    quick = plugin("quick", "variant = playmat.Variant('quick')\n@playmat.rule\ndef pace():\n    return 600")
    usual, paced = (
        played_out("blink", "A:normal", "B:normal", seed=1, **setup).games[0]
        for setup in ({}, {"variants": ["quick"], "plugins": [quick]})
    )
    assert paced.time_ms < usual.time_ms / 3


def test_the_manuals_bot_plays(tmp_path, examples):
    page = (examples.parent / "docs" / "authors" / "bots.md").read_text(encoding="utf-8")
    path = tmp_path / "guesser.py"
    path.write_text(page.split("```python\n")[1].split("```")[0])
    plugins = [path, examples / "crazy_eights.py"]
    assert first_action("crazy-eights", "guesser", plugins=plugins).split()[0] in ("play", "draw")


@pytest.mark.parametrize(("game", "most"), [("connect-four", 6000), ("pig", 1200)])
def test_normal_spends_the_positions_that_the_manual_says(plugin, monkeypatch, game, most):
    monkeypatch.setattr("builtins.tried", tried := [], raising=False)
    counter = plugin(
        "counter", "variant = playmat.Variant('counter')\n@playmat.rule\ndef after_action():\n    tried.append(1)"
    )
    first_action(game, "normal", plugins=[counter, GAMES / f"{game.replace('-', '_')}.py"], variants=["counter"])
    assert most / 4 < len(tried) < most * 1.05
