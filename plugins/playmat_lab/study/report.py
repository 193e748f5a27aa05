"""The study's part of the report of `simulate`: a short paragraph on each question."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import listed
from playmat_lab import printing
from playmat_lab.measures import Measure
from playmat_lab.study import leads
from playmat_lab.study.choices import Association
from playmat_lab.study.scores import MARGIN
from playmat_lab.study.skill import Record
from playmat_lab.study.standings import STAGES, Yardstick
from playmat_lab.tally import Tally

YARDSTICK_WORDS: dict[Yardstick, str] = {"scores": "by the scores", "evaluate": "by the game's evaluate rule"}
NO_DECISIONS = "Nobody ever had a choice."
NOT_CAUSE = "This is association, not cause: a good position may be what allows a choice."
_PLOT = "--plot FILE draws the findings."
_FEW_GAMES = 30
_FEW_GAMES_OF_SKILL = 10
_MOST_KINDS_SHOWN = 8


def show(tally: Tally, skill: Record | None) -> None:
    if tally.scores.histogram.size:
        _paragraph("Scores", _about_scores(tally))
    if tally.is_studied:
        yardstick = leads.common_yardstick([tally.leads])
        _paragraph("The lead", _about_lead(tally, yardstick) if yardstick else why_no_lead([tally]))
    if skill or tally.is_studied:
        _paragraph("Luck against skill", about_skill(skill) if skill else why_no_skill([tally]))
    if tally.is_studied:
        _show_choices(tally)
        _show_rules(tally)
    if tally.series and (tally.is_studied or tally.scores.histogram.size):
        printing.say("", "Scores, leads and choices are those of the single games in each series.")
    if tally.is_studied and tally.games < _FEW_GAMES:
        printing.say("", "So few games give only a rough idea of any of this.")
    if tally.games and not tally.is_studied:
        printing.say("", printing.wrapped(pointer([tally])))


def pointer(tallies: Sequence[Tally]) -> str:
    """Returns a sentence on what `--study` would add for these games."""
    topics = []
    if all(len(tally.sides_of_a_game) > 1 for tally in tallies):
        topics += ["lead changes", "comebacks"]
    if any(tally.has_decisions for tally in tallies):
        topics += ["luck against skill", "the actions that go with winning"]
    if any(rule.measure is None for tally in tallies for rule in tally.rules_in_play()):
        topics.append("how often each rule comes into play")
    return f"--study adds {listed(topics)}. --plot FILE draws the findings too." if topics else _PLOT


def _paragraph(heading: str, text: str) -> None:
    printing.say("", printing.wrapped(f"{heading}: {text}", "  "))


def _with_interval(tally: Tally, measure: Measure) -> str:
    interval = printing.interval_text(tally, measure)
    return measure.text(tally.mean(measure)) + (f" ({interval})" if interval else "")


def _about_scores(tally: Tally) -> str:
    scores, histogram = tally.scores, tally.scores.histogram
    if histogram.least == histogram.most:
        return f"Every score was {_number(histogram.least)}."
    text = f"They run from {_number(histogram.least)} to {_number(histogram.most)}"
    text += ", and low is good." if scores.lowest_wins else "."
    if histogram.size >= _FEW_GAMES:
        low, median, high = (_number(histogram.percentile(percent)) for percent in (10, 50, 90))
        text += f" The median is {median}, eight in ten lie from {low} to {high},"
        text += f" and the standard deviation is {scores.deviation(tally.games).value:,.1f}."
    if len(tally.sides_of_a_game) > 1:
        best = "team" if len(tally.sides_of_a_game) < tally.rules.seats else "score"
        text += f" On average the best {best} beats the next by {_with_interval(tally, MARGIN)}."
    return text


def _number(score: float) -> str:
    return f"{round(score, 3):,}".removesuffix(".0")


def _about_lead(tally: Tally, yardstick: Yardstick) -> str:
    histogram = tally.leads.histograms[yardstick]
    late = leads.behind(yardstick, STAGES[-1])
    return (
        f"Going {YARDSTICK_WORDS[yardstick]}, it changes hands {_with_interval(tally, leads.changes(yardstick))} times "
        f"a game, and in {histogram.counts[0] / histogram.size:.0%} of games never. "
        f"{_with_interval(tally, leads.behind(yardstick))} of games are comebacks, won from behind at halfway, "
        f"and {late.text(tally.mean(late))} are won from behind with a tenth of the moves left."
    )


def why_no_lead(tallies: Sequence[Tally]) -> str:
    if any(len(tally.sides_of_a_game) == 1 for tally in tallies):
        return "There is only one side, so nobody leads."
    return (
        "The game gives no way to tell who leads: neither its scores nor an evaluate rule put anybody ahead before "
        "the end."
    )


def why_no_skill(tallies: Sequence[Tally]) -> str:
    if any(tally.has_decisions for tally in tallies):
        return "The run ended before any game was played for this."
    return f"It is all luck. {NO_DECISIONS}"


def about_skill(record: Record) -> str:
    if not record.games:
        return f"No round of games between {record.stronger} and {record.weaker} was finished; give more --seconds."
    more = f"{record.games:,} more {record.unit}"
    if record.sides == 1:
        setting = f"{record.stronger} and {record.weaker} each played {more}, on the same seeds."
        counted, verb = "in which they did not do equally well", "The first did better in"
    else:
        setting = f"{record.stronger} played {more} against {record.weaker}, in each seat in turn."
        counted, verb = "with a winner", "It won"
    if not record.decided:
        return f"{setting} There were none {counted}."
    if record.games < _FEW_GAMES_OF_SKILL:
        return f"{setting} That is too few to tell; give more --seconds or --games."
    low, high = record.interval
    of_which = "them" if record.decided == record.games else f"the {record.decided:,} {counted}"
    return (
        f"{setting} {verb} {record.wins / record.decided:.0%} of {of_which} ({low:.0%} to {high:.0%}), "
        f"where luck alone would give {record.even:.0%}. {_balance_of_skill(record)}"
    )


def _balance_of_skill(record: Record) -> str:
    """If skill decided half the games and a lot the rest, the stronger bot would win `half_skill` of them."""
    low, high = record.interval
    half_skill = (1 + record.even) / 2
    if low > half_skill:
        return "Between these bots, skill counts for more than luck."
    if low > record.even:
        return "Skill counts, but between these bots luck counts for more." if high < half_skill else "Skill counts."
    if high < record.even:
        return "The bot that should be stronger does not understand this game."
    if high < half_skill:
        return "Luck or the seating decides most games, or these bots do not find the skill."
    return "That is too few games to tell."


def why_no_choices(tally: Tally) -> str:
    if not tally.has_decisions:
        return NO_DECISIONS
    return "Too few games to tell. That takes wins and losses from the same seat, with choices that vary."


def what_is_winning(tally: Tally) -> str:
    return "a good score" if tally.choices.is_by_score else "winning"


def _show_choices(tally: Tally) -> None:
    heading, judged = f"Actions that go with {what_is_winning(tally)}", tally.choices.associations()
    real = [one for one in judged if one.is_real]
    if not judged:
        _paragraph(heading, why_no_choices(tally))
    elif not real:
        least = min(one.noise for one in judged)
        _paragraph(heading, f"None of {len(judged):,} kinds does by more than noise, which is {least:.1%} or more.")
    else:
        shown = sorted(real[:_MOST_KINDS_SHOWN], key=lambda one: -one.gap.value)
        clearest = f" These are the {len(shown)} clearest." if len(shown) < len(real) else ""
        _paragraph(heading, f"{len(real):,} of {len(judged):,} kinds differ by more than noise.{clearest}")
        who = "in good games" if tally.choices.is_by_score else "by winners"
        printing.table(["", "chances", "chosen", who, "noise"], [map(_choice_row, shown)])
        key = f"The signed figure is how much more often it was chosen {who} than otherwise, in like choices."
        printing.say(printing.wrapped(f"{key} {NOT_CAUSE}"))


def _choice_row(one: Association) -> list[str]:
    return [one.kind, f"{one.chances:,}", f"{one.rate:.1%}", f"{one.gap.value:+.1%}", f"±{one.noise:.1%}"]


def _show_rules(tally: Tally) -> None:
    lines = []
    whole = "series" if tally.series else "game"
    for rule in tally.rules_in_play():
        name = f'"{rule.name}"' if rule.name in tally.house_rules else rule.name
        if rule.measure is None:
            lines.append(f"{name}: not counted, since this set-up cannot do without it.")
        elif rule.mean:
            lines.append(f"{name}: {rule.mean:,.2f} times a {whole}, and in {rule.share:.0%} of them.")
        else:
            lines.append(f"{name}: never.")
    if lines:
        printing.say(
            "", "How often each rule comes into play:", *(printing.wrapped(f"  {line}", "    ") for line in lines)
        )
