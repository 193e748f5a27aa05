"""The answer to "Is it fair?", in sentences for the people at the table."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import playmat
from playmat import Setup
from playmat_lab import you
from playmat_lab.flags import STAND_IN
from playmat_lab.measures import ACTIONS, TIME
from playmat_lab.quick.last_rule import WON, LastRule, chosen_variants
from playmat_lab.quick.strength import Strength
from playmat_lab.tally import Tally

HANDICAP_BETWEEN_EQUALS = "But the bots do not know who is better, and a head start is meant for players who differ."

_SECONDS_FOR_A_MOVE = 4
"""A guess at how long people take. A bot's own pace would say nothing about them."""
_SLIGHT_EDGE = 0.1
_SMALL_CHANGE = 0.15
_GAMES_WORTH_A_MENTION = 5
_NEARLY_ALWAYS = 0.9


def so_far(strength: Strength) -> str:
    """Returns the interval as it stands, to show it narrowing."""
    tally, verdict = strength.tally, strength.verdict
    if not tally.games:
        return "the first games are under way"
    low, high = verdict.interval
    games = "1 game" if tally.games == 1 else f"{tally.games:,} games"
    return f"after {games}, {_wins(tally, verdict.side)} between {low:.0%} and {high:.0%}"


def about_fairness(strength: Strength) -> str:
    tally, verdict = strength.tally, strength.verdict
    if verdict.has_too_few_games:
        return f"These games take too long to tell: the bots finished only {tally.games:,}."
    if verdict.finding == "no-winners":
        return f"Hardly a game: {tally.games - tally.won:,} of {tally.games:,} games had no winner."
    if verdict.finding == "no-rivals":
        return f"Nobody plays against anybody. {_shares(strength)}"
    even = 1 / len(tally.sides)
    low, high = verdict.interval
    if verdict.finding == "edge":
        is_slight = even - _SLIGHT_EDGE < low and high < even + _SLIGHT_EDGE
        return f"{'Nearly fair' if is_slight else 'Not fair'}. {_shares(strength)}"
    openings = {"even": "Fair.", "near-even": "It looks fair.", "unclear": "Too close to tell."}
    return f"{openings[verdict.finding]} {_shares(strength)}"


def about_length(tally: Tally) -> str:
    what = "The whole contest" if tally.series else "A game"
    if not tally.has_turns:
        return f"{what} takes about {_duration(tally.mean(TIME) / 1000)}."
    moves = tally.mean(ACTIONS)
    time = _duration(moves * _SECONDS_FOR_A_MOVE)
    return f"{what} takes about {_rounded(moves):,} moves: {time}, at {_SECONDS_FOR_A_MOVE} seconds a move."


def about_rules(tally: Tally, setup: Setup) -> Iterator[str]:
    chosen = {*tally.house_rules, *(variant.name for variant in chosen_variants(tally, setup))}
    for rule in tally.rules_in_play():
        if rule.name not in chosen or not rule.measure:
            continue
        if rule.mean:
            yield f"{quoted(rule.words)} comes into play {_how_often(rule.mean)}."
        else:
            yield f"{quoted(rule.words)} never came into play in the bots' games."


def about_last_rule(rule: LastRule) -> str:
    without, with_it = rule.without, rule.with_it
    changes = []
    gainers = [
        (with_it.mean(wins) - without.mean(wins), side, wins)
        for side, wins in zip(with_it.sides, with_it.rivals(), strict=True)
        if rule.has_changed(wins)
    ]
    if gainers:
        _, side, wins = max(gainers)
        before, after = (round(100 * tally.mean(wins)) for tally in (without, with_it))
        changes.append(f"{_wins(with_it, side)} about {after} games in 100 instead of {before}")
    if rule.has_changed(WON):
        before, after = (round(100 * (1 - tally.won / tally.games)) for tally in (without, with_it))
        if abs(after - before) >= _GAMES_WORTH_A_MENTION:
            changes.append(f"{after} games in 100 have no winner instead of {before}")
    if rule.has_changed(rule.length):
        changes.append(_change_in_length(rule))
    if changes:
        return f"With {quoted(rule.words)}, {playmat.listed(changes)}."
    if rule.most_change_in_wins > _SMALL_CHANGE:
        return f"There were too few games to tell what {quoted(rule.words)} changes."
    most = playmat.counted(math.ceil(100 * rule.most_change_in_wins), "game")
    return f"If {quoted(rule.words)} changes who wins, it is by no more than {most} in 100."


def about_bots(first: Strength, stronger: Sequence[Strength], is_last_word: bool) -> Iterator[str]:
    """Says which bots played, and whether stronger ones found the same."""
    tally = first.tally
    games = f"{tally.games:,} {'contests' if tally.series else 'games'}"
    if not tally.has_decisions:
        yield f"Nobody ever has a choice, so luck alone decides. Bots played {games}."
        return
    levels = playmat.listed(dict.fromkeys(bot.partition("@")[0] for bot in first.bots))
    are_quick = any("@" in bot for bot in first.bots)
    yield f"Bots played {games}: {levels} ones, thinking less than usual." if are_quick else f"Bots played {games}."
    answered = [strength for strength in stronger if strength.has_answer]
    if answered and answered[-1].agrees_with(first):
        yield "Stronger bots found the same."
    elif answered and not answered[-1].differs_from(first):
        yield f"Stronger bots found something like it. {_shares(answered[-1])}"
    elif answered:
        yield f"It depends on how well you play. With stronger bots: {about_fairness(answered[-1])}"
    elif stronger and is_last_word:
        yield "Stronger bots had time for too few games to confirm it."


def about_people(paced: Sequence[str], others: Sequence[str]) -> Iterator[str]:
    """Says how the people were played: those whose pace is known, and the others."""
    if paced:
        yield f"They copied the pace that {playmat.listed(map(you.in_a_sentence, paced))} had at this table."
    if len(others) > 1:
        yield f"They took {playmat.listed(map(you.in_a_sentence, others))} to be equally good."
    elif others:
        yield f"They took {you.in_a_sentence(others[0])} to be as good as a {STAND_IN} bot."


def _shares(strength: Strength) -> str:
    tally = strength.tally
    best = max(tally.sides, key=tally.wins)
    if tally.wins(best) >= _NEARLY_ALWAYS * tally.games:
        names = " with ".join(tally.players[seat].name for seat in best)
        return f"{names} won {tally.wins(best):,} of {tally.games:,} games."
    first, *others = tally.sides
    shares = [f"{_wins(tally, first)} about {_in_100(tally, tally.wins(first))}"]
    shares += [f"{_names(tally, side)} {_in_100(tally, tally.wins(side))}" for side in others]
    low, high = strength.verdict.interval
    # With rivals, the interval is for a share of the games that have a winner, and this sentence is about all games.
    margin = max(1, round(50 * (high - low) * (tally.won / tally.games if others else 1)))
    rest = _in_100(tally, tally.games - tally.won)
    no_winner = f" There is no winner in about {rest}." if rest and others else ""
    return f"Of 100 games, {playmat.listed(shares)}, give or take {margin}.{no_winner}"


def _change_in_length(rule: LastRule) -> str:
    change = rule.with_it.mean(rule.length) - rule.without.mean(rule.length)
    if rule.length == TIME:
        size = _duration(abs(change) / 1000)
    else:
        moves = max(1, _rounded(abs(change)))
        size = "1 move" if moves == 1 else f"{moves:,} moves"
    return f"a game is about {size} {'longer' if change > 0 else 'shorter'}"


def _names(tally: Tally, side: tuple[int, ...]) -> str:
    return " with ".join(you.in_a_sentence(tally.players[seat].name) for seat in side)


def _wins(tally: Tally, side: tuple[int, ...]) -> str:
    return you.wins(_names(tally, side))


def _in_100(tally: Tally, count: int) -> int:
    return round(100 * count / tally.games)


def quoted(words: str) -> str:
    return f'"{words.removesuffix(".")}"'


def _rounded(number: float) -> int:
    """Returns it to two significant figures."""
    return round(float(f"{number:.2g}"))


def _duration(seconds: float) -> str:
    if seconds < 1.5:
        return "a second"
    if seconds < 100:
        return f"{round(seconds)} seconds"
    return f"{_rounded(seconds / 60):,} minutes"


def _how_often(mean: float) -> str:
    if mean < 2 / 3:
        return f"about once in {_rounded(1 / mean):,} games"
    if round(mean) == 1:
        return "about once a game"
    return f"about {_rounded(mean):,} times a game"
