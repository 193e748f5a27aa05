"""A finding in plain sentences."""

from __future__ import annotations

from collections.abc import Iterator

from playmat import Setup, Variant, counted, listed
from playmat_lab import you
from playmat_lab.balance.balancing import Finding
from playmat_lab.balance.ladders import house_rules_of
from playmat_lab.balance.people import People
from playmat_lab.balance.questions import NO_HANDICAPS
from playmat_lab.balance.wins import FAIR, Wins

_WIDE_ERROR = 0.03
_GAMES_FOR_A_SURE_PACE = 4


def offer_words(finding: Finding) -> str | None:
    if finding.setting is None:
        return None
    return finding.setting.words or "Play with no head start"


def for_players(finding: Finding) -> Iterator[str]:
    yield from _about_the_verdict(finding)
    if finding.verdict != "made-fair":
        yield from (f'"{title}" could not be tried: {why}.' for title, why in finding.refusals.items())
    yield from _about_the_people(finding.people)
    if finding.is_scaled_down and (finding.setting or finding.verdict == "fair-already"):
        yield "To save time the bots thought less than usual, so take it as a first guess."


def about_the_bots(finding: Finding) -> Iterator[str]:
    """Says what a designer also wants to know: how many games were played, and by which bots."""
    fresh_games = f", and {finding.after.games:,} fresh ones with the change" if finding.after else ""
    yield f"Bots played {counted(finding.before.games, 'game')} as it is{fresh_games}."
    if finding.is_scaled_down:
        bots = listed(f"{player.bot} for {player.name}" for player in finding.bots.players)
        yield f"They were {bots}."
    if finding.verdict == "cannot-tell" and not _has_few_winners(finding.before):
        yield "Raise --seconds for more games."
    elif finding.is_scaled_down:
        yield "Raise --seconds for stronger bots."


def _has_few_winners(wins: Wins) -> bool:
    return wins.games > 2 * wins.decided + 10


def _about_the_verdict(finding: Finding) -> Iterator[str]:
    before = finding.before
    as_it_is = f"Of 100 games, {_shares(finding, before)}."
    match finding.verdict:
        case "cannot-tell" if _has_few_winners(before):
            yield f"There is no telling: only {before.decided:,} of {before.games:,} games had a winner."
            if before.decided:
                yield as_it_is
        case "cannot-tell" if not before.games:
            yield "There is no telling: the bots could not finish a game in the time."
        case "cannot-tell" if before.gap > max(FAIR, 2 * before.error):
            yield f"There is no telling which head start would help: the time ran out. {as_it_is}"
        case "cannot-tell":
            yield f"There is no telling: the bots had time for only {counted(before.games, 'game')}. {as_it_is}"
        case "fair-already" if before.is_surely_fair and not finding.is_scaled_down:
            yield f"It is fair already. {as_it_is}"
        case "fair-already":
            yield f"It looks {'fair' if before.gap <= FAIR else 'nearly fair'} already. {as_it_is}"
        case "no-handicaps":
            yield f"{NO_HANDICAPS} {as_it_is}"
        case "nothing-helps":
            yield f"Nothing helps: no head start made it clearly fairer. {as_it_is}"
        case "made-fair" | "fairer":
            assert finding.after
            yield as_it_is
            yield f"The change below {_claim(finding, finding.after)}: {_shares(finding, finding.after)}."
            if finding.setting and isinstance(rule := finding.setting.owner, Variant) and rule.help:
                yield f'It is the house rule "{rule.title}". {rule.help}'
            if replaced := _replaced(finding.setup, finding.fair_setup):
                yield f"It takes off {listed(replaced)}."


def _claim(finding: Finding, after: Wins) -> str:
    if finding.verdict == "fairer":
        return "is not quite fair, but nothing came closer"
    # What is fair enough for a head start, "Is it fair?" may call "Nearly fair".
    makes = "should make" if after.error > _WIDE_ERROR or finding.is_scaled_down else "makes"
    return f"{makes} it fair, or nearly so"


def _shares(finding: Finding, wins: Wins) -> str:
    """Returns how many of 100 games each side wins."""
    players = finding.setup.players
    first, *others = [" with ".join(you.in_a_sentence(players[seat].name) for seat in side) for side in finding.sides]
    counts = [round(100 * count / max(1, wins.games)) for count in wins.by_side]
    parts = [f"{you.wins(first)} about {counts[0]}"]
    parts += [f"{name} {count}" for name, count in zip(others, counts[1:], strict=True)]
    text = listed(parts)
    if wins.error > _WIDE_ERROR and wins.gap < 4 * wins.error:
        text += f", give or take {min(50, round(196 * wins.error))}"
    if wins.games - wins.decided > wins.games / 10:
        text += "; the rest have no winner"
    return text


def _replaced(setup: Setup, fair_setup: Setup) -> list[str]:
    """Returns the handicaps and the house rules that are on, and that the offer takes off."""
    taken_off = set(setup.rules().variants).difference(fair_setup.rules().variants)
    titles = list(dict.fromkeys(owner.title for owner, _ in setup.handicaps() if owner in taken_off))
    kept_rules = house_rules_of(fair_setup)
    titles += [rule.removesuffix(".") for rule in house_rules_of(setup) if rule not in kept_rules]
    return [f'"{title}"' for title in titles]


def _about_the_people(people: People) -> Iterator[str]:
    if people.measured:
        first, *others = [(you.in_a_sentence(name), f"{pace.ms / 1000:.1f}") for name, pace in people.measured.items()]
        times = [f"{first[0]} about {first[1]} seconds", *map(" ".join, others)]
        yield f"A move takes {listed(times)}."
    if people.compared:
        yield "Ask again after a game, and it will go by how you played."
    elif any(0 < pace.games < _GAMES_FOR_A_SURE_PACE for pace in people.measured.values()):
        yield "Ask again after a few more games, to be surer."
