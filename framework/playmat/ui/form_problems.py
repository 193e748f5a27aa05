"""Finds the row that is to blame for a set-up that cannot be played, and says why in a player's words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import assert_never

from playmat import problems
from playmat.errors import PlaymatError, RuleError, SetupError
from playmat.loading.declarations import Variant
from playmat.support.text import capitalised, printable
from playmat.ui.rows import Row

Placed = tuple[str, str]
"""The id of a row, and the text to show there."""


def place_problem(error: PlaymatError, rows: Sequence[Row], ticked: Sequence[Variant]) -> Placed:
    """`ticked` are the variants in force, in the order in which they were ticked."""
    titles = {variant.name: variant.title for variant in ticked}
    if isinstance(error, SetupError) and error.problem:
        row_id, text = _place(error.problem, rows, titles)
    else:
        row_id, text = f"variant.{_culprit(error)}", str(error)
    if not any(row.id == row_id for row in rows):
        row_id = "game"
    return row_id, printable(capitalised(text))


def _culprit(error: PlaymatError) -> str | None:
    return error.culprit if isinstance(error, SetupError | RuleError) else None


def _place(problem: problems.Problem, rows: Sequence[Row], titles: dict[str, str]) -> Placed:
    def title(name: str) -> str:
        return titles.get(name) or next((row.label for row in rows if row.id == f"variant.{name}"), name)

    match problem:
        case problems.Clash():
            ticked = [name for name in titles if name in (problem.variant, problem.other)]
            first, last = ticked if len(ticked) == 2 else (problem.variant, problem.other)
            return f"variant.{last}", f"{title(last)} cannot be played together with {title(first)}. Untick one."
        case problems.BadSentence() | problems.SentenceClash():
            row_id = next((row.id for row in rows if row.label == problem.sentence), "rule.add")
            return row_id.replace("rule.text.", "rule.change."), sentence_problem(problem, title)
        case problems.MissingVariant(variant, required):
            return f"variant.{variant}", f"{title(variant)} needs {title(required)}. Tick that too."
        case problems.WrongCount(variant, allowed, players, series):
            cause = f"{title(series)} has {players} in each game" if series else f"there are {players}"
            return f"variant.{variant}", f"{title(variant)} is for {allowed} players, but {cause}."
        case problems.CannotSeat(allowed=allowed):
            if any(row.id == "count" for row in rows):
                return "count", f"This game is for {allowed} players."
            return (
                "game",
                f"This game is for {allowed} players. Pick another, see Several games, or take somebody out.",
            )
        case problems.NeedsVariant(variant=variant, players=players):
            return f"variant.{variant}", f"{players} players need {title(variant)}."
        case problems.BadName(name, complaint):
            name_rows = [row for row in rows if row.id.startswith("player.") and row.kind == "text"]
            matching = [row for row in name_rows if row.value.strip().casefold() == name.strip().casefold()]
            return next((row.id for row in matching or name_rows), "game"), complaint
        case problems.BadValue() | problems.WrongType() | problems.OutOfRange():
            return _place_value(problem, rows)
        case _:
            assert_never(problem)


def sentence_problem(problem: problems.BadSentence | problems.SentenceClash, title: Callable[[str], str]) -> str:
    """`title` gives the title of a variant from its name."""
    if isinstance(problem, problems.BadSentence):
        return f"This rule {problem.complaint}"
    other = f'"{problem.other_sentence}"' if problem.variant is None else f"{title(problem.variant)}."
    return f"This rule cannot be played together with {other}"


def _place_value(problem: problems.BadValue | problems.WrongType | problems.OutOfRange, rows: Sequence[Row]) -> Placed:
    row = _row_for(problem.key, rows)
    if row is None:
        return "game", str(problem)
    if row.kind == "choice" and not row.value:
        return row.id, f"{row.label}: choose one."
    if isinstance(problem, problems.BadValue):
        return row.id, f"{row.label}: {problem.complaint}"
    # The row shows seconds where the option holds milliseconds.
    in_seconds = problem.key.endswith("_ms")
    if isinstance(problem, problems.OutOfRange):
        limit = problem.limit / 1000 if in_seconds else problem.limit
        return row.id, f"{row.label}: must be {limit:g} or {problem.direction}, not {row.value or problem.got}."
    return row.id, f'{row.label}: must be {"a number" if in_seconds else problem.expected}, not "{row.value}".'


def _row_for(key: str, rows: Sequence[Row]) -> Row | None:
    """Returns the row of an option, or else the first row of its owner's options."""
    owner = ".".join(key.split(".")[:2])
    for prefix in (key, owner):
        for row in rows:
            if f"{row.id}.".startswith(f"{prefix}."):
                return row
    return None
