"""What `simulate` prints."""

from __future__ import annotations

import textwrap
from typing import Any

from playmat_lab import printing
from playmat_lab.measures import ACTIONS, NO_WINNER, TIES, TIME, UNFINISHED, Measure
from playmat_lab.tally import Tally
from playmat_lab.verdict import Verdict


def show(tally: Tally, seed: int, verdict: Verdict) -> None:
    def row(one: Measure) -> list[str]:
        total = "" if one.kind == "length" else f"{tally.total(one):,}"
        return [tally.label(one), total, one.text(tally.mean(one)), printing.span(tally, one)]

    variants = ", ".join(variant.name for variant in tally.rules.variants)
    rules = tally.rules.game.name + (f" with {variants}" if variants else "")
    printing.say(f"{rules}: {printing.counted(tally.games, tally.series)}, seed {seed}")
    outline = [one for one in tally.outline() if one != NO_WINNER or tally.total(one)]
    sections = [outline, tally.seen("ending"), tally.seen("event")]
    printing.table(["", "total", "mean", "95% interval"], [map(row, section) for section in sections])
    (fewest, most), times = tally.extremes[ACTIONS], tally.extremes[TIME]
    printing.say(
        f"Lengths run from {fewest:,} to {most:,} actions, and from {' to '.join(map(TIME.text, times))}.",
        *printing.caveats([tally]),
        "The verdict's interval differs from the table's: it leaves out games with no",
        "winner, and is wider so as to be wrong at most once in 20 runs.",
        "",
        *(textwrap.fill(line, 80, break_on_hyphens=False) for line in (f"Verdict: {verdict.text}", *verdict.caveats)),
    )


def as_json(tally: Tally, seed: int) -> dict[str, Any]:
    def length(one: Measure) -> dict[str, Any]:
        least, most = tally.extremes.get(one, (None, None))
        mean = tally.mean(one) if tally.games else None
        return {"mean": mean, "interval": tally.interval(one), "least": least, "most": most}

    return {
        "game": tally.rules.game.name,
        "variants": [variant.name for variant in tally.rules.variants],
        "seed": seed,
        "games": tally.games,
        "wins": [tally.total(one) for one in tally.by_seat],
        "win_intervals": [tally.interval(one) for one in tally.by_seat],
        "players": [
            {"name": player.name, "bot": player.bot, "wins": tally.total(one), "interval": tally.interval(one)}
            for player, one in zip(tally.players, tally.by_player, strict=True)
        ],
        "sides": [{"seats": list(side), "wins": tally.wins(side)} for side in tally.sides],
        **{one.name: tally.total(one) for one in (TIES, UNFINISHED, NO_WINNER)},
        **{one.name: length(one) for one in (ACTIONS, TIME)},
        "endings": {one.name: tally.total(one) for one in tally.seen("ending")},
        "events": {one.name: tally.total(one) for one in tally.seen("event")},
    }
