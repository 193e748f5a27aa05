"""What can be known once for a set of rules, by playing a little at random from the start."""

from __future__ import annotations

import enum
import statistics
import weakref
from typing import Any, NamedTuple

import attrs

from playmat import Dice, Game, Rules, SetupError, Sight, State, Variant
from playmat_bots.explorer import Explorer, Search, by_kind
from playmat_bots.tally import Tally, find_forecast, find_tally

FEW_ACTIONS = 12
"""The actions in a playout that only has to show how the scores or `evaluate` move."""
LONG_ROUND = 80

_MOVES = 100
_MOVES_WITH_SECRETS = 1200
"""Scores may change only once in a deal, and a tally shows only at the end of a game."""
_ENOUGH_GAMES = 20
_EVALUATE_PROBES = 60
_NARROW_CHOICE = 6
"""Alpha-beta can follow a roll of the dice within a turn if it was one of no more than this many actions."""


class Horizon(enum.Enum):
    """How far a trial has to go before the scores show what an action is worth."""

    TURN = enum.auto()
    """Points go to whoever acts, as in Memory or in a game of five dice."""
    FEW_ACTIONS = enum.auto()
    """Points come several times in a deal, as with tricks."""
    ROUND = enum.auto()
    """Points come when a deal is over."""


@attrs.frozen(kw_only=True)
class Traits:
    has_rule_of_thumb: bool
    has_secret_choices: bool
    has_own_evaluate: bool
    """A game or a variant has a rule for it. The standard one looks only at the scores."""
    has_evaluate: bool = False
    """`evaluate` soon returns something other than 0."""
    tally: Tally | None = None
    """It stands in for scores, in a game with secrets that has none."""
    forecast: Tally | None = None
    """It shows how a deal is going, for a bot that cannot afford to play on until the points come."""
    has_rounds: bool = False
    """Points are gathered along the way. In a race, such as to be rid of one's cards, only the end counts."""
    has_toggles: bool = False
    """Some action can be taken back within the turn."""
    horizon: Horizon | None = None
    """It is `None` if the game is better searched as a tree than by trials."""
    trial_cost: int = 1
    """About how many positions a trial takes."""


class _Move(NamedTuple):
    before: State[Any]
    seat: int
    choices: int
    after: State[Any]
    is_follow_up: bool
    """The same seat made the move before."""

    @property
    def takes_chance(self) -> bool:
        return self.after.luck != self.before.luck


_known: weakref.WeakKeyDictionary[Rules, Traits] = weakref.WeakKeyDictionary()


def survey(sight: Sight) -> Search[Traits]:
    """Returns the traits of the rules. They depend on no match, so a bot stays a pure function."""
    traits = _known.get(sight.rules)
    if traits is None:
        traits = _known[sight.rules] = yield from _survey(sight)
    return traits


def _survey(sight: Sight) -> Search[Traits]:
    rules, has_secrets = sight.rules, sight.state is None
    traits = Traits(
        has_rule_of_thumb=_has_rule(rules, "rule_of_thumb"),
        has_own_evaluate=_has_rule(rules, "evaluate"),
        has_secret_choices=any(phase.at_once for rule_set in _rule_sets(rules) for phase in rule_set.phases),
    )
    if not (has_secrets or traits.has_own_evaluate or _has_rule(rules, "scores")):
        return traits
    try:
        start = rules.start(0)
    except SetupError:  # It can start only from a position.
        return traits
    moves = yield from _random_moves(Explorer(sight, start, Dice(0)), _MOVES_WITH_SECRETS if has_secrets else _MOVES)
    in_play = [move for move in moves if not move.after.result]
    has_scores = any(rules.scores(move.after) for move in in_play)
    needs_tally = has_secrets and not has_scores and not traits.has_own_evaluate
    tally = find_tally([move.after for move in moves if move.after.result]) if needs_tally else None

    explorer = Explorer(sight, start, Dice(0), tally)
    scoring = yield from _how_points_come(explorer, moves)
    traits = attrs.evolve(
        traits,
        has_evaluate=any(rules.evaluate(move.after, move.seat) for move in in_play[:_EVALUATE_PROBES]),
        tally=tally,
        has_rounds=bool(scoring.moves) and (has_scores or len(scoring.moves) < len(in_play) / 2),
        has_toggles=_has_toggles(in_play),
    )
    horizon = _horizon(explorer, traits, scoring, in_play)
    forecast = None
    if horizon is Horizon.ROUND and has_scores and not traits.has_own_evaluate:
        forecast = find_forecast([(move.before, _gains(explorer, move)) for move in scoring.moves])
    return attrs.evolve(traits, horizon=horizon, trial_cost=_trial_cost(horizon, scoring), forecast=forecast)


def _rule_sets(rules: Rules) -> tuple[Game | Variant, ...]:
    return (rules.game, *rules.variants)


def _has_rule(rules: Rules, hook: str) -> bool:
    return any(rule_set.has_rule(hook) for rule_set in _rule_sets(rules))


def _random_moves(explorer: Explorer, most: int) -> Search[list[_Move]]:
    moves: list[_Move] = []
    for seed in range(_ENOUGH_GAMES):
        state, seat, actions = explorer.next_choice(explorer.rules.start(seed))
        while actions and len(moves) < most:
            # Each kind is as likely as the next, so that one `roll` is not lost among thirty other actions.
            action = explorer.dice.choice(explorer.dice.choice(by_kind(actions)))
            after = explorer.state_after(state, seat, action)
            if after is None:
                break
            before, mover, choices = state, seat, len(actions)
            state, seat, actions = explorer.next_choice(after)
            moves.append(_Move(before, mover, choices, state, is_follow_up=bool(moves) and moves[-1].seat == mover))
            yield
        if len(moves) == most:
            break
    return moves


class _Scoring(NamedTuple):
    moves: list[_Move]
    """Those that changed the scores and did not end the game."""
    rounds: int
    """A round ends with the game, or when chance has a say after somebody has scored, as in a new deal."""
    round_length: int

    @property
    def takes_two_actions(self) -> bool:
        return all(move.is_follow_up for move in self.moves)


def _how_points_come(explorer: Explorer, moves: list[_Move]) -> Search[_Scoring]:
    scoring_moves = []
    rounds, has_scored = 0, False
    for move in moves:
        if not move.after.result and explorer.scores(move.before) != explorer.scores(move.after):
            scoring_moves.append(move)
            has_scored = True
        if move.after.result or (has_scored and move.takes_chance):
            rounds, has_scored = rounds + 1, False
        yield
    return _Scoring(scoring_moves, rounds, len(moves) // max(1, rounds))


def _gains(explorer: Explorer, move: _Move) -> list[float]:
    sides = [explorer.side_of[seat] for seat in range(move.before.seats)]
    return [explorer.margin(move.after, side) - explorer.margin(move.before, side) for side in sides]


def _horizon(explorer: Explorer, traits: Traits, scoring: _Scoring, moves: list[_Move]) -> Horizon | None:
    if explorer.sight.state is not None:
        rolls_again = any(
            move.takes_chance and move.after.turn == move.seat and move.choices > _NARROW_CHOICE for move in moves
        )
        return Horizon.TURN if rolls_again and _is_scored_in_a_turn(explorer, scoring) else None
    if traits.has_rule_of_thumb:
        return Horizon.ROUND
    if not traits.has_rounds:
        return None
    # Points that come only with a new deal are for going out, and that takes more than one turn to prepare.
    if _is_scored_in_a_turn(explorer, scoring) and not all(move.takes_chance for move in scoring.moves):
        return Horizon.TURN
    return Horizon.FEW_ACTIONS if len(scoring.moves) > 2 * scoring.rounds else Horizon.ROUND


def _is_scored_in_a_turn(explorer: Explorer, scoring: _Scoring) -> bool:
    """Whether points go only to whoever acts, and take two actions or are too rare for a playout to find."""
    if any(_gains(explorer, move)[move.seat] <= 0 for move in scoring.moves):
        return False
    return len(scoring.moves) > 1 and (scoring.takes_two_actions or scoring.round_length > LONG_ROUND)


def _trial_cost(horizon: Horizon | None, scoring: _Scoring) -> int:
    if horizon is Horizon.ROUND:
        return 1 + min(LONG_ROUND, scoring.round_length // 2)
    if horizon is Horizon.FEW_ACTIONS:
        return 1 + FEW_ACTIONS
    if horizon is Horizon.TURN and scoring.takes_two_actions:
        return 1 + round(statistics.mean(move.choices for move in scoring.moves))
    return 1


def _has_toggles(moves: list[_Move]) -> bool:
    """Whether some turn came back to a position without the help of chance."""
    earlier: list[tuple[object, ...]] = []
    for move in moves:
        if move.takes_chance or move.after.turn != move.seat:
            earlier.clear()
            continue
        if (move.after.phase, move.after.table) in earlier and move.after.table != move.before.table:
            return True
        earlier.append((move.before.phase, move.before.table))
    return False
