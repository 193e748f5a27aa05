"""The rules keep their latest list of actions. That saves work, and must never change an answer."""

import attrs
import pytest

import playmat


@attrs.frozen
class Take(playmat.Action):
    number: int

    def apply(self, step):
        step.table = tuple(number for number in step.table if number != self.number)


@attrs.frozen
class TakeInPlace(playmat.Action):
    number: int

    def apply(self, step):
        step.table.remove(self.number)


def actions(state):
    return [Take(number) for number in state.table]


def race(actions=actions, table=(1, 2, 3), kind=Take, variants=()):
    def set_up():
        return table

    rules = [playmat.rule(set_up), playmat.rule(actions)]
    game = playmat.Game("numbers", real_time=True, actions=[kind], rules=rules)
    return playmat.new_match(game, seed=1, variants=variants)


def test_an_action_is_judged_by_the_list_from_which_it_was_chosen():
    asked = []

    def actions(state):
        asked.append(state.table)
        return [Take(number) for number in state.table]

    match = race(actions)
    start = match.state
    tables = [match.rules.apply(start, 0, action).table for action in match.rules.legal_actions(start, 0)]
    assert tables == [(2, 3), (1, 3), (1, 2)]
    assert match.rules.refusal(start, 0, Take(4)).code == "illegal"
    assert asked == [(1, 2, 3)]


def test_changing_a_list_of_legal_actions_changes_no_rule():
    match = race()
    for _ in range(2):
        match.legal_actions(0)[:] = [Take(4)]
    assert match.legal_actions(0) == [Take(1), Take(2), Take(3)]
    with pytest.raises(playmat.Refused):
        match.submit(0, Take(4))
    match.submit(0, Take(1))


def test_what_was_legal_for_another_seat_or_at_another_time_is_refused():
    def actions(state, seat):
        return [Take(1)] if seat == 0 and state.time < 100 else []

    match = race(actions)
    assert match.legal_actions(0) == [Take(1)]
    with pytest.raises(playmat.Refused):
        match.submit(1, Take(1))
    assert match.legal_actions(0) == [Take(1)]
    match.advance(100)
    with pytest.raises(playmat.Refused):
        match.submit(0, Take(1))


def test_a_game_that_changes_its_table_in_place_is_still_judged_by_the_table():
    def actions(state):
        return [TakeInPlace(number) for number in state.table]

    match = race(actions, table=[1, 2, 3], kind=TakeInPlace)
    match.submit(0, TakeInPlace(1))
    assert match.legal_actions(0) == [TakeInPlace(2), TakeInPlace(3)]


def test_a_variant_that_changes_its_memory_in_place_is_still_judged_by_it():
    def actions(state, memory):
        return [Take(number) for number in state.table if number not in memory]

    def settle(step, rules, memory):
        if len(rules.legal_actions(step.state, 0)) == 2:
            memory.append(2)

    variant = playmat.Variant("no-two", memory=[], rules=[playmat.rule(actions), playmat.rule(settle)])
    match = race(variants=[variant])
    match.submit(0, Take(1))
    assert match.legal_actions(0) == [Take(3)]
