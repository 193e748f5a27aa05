"""The study's part of `--json`."""

from __future__ import annotations

from typing import Any

from playmat_lab.measures import Measure
from playmat_lab.study import leads
from playmat_lab.study.scores import MARGIN
from playmat_lab.study.skill import Record
from playmat_lab.study.standings import STAGES
from playmat_lab.tally import RuleInPlay, Tally

PERCENTILES = (10, 25, 50, 75, 90)


def as_json(tally: Tally, skill: Record | None) -> dict[str, Any]:
    return {
        "has_decisions": tally.has_decisions if tally.games else None,
        "score_spread": _scores(tally) if tally.scores.histogram.size else None,
        "lead": _lead(tally),
        "skill": _skill(skill) if skill else None,
        "choices": _choices(tally) if tally.is_studied else None,
        "rules_in_play": [_rule(tally, rule) for rule in tally.rules_in_play()],
    }


def _figure(tally: Tally, measure: Measure) -> dict[str, Any]:
    return {"mean": tally.mean(measure), "interval": tally.interval(measure)}


def _scores(tally: Tally) -> dict[str, Any]:
    scores = tally.scores
    return {
        "lowest_wins": scores.lowest_wins,
        "least": scores.histogram.least,
        "most": scores.histogram.most,
        "percentiles": {str(percent): scores.histogram.percentile(percent) for percent in PERCENTILES},
        "deviation": scores.deviation(tally.games).value,
        "margin": _figure(tally, MARGIN) if len(tally.sides_of_a_game) > 1 else None,
    }


def _lead(tally: Tally) -> dict[str, Any] | None:
    yardstick = leads.common_yardstick([tally.leads])
    if yardstick is None:
        return None
    return {
        "by": yardstick,
        "changes": _figure(tally, leads.changes(yardstick)),
        "comebacks": _figure(tally, leads.behind(yardstick)),
        "winner_behind": {str(stage): tally.mean(leads.behind(yardstick, stage)) for stage in STAGES},
    }


def _skill(record: Record) -> dict[str, Any]:
    bots = {"stronger": record.stronger, "weaker": record.weaker}
    counts = {"games": record.games, "wins": record.wins, "losses": record.losses}
    return bots | counts | {"interval": record.interval, "even": record.even}


def _choices(tally: Tally) -> list[dict[str, Any]]:
    return [
        {"kind": one.kind, "chances": one.chances, "rate": one.rate, "gap": one.gap.value, "noise": one.noise}
        for one in tally.choices.associations()
    ]


def _rule(tally: Tally, rule: RuleInPlay) -> dict[str, Any]:
    if rule.measure is None:
        return {"name": rule.name, "mean": None, "interval": None, "share": None}
    return {"name": rule.name, **_figure(tally, rule.measure), "share": rule.share}
