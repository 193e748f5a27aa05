"""What `simulate` prints."""

from __future__ import annotations

from typing import Any

from playmat_lab import printing
from playmat_lab.measures import ACTIONS, NO_WINNER, TIES, TIME, UNFINISHED, Measure
from playmat_lab.study import data, report
from playmat_lab.study.skill import Record
from playmat_lab.tally import Tally
from playmat_lab.verdict import Verdict


def title(tally: Tally, seed: int) -> str:
    variants = ", ".join(tally.variants)
    rules = tally.rules.game.name + (f" with {variants}" if variants else "")
    return f"{rules}: {printing.counted(tally.games, tally.series)}, seed {seed}"


def show(tally: Tally, seed: int, verdict: Verdict, caveats: list[str], skill: Record | None) -> None:
    printing.say(title(tally, seed), *printing.house_rules(tally.house_rules, "House rule"))
    if tally.games:
        _show_totals(tally)
    if not verdict.has_too_few_games:
        printing.say(
            "The verdict's interval differs from the table's: it leaves out games with no",
            "winner, and is wider so as to be wrong at most once in 20 runs.",
        )
    report.show(tally, skill)
    printing.say("", *map(printing.wrapped, (f"Verdict: {verdict.text}", *caveats)))


def _show_totals(tally: Tally) -> None:
    def row(measure: Measure) -> list[str]:
        total = "" if measure.kind in ("length", "score") else f"{tally.total(measure):,}"
        return [
            printing.row_label(tally, measure),
            total,
            measure.text(tally.mean(measure)),
            printing.interval_text(tally, measure),
        ]

    outline = [measure for measure in tally.outline() if measure != NO_WINNER or tally.total(measure)]
    sections = [outline + tally.seen("score"), tally.rule_uses(), tally.seen("ending"), tally.seen("event")]
    printing.table(["", "total", "mean", "95% interval"], [map(row, section) for section in sections if section])
    fewest, most = tally.extremes[ACTIONS]
    shortest, longest = map(TIME.text, tally.extremes[TIME])
    printing.say(
        f"Lengths run from {fewest:,} to {most:,} actions, and from {shortest} to {longest}.",
        *map(printing.wrapped, printing.caveats([tally])),
    )


def as_json(tally: Tally, seed: int, skill: Record | None = None) -> dict[str, Any]:
    def length(measure: Measure) -> dict[str, Any]:
        least, most = tally.extremes.get(measure, (None, None))
        mean = tally.mean(measure) if tally.games else None
        return {"mean": mean, "interval": tally.interval(measure), "least": least, "most": most}

    return {
        "game": tally.rules.game.name,
        "variants": tally.variants,
        "house_rules": tally.house_rules,
        "seed": seed,
        "games": tally.games,
        "wins": [tally.total(measure) for measure in tally.by_seat],
        "win_intervals": [tally.interval(measure) for measure in tally.by_seat],
        "players": [
            {"name": player.name, "bot": player.bot, "wins": tally.total(measure), "interval": tally.interval(measure)}
            for player, measure in zip(tally.players, tally.by_player, strict=True)
        ],
        "sides": [{"seats": list(side), "wins": tally.wins(side)} for side in tally.sides],
        **{measure.name: tally.total(measure) for measure in (TIES, UNFINISHED, NO_WINNER)},
        **{measure.name: length(measure) for measure in (ACTIONS, TIME)},
        "scores": [{"mean": tally.mean(score), "interval": tally.interval(score)} for score in tally.seen("score")],
        "endings": {measure.name: tally.total(measure) for measure in tally.seen("ending")},
        "events": {measure.name: tally.total(measure) for measure in tally.seen("event")},
        "house_rules_used": {measure.name: tally.total(measure) for measure in tally.rule_uses()},
        **data.as_json(tally, skill),
    }
