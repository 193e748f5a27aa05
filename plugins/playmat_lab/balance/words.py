"""A finding in plain sentences, for players."""

from __future__ import annotations

from collections.abc import Iterator

from playmat import Setup, counted, listed
from playmat_lab.balance.balancing import Finding
from playmat_lab.balance.people import Measured, names_of_people
from playmat_lab.balance.wins import Wins

_WIDE_ERROR = 0.03
_NO_HANDICAP = "Play with no handicap"


def offer_words(finding: Finding) -> str | None:
    return finding.setting and (finding.setting.words or _NO_HANDICAP)


def sentences(finding: Finding) -> Iterator[str]:
    before = _results(finding, finding.before)
    match finding.verdict:
        case "cannot-tell":
            yield _why_it_cannot_tell(finding.before)
        case "fair-already" if finding.before.error > _WIDE_ERROR:
            yield f"It looks fair already, as far as so few games can tell: {before}."
        case "fair-already":
            yield f"It is fair already: {before}."
        case "no-handicaps":
            yield f"Nothing helps, as this game has no handicaps to try. As it is, {before}."
        case "nothing-helps":
            yield f"Nothing helps: no handicap that was tried made it clearly fairer. As it is, {before}."
        case "made-fair" | "fairer":
            assert finding.after
            yield f"As it is, {before}."
            claim = "makes it fair" if finding.verdict == "made-fair" else "helps, but nothing made it quite fair"
            yield f"The change below {claim}: {_results(finding, finding.after, 'fresh ')}."
            if replaced := _replaced(finding.setup, finding.fair_setup):
                yield f"It takes off {listed(replaced)}."
    if finding.verdict != "made-fair":
        yield from (f'"{title}" could not be tried: {why}.' for title, why in finding.refusals.items())
    yield from _about_the_bots(finding)


def _why_it_cannot_tell(before: Wins) -> str:
    if before.games > 2 * before.decided + 10:
        return f"There is no telling: only {before.decided:,} of {before.games:,} games had a winner."
    return "There is no telling: these bots finished too few games in the time."


def _results(finding: Finding, wins: Wins, kind: str = "") -> str:
    names = [" with ".join(finding.setup.players[seat].name for seat in side) for side in finding.sides]
    shares = [f"{share:.0%}" for share in wins.shares]
    parts = [
        f"{names[0]} won {shares[0]}",
        *(f"{name} {share}" for name, share in zip(names[1:], shares[1:], strict=True)),
    ]
    text = f"{listed(parts)} of {wins.decided:,} {kind}{'game' if wins.decided == 1 else 'games'}"
    if wins.games - wins.decided > wins.games / 10:
        text += " that had a winner"
    if wins.error > _WIDE_ERROR and wins.gap < 4 * wins.error:
        text += f", give or take {min(50, round(196 * wins.error))} points"
    return text


def _replaced(setup: Setup, fair_setup: Setup) -> list[str]:
    kept = {variant.title for variant in fair_setup.rules().variants}
    titles = [variant.title for variant in setup.rules().variants]
    # The other variants in force are those that house rules bring, and have no names for players.
    handicaps = {owner.title for owner, _ in setup.handicaps()}
    gone = [title for title in titles if title not in kept and (title in handicaps or title.endswith("."))]
    return [f'"{title.removesuffix(".")}"' for title in gone]


def _about_the_bots(finding: Finding) -> Iterator[str]:
    people = finding.people
    if people.measured:
        paces = [_pace(name, measured) for name, measured in people.measured.items()]
        yield f"Bots played at each person's pace for a play: {listed(paces)}."
    if people.compared:
        yield f"The pace of {listed(people.compared)} is your guess. Ask again after a game, and it will be measured."
    elif 0 < min((games for _, games in people.measured.values() if games), default=0) < 4:
        yield "A pace gets surer with each game, so ask again after a few more."
    bots = {player.name: player.bot for player in finding.bots.players}
    if finding.is_scaled_down:
        players = listed(f"{bot} for {name}" for name, bot in bots.items())
        yield f"To save time, the bots looked less far ahead than usual ({players})."
        if finding.at_full_strength:
            yield f"At full strength, {_results(finding, finding.at_full_strength)}."
        elif finding.setting:
            yield "There was no time to check it at full strength, where it may not hold."
    elif not people.paced and (names := names_of_people(finding.setup)):
        yield f"Bots stood in: {listed(f'{bots[name]} for {name}' for name in names)}."


def _pace(name: str, measured: Measured) -> str:
    source = f" in {counted(measured.games, 'game')}" if measured.games else ""
    return f"{name} {measured.ms / 1000:.1f} s{source}"
