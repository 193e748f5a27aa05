"""Bots, the turn clock and learning agents, in a game where everybody acts at once."""

import pytest

import playmat
from playouts import players

# Two prizes of 2 and then one of 5. Seat 0 is sure to win only if it keeps its 9 for the last.
BIDS = """
    PRIZES = (2, 2, 5)

    @attrs.frozen
    class Bid(playmat.Action):
        coin: int

    game = playmat.Game("bids", players=2, phases=[playmat.Phase("bidding", allows=[Bid], at_once=True)])

    @playmat.rule
    def set_up():
        return ((1, 2, 9), (3, 4, 5)), (0, 0)

    @playmat.rule
    def actions(state, seat):
        return [Bid(coin) for coin in state.table[0][seat]]

    @playmat.rule
    def on_choices(step, choices):
        coins, won = step.table
        won = list(won)
        won[max(choices, key=lambda seat: choices[seat].coin)] += PRIZES[-len(coins[0])]
        coins = tuple(tuple(coin for coin in coins[seat] if coin != choices[seat].coin) for seat in (0, 1))
        step.table = coins, tuple(won)

    @playmat.rule
    def scores(state):
        return state.table[1]

    @playmat.rule
    def outcome(state, rules):
        return None if state.table[0][0] else playmat.Result(rules.best_scorers(state), "sold")
"""

# Seat 1 wins if the two choose alike. Seat 0 can settle for a tie with an 8, as it would if its choice were seen.
GUESS = """
    @attrs.frozen
    class Pick(playmat.Action):
        number: int

    game = playmat.Game("guess", players=2, phases=[playmat.Phase("picking", allows=[Pick], at_once=True)])

    @playmat.rule
    def set_up():
        return 0

    @playmat.rule
    def actions(seat):
        return [Pick(number) for number in range(9 if seat == 0 else 8)]

    @playmat.rule
    def on_choices(step, choices):
        if choices[0].number == 8:
            step.end([0, 1], "tie")
        else:
            step.end([1 if choices[0] == choices[1] else 0], "guessed")
"""


def played(game, file, *bots, seed, variants=(), options=None):
    setup = playmat.Setup(game, players(*bots), plugins=[file], seed=seed, variants=variants, options=options or {})
    contest = playmat.Contest(setup)
    contest.play_out()
    return contest.summary()


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["normal", pytest.param("hard", marks=pytest.mark.slow)])
def test_a_bot_holds_a_certain_win_and_takes_it(plugin, bot):
    file = plugin("bids", BIDS)
    assert [played("bids", file, f"A:{bot}", "B:easy", seed=seed)["scores"] for seed in range(2)] == [[5, 4]] * 2


@pytest.mark.slow
def test_a_bot_does_not_fear_that_its_choice_is_seen(plugin):
    file = plugin("guess", GUESS)
    assert all(played("guess", file, "A:normal", "B:random", seed=seed)["reason"] != "tie" for seed in range(2))


def test_the_turn_clock_chooses_for_whoever_is_late_in_every_round(plugin):
    setup = playmat.Setup(
        "bids", players("Ann", "Bo"), plugins=[plugin("bids", BIDS)], house_rules=["A turn lasts 30 seconds."], seed=1
    )
    match = playmat.Contest(setup).match
    match.advance(10_000)
    match.submit(0, "bid 9")
    match.advance(19_999)
    assert match.state.choosers == (1,)
    match.advance(1)
    assert (match.state.table[1], match.state.choosers) == ((2, 0), (0, 1))
    match.advance(60_000)
    assert match.result.scores == (2, 7)


def test_scores_add_up_over_a_series(plugin):
    options = {"running-total": {"points": 20}}
    summary = played(
        "bids", plugin("bids", BIDS), "A:random", "B:random", seed=1, variants=["running-total"], options=options
    )
    totals, highest = {"A": 0, "B": 0}, []
    for game in summary["games"]:
        for name, score in zip(game["players"], game["scores"], strict=True):
            totals[name] += score
        highest.append(max(totals.values()))
    assert highest[-2] < 20 <= highest[-1] == totals[summary["champion"]]
    assert [game["players"][0] for game in summary["games"][:2]] == ["A", "B"]


@pytest.mark.filterwarnings("ignore:two views")
def test_a_learning_agent_observes_nothing_of_the_choice_before_its_own(plugin):
    pytest.importorskip("pettingzoo")
    from playmat_lab.pettingzoo import env

    file, seen = plugin("bids", BIDS), []
    for pick in range(3):
        environment = env("bids", plugins=[file])
        environment.reset(seed=1)
        first = environment.agent_selection
        environment.step(environment.observe(first)["action_mask"].nonzero()[0][pick])
        assert environment.agent_selection != first
        second = environment.observe(environment.agent_selection)
        assert second["action_mask"].sum() == 3
        seen.append(second["observation"].tolist())
    assert seen[0] == seen[1] == seen[2]
